"""The failed formulas of an xls workbook, which calamine gives as empty cells."""

from collections.abc import Iterator
from struct import unpack_from

from manager.spreadsheets.cells.survey import Unseen
from manager.spreadsheets.cells.worksheets import Broken

_WORKBOOK_STARTS = b"\x09\x08\x10\x00\x00\x06\x05\x00"
_BEGIN, _END, _FORMULA, _FLAG_OR_ERROR = 0x0809, 0x000A, 0x0006, 0x0205


def survey_xls(data: bytes) -> list[Unseen]:
    """The failed formulas of each sheet in turn.

    It reads on while the records lie in one piece, as is usual.
    """
    parts: list[Unseen] = []
    depth = 0
    for kind, body in _records(data):
        if depth == 0 and kind != _BEGIN:
            break
        if depth == 0:
            parts.append(Unseen())
        if kind == _BEGIN:
            depth += 1
        elif kind == _END:
            depth -= 1
        typed_in = kind == _FLAG_OR_ERROR and body[7:8] == b"\x01"
        worked_out = kind == _FORMULA and body[6:7] == b"\x02" and body[12:14] == b"\xff\xff"
        if typed_in or worked_out:
            row, column = unpack_from("<HH", body)
            parts[-1].broken[row, column % 256] = Broken("an error")
    # The first part is the workbook's own.
    return parts[1:]


def _records(data: bytes) -> Iterator[tuple[int, bytes]]:
    at = data.find(_WORKBOOK_STARTS)
    while 0 <= at <= len(data) - 4:
        kind, length = unpack_from("<HH", data, at)
        yield kind, data[at + 4 : at + 4 + length]
        at += 4 + length
