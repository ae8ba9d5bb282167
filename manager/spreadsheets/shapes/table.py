"""A sheet, and how it is read. Gravebook guesses all of this, and the user can change all of it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field, replace
from enum import Enum, StrEnum, auto
from functools import cached_property

from manager.basics.immutable import immutable
from manager.spreadsheets.cells.worksheets import Row, Worksheet, is_blank, letters
from manager.spreadsheets.kinds import GAMES, ROSTER


class Role(StrEnum):
    """What a row is to its table."""

    DATA = "data"
    DEAD = "dead"
    """In a roster, somebody who is dead although no cell says so."""
    CONTINUED = "continued"
    """More of the row above, such as a second skill."""
    HEADING = "heading"
    """It gives the rows below it their crew, their status or their game."""
    LEFT_OUT = "skip"


class Sign(Enum):
    """What was noticed about a row, which the user is warned of until they say what the row is."""

    HEADING = auto()
    TOTAL = auto()
    NOTE = auto()
    OTHER_TABLE = auto()
    PLACEHOLDER = auto()
    ALONE = auto()
    UNLIKE_A_NAME = auto()
    NAMELESS = auto()
    STRUCK = auto()
    HIDDEN = auto()


class Use(StrEnum):
    """What a column can hold, other than one of its kind's fields."""

    DEAD = "use:dead"
    RETIRED = "use:retired"
    CREW_ONCE = "use:crew-once"
    SURNAME = "use:surname"
    NAMES = "use:names"
    SURVIVORS = "use:survivors"
    ONE_GAME = "use:game"
    ONE_CHARACTER = "use:character"
    TALLY = "use:tally"
    VALUE = "use:value"
    ITEM = "use:item"
    NOTES = "use:notes"


KEPT = {
    Use.TALLY: "a tally",
    Use.VALUE: "a value",
    Use.ITEM: "an item count",
    Use.NOTES: "a line of the notes",
}
"""What a column that Gravebook does not know can be kept as."""
FAR_COLUMN = 0
"""The row number that a turned sheet gives to headings from its last column, so that they come first."""


@immutable
class Table:
    sheet: Worksheet
    """With a row for each record, so turned on its side if the file has a column for each."""
    kind: str = ""
    """Empty for a sheet that is left out."""
    header: int | None = 0
    """Its place among the sheet's rows. None when the first row is already data."""
    columns: Mapping[int, str] = field(default_factory=dict)
    """From a column's place to a field's key, or to a `Use`."""
    roles: Mapping[int, Role] = field(default_factory=dict)
    """By a row's number, where that is not the usual one: see `role`."""
    signs: Mapping[int, Sign] = field(default_factory=dict)
    unturned: Worksheet | None = None
    """The sheet as the file has it, if it has been turned."""
    named: bool = False
    """Whether the sheet's name is a heading over all its rows."""
    year: int | None = None
    """For dates that have none."""
    why_unused: str = ""
    """Why a sheet that might have been read is left out, as a clause."""
    guessed: bool = False
    """Whether its kind is still Gravebook's guess, and not the user's choice."""

    @property
    def original(self) -> Worksheet:
        return self.unturned or self.sheet

    @property
    def headings(self) -> Row:
        return Row(0, ()) if self.header is None else self.sheet.rows[self.header]

    @cached_property
    def rows(self) -> Sequence[Row]:
        """All that are under the header."""
        return self.sheet.rows[0 if self.header is None else self.header + 1 :]

    @cached_property
    def data(self) -> Sequence[Row]:
        return [row for row in self.rows if self.role(row) not in (Role.HEADING, Role.LEFT_OUT)]

    @cached_property
    def used_places(self) -> Sequence[int]:
        """The columns with a heading, or with anything under it."""
        return places_in((self.headings, *self.rows))

    @cached_property
    def unused_places(self) -> Sequence[int]:
        """The columns whose data is not read."""
        return [place for place in places_in(self.data) if place not in self.columns]

    def role(self, row: Row) -> Role:
        return self.roles.get(row.number, Role.DATA if row.number > self.headings.number else Role.LEFT_OUT)

    def roles_for(self, row: Row) -> list[Role]:
        """The roles that this row could be given."""
        if row.number <= self.headings.number:
            return [] if row.number == self.headings.number else [Role.HEADING, Role.LEFT_OUT]
        roles = list(Role)
        if self.kind != ROSTER:
            roles.remove(Role.DEAD)
        if self.kind == GAMES:
            roles.remove(Role.CONTINUED)
        return roles

    def place_of(self, *keys: str) -> int | None:
        return next((place for place, key in self.columns.items() if key in keys), None)

    def heading(self, place: int) -> str:
        return " ".join(str(self.headings.at(place)).split())[:60] or self.column_name(place)

    @property
    def row_word(self) -> str:
        """What the user sees one of these rows as, in their own file."""
        return "column" if self.unturned else "row"

    @property
    def column_word(self) -> str:
        return "row" if self.unturned else "column"

    def row_name(self, number: int) -> str:
        if not self.unturned:
            return str(number)
        return letters(places_in(self.unturned.rows)[-1] if number == FAR_COLUMN else number - 1)

    def column_name(self, place: int) -> str:
        return str(self.unturned.rows[place].number) if self.unturned else letters(place)

    def with_role(self, numbers: Iterable[int], role: Role) -> Table:
        """The user's own word on these rows, which ends any warning about them."""
        given = dict.fromkeys(numbers, role)
        signs = {number: sign for number, sign in self.signs.items() if number not in given}
        return replace(self, roles={**self.roles, **given}, signs=signs)


def places_in(rows: Iterable[Row]) -> list[int]:
    """The columns in which any of these rows has something."""
    return sorted({place for row in rows for place, cell in enumerate(row.cells) if not is_blank(cell)})
