"""Which way up a sheet is, and which of its rows is the header."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from manager.spreadsheets.cells.worksheets import (
    HEADER_DEPTH,
    MOST_COLUMNS,
    Cell,
    Looks,
    Row,
    Spot,
    Worksheet,
    filled,
    is_number,
)
from manager.spreadsheets.kinds import GAMES, TableKind, spelling
from manager.spreadsheets.shapes.headings import name_columns
from manager.spreadsheets.shapes.table import FAR_COLUMN, places_in

KindOf = Callable[[Sequence[Cell]], TableKind | None]
"""The kind of table that a row would be the header of, if any."""

_PLAINLY_MORE = 3
"""How many more known headings the first column needs, to win over a row that is plainly a header."""


class Header(NamedTuple):
    place: int = 0
    """Among the sheet's rows."""
    kind: TableKind | None = None
    known: int = 0
    """How many fields it names."""
    plain: bool = False
    """Whether it is plainly a header, and not only the likeliest row."""


class _Column(NamedTuple):
    known: int
    """How many fields it would name, as a header."""
    cells: Sequence[Cell]


def find_header(sheet: Worksheet, kind_of: KindOf) -> Header:
    """The first row that is plainly a header, or else the likeliest."""
    best = Header()
    for place, row in enumerate(sheet.rows[:HEADER_DEPTH]):
        kind = kind_of(row.cells)
        if kind is None:
            continue
        known = _known(row, kind)
        if is_header(row.cells, kind):
            # Under a row of group names, a merged "Name" stands in both rows.
            below = max((_known(row, kind) for row in sheet.rows[place + 1 : place + 2]), default=0)
            return Header(place + 1 if below > known else place, kind, max(known, below), plain=True)
        if known == 1 and _is_a_stray_word(sheet, place, kind):
            continue
        wins_a_tie = 0 < known == best.known and _is_label(sheet.rows[best.place], row)
        if known > best.known or wins_a_tie:
            best = Header(place, kind, known)
    return best


def is_header(cells: Sequence[Cell], kind: TableKind) -> bool:
    """Whether a row is plainly a header: it says what the rows are about, and most of its cells are known."""
    found = set(name_columns(kind, cells).values())
    has_subject = kind.fields[0].key in found and (kind.key != GAMES or "character" in found)
    mostly_known = len(found) > 1 and 2 * len(found) > len(filled(cells))
    return has_subject and mostly_known


def can_turn(sheet: Worksheet) -> bool:
    return len(sheet.rows) <= MOST_COLUMNS


def is_on_its_side(sheet: Worksheet, upright: Header, kind_of: KindOf) -> bool:
    """Whether the headings run down the first column or the last, with a column for each character."""
    if not can_turn(sheet) or len(places_in(sheet.rows)) < 2:
        return False
    known, headings = max(_outer_columns(sheet, kind_of), key=lambda column: column.known)
    if upright.plain:
        return known >= upright.known + _PLAINLY_MORE
    is_mostly_known = 2 * known >= len(filled(headings))
    return known > max(upright.known, 1) and (is_mostly_known or known >= _PLAINLY_MORE)


def has_headings_last(sheet: Worksheet, kind_of: KindOf) -> bool:
    """Whether a sheet on its side has them at the right, as one that is written from right to left does."""
    first, last = _outer_columns(sheet, kind_of)
    return last.known > max(first.known, 1)


def turned(sheet: Worksheet, *, headings_last: bool) -> Worksheet:
    """The sheet with a row for each of its columns. Its own rows close up, into columns with no gaps."""
    places = {row.number: place for place, row in enumerate(sheet.rows)}

    def spots(unturned: Iterable[Spot]) -> set[Spot]:
        return {(place + 1, places[number]) for number, place in unturned if number in places}

    looks = Looks(
        struck=spots(sheet.looks.struck),
        hidden_rows={place + 1 for place in sheet.looks.hidden_columns},
        hidden_columns={places[number] for number in sheet.looks.hidden_rows if number in places},
    )
    rows = [Row(place + 1, [row.at(place) for row in sheet.rows]) for place in places_in(sheet.rows)]
    if headings_last:
        rows.insert(0, Row(FAR_COLUMN, rows.pop().cells))
    return replace(sheet, rows=rows, looks=looks, delimited=False)


def _outer_columns(sheet: Worksheet, kind_of: KindOf) -> Iterator[_Column]:
    places = places_in(sheet.rows)
    for place in (places[0], places[-1]):
        column = Row(0, [row.at(place) for row in sheet.rows])
        kind = kind_of(column.cells)
        yield _Column(_known(column, kind) if kind else 0, column.cells)


def _known(row: Row, kind: TableKind) -> int:
    return len(set(name_columns(kind, row.cells).values()))


def _is_a_stray_word(sheet: Worksheet, place: int, kind: TableKind) -> bool:
    """Whether a row's one known word is data, as "hero" is in a list of prices."""
    row = sheet.rows[place]
    column, key = next(iter(name_columns(kind, row.cells).items()))
    if spelling(str(row.at(column))) in (spelling(key), "name", "character"):
        return False
    below = sheet.rows[place + 1 : place + HEADER_DEPTH]
    recurs = any(other.at(column) == row.at(column) and other.cells != row.cells for other in below)
    follows_data = any(len(filled(other.cells)) > 1 for other in sheet.rows[:place])
    return recurs or (follows_data and any(map(is_number, row.cells)))


def _is_label(earlier: Row, later: Row) -> bool:
    """Whether the earlier row is a detail above the table, like "Name, Dead Water", set off by a gap."""
    return later.number > earlier.number + 1 and len(filled(earlier.cells)) == 2
