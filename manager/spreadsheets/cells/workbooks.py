"""Reading workbooks: xlsx, xls and ods."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import date, datetime, time
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import ZipFile

from manager.basics.errors import Cancelled, Refusal
from manager.basics.progress import Progress
from manager.spreadsheets.cells.survey import Place, Unseen, survey
from manager.spreadsheets.cells.survey_xls import survey_xls
from manager.spreadsheets.cells.worksheets import Cell, Looks, Row, Worksheet, check_size, is_blank, unguard

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_ZIP, _COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_LOCKED = "The workbook has a password. Save a copy without one, and import that."
_ODS_MANIFEST = "META-INF/manifest.xml"
_STANDARD_ERROR = 2
_DAMAGED = (
    "This is not a workbook that can be read: it is damaged, cut short or another kind of file. "
    "Open it in your spreadsheet program, and save it again as xlsx or CSV."
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND))


def read_workbook(data: bytes, progress: Progress) -> list[Worksheet]:
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    try:
        if _has_a_password(data):
            raise Refusal(_LOCKED)
        unseen = survey(ZipFile(BytesIO(data)), progress) if data.startswith(_ZIP) else {}
        with _hushed(), CalamineWorkbook.from_filelike(BytesIO(data)) as book:
            if not data.startswith(_ZIP):
                unseen = dict(zip(book.sheet_names, survey_xls(data), strict=False))
            sheets = []
            for place, about in enumerate(book.sheets_metadata):
                if about.typ == SheetTypeEnum.WorkSheet:
                    own = unseen.get(about.name, Unseen())
                    rows = _rows(book.get_sheet_by_index(place), own)
                    hidden = about.visible != SheetVisibleEnum.Visible
                    sheets.append(Worksheet(about.name, rows, hidden=hidden, looks=own.looks))
            return sheets
    except (Refusal, Cancelled, KeyboardInterrupt):
        raise
    except PasswordError:
        raise Refusal(_LOCKED) from None
    except BaseException:  # A panic inside calamine is not an Exception.
        raise Refusal(_DAMAGED) from None


def _has_a_password(data: bytes) -> bool:
    """Whether an xlsx or ods workbook is locked. Calamine tells that only for xls.

    A locked xlsx is a compound file, and a locked ods lists its keys.
    """
    if data.startswith(_COMPOUND):
        return "EncryptedPackage".encode("utf-16-le") in data
    archive = ZipFile(BytesIO(data))
    if _ODS_MANIFEST not in archive.namelist():
        return False
    with archive.open(_ODS_MANIFEST) as manifest:
        return b":encryption-data" in manifest.read(100_000)


@contextmanager
def _hushed() -> Iterator[None]:
    """Silences the process's standard error, where a panic inside calamine would write its backtrace."""
    with ExitStack() as stack:
        # A window may have been started without one.
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            kept = os.dup(_STANDARD_ERROR)
            stack.callback(os.close, kept)
            stack.callback(os.dup2, kept, _STANDARD_ERROR)
            os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield


def _rows(sheet: CalamineSheet, unseen: Unseen) -> list[Row]:
    last_row, last_column = sheet.end or (-1, -1)
    height, width = last_row + 1, last_column + 1
    check_size(0, width, height * width)
    grid = {
        number: [_cell(value) for value in values]
        for number, values in enumerate(sheet.to_python(skip_empty_area=False))
        if values.count("") < len(values)
    }
    for (number, place), cell in unseen.broken.items():
        cells = grid.setdefault(number, [])
        cells += [""] * (place + 1 - len(cells))
        cells[place] = cell
    _fill_merged(grid, sheet.merged_cell_ranges or unseen.merged, unseen.looks)
    check_size(len(grid))
    return [Row(number + 1, grid[number]) for number in sorted(grid) if not all(map(is_blank, grid[number]))]


def _fill_merged(grid: dict[int, list[Cell]], merged: Iterable[tuple[Place, Place]], looks: Looks) -> None:
    """Copies a cell that is merged down several rows into each of them, and notes how it was merged."""
    last = max(grid, default=0)
    filled = 0
    for (top, place), (bottom, right) in merged:
        if right > place:
            looks.merged_across.add((top + 1, place))
        value = Row(top, grid.get(top, [])).at(place)
        below = range(top + 1, min(bottom, last) + 1)
        filled += len(below)
        check_size(0, cells=filled)
        for number in below:
            if place < len(grid.get(number, ())):
                grid[number][place] = value
                looks.merged_from_above.add((number + 1, place))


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
