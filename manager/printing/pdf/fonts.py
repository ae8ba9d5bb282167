"""The fonts that ReportLab sets text in: the bundled ones, and those that a PDF reader supplies."""

import io
import threading
import unicodedata
from enum import StrEnum
from functools import cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from manager.files.typefaces import typeface
from manager.printing.pdf.letters import is_wide

FONT_LOCK = threading.RLock()
"""ReportLab's fonts are shared by all documents, and keep their place in the font file as they read."""

SPARE_FACES = ("notos", "cascadia")
SYMBOL_FACES = ("symbol2", "symbol1")
"""Bundled too, but in a format that only HarfBuzz reads."""
READER_FONTS = {"STSong-Light": "gbk", "HeiseiMin-W3": "cp932", "HYSMyeongJo-Medium": "cp949"}
"""Each with the encoding that tells which letters it has."""

_FIRST_CJK = "\u2e80"


class Face(StrEnum):
    """The text typeface's faces and one for code, by their names in pymupdf-fonts."""

    REGULAR = "figo"
    BOLD = "figbo"
    ITALIC = "figit"
    BOLD_ITALIC = "figbi"
    CODE = "cascadia"


@cache
def bundled_font_for(char: str, face: Face) -> str:
    """The name of the first bundled font that has it, or nothing."""
    names = [face] if is_wide(char) else [face, *SPARE_FACES]
    return next((str(name) for name in names if bundled(name).face.charToGlyph.get(ord(char))), "")


@cache
def reader_font_for(char: str) -> str:
    """The name of a Chinese, Japanese or Korean font that has it and that PDF readers supply, or nothing."""
    if char < _FIRST_CJK or unicodedata.category(char) == "Co":
        return ""
    kana = "\u3040" <= char <= "\u30ff"
    for name, encoding in READER_FONTS.items():
        # The Chinese and Korean fonts have kana too, but the Japanese one draws them best.
        suits = encoding == "cp932" or not kana
        if suits and char.encode(encoding, "ignore"):
            return _reader_font(name)
    return ""


@cache
def bundled(name: str) -> TTFont:
    with FONT_LOCK:
        font = TTFont(str(name), io.BytesIO(typeface(name)))
        pdfmetrics.registerFont(font)
        return font


@cache
def _reader_font(name: str) -> str:
    from reportlab.pdfbase.cidfonts import UnicodeCIDFont

    with FONT_LOCK:
        pdfmetrics.registerFont(UnicodeCIDFont(name))
    return name
