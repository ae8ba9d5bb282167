"""CSV, TSV and pasted cells.

The csv module either drops the quotes from `"Doc" Holliday` or gives up, and lets one unclosed quote
swallow the rows below it, so the cells are cut here.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from manager.basics.errors import Refusal
from manager.spreadsheets.cells.worksheets import (
    HEADER_DEPTH,
    Cell,
    Row,
    Worksheet,
    check_size,
    is_blank,
    text_cell,
)

_SEPARATORS = ",;\t|"
_SEP_LINE = re.compile(r'\s*"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_FENCED = re.compile(r"\s*```[\w-]*[ ]*\n(.*\n)```\s*", re.DOTALL)
_WIDEST = 20_000
"""How many cells of one row are cut before it is refused. It leaves room for a long tail of empty ones."""
_SAMPLE = 200_000
"""How many characters are looked at to choose the separator."""


def read_delimited(name: str, text: str, fit: Callable[[Sequence[Cell]], int]) -> Worksheet:
    """Cuts text into cells. `fit` counts the known headings in a row, which shows the separator."""
    if fenced := _FENCED.fullmatch(text):
        text = "\n" + fenced[1]
    if told := _SEP_LINE.match(text):
        separator, text = told[1], text[told.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _merit(text[:_SAMPLE], candidate, fit))
    rows, cells = [], 0
    for row in _rows(text, separator):
        rows.append(row)
        cells += len(row.cells)
        is_too_wide = len(row.cells) > _WIDEST
        check_size(len(rows), columns=len(row.cells) if is_too_wide else 0, cells=cells)
    return Worksheet(name, rows, delimited=True)


def _merit(text: str, separator: str, fit: Callable[[Sequence[Cell]], int]) -> tuple[int, int]:
    """How likely a separator is: by the headings that it reveals, and then by the rows that it splits."""
    known = parted = 0
    with suppress(Refusal):
        for row in islice(_rows(text, separator), HEADER_DEPTH):
            known = max(known, fit(row.cells))
            if len(row.cells) > 1:
                parted += 1
    # Under a header of one column, a "|" in somebody's name is no separator.
    splitting_counts = known < 2 and separator != "|"
    return known, (parted if splitting_counts else 0)


def _is_unclosed(cell: str) -> bool:
    return cell.lstrip().startswith('"') and cell.count('"') == 1


def _rows(text: str, separator: str) -> Iterator[Row]:
    mark = re.escape(separator)
    quoted_cell = r'[ \xa0]*+"((?:[^"]++|"")*+)"[ \xa0]*+'
    bare_cell = rf"([^{mark}\n]*+)"
    cell = re.compile(rf"(?:{quoted_cell}|{bare_cell})({mark}|\n|\Z)")
    empty = re.compile(rf"[{mark} \t\n]*\n")
    at = number = 0
    while at < len(text):
        if skipped := empty.match(text, at):
            number += skipped[0].count("\n")
            at = skipped.end()
            continue
        number += 1
        cells: list[Cell] = []
        while len(cells) <= _WIDEST and (found := cell.match(text, at)):
            quoted, bare, end = found.groups()
            if separator != "\t" and _is_unclosed(bare or ""):
                raise Refusal(
                    f"Row {number} opens a quotation mark that is never closed. Close or remove it."
                )
            cells.append(text_cell(bare if quoted is None else quoted.replace('""', '"')))
            at = found.end()
            if end != separator:
                break
        if not all(map(is_blank, cells)):
            yield Row(number, cells)
