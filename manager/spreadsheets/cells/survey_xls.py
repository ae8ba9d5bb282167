"""What calamine does not see in an xls workbook: failed formulas, fonts, and hidden rows and columns."""

from collections.abc import Iterator
from struct import unpack_from

from manager.spreadsheets.cells.survey import Unseen
from manager.spreadsheets.cells.survey_fonts import BOLD, STRUCK
from manager.spreadsheets.cells.worksheets import Broken

_WORKBOOK_STARTS = b"\x09\x08\x10\x00\x00\x06\x05\x00"
_BEGIN, _END, _FORMULA, _FLAG_OR_ERROR = 0x0809, 0x000A, 0x0006, 0x0205
_FONT, _STYLE, _ROW, _COLUMNS, _SHARED_TEXT, _OWN_TEXT = 0x0031, 0x00E0, 0x0208, 0x007D, 0x00FD, 0x0204
_SKIPPED_FONT = 4
"""The format gives no font this number."""


def survey_xls(data: bytes) -> list[Unseen]:
    """Each sheet in turn. It reads on while the records lie in one piece, as is usual."""
    parts: list[Unseen] = []
    fonts: list[set[str]] = []
    styles: dict[int, set[str]] = {}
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
        elif kind == _FONT:
            fonts += [set()] if len(fonts) == _SKIPPED_FONT else []
            fonts.append(_effects(body))
        elif kind == _STYLE:
            font = unpack_from("<H", body)[0]
            styles[len(styles)] = set().union(*fonts[font : font + 1])
        else:
            _note(kind, body, parts[-1], styles)
    # The first part is the workbook's own.
    return parts[1:]


def _effects(font: bytes) -> set[str]:
    _, flags, _, weight = unpack_from("<4H", font)
    return {effect for effect, is_on in ((STRUCK, flags & 0x08), (BOLD, weight >= 700)) if is_on}


def _note(kind: int, body: bytes, unseen: Unseen, styles: dict[int, set[str]]) -> None:
    row, column, style, _, column_flags, _, row_flags = unpack_from("<7H", body)
    typed_in = kind == _FLAG_OR_ERROR and body[7:8] == b"\x01"
    worked_out = kind == _FORMULA and body[6:7] == b"\x02" and body[12:14] == b"\xff\xff"
    if typed_in or worked_out:
        unseen.broken[row, column % 256] = Broken("an error")
    elif kind in (_SHARED_TEXT, _OWN_TEXT):
        unseen.note_effects((row, column), styles.get(style, set()))
    elif kind == _ROW and row_flags & 0x20:
        unseen.looks.hidden_rows.add(row + 1)
    elif kind == _COLUMNS and column_flags & 0x01:
        first, last = row, column
        unseen.hide_columns(first, last)


def _records(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Each record's kind and body. A short body is padded, so that reading a field of it never fails."""
    at = data.find(_WORKBOOK_STARTS)
    while 0 <= at <= len(data) - 4:
        kind, length = unpack_from("<HH", data, at)
        yield kind, data[at + 4 : at + 4 + length].ljust(14, b"\0")
        at += 4 + length
