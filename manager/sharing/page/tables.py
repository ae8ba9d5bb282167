"""How a table is set on a narrow screen: in columns if they fit, and otherwise row under row."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from manager.sheet.blocks import Column, Pips, Table

# In pixels, for the type and the margins of page.css on a screen of 360.
_WIDTH = 328
_LETTER = 7.7
_HEADING_LETTER = 6.3
_GAP = 10
_SHORT = 11
"""In letters. A column with nothing longer never wraps."""
_LEAST_FOR_PROSE = 22
"""In letters. Sentences are hard to read in a narrower column."""
_LEAST_FOR_A_PHRASE = 16
_LONGEST_PHRASE = 40
_MOST_IN_A_PREFIX = 7
_LEAST_IN_A_STAT_LINE = 3
_MOST_ROWS_IN_VIEW = 3
_MOST_LETTERS_IN_VIEW = 400
_COLUMN_STYLES = {
    "b": ("td", "font-weight: 700"),
    "m": ("td", "color: var(--muted)"),
    "r": ("*", "text-align: right"),
    "n": ("td", "white-space: nowrap"),
}
"""By the letter of a class, the cells that it styles and how: bold, muted, right, and no wrapping."""
_TABLE_CLASSES = re.compile(r'<table class="([^"]*)"')


class Cell(NamedTuple):
    column: Column
    value: str | Pips


class Stack(NamedTuple):
    """One row of a table that does not fit."""

    prefix: str
    """A place, a roll or a date that stands before its name."""
    name: str
    details: list[Cell]
    stat_line: list[Cell]
    """Its numbers, where it has several. They stand side by side, so that rows can be compared."""


def fits(table: Table) -> bool:
    """Circles to tick never do, since each needs room for a finger."""
    if any(isinstance(cell, Pips) for row in table.rows for cell in row):
        return False
    widths = [_least_width(column, texts) for column, texts in _columns(table)]
    return sum(widths) + _GAP * (len(widths) - 1) <= _WIDTH


def grid(table: Table) -> list[list[Cell]]:
    return [list(map(Cell, table.columns, row)) for row in table.rows]


def classes(table: Table) -> str:
    """How its columns look, said once and not in every cell: "b1 r3" has the first bold, the third right."""
    found = []
    for number, (column, texts) in enumerate(_columns(table), 1):
        is_short = max(map(len, texts)) <= _SHORT
        marks = {"b": column.strong, "m": column.muted, "r": column.right, "n": is_short}
        found += [f"{letter}{number}" for letter, applies in marks.items() if applies]
    return " ".join(found)


def column_rules(markup: str) -> str:
    """The style rules for the `classes` of all the tables in this markup."""
    rules = []
    for name in sorted({name for names in _TABLE_CLASSES.findall(markup) for name in names.split()}):
        cells, style = _COLUMN_STYLES[name[0]]
        rules.append(f".{name} tr > {cells}:nth-child({name[1:]}) {{ {style} }}")
    return "".join(rules)


def is_long_record(table: Table) -> bool:
    """Whether it is a ledger or a story that would bury the rest of a sheet. A list of names never is."""
    if not table.columns[0].muted:
        return False
    letters = sum(len(str(cell)) for row in table.rows for cell in row)
    return len(table.rows) > _MOST_ROWS_IN_VIEW and letters > _MOST_LETTERS_IN_VIEW


def stacks(table: Table) -> Iterator[Stack]:
    """Each row under its name."""
    name_at = _name_column(table)
    has_prefix = name_at == 1 and all(len(str(row[0])) <= _MOST_IN_A_PREFIX for row in table.rows)
    numbers = [column for column in table.columns if column.right and column.label]
    in_stat_line = numbers if len(numbers) >= _LEAST_IN_A_STAT_LINE else []
    for cells in grid(table):
        name = str(cells.pop(name_at).value)
        prefix = str(cells.pop(0).value) if has_prefix else ""
        details = [cell for cell in cells if cell.value not in ("", "–") and cell.column not in in_stat_line]
        yield Stack(prefix, name, details, [cell for cell in cells if cell.column in in_stat_line])


def _name_column(table: Table) -> int:
    """The second, if that is the strong one or the first only numbers the rows."""
    if len(table.columns) == 1:
        return 0
    is_numbered = not table.columns[0].label and all(str(row[0]).isdigit() for row in table.rows)
    is_the_strong_one = table.columns[1].strong and not table.columns[0].strong
    return 1 if is_numbered or is_the_strong_one else 0


def _columns(table: Table) -> Iterator[tuple[Column, list[str]]]:
    for place, column in enumerate(table.columns):
        yield column, [str(row[place]) for row in table.rows]


def _least_width(column: Column, texts: list[str]) -> float:
    longest = max(map(len, texts))
    comfortable = _LEAST_FOR_PROSE if longest > _LONGEST_PHRASE else min(longest, _LEAST_FOR_A_PHRASE)
    letters = max(comfortable, _longest_word(" ".join(texts)))
    return max(letters * _LETTER, _longest_word(column.label) * _HEADING_LETTER)


def _longest_word(text: str) -> int:
    return max(map(len, text.split()), default=0)
