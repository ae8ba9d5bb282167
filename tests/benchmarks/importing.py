"""Times imports of each shape at two sizes. Ten times the rows may take at most twelve times as long."""

import gc
import time
from dataclasses import replace

from manager.basics.names import name_key
from manager.games import find_system
from manager.replay.replay import replay
from manager.spreadsheets.importing import Answers, plan_import
from manager.spreadsheets.kinds import spelling
from manager.spreadsheets.readings import how_read
from manager.spreadsheets.shapes.table import Use
from tests.benchmarks.measuring import Row
from tests.support.spreadsheets import lay, xlsx

BUDGET = 12
KEPT = {"Kills": Use.TALLY, "Grit": Use.VALUE, "Petrol": Use.ITEM, "Fear": Use.NOTES}


def csv(rows):
    return "\n".join(";".join(map(str, row)) for row in rows)


def log(size):
    results = ([n // 12 + 1, f"Survivor {n % 40}", "survived"] for n in range(size))
    return [["Game", "Character", "Outcome"], *results]


def lists_of_names(size):
    names = (", ".join(f"Survivor {(n + i) % 40}" for i in range(4)) for n in range(size // 4))
    return [
        ["Game", "Date", "Survivors", "Dead"],
        *([n, "2 May", each, ""] for n, each in enumerate(names, 1)),
    ]


def crews_in_blocks(size):
    rows = [["Name", "Player", "Games", "Weapons"]]
    for crew in range(size // 12):
        members = ([f"Survivor {crew}-{n}", "Jo", 2, "Pistol, Oar"] for n in range(10))
        rows += [[f"Crew {crew}:"], *members, ["Total", "", 20]]
    return rows


def grid(size):
    header = ["Name", *(f"Game {n}" for n in range(1, 7))]
    return [header, *([f"Survivor {n}", "✓", "✓", "", "✓", "", "†"] for n in range(size // 4))]


def unknown_columns(size):
    return [["Name", *KEPT], *([f"Survivor {n}", 2, 3, 1, "Rats"] for n in range(size))]


def markdown(size):
    rows = (f"| **Survivor {n}** | Jo |" for n in range(size))
    return "\n".join(["| Name | Player |", "|---|---|", *rows])


SHAPES = {
    "A log, CSV": lambda size: csv(log(size)),
    "A log, xlsx": lambda size: xlsx(Log=log(size)),
    "Lists of survivors, with no year": lambda size: csv(lists_of_names(size)),
    "A column for each game": lambda size: csv(grid(size)),
    "Crews under headings, with totals": lambda size: csv(crews_in_blocks(size)),
    "A roster with four kept columns": lambda size: csv(unknown_columns(size)),
    "A roster in Markdown": markdown,
}


def seconds(data):
    """Processor time from a file's bytes to the checked change."""
    state = replay(find_system("necropolis"), ())
    # A small file's names would all be remembered from its last turn, and a large one's would not.
    name_key.cache_clear()
    spelling.cache_clear()
    gc.collect()
    began = time.process_time()
    (table,) = lay(state, data)
    kept = {place: KEPT[table.heading(place)] for place in table.unused_places}
    table = replace(table, columns=table.columns | kept, year=2026)
    how_read(table, state)
    assert plan_import(state, [table], Answers(recruit=True)).change()
    return time.process_time() - began


def budgets(campaigns, size=720, rounds=3):
    for shape, make in SHAPES.items():
        files = make(size), make(10 * size)
        # They take turns, and each counts its best, since noise only ever adds.
        small, large = map(min, zip(*([seconds(data) for data in files] for _ in range(rounds)), strict=True))
        yield Row(
            f"Importing {10 * size:,} rows. {shape}", large * 1000, f"{size:,} rows", small * 1000, BUDGET
        )
