"""What a column holds, by its cells, where its heading does not say. And what else it could hold."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from manager.basics.names import name_key
from manager.fields.compound import Counts
from manager.rules.playing import PlayedInGames
from manager.rules.state import State
from manager.spreadsheets.cells.days import is_a_day
from manager.spreadsheets.cells.marks import Mark, mark_in
from manager.spreadsheets.cells.worksheets import Cell, filled, is_blank, is_number
from manager.spreadsheets.kinds import CREWS, GAMES, ROSTER, TableKind, spelling
from manager.spreadsheets.shapes.captions import game_in
from manager.spreadsheets.shapes.table import KEPT, Table, Use, places_in

BETWEEN_NAMES = re.compile(r"[,;\n]")
AND = re.compile(r"(?:^| )(?:and|&|\+|/) ")
_GAME_NUMBER = re.compile(r"#?[0-9]{1,3}")
_STANDS_FOR = {
    Use.NAMES: ("character",),
    Use.SURVIVORS: ("character", "outcome"),
    Use.ONE_CHARACTER: ("character", "outcome"),
    Use.DEAD: ("outcome",),
    "date": ("game",),
}
"""The columns that a log can do without when it has another."""


def uses_for(kind: TableKind, state: State) -> Mapping[Use, str]:
    """What a column of this kind of table can be besides a field, each with its label."""
    has_games = isinstance(state.system, PlayedInGames)
    uses: dict[Use, str] = {}
    keepable = [Use.NOTES] if "notes" in kind.by_key else []
    if kind.key == ROSTER:
        uses = {
            Use.DEAD: "Dead?",
            Use.RETIRED: "Retired?",
            Use.CREW_ONCE: "Crew, named once",
            Use.SURNAME: "Surname",
        }
        if has_games:
            uses[Use.ONE_GAME] = "One game’s outcomes"
    if kind.key == GAMES:
        uses = {
            Use.NAMES: "Several characters",
            Use.SURVIVORS: "Who survived",
            Use.DEAD: "Who died",
            Use.ONE_CHARACTER: "One character’s outcomes",
        }
        keepable = [Use.TALLY, Use.ITEM, Use.NOTES]
    if kind.key in (ROSTER, CREWS):
        keepable = [use for use in KEPT if has_games or use is not Use.TALLY]
    return uses | {use: f"Keep as {KEPT[use]}" for use in keepable}


def fields_provided(table: Table) -> set[str]:
    """The keys of the fields that the table has a column for, or does not need one for."""
    keys = set(table.columns.values())
    return keys.union(*(_STANDS_FOR.get(key, ()) for key in keys)) if table.kind == GAMES else keys


def with_unheaded_names(table: Table, kind: TableKind) -> Table:
    """A roster's first column holds the names if it has no heading, and no other column does."""
    lacks_names = kind.key == ROSTER and bool(table.columns) and table.place_of("name") is None
    if not lacks_names or not table.rows:
        return table
    first = places_in(table.rows)[0]
    are_names = is_blank(table.headings.at(first)) and not any(is_number(row.at(first)) for row in table.rows)
    return replace(table, columns={first: "name", **table.columns}) if are_names else table


def with_columns_by_contents(table: Table, kind: TableKind, state: State, known: Collection[str]) -> Table:
    """The table with the columns that its cells explain. `known` are the `name_key`s of the roster."""
    columns = dict(table.columns)
    if kind.key == GAMES:
        columns |= _lists_of_names(table, known)
        columns = {
            place: key
            for place, key in columns.items()
            if key != Use.DEAD or _tells_who_died(table, place, columns)
        }
        has_results = {"character", "outcome", Use.NAMES, Use.SURVIVORS} & set(columns.values())
        if not has_results:
            marked = [place for place in _unread(table) if _has_outcomes(_cells(table, place))]
            columns |= dict.fromkeys(marked, Use.ONE_CHARACTER)
    if kind.key == ROSTER:
        columns |= _crews_named_once(table)
        if Use.ONE_GAME in uses_for(kind, state):
            columns |= dict.fromkeys(_games_across(table), Use.ONE_GAME)
    tallies = kind.by_key.get("tallies")
    if isinstance(tallies, Counts):
        labels = {name_key(option.label) for option in tallies.options or ()}
        counted = [place for place in _unread(table) if name_key(table.heading(place)) in labels]
        columns |= dict.fromkeys(counted, Use.TALLY)
    return replace(table, columns=columns)


