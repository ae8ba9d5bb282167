"""Which font draws which letter. ReportLab has no fallback and no right-to-left order of its own."""

import io
import os
import re
import threading
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from manager.basics.english import listed
from manager.files.typefaces import typeface

FONT_LOCK = threading.RLock()
"""ReportLab's fonts are shared by all documents, and keep their place in the font file as they read."""

RIGHT_TO_LEFT_MARK = "\u200f"
"""Begins a line that runs from the right because its paragraph does."""

_NAMED_LETTERS = 20
_SPARE_FACES = ("notos", "cascadia")
_LOOKALIKES = str.maketrans({"″": '"', "′": "'"})
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_INVISIBLE = re.compile(
    "[\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\U000e0000-\U000e01ef]"
)
_INDIC = re.compile("[\u0900-\u0dff]")
_FIRST_CJK = "\u2e80"
_FONT_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts", "$WINDIR/Fonts"),
)
# Only fonts with TrueType outlines, the one kind that ReportLab embeds.
_CJK_FILES = (
    *("wqy-microhei.ttc", "wqy-zenhei.ttc", "droidsansfallbackfull.ttf", "arial unicode.ttf", "arialuni.ttf"),
    *("msyh.ttc", "msgothic.ttc", "simsun.ttc", "malgun.ttf", "nanumgothic.ttf"),
)
# Fonts that a PDF reader supplies, each with the encoding that tells which letters it has.
_READER_FONTS = {"STSong-Light": "gbk", "HeiseiMin-W3": "cp932", "HYSMyeongJo-Medium": "cp949"}


class Face(StrEnum):
    """The text typeface's faces and one for code, by their names in pymupdf-fonts."""

    REGULAR = "figo"
    BOLD = "figbo"
    ITALIC = "figit"
    BOLD_ITALIC = "figbi"
    CODE = "cascadia"


class Run(NamedTuple):
    """Neighbouring letters that one font draws."""

    font: str
    text: str
    width: float
    """At a size of one point."""

    @property
    def warning(self) -> str:
        if self.font in _READER_FONTS:
            return (
                "This computer has no Chinese, Japanese or Korean font that can go into a PDF, "
                "so those letters rely on the fonts of whatever opens it."
            )
        if _INDIC.search(self.text):
            return "Devanagari and its kin print letter by letter, without their joined forms."
        return ""


class Shaped(NamedTuple):
    """A line of text, cut into runs and measured at a size of one point."""

    runs: tuple[Run, ...]
    """From left to right."""
    width: float
    letters: int
    missing: str = ""
    """What no font has. A question mark stands in for each."""


@lru_cache(maxsize=20_000)
def shape(text: str, face: Face) -> Shaped:
    """One line of text, ready to draw."""
    if text.isascii() and text.isprintable():
        run = _run(_bundled(face).fontName, text)
        return Shaped((run,), run.width, len(text))
    from_right = runs_from_right(text)
    turned = from_right or bool(_RIGHT_TO_LEFT.search(text))
    text = _INVISIBLE.sub("", _joiner()(text) if turned else text).translate(_LOOKALIKES)
    text = "".join(_drawable(char, face) for char in text)
    if turned:
        text = _in_visual_order(text, from_right)
    missing = "".join(char for char in text if not _font_for(char, face))
    text = "".join("?" if char in missing else char for char in text)
    runs = tuple(_run(font, "".join(part)) for font, part in groupby(text, lambda c: _font_for(c, face)))
    return Shaped(runs, sum(run.width for run in runs), len(text), missing)


def runs_from_right(text: str) -> bool:
    """Whether a paragraph is written from right to left.

    Its first letter and most of the rest must be, so that a Hebrew name does not turn an English sentence.
    """
    if text.startswith(RIGHT_TO_LEFT_MARK):
        return True
    first = next(filter(str.isalpha, text), "")
    if not _RIGHT_TO_LEFT.match(first):
        return False
    return 2 * len(_RIGHT_TO_LEFT.findall(text)) >= sum(map(str.isalpha, text))


def missing_warning(letters: Iterable[str]) -> str:
    names = [f"{c} (U+{ord(c):04X} {unicodedata.name(c, 'unnamed').lower()})" for c in letters]
    if len(names) > _NAMED_LETTERS:
        names[_NAMED_LETTERS:] = [f"{len(names) - _NAMED_LETTERS} more"]
    return f"No font has {listed(names, 'or')}. A question mark is printed instead."


def _run(font: str, text: str) -> Run:
    return Run(font, text, pdfmetrics.stringWidth(text, font, 1))


def _drawable(char: str, face: Face) -> str:
    """The letter itself, or else a plainer spelling of it that some font has."""
    if char.isspace():
        return " "
    if _font_for(char, face):
        return char
    plain = unicodedata.normalize("NFKC", char)
    return plain if all(_font_for(part, face) for part in plain) else char


@cache
def _joiner() -> Callable[[str], str]:
    """Gives each Arabic letter the form that joins it to its neighbours."""
    from arabic_reshaper import ArabicReshaper

    reshape: Callable[[str], str] = ArabicReshaper({"delete_harakat": False}).reshape
    return reshape


def _in_visual_order(text: str, from_right: bool) -> str:
    # The package's newer `get_display` does not mirror brackets.
    from bidi.algorithm import get_display

    return str(get_display(text, base_dir="R" if from_right else "L"))


@cache
def _font_for(char: str, face: Face) -> str:
    """The name of the first font that has it, or nothing."""
    for font in _embeddable(char, face):
        if font.face.charToGlyph.get(ord(char)):
            return str(font.fontName)
    if char >= _FIRST_CJK and unicodedata.category(char) != "Co":
        kana = "\u3040" <= char <= "\u30ff"
        for name, encoding in _READER_FONTS.items():
            # The Chinese and Korean fonts have kana too, but the Japanese one draws them best.
            suits = encoding == "cp932" or not kana
            if suits and char.encode(encoding, "ignore"):
                return _reader_font(name)
    return ""


def _embeddable(char: str, face: Face) -> Iterator[TTFont]:
    """The fonts to try for a letter that can go into the PDF, the best first."""
    yield _bundled(face)
    if unicodedata.east_asian_width(char) not in "WFH":
        yield from map(_bundled, _SPARE_FACES)
    if char >= _FIRST_CJK:
        yield from filter(None, map(_installed, cjk_files()))


def _register(name: str, source: str | io.BytesIO) -> TTFont:
    with FONT_LOCK:
        font = TTFont(name, source)
        pdfmetrics.registerFont(font)
        return font


@cache
def _bundled(name: str) -> TTFont:
    return _register(str(name), io.BytesIO(typeface(name)))


@cache
def _installed(path: Path) -> TTFont | None:
    try:
        return _register(path.stem.replace(" ", "-"), str(path))
    except (TTFError, OSError):
        return None


@cache
def _reader_font(name: str) -> str:
    from reportlab.pdfbase.cidfonts import UnicodeCIDFont

    with FONT_LOCK:
        pdfmetrics.registerFont(UnicodeCIDFont(name))
    return name


@cache
def cjk_files() -> tuple[Path, ...]:
    """The Chinese, Japanese and Korean fonts on this computer, the best first."""
    found = {
        name.lower(): Path(folder, name)
        for root in _FONT_FOLDERS
        for folder, _, names in os.walk(Path(os.path.expandvars(root)).expanduser())
        for name in names
    }
    return tuple(found[name] for name in _CJK_FILES if name in found)
