"""What calamine does not see in an xls workbook: failed formulas, fonts, and hidden rows and columns."""

from collections.abc import Iterator
from struct import unpack_from

from manager.spreadsheets.cells.survey import Unseen
from manager.spreadsheets.cells.survey_fonts import BOLD, STRUCK, effects_of_font
from manager.spreadsheets.cells.worksheets import Broken

_WORKBOOK_STARTS = b"\x09\x08\x10\x00\x00\x06\x05\x00"

# The kinds of record that are read.
_BEGIN = 0x0809
_END = 0x000A
_FORMULA = 0x0006
_FLAG_OR_ERROR = 0x0205
_FONT = 0x0031
_STYLE = 0x00E0
_ROW = 0x0208
_COLUMNS = 0x007D
_SHARED_TEXT = 0x00FD
_OWN_TEXT = 0x0204

# Bits among the flags of a font, a row and a run of columns.
_IS_STRUCK = 0x08
_ROW_IS_HIDDEN = 0x20
_COLUMNS_ARE_HIDDEN = 0x01

_BOLD_WEIGHT = 700
_SKIPPED_FONT = 4
"""The format gives no font this number."""


def survey_xls(data: bytes) -> list[Unseen]:
    """What is unseen in each sheet, in order. It stops where the records no longer lie in one piece."""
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
            if len(fonts) == _SKIPPED_FONT:
                fonts.append(set())
            fonts.append(_effects(body))
        elif kind == _STYLE:
            font = unpack_from("<H", body)[0]
            styles[len(styles)] = effects_of_font(font, fonts)
        else:
            _note(kind, body, parts[-1], styles)
    # The first part is the workbook's own.
    return parts[1:]


def _effects(font: bytes) -> set[str]:
    _, flags, _, weight = unpack_from("<4H", font)
    effects = set()
    if flags & _IS_STRUCK:
        effects.add(STRUCK)
    if weight >= _BOLD_WEIGHT:
        effects.add(BOLD)
    return effects


def _note(kind: int, body: bytes, unseen: Unseen, styles: dict[int, set[str]]) -> None:
    """Notes a record about a cell, a row or a run of columns. All start with numbers of two bytes each."""
    row, column, style, _, column_flags, _, row_flags = unpack_from("<7H", body)
    typed_in = kind == _FLAG_OR_ERROR and body[7:8] == b"\x01"
    worked_out = kind == _FORMULA and body[6:7] == b"\x02" and body[12:14] == b"\xff\xff"
    if typed_in or worked_out:
        unseen.broken[row, column % 256] = Broken("an error")
    elif kind in (_SHARED_TEXT, _OWN_TEXT):
        unseen.note_effects((row, column), styles.get(style, set()))
    elif kind == _ROW and row_flags & _ROW_IS_HIDDEN:
        unseen.looks.hidden_rows.add(row + 1)
    elif kind == _COLUMNS and column_flags & _COLUMNS_ARE_HIDDEN:
        first, last = row, column
        unseen.hide_columns(first, last)


def _records(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Each record's kind and body. A short body is padded, so that reading a field of it never fails."""
    at = data.find(_WORKBOOK_STARTS)
    while 0 <= at <= len(data) - 4:
        kind, length = unpack_from("<HH", data, at)
        yield kind, data[at + 4 : at + 4 + length].ljust(14, b"\0")
        at += 4 + length