def _unread(table: Table) -> list[int]:
    """The columns that have a heading, and no meaning yet."""
    headed = (place for place in table.used_places if not is_blank(table.headings.at(place)))
    return [place for place in headed if place not in table.columns]


def _cells(table: Table, place: int) -> list[Cell]:
    return filled([row.at(place) for row in table.data])


def _has_outcomes(cells: list[Cell]) -> bool:
    """Whether most of the cells are marks, and none is a score.

    Most is enough, so that a mistyped mark is refused later and does not hide its whole column.
    """
    marks = sum(1 for cell in cells if mark_in(cell))
    has_scores = any(is_number(cell) and not mark_in(cell) for cell in cells)
    return 2 * marks > len(cells) and not has_scores


def _games_across(table: Table) -> list[int]:
    """A roster's columns that are each one game: headed by a number or a date, or telling of deaths."""
    cells = {place: _cells(table, place) for place in _unread(table)}
    numbered = [place for place in cells if _names_a_game(table.headings.at(place))]
    if numbered:
        return numbered if _has_outcomes([cell for place in numbered for cell in cells[place]]) else []
    marked = [place for place in cells if _has_outcomes(cells[place])]
    marks = {mark_in(cell) for place in marked for cell in cells[place]}
    return marked if len(marked) > 1 and Mark.DIED in marks else []


def _names_a_game(heading: Cell) -> bool:
    return (
        is_a_day(heading) or bool(_GAME_NUMBER.fullmatch(str(heading))) or game_in(str(heading)) is not None
    )


def _lists_of_names(table: Table, known: Collection[str]) -> dict[int, str]:
    """A log's column of characters, if it has several in a cell or holds only the survivors."""
    place, outcome = table.place_of("character"), table.place_of("outcome")
    if place is None:
        says_survived = outcome is not None and spelling(table.heading(outcome)) in ("survived", "alive")
        if outcome is not None and says_survived and not _has_outcomes(_cells(table, outcome)):
            return {outcome: Use.SURVIVORS}
        return {}
    heading = name_key(table.heading(place))
    if heading.startswith("survivors") and outcome is None:
        return {place: Use.SURVIVORS}
    cells = {name_key(str(cell).replace("\n", ";")) for cell in set(_cells(table, place))}
    lists = [_names_in(cell) for cell in cells.difference(known)]
    lists = [names for names in lists if len(names) > 1]
    # "Hale, John" is one name. What shows a list is its length, or a name that also stands without the rest.
    is_shown = any(len(names) > 2 or any(name in cells or name in known for name in names) for names in lists)
    return {place: Use.NAMES} if is_shown or (lists and heading.endswith("s")) else {}


def _names_in(cell: str) -> list[str]:
    return [name for part in BETWEEN_NAMES.split(cell) for name in AND.split(part.strip()) if name]


def _tells_who_died(table: Table, place: int, columns: Mapping[int, str]) -> bool:
    """Beside an outcome, a column headed "Deaths" or "Killed" is likelier to count the enemy's."""
    is_a_count = any(is_number(cell) and not mark_in(cell) for cell in _cells(table, place))
    may_be_kills = spelling(table.heading(place)) == "killed" and Use.SURVIVORS not in columns.values()
    return "outcome" not in columns.values() and not is_a_count and not may_be_kills


def _crews_named_once(table: Table) -> dict[int, str]:
    """A column before the names that has each crew on its first row alone, as merged cells are saved."""
    crew, name = table.place_of("crew"), table.place_of("name")
    if crew is None or name is None or crew > name or not table.data:
        return {}
    named = _cells(table, crew)
    each_once = len(named) > 1 and len(named) == len(set(named))
    many_are_blank = 2 * len(named) <= len(table.data) + 1
    has_gaps_between = any(is_blank(row.at(crew)) for row in table.data[: len(named)])
    starts_named = not is_blank(table.data[0].at(crew))
    is_named_once = each_once and many_are_blank and has_gaps_between and starts_named
    return {crew: Use.CREW_ONCE} if is_named_once else {}
