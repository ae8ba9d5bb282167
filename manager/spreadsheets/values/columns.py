"""From one column's cells to its field's values."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from manager.basics.dates import AmbiguousDate, read_date
from manager.basics.english import capital, listed
from manager.basics.errors import Refusal
from manager.basics.names import clean, quoted
from manager.basics.numbers import NotWhole
from manager.fields.compound import Counts, Numbers, Rows
from manager.fields.field import Field
from manager.fields.simple import Choice, Date, Flag, Text, Whole
from manager.spreadsheets.cells.worksheets import Broken, Cell

_DASHES = ("-", "–", "—", "--")
_SERIAL = re.compile(r"([2-7]\d{4})(?:[.,]\d+)?")
_SERIAL_ZERO = date(1899, 12, 30)
_TERMINAL_COLOURS = re.compile(r"\x1b\[[\d;]*m")


class ColumnReader:
    """Reads the cells of one column.

    It remembers each, because a long log says "survived" thousands of times.
    """

    def __init__(self, field: Field, day_first: bool | None = None) -> None:
        self.field = field
        self._day_first = day_first
        self._known: dict[Cell, Any] = {}

    def read(self, cell: Cell) -> Any:
        """The value, None for an empty cell, or else the `Refusal`."""
        if cell not in self._known:
            try:
                self._known[cell] = self._read(cell)
            except AmbiguousDate as refusal:
                self._known[cell] = refusal
            except Refusal as refusal:
                self._known[cell] = Refusal(self._advised(cell, refusal))
        return self._known[cell]

    def _advised(self, cell: Cell, refusal: Refusal) -> str:
        """A refusal's message with a way to mend the cell, and without the label, which the heading gives."""
        field, text = self.field, capital(str(refusal).removeprefix(f"{self.field.label}: "))
        if isinstance(cell, Broken | date):
            return text
        # Of so few, the nearest in spelling may be the opposite in meaning.
        if isinstance(field, Choice) and len(field.options) <= 4:
            choices = listed((option.label for option in field.options), "or")
            return f"{quoted(str(cell))} is not {choices}. Write one of those."
        if isinstance(field, Whole) and isinstance(refusal, NotWhole):
            return f"{text} Write digits alone{'' if field.required else ', or leave the cell empty'}."
        return text

    def _read(self, cell: Cell) -> Any:
        field = self.field
        if isinstance(cell, Broken):
            raise Refusal(f"The cell holds {cell}. Mend its formula and save again, or type the value in.")
        text = _TERMINAL_COLOURS.sub("", str(cell))
        if _says_nothing(clean(text), field):
            return None
        if isinstance(field, Date):
            return self._date(cell).isoformat()
        if isinstance(cell, date) and not isinstance(field, Text):
            raise Refusal("The spreadsheet turned this into a date. Format the column as text and retype it.")
        if isinstance(field, Choice | Flag) and text.endswith((".", "!", ".0")):
            with suppress(Refusal):
                return field.parse(text.removesuffix(".0").rstrip(".!") or text)
        # As text, the 1.234 in a cell of a workbook would pass for 1,234.
        return field.parse(cell if isinstance(cell, float) else text)

    def _date(self, cell: Cell) -> date:
        if serial := _SERIAL.fullmatch(str(cell)):
            return _SERIAL_ZERO + timedelta(int(serial[1]))
        if self._day_first is not None and _orders(cell) == {not self._day_first}:
            order, other = ("day", "month") if self._day_first else ("month", "day")
            raise Refusal(
                f"{quoted(str(cell))} has the {other} first, and the others have the {order} first."
            )
        return read_date(cell, day_first=self._day_first)


def date_order(cells: Iterable[Cell]) -> bool | None:
    """Whether the day comes first, if some date in the column can be read only one way."""
    for cell in dict.fromkeys(cells):
        if len(orders := _orders(cell)) == 1:
            return orders.pop()
    return None


def emptied(field: Field) -> bool:
    """Whether an empty cell says "none". Under a figure or a choice, it says nothing at all."""
    optional_row = isinstance(field, Numbers) and not field.letters and field.default is None
    return not field.required and (isinstance(field, Text | Counts | Rows) or optional_row)


def _orders(cell: Cell) -> set[bool]:
    """The values of `day_first` under which the cell is a date."""
    orders = set()
    for day_first in (True, False):
        with suppress(Refusal):
            read_date(cell, day_first=day_first)
            orders.add(day_first)
    return orders


def _says_nothing(text: str, field: Field) -> bool:
    """Whether a cell is as good as empty. Outside a column of text, a dash is."""
    if isinstance(field, Text) or not text:
        return not text
    listing = isinstance(field, Counts) and field.options is not None
    return text in _DASHES or (listing and text.lower() in ("none", "0"))
