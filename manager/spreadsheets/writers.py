"""Tables as CSV and as xlsx. Users' text stays text in both."""

from __future__ import annotations

import csv
import re
from collections.abc import Sequence
from datetime import date
from io import BytesIO, StringIO
from pathlib import Path
from typing import TYPE_CHECKING, cast

from manager.basics.errors import Refusal
from manager.basics.names import quoted
from manager.basics.progress import Progress, unwatched
from manager.fields.field import Field
from manager.fields.simple import Choice, Date, Text, Whole
from manager.files.writing import write_output, write_refusal
from manager.spreadsheets.cells.worksheets import guard, letters
from manager.spreadsheets.exporting import Export, Written, choice_text

if TYPE_CHECKING:
    from openpyxl.cell import Cell
    from openpyxl.worksheet.worksheet import Worksheet

_LONGEST_CELL = 32_767
_LONGEST_LIST = 255
_WIDEST = 48
_FIRST_DAY = date(1900, 3, 1)
"""A workbook has no dates before 1900, and programs disagree about that year's first two months."""
_LIKE_AN_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


def write_tables(path: Path, tables: Sequence[Export], progress: Progress = unwatched) -> None:
    match path.suffix.lower(), tables:
        case ".xlsx", _:
            try:
                data = as_xlsx(tables, progress)
            except OSError as error:
                # openpyxl builds each sheet in a temporary file.
                raise write_refusal(path, error) from None
        case ".csv", [table]:
            data = as_csv(table)
        case ".csv", _:
            raise Refusal("A CSV file holds one table. For all of them, end the name in .xlsx.")
        case _:
            raise Refusal(f"A table is written as .csv or .xlsx, and {quoted(path.name)} ends in neither.")
    write_output(path, data)


def as_csv(table: Export) -> bytes:
    """A table as CSV, with the byte-order mark by which Excel knows UTF-8."""
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(map(table.kind.heading, table.kind.fields))
    writer.writerows([guard(cell) if isinstance(cell, str) else cell for cell in row] for row in table.rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def as_xlsx(tables: Sequence[Export], progress: Progress = unwatched) -> bytes:
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "Gravebook"
    for table in tables:
        sheet = book.create_sheet(table.kind.title)
        for place in range(len(table.kind.fields)):
            _fill_column(sheet, table, place)
            progress(place, len(table.kind.fields))
        sheet.freeze_panes = "B2"
        sheet.auto_filter.ref = sheet.dimensions
    data = BytesIO()
    book.save(data)
    return data.getvalue()


def _fill_column(sheet: Worksheet, table: Export, place: int) -> None:
    from openpyxl.styles import DEFAULT_FONT, Alignment, Font, PatternFill

    field, values = table.kind.fields[place], [row[place] for row in table.rows]
    head = sheet.cell(1, place + 1, table.kind.heading(field))
    head.font = Font(DEFAULT_FONT.name, DEFAULT_FONT.size, bold=True, color="FFFFFF")
    head.fill = PatternFill("solid", fgColor="8C1D18")
    column = sheet.column_dimensions[letters(place)]
    column.width = min(_WIDEST, max([len(field.key) + 5, 12, *(len(str(value)) + 2 for value in values)]))
    # What is typed into a column of text later stays text too: 3/3/3 would become a date.
    column.number_format = _number_format(field)
    # Figures stand at the left too, under their heading and not beside the next one.
    top = Alignment("left", "top", wrap_text=column.width == _WIDEST or isinstance(field, Text))
    for number, value in enumerate(values, 2):
        if len(str(value)) > _LONGEST_CELL:
            where = f"Row {number} has {len(str(value)):,} characters under {field.label}"
            raise Refusal(
                f"{where}, and a cell of a workbook holds {_LONGEST_CELL:,}. Export as CSV instead."
            )
        if value != "":
            cell = cast("Cell", sheet.cell(number, place + 1))
            cell.alignment, cell.number_format = top, _number_format(field)
            _write_value(cell, value)
    if isinstance(field, Choice):
        _offer_choices(sheet, field, letters(place))


def _number_format(field: Field) -> str:
    if isinstance(field, Date):
        return "yyyy-mm-dd"
    return "General" if isinstance(field, Whole) or field.key == "game" else "@"


def _write_value(cell: Cell, value: Written) -> None:
    if isinstance(value, date) and value < _FIRST_DAY:
        value = value.isoformat()
    if isinstance(value, int | date):
        cell.value = value
        return
    # The cell's type keeps it text. Only a text's own apostrophe needs a guard, which an import takes off.
    cell.value = _LIKE_AN_ESCAPE.sub("_x005F_", guard(value) if value.startswith("'") else value)
    cell.data_type = "s"
    if guard(value) != value:
        cell.quotePrefix = True


def _offer_choices(sheet: Worksheet, field: Choice, column: str) -> None:
    """Gives a column a drop-down list, if Excel can hold its words in one."""
    from openpyxl.worksheet.datavalidation import DataValidation

    words = [choice_text(field, option.key) for option in field.options]
    any_awkward = any(set(word) & set(',"') or guard(word) != word for word in words)
    if len(",".join(words)) <= _LONGEST_LIST and not any_awkward:
        choices = DataValidation(type="list", formula1=f'"{",".join(words)}"', allow_blank=True)
        choices.add(f"{column}2:{column}1048576")
        sheet.add_data_validation(choices)
