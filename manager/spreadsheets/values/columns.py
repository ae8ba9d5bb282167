"""From one column's cells to its field's values."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import Any

from manager.basics.english import capital, listed
from manager.basics.errors import Refusal
from manager.basics.names import clean, quoted
from manager.basics.numbers import NotWhole
from manager.fields.compound import NO_ITEMS, Counts, Numbers, Rows
from manager.fields.field import Field
from manager.fields.simple import Choice, Flag, Text, Whole
from manager.spreadsheets.cells.marks import Mark, mark_in
from manager.spreadsheets.cells.worksheets import Broken, Cell
from manager.spreadsheets.values.lists import ListReader

DASHES = ("-", "–", "—", "--")
_AS_A_FLAG = {Mark.TICK: "yes", Mark.CROSS: "no", Mark.NO: "no"}
_AS_A_STATUS = {Mark.TICK: "active", Mark.YES: "active", Mark.LIVED: "active"} | dict.fromkeys(
    (Mark.CROSS, Mark.NO, Mark.DIED), "dead"
)
_STATUS_AND_REMARK = re.compile(r"(\w+|\W+?)(?: ?[(\[,:]| [-–—] | (?:by|in|on|at|after|since) ).+")


class ColumnReader:
    """Reads the cells of one column.

    It remembers each, because a long log says "survived" thousands of times.
    """

    def __init__(self, field: Field) -> None:
        self.field = field
        has_names = isinstance(field, Rows) and field.columns[0].key == "name"
        self.lists = ListReader(field) if has_names and isinstance(field, Rows) else None
        self.with_remarks: list[str] = []
        """The cells that said more than a status, like "Dead (game 3)"."""
        self._known: dict[Cell, Any] = {}

    def read(self, cell: Cell) -> Any:
        """The value, None for an empty cell, or else the `Refusal`."""
        if cell not in self._known:
            try:
                self._known[cell] = self._read(cell)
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
        text = str(cell)
        if _says_nothing(clean(text), field):
            return None
        if isinstance(cell, date) and not isinstance(field, Text):
            raise Refusal("The spreadsheet turned this into a date. Format the column as text and retype it.")
        if self.lists:
            return field.parse(self.lists.items(text))
        if isinstance(field, Choice | Flag):
            with suppress(Refusal):
                return field.parse(_as_a_choice(cell, field))
        if field.key == "status" and (found := _STATUS_AND_REMARK.fullmatch(clean(text))):
            status = self._read(found[1])
            self.with_remarks.append(text)
            return status
        # As text, the 1.234 in a cell of a workbook would pass for 1,234.
        return field.parse(cell if isinstance(cell, float) else text)


def emptied(field: Field) -> bool:
    """Whether an empty cell says "none". Under a figure or a choice, it says nothing at all."""
    optional_row = isinstance(field, Numbers) and not field.letters and field.default is None
    return not field.required and (isinstance(field, Text | Counts | Rows) or optional_row)


def added_up(first: Any, second: Any) -> Any:
    """Two values of a list, from two of its columns or rows, as one."""
    if isinstance(first, dict):
        return {key: first.get(key, 0) + second.get(key, 0) for key in first | second}
    return [*first, *second] if isinstance(first, list) else f"{first}\n{second}"


def _as_a_choice(cell: Cell, field: Choice | Flag) -> str:
    """The word that a tick or a cross stands for in this column, or else the cell without its full stop."""
    words: Mapping[Mark, str] = {}
    if isinstance(field, Flag):
        words = _AS_A_FLAG
    elif field.key == "status":
        words = _AS_A_STATUS
    mark = mark_in(cell)
    if mark and mark in words:
        return words[mark]
    return str(cell).removesuffix(".0").rstrip(".!") or str(cell)


def _says_nothing(text: str, field: Field) -> bool:
    """Whether a cell is as good as empty. Outside a column of text, a dash is."""
    if isinstance(field, Text) or not text:
        return not text
    return text in DASHES or (isinstance(field, Counts | Rows) and text.lower() in NO_ITEMS)
