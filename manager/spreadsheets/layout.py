"""Where a sheet's header is, which kind of table it starts, and what each column holds."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from manager.rules.state import State
from manager.spreadsheets.cells.worksheets import (
    HEADER_DEPTH,
    Cell,
    Row,
    Worksheet,
    filled,
    is_blank,
    letters,
)
from manager.spreadsheets.kinds import CREWS, GAMES, ITEMS, MONSTERS, ROSTER, TableKind, kinds_of, spelling

_TELLTALES = {GAMES: ("game", "session", "outcome", "result"), MONSTERS: ("monster", "creature", "enemy")}
_SHEET_NAMES = {
    MONSTERS: ("monster", "bestiary", "creature", "enemy", "enemies"),
    ITEMS: ("armoury", "price", "shop"),
}


@dataclass(frozen=True)
class Table:
    """A sheet, and how to read it. The window lets the user change all of this."""

    sheet: Worksheet
    kind: str
    """Empty for a sheet that is left out."""
    header: int | None
    """Its place among the sheet's rows. None when the first row is already data."""
    columns: Mapping[int, str]
    """From a column's place to a field's key."""

    @property
    def headings(self) -> Row:
        return Row(0, ()) if self.header is None else self.sheet.rows[self.header]

    @property
    def rows(self) -> Sequence[Row]:
        return self.sheet.rows[0 if self.header is None else self.header + 1 :]

    def heading(self, place: int) -> str:
        return " ".join(str(self.headings.at(place)).split())[:60] or letters(place)

    def used_places(self) -> list[int]:
        """The columns with a heading, or with anything under it."""
        rows = (self.headings, *self.rows)
        return sorted({place for row in rows for place, cell in enumerate(row.cells) if not is_blank(cell)})

    def read_as(self, kind: TableKind | None, header: int | None) -> Table:
        """The same sheet, read as another kind of table or from another header."""
        table = replace(self, kind=kind.key if kind else "", header=header)
        return replace(table, columns=_columns(kind, table.headings.cells) if kind else {})


def lay_out(sheet: Worksheet, state: State, given: TableKind | None = None) -> Table:
    """Finds a sheet's header, and its kind unless that is given.

    It takes the first row that is plainly a header, or else the likeliest.
    """
    kinds = kinds_of(state)
    most_known, best_kind, header = 0, given, 0
    for place, row in enumerate(sheet.rows[:HEADER_DEPTH]):
        kind = given or _kind_of(row.cells, sheet.name, kinds)
        if kind is None:
            continue
        known = len(kind.found(row.cells))
        if is_header(row.cells, kind):
            # Under a row of group names, a merged "Name" stands in both rows.
            next_is_fuller = any(len(kind.found(r.cells)) > known for r in sheet.rows[place + 1 : place + 2])
            best_kind, header = kind, (place + 1 if next_is_fuller else place)
            break
        ties = known > 0 and known == most_known
        wins_a_tie = ties and _is_label(sheet.rows[header], row)
        if known > most_known or wins_a_tie:
            most_known, best_kind, header = known, kind, place
    return Table(sheet, "", 0, {}).read_as(None if sheet.hidden else best_kind, header)


def is_header(cells: Sequence[Cell], kind: TableKind) -> bool:
    """Whether a row is plainly a header: it says what the rows are about, and most of its cells are known."""
    found = kind.found(cells)
    has_subject = kind.fields[0].key in found and (kind.key != GAMES or "character" in found)
    mostly_known = len(found) > 1 and 2 * len(found) > len(filled(cells))
    return has_subject and mostly_known


def _is_label(earlier: Row, later: Row) -> bool:
    """Whether the earlier row is a detail above the table, like "Name, Dead Water", set off by a gap."""
    return later.number > earlier.number + 1 and len(filled(earlier.cells)) == 2


def _kind_of(cells: Sequence[Cell], sheet_name: str, kinds: Mapping[str, TableKind]) -> TableKind | None:
    """The kind of table that this row would be the header of, if any."""
    words = {spelling(cell[:80]) for cell in cells if isinstance(cell, str)}
    found = {key: set(_columns(kind, cells).values()) for key, kind in kinds.items()}
    # A crew is as likely in a roster as in a log, so it is no sign of either.
    found[GAMES].discard("crew")
    for key in (GAMES, MONSTERS):
        has_telltale = not words.isdisjoint(_TELLTALES[key])
        complete = not kinds[key].missing(found[key])
        beats_roster = len(found[key]) >= len(found[ROSTER])
        if key == GAMES:
            has_hint = "survived" in words
        else:
            has_hint = _is_named_for(key, sheet_name) and beats_roster and len(found[key]) > 1
        plainly = has_telltale and (beats_roster or complete)
        probably = has_hint and complete
        if plainly or probably:
            return kinds[key]
    if {"date", "character", "outcome"} <= found[GAMES] and len(found[GAMES]) > len(found[ROSTER]):
        return kinds[GAMES]
    for key in (ITEMS, CREWS):
        # With a column of names it is a roster, which may well have items, a crew and a cost.
        could_be = "name" not in found[ROSTER] or _is_named_for(key, sheet_name)
        complete = not kinds[key].missing(found[key])
        if could_be and complete and len(found[key]) >= max(len(found[ROSTER]), 2):
            return kinds[key]
    return kinds[ROSTER] if "name" in found[ROSTER] or len(found[ROSTER]) > 1 else None


def _is_named_for(key: str, sheet_name: str) -> bool:
    return any(word in spelling(sheet_name) for word in _SHEET_NAMES.get(key, ()))


def _columns(kind: TableKind, cells: Sequence[Cell]) -> dict[int, str]:
    """The field of each column.

    Of two headings for one field, its own name wins over an alias. Two equal ones both stay, to be refused.
    """
    columns = {place: key for place, cell in enumerate(cells) if (key := kind.key_of(cell))}
    own = {place for place, key in columns.items() if spelling(str(cells[place])) == spelling(key)}
    taken = {columns[place] for place in own}
    columns = {place: key for place, key in columns.items() if place in own or key not in taken}
    if kind.key == GAMES and "game" not in columns.values():
        return {place: "game" if key == "title" else key for place, key in columns.items()}
    return columns
