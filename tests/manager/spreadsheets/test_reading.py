import codecs
from datetime import date, datetime
from pathlib import Path

import pytest

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.games import find_system
from manager.replay.replay import replay
from tests.support.spreadsheets import columns, ods, ods_cell, plan, xlsx, zipped

EMPTY = replay(find_system("necropolis"), ())
CLEAN = """name,player,status,games-survived,skills
Zoë O’Dell,Sam,active,1500,"Hardened x2; Sprint"
Bo,,dead,3,
"""
ROWS = [
    ["name", "player", "status", "games-survived", "skills"],
    ["Zoë O’Dell", "Sam", "active", 1500, "Hardened x2; Sprint"],
    ["Bo", "", "dead", 3, ""],
]
SEMICOLONS = CLEAN.replace(",", ";")


def read(data, **answers):
    planned = plan(EMPTY, data, **answers)
    planned.change()
    return columns(planned.effect.after), planned.effect.change.warnings


def refusal(data, **answers):
    with pytest.raises(Refusal) as refused:
        read(data, **answers)
    return str(refused.value)


SAVED = {
    "semicolons": SEMICOLONS,
    "tabs": CLEAN.replace(",", "\t").replace('"', ""),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16-be": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "markdown": "Our roster:\n\n"
    + "".join(f"| {' | '.join(map(str, row))} |\n" for row in (ROWS[0], ["---"] * 5, *ROWS[1:])),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "sep line": "sep=;\n" + SEMICOLONS,
    "title and notes": "Dead Water, season one, part two\nName;Dead Water\n\n" + SEMICOLONS,
    "empty rows and columns": "".join(f",{line},\n,,,\n  \n" for line in CLEAN.splitlines()),
    "spellings": CLEAN.replace("name", "CHARACTER ").replace("games-survived", "Games\xa0Survived:"),
    "spaces": CLEAN.replace(",", " , ").replace("ë O", "ë\xa0O"),
    "numbers": CLEAN.replace("1500", '"1,500"').replace(",3,", ",3.0,"),
    "points": SEMICOLONS.replace("1500", "1.500"),
    "alive": CLEAN.replace("status", "Alive?").replace("active", "Y").replace("dead", "FALSE"),
    "commas in skills": CLEAN.replace("x2;", ", hardened,"),
    "dashes": CLEAN.replace(",3,", ",3,–"),
    "code fence": f"```csv\n{CLEAN}```\n",
    "header twice": CLEAN.replace("Bo,", CLEAN.splitlines()[0] + "\nBo,"),
    "xlsx": xlsx(Sheet=[["Our roster"], [], *([None, *row] for row in ROWS)], Sheet2=[]),
    "group names": xlsx(
        lambda book: [book["A"].merge_cells(cells) for cells in ("A1:A2", "B1:B2", "C1:E1")],
        A=[["name", "player", "Career"], [None, None, *ROWS[0][2:]], *ROWS[1:]],
    ),
    "xls": Path(__file__).with_name("roster.xls").read_bytes(),
    "ods": ods(
        ROWS, '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    ),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(how):
    expected, _ = read(CLEAN)
    assert expected["Zoë O’Dell"]["skills"] == {"hardened": 2, "sprint": 1}
    assert expected["Zoë O’Dell"]["games-survived"] == 1500
    assert read(SAVED[how]) == (expected, ())


def test_quotation_marks_inside_a_name_are_kept():
    assert list(read('name,role\n"Doc" Amory,x\nBig "Al",12" tall\n')[0]) == ['"Doc" Amory', 'Big "Al"']


def test_two_encodings_in_one_file_are_both_read():
    assert list(read("name\nZoë\n".encode() + "René\n".encode("cp1252"))[0]) == ["Zoë", "René"]


NOT_UNICODE = {
    "cp1252": ["Zoë O’Dell", "Søren", "José"],
    "cp1250": ["Łucja Wałęsa", "Dvořák"],
    "cp1254": ["Çağrı Yılmaz"],
    "mac-roman": ["Renée", "Müller"],
    "cp1251": ["Дмитрий Волков"],
}


@pytest.mark.parametrize("encoding", NOT_UNICODE)
def test_a_file_that_is_not_unicode_is_read_rightly_with_a_sample(encoding):
    names = NOT_UNICODE[encoding]
    characters, (warning,) = read("\n".join(["name", *names]).encode(encoding))
    assert list(characters) == names
    assert "not in UTF-8" in warning
    assert f"“{names[0].split()[0]}”" in warning


def test_what_is_not_used_is_named():
    def hidden(book):
        book["Old"].sheet_state = "hidden"

    rows = [["name", "Playr", "wounds", None], ["Bo", "Sam", 1, "x"], ["Total", None, 1]]
    characters, warnings = read(xlsx(hidden, Crew=rows, Old=[["name"], ["Al"]], Lore=[["Long ago"]]))
    assert list(characters) == ["Bo"]
    assert warnings == (
        "The sheet “Old” is not used, because it is hidden.",
        "The sheet “Lore” is not used.",
        "Crew: The columns “Playr” and D are not used. Is “Playr” a slip for “Player”? "
        "Each can be kept as a tally, a value, an item count or a line of the notes.",
        "Crew: Row 3 (“Total”) is a total, and is left out.",
    )


def test_a_roster_is_not_taken_for_monsters_by_its_name():
    assert list(read(xlsx(Monster_hunters=ROWS))[0]) == ["Zoë O’Dell", "Bo"]


ODS_ERROR = (
    '<table:table-cell office:value-type="string" office:string-value="" calcext:value-type="error">'
    "<text:p>#REF!</text:p></table:table-cell>"
)
FAR = f'<table:table-row table:number-rows-repeated="900000">{ods_cell(1)}</table:table-row>'
REFUSED = {
    "is empty": b"\n , ,\n",
    "is not a table": bytes(range(32)) * 9,
    "is a PDF": b"%PDF-1.4",
    "damaged, cut short": xlsx(A=ROWS)[:900],
    "file1: The workbook has a password": b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
    "has a password. Save a copy": zipped(
        {"META-INF/manifest.xml": "<manifest:encryption-data/>", "content.xml": b"\x93\x01"}
    ),
    "No header says what this table is": "Bo,3\nAl,4\n",
    "Row 2 opens a quotation mark": 'name,role\n"Bo,x\nAl,y\n',
    "Row 2: It has more cells": "name,games-survived\nBo,1,500\n",
    "Columns A (name) and B (Name) each give Name": "name,Name\nBo,Al\n",
    "needs a column called Outcome": "game,character\n1,Bo\n",
    "Row 4: A second table starts here": "name,role\nBo,x\n\ngame,character,outcome\n1,Bo,died\n",
    "another game’s monsters": "monster,attack,hits\nGhoul,1,2\n",
    "column notes: The cell holds #N/A": "name,notes\nBo,#N/A\n",
    "column wounds: The cell holds #DIV/0!": xlsx(A=[["name", "wounds"], ["Bo", "#DIV/0!"]]),
    "holds a formula with no value": xlsx(A=[["name", "wounds"], ["Bo", "=1+1"]]),
    "Row 2, column wounds: The cell holds #REF!": ods([["name", "wounds"], ["Bo", ODS_ERROR]]),
    "Row 2, column wounds: The cell holds an error": Path(__file__).with_name("error.xls").read_bytes(),
    "“1.234” is not a whole number": xlsx(A=[["name", "games-survived"], ["Bo", 1.234]]),
    "turned this into a date": xlsx(A=[["name", "slots"], ["Bo", date(2003, 3, 3)]]),
    "limit of 20 MB": b"x" * (limits.TABLE_BYTES + 1),
    "limit of 100,000 rows": ods([["name"]], FAR),
    "Look for a stray cell": xlsx(lambda book: book["A"].cell(900_000, 100, "x"), A=ROWS),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    assert cause in refusal(REFUSED[cause])


def test_limits_hold_before_a_workbook_is_unpacked_and_for_text(monkeypatch):
    monkeypatch.setattr(limits, "TABLE_UNPACKED_BYTES", 2 * limits.MEGABYTE)
    assert "unpacks to 3 MB, past the limit of 2 MB" in refusal(zipped({"content.xml": " " * 3_000_000}))
    monkeypatch.setattr(limits, "TABLE_ROWS", 2)
    assert len(read("name\nA\nB\n")[0]) == 2
    assert "limit of 2 rows" in refusal("name\nA\nB\nC\n")


def dates(*cells, **answers):
    rows = [["game", "character", "outcome", "date"], *([n, "Bo", True, c] for n, c in enumerate(cells, 1))]
    planned = plan(EMPTY, xlsx(Log=rows), recruit=True, **answers)
    return [str(p) for p in planned.problems] or [game.date for game in planned.effect.after.games]


def test_dates_in_their_usual_spellings():
    cells = "2026/02/01", "1 Feb 2026", "February 1st, 2026", datetime(2026, 2, 1, 19, 30), 46054, 20260201
    assert dates(*cells) == ["2026-02-01"] * 6


def test_one_plain_date_settles_the_order_of_its_column():
    assert dates("01/02/2026", "13/02/2026") == ["2026-02-01", "2026-02-13"]
    assert dates("01/02/2026", "2/13/26") == ["2026-01-02", "2026-02-13"]
    assert "“2/13/26” has the month first, and the others" in dates("13.02.2026", "2/13/26")[0]


def test_dates_that_could_be_either_ask_once():
    assert dates("01/02/2026", "03/04/2026") == [
        "Row 2, column date: “01/02/2026” could be 1 Feb 2026 or 2 Jan 2026. "
        "Say whether the dates are day-first or month-first."
    ]
    assert dates("01/02/2026", day_first=False) == ["2026-01-02"]


def test_ods_fills_merged_cells_down_and_takes_a_formula_that_came_to_nothing():
    merged = ods_cell("Harbour").replace(" ", ' table:number-rows-spanned="2" ', 1)
    nothing = '<table:table-cell table:formula="of:=&quot;&quot;"><text:p/></table:table-cell>'
    rows = [["name", "crew", "role"], ["Bo", merged, nothing], ["Al", "<table:covered-table-cell/>", "Cook"]]
    planned = plan(EMPTY, ods(rows))
    assert not planned.problems
    found = [(row["crew"], row["role"]) for row in columns(planned.effect.after).values()]
    assert found == [("Harbour", ""), ("Harbour", "Cook")]
    unworked = '<table:table-cell table:formula="of:=1+1"/>'
    assert "a formula with no value" in refusal(ods([["name", "role"], ["Bo", unworked]]))


def test_an_xls_that_makes_calamine_panic_is_refused_and_prints_nothing(capfd):
    data = bytearray(Path(__file__).with_name("roster.xls").read_bytes())
    data[1562] = 1
    assert "damaged, cut short" in refusal(bytes(data))
    assert not capfd.readouterr().err
