"""xlsx, xls and ods."""

from __future__ import annotations

from datetime import date, datetime, time
from io import BytesIO
from typing import TYPE_CHECKING
from zipfile import ZipFile

from manager.core.errors import Cancelled, Refusal
from manager.core.progress import Progress
from manager.exchange.tables.sheets import Cell, Row, Sheet, check_size, is_blank, unguard
from manager.exchange.tables.survey import BrokenCells, survey
from manager.exchange.tables.survey_xls import survey_xls

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_ZIP, _COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DAMAGED = (
    "This is not a workbook that can be read: it is damaged, cut short or another kind of file. "
    "Open it in your spreadsheet program, and save it again as xlsx or CSV."
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND))


def read_workbook(data: bytes, progress: Progress) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    try:
        broken = survey(ZipFile(BytesIO(data)), progress) if data.startswith(_ZIP) else {}
        with CalamineWorkbook.from_filelike(BytesIO(data)) as book:
            if not data.startswith(_ZIP):
                broken = dict(zip(book.sheet_names, survey_xls(data), strict=False))
            return [
                Sheet(
                    about.name,
                    _rows(book.get_sheet_by_index(place), broken.get(about.name, {})),
                    hidden=about.visible != SheetVisibleEnum.Visible,
                )
                for place, about in enumerate(book.sheets_metadata)
                if about.typ == SheetTypeEnum.WorkSheet
            ]
    except (Refusal, Cancelled, KeyboardInterrupt):
        raise
    except PasswordError:
        raise Refusal("The workbook has a password. Save a copy without one, and import that.") from None
    except BaseException:  # A panic inside calamine is not an Exception.
        raise Refusal(_DAMAGED) from None


def _rows(sheet: CalamineSheet, broken: BrokenCells) -> list[Row]:
    height, width = (last + 1 for last in sheet.end or (-1, -1))
    check_size(0, width, height * width)
    grid = {
        number: [_cell(value) for value in values]
        for number, values in enumerate(sheet.to_python(skip_empty_area=False))
        if values.count("") < len(values)
    }
    for (number, place), cell in broken.items():
        cells = grid.setdefault(number, [])
        cells += [""] * (place + 1 - len(cells))
        cells[place] = cell
    _fill_merged(grid, sheet)
    check_size(len(grid))
    return [Row(number + 1, grid[number]) for number in sorted(grid) if not all(map(is_blank, grid[number]))]


def _fill_merged(grid: dict[int, list[Cell]], sheet: CalamineSheet) -> None:
    """A cell that is merged down several rows speaks for each of them."""
    last = max(grid, default=0)
    filled = 0
    for (top, place), (bottom, _) in sheet.merged_cell_ranges or ():
        value = Row(top, grid.get(top, [])).at(place)
        below = range(top + 1, min(bottom, last) + 1)
        check_size(0, cells=(filled := filled + len(below)))
        for number in below:
            if place < len(grid.get(number, ())):
                grid[number][place] = value


def _cell(value: object) -> Cell:
    match value:
        case bool():
            return str(value).upper()
        case float() if value.is_integer():
            return int(value)
        case datetime() if value.time() == time():
            return value.date()
        case int() | float() | date():
            return value
    return unguard(str(value).strip())
