"""Cells as a file holds them, before anybody knows what they mean."""

import re
from collections.abc import Sequence
from dataclasses import field
from datetime import date
from typing import NamedTuple

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable

HEADER_DEPTH = 50
"""How many rows with something in them may stand above the header."""
MOST_COLUMNS = 1_024
MOST_CELLS = 5_000_000

_ERROR = re.compile(r"#(?:N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)|Err:5\d\d")
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_NUMBER = re.compile(r"[-+−]?\d[\d .,]{0,30}(?:%|[eE][-+]?\d+)?")
# Text that a spreadsheet program does not leave as text.
_FORMULA = r"[=+\-@＝＋－＠].*|true|false"
_FIGURE = r"[$£€(.]?\d[\d .,/:%eET+\-)]*(?:[$£€]|[ap]m?)?"
_DAY = rf"\d{{1,4}}[ ./-]*{MONTH}[\d ,./-]*|{MONTH}[ ./-]*\d[\d ,./-]*"
_CONVERTED = re.compile(f"{_FORMULA}|{_FIGURE}|{_DAY}", re.IGNORECASE | re.DOTALL)


@immutable
class Broken:
    """A formula that failed, or that was never worked out."""

    shown: str

    def __str__(self) -> str:
        return self.shown


Cell = str | int | float | date | Broken


class Row(NamedTuple):
    number: int
    """As a spreadsheet program shows it."""
    cells: Sequence[Cell]

    def at(self, place: int) -> Cell:
        return self.cells[place] if place < len(self.cells) else ""


Spot = tuple[int, int]
"""A row's number and a column's place."""


@immutable
class Looks:
    """What a sheet says by how its cells look, and not by what they hold."""

    bold: set[Spot] = field(default_factory=set)
    struck: set[Spot] = field(default_factory=set)
    merged_across: set[Spot] = field(default_factory=set)
    """The first cell of each merged range that is wider than one."""
    merged_from_above: set[Spot] = field(default_factory=set)
    """Each of these holds a copy of the cell that is merged down into it."""
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)


class Legacy(NamedTuple):
    """A text file that is not Unicode, kept so that it can be read again in another encoding."""

    name: str
    data: bytes
    encoding: str
    place: int
    """Which of the file's sheets this is."""


@immutable
class Worksheet:
    """One sheet of a workbook, one table of a Markdown text, or the whole of another text file."""

    name: str
    rows: Sequence[Row]
    """Only those with something in them."""
    delimited: bool = False
    """Its cells were cut out of lines of text, so a stray separator can push them along."""
    hidden: bool = False
    warnings: tuple[str, ...] = ()
    looks: Looks = field(default_factory=Looks)
    book: str = ""
    """The file's name, if this sheet has a name of its own within it."""
    title: str = ""
    """The heading over a Markdown table."""
    legacy: Legacy | None = None


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and not cell.strip()


def is_number(cell: Cell) -> bool:
    return isinstance(cell, int | float) or (isinstance(cell, str) and bool(_NUMBER.fullmatch(cell)))


def filled(cells: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in cells if not is_blank(cell)]


def guard(text: str) -> str:
    """Puts an apostrophe before text that a spreadsheet program would run, or turn into a number or date."""
    bare = text.lstrip("'")
    return f"'{text}" if _CONVERTED.fullmatch(bare) or _ERROR.fullmatch(bare) else text


def unguard(text: str) -> str:
    """Takes off the apostrophe that `guard` put on, and no other."""
    return text[1:] if text.startswith("'") and guard(text[1:]) == text else text


def text_cell(text: str) -> Cell:
    """A cell of a text file, where nothing but its spelling marks an error."""
    text = text.strip()
    return Broken(text) if _ERROR.fullmatch(text) else unguard(text)


def letters(place: int) -> str:
    """A spreadsheet's name for a column: 0 is A, and 26 is AA."""
    more, last = divmod(place, 26)
    return (letters(more - 1) if more else "") + chr(ord("A") + last)


def check_size(rows: int, columns: int = 0, cells: int = 0) -> None:
    """Refuses a table that is past a limit. `rows` includes the header and whatever stands above it."""
    if rows > limits.TABLE_ROWS + HEADER_DEPTH:
        raise too_many_rows()
    if columns > MOST_COLUMNS or cells > MOST_CELLS:
        raise Refusal(
            f"The table is past the limit of {MOST_COLUMNS:,} columns and {MOST_CELLS:,} cells. "
            "Look for a stray cell far below it or far to its right."
        )


def too_many_rows() -> Refusal:
    return Refusal(f"The table is past the limit of {limits.TABLE_ROWS:,} rows. Split it into several files.")
