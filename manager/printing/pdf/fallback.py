"""Finding a font for HarfBuzz to shape with. The computer's are opened only for what no bundled font has."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from manager.files.typefaces import installed_fonts, typeface
from manager.printing.pdf.fonts import SPARE_FACES, SYMBOL_FACES, Face
from manager.printing.pdf.letters import is_emoji, is_wide, script_of, visible

_EMOJI_FILES = re.compile("emoji|seguiemj")
# How the names of the files start that Windows, macOS and Linux themselves fall back on.
_FAVOURITES = (
    *("msyh", "yugothr", "malgun", "nirmala", "leelawui", "seguisym", "segoeui", "ebrima", "gadugi"),
    *("pingfang", "hiragino sans", "applesdgothic", "kohinoor", "apple symbols"),
    *("notosanscjk", "notosans", "wqy", "droidsans", "dejavusans", "symbola"),
)
_STYLED = re.compile("bold|italic|oblique|light|thin|black|medium|condensed")
_PLACEHOLDERS = re.compile("lastresort|adobeblank")
"""Fonts that claim every letter, and draw a box or nothing."""
_REGULAR_WEIGHT, _BOLD_WEIGHT = 400, 600
_EMBOLDENING = 0.025


@lru_cache(maxsize=4096)
def font_for(text: str, face: Face) -> hb.Font | None:
    """The best font that has all of a word in one script, or one symbol."""
    chars = set(visible(text))
    font = next((font for font in _candidates(text, face) if all(_has(font, char) for char in chars)), None)
    wants_bold = face in (Face.BOLD, Face.BOLD_ITALIC) and bool(script_of(text))
    return _bold(font) if font and wants_bold else font


def in_colour(font: hb.Font) -> bool:
    face = font.face
    return bool(face.has_color_png or face.has_color_paint or face.has_color_layers)


def _candidates(text: str, face: Face) -> Iterator[hb.Font]:
    if is_emoji(text):
        yield from filter(in_colour, _on_this_computer(emoji=True))
    if script_of(text) != "CJK":
        yield from map(_bundled, (face, Face.REGULAR, *SPARE_FACES))
    if not script_of(text) and (is_emoji(text) or not is_wide(text[0])):
        yield from map(_bundled, SYMBOL_FACES)
    yield from _on_this_computer(emoji=False)
    yield from _on_this_computer(emoji=True)


def _has(font: hb.Font, char: str) -> bool:
    """A font may list a letter in a format that HarfBuzz cannot draw, and then the letter has no size."""
    glyph = font.get_nominal_glyph(ord(char))
    if not glyph:
        return False
    extents = font.get_glyph_extents(glyph)
    return in_colour(font) or bool(extents and extents.width)


def _on_this_computer(*, emoji: bool) -> Iterator[hb.Font]:
    for path in _files(emoji=emoji):
        yield from _opened(path)


@cache
def _files(*, emoji: bool) -> list[Path]:
    """The emoji fonts or all the others, the best first."""
    usable = (path for path in installed_fonts() if not _PLACEHOLDERS.search(path.name.lower()))
    return sorted(
        (path for path in usable if bool(_EMOJI_FILES.search(path.name.lower())) == emoji), key=_rank
    )


def _rank(path: Path) -> tuple[bool, int, int, Path]:
    """Plain faces come first. Windows marks the others only by a longer name, as in msyhbd."""
    name = path.stem.lower()
    favour = next((n for n, start in enumerate(_FAVOURITES) if name.startswith(start)), len(_FAVOURITES))
    return bool(_STYLED.search(name)), favour, len(name), path


@cache
def _opened(path: Path) -> list[hb.Font]:
    """The fonts in a file, the plainest first. A file that is damaged or cannot be read has none."""
    try:
        blob = hb.Blob.from_file_path(path)
    except (hb.HarfBuzzError, OSError, UnicodeError):
        return []
    fonts = [hb.Font(hb.Face(blob, index)) for index in range(hb.Face(blob).count)]
    for font in fonts:
        # A variable font may start at its thinnest.
        font.set_variations({"wght": _REGULAR_WEIGHT})
    return sorted(fonts, key=_how_styled)


def _how_styled(font: hb.Font) -> tuple[float, float]:
    return font.get_style_value(hb.StyleTag.ITALIC), abs(_weight(font) - _REGULAR_WEIGHT)


@cache
def _bundled(name: str) -> hb.Font:
    return hb.Font(hb.Face(typeface(name)))


@cache
def _bold(font: hb.Font) -> hb.Font:
    """The font itself if it is bold, and otherwise a copy with thicker strokes."""
    if _weight(font) >= _BOLD_WEIGHT:
        return font
    thicker = hb.Font(font.face)
    thicker.synthetic_bold = (_EMBOLDENING, _EMBOLDENING, True)
    return thicker


def _weight(font: hb.Font) -> float:
    return float(font.get_style_value(hb.StyleTag.WEIGHT))
