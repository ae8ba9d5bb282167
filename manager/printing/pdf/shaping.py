"""A line of text as the runs that draw it. Measuring, wrapping and drawing all start from `shape`.

ReportLab sets a bundled font's letters one after another, which is enough for Latin, Greek and Cyrillic.
HarfBuzz shapes all the rest: joined scripts, marks, and whatever comes from another font.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb
from reportlab.pdfbase import pdfmetrics

from manager.printing.pdf.direction import from_left_to_right, mirrored, runs_from_right
from manager.printing.pdf.fallback import font_for
from manager.printing.pdf.fonts import READER_FONTS, Face, bundled, bundled_font_for, reader_font_for
from manager.printing.pdf.glyphs import Cluster, clusters
from manager.printing.pdf.letters import letters_of, script_of, visible

_LOOKALIKES = str.maketrans({"″": '"', "′": "'"})
_INVISIBLE = re.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_SPACE = re.compile(r"\s")
_SHAPED_SCRIPTS = re.compile("[\u0590-\u109f\ufb1d-\ufdff\ufe70-\ufefc]")
"""From Hebrew to Burmese: those of the bundled fonts' letters that their neighbours change or move."""


class PlainRun(NamedTuple):
    """Neighbouring letters that ReportLab sets in one font."""

    font: str
    text: str
    width: float


class ShapedRun(NamedTuple):
    """Neighbouring letters that HarfBuzz has shaped. They are never spaced out, which would part them."""

    clusters: tuple[Cluster, ...]
    width: float


Run = PlainRun | ShapedRun


class Shaped(NamedTuple):
    """A line of text, cut into runs and measured at a size of one point."""

    runs: tuple[Run, ...]
    """From left to right."""
    width: float
    gaps: int
    """How many times the spacing between letters adds to the width."""
    missing: str = ""
    """What no font has. A question mark stands in for each."""

    @property
    def top(self) -> float:
        """How far above the baseline its shaped letters reach, with their marks."""
        shaped = (cluster for run in self.runs if isinstance(run, ShapedRun) for cluster in run.clusters)
        return max((glyph.bounds.top for cluster in shaped for glyph in cluster.glyphs), default=0)

    @property
    def relies_on_the_reader(self) -> bool:
        return any(isinstance(run, PlainRun) and run.font in READER_FONTS for run in self.runs)


class _Letter(NamedTuple):
    """A letter with its font: one of ReportLab's by name, or one of HarfBuzz's."""

    text: str
    font: str | hb.Font
    from_right: bool
    missing: str = ""


@lru_cache(maxsize=20_000)
def shape(text: str, face: Face) -> Shaped:
    """One line of text, ready to draw."""
    if text.isascii() and text.isprintable():
        run = _plain_run(bundled(face).fontName, text)
        return Shaped((run,), run.width, max(0, len(text) - 1))
    from_right = runs_from_right(text)
    text = _SPACE.sub(" ", _INVISIBLE.sub("", text)).translate(_LOOKALIKES)
    if not from_right and all(_plain_font(char, face) for char in set(text)):
        letters = [_Letter(char, bundled_font_for(char, face), False) for char in text]
    else:
        letters = list(_with_fonts(list(filter(visible, letters_of(text))), face, from_right))
    runs = tuple(_runs(letters))
    gaps = sum(len(run.text) for run in runs if isinstance(run, PlainRun))
    if runs and isinstance(runs[-1], PlainRun):
        gaps -= 1
    return Shaped(runs, sum(run.width for run in runs), gaps, "".join(each.missing for each in letters))


@lru_cache(maxsize=4096)
def _plain_font(letter: str, face: Face) -> str:
    """The bundled font in which it can be set with no shaping, or nothing."""
    is_mark_or_control = unicodedata.category(letter[0])[0] in "MC"
    needs_shaping = len(letter) > 1 or is_mark_or_control or _SHAPED_SCRIPTS.match(letter)
    return "" if needs_shaping else bundled_font_for(letter, face)


def _with_fonts(letters: list[str], face: Face, from_right: bool) -> Iterator[_Letter]:
    """The letters from left to right. A word keeps to one font if any has all of it, so that it joins up."""

    def kind(placed: tuple[str, bool]) -> tuple[str, bool]:
        letter, turned = placed
        return "" if _plain_font(letter, face) else script_of(letter), turned

    for (script, turned), group in groupby(from_left_to_right(letters, from_right=from_right), kind):
        word = [letter for letter, _ in group]
        font = font_for("".join(word), face) if script else None
        for letter in word:
            yield from [_Letter(letter, font, turned)] if font else _by_itself(letter, face, turned)


def _by_itself(letter: str, face: Face, from_right: bool) -> list[_Letter]:
    """The letter in the best font that has it, or else its parts, a plainer spelling or a question mark."""
    as_seen = mirrored(letter) if from_right else letter
    if name := _plain_font(as_seen, face):
        return [_Letter(as_seen, name, from_right)]
    is_control = unicodedata.category(letter[0]) in ("Cc", "Cs")
    if not is_control and (font := font_for(letter, face)):
        return [_Letter(letter, font, from_right)]
    if len(letter) == 1 and (name := reader_font_for(letter)):
        return [_Letter(letter, name, from_right)]
    parts = visible(letter) if len(letter) > 1 else unicodedata.normalize("NFKC", letter)
    if parts == letter and len(letter) == 1:
        return [_Letter("?", bundled(face).fontName, from_right, missing=letter)]
    in_order = reversed(parts) if from_right else parts
    return [each for part in in_order for each in _by_itself(part, face, from_right)]


def _runs(letters: list[_Letter]) -> Iterator[Run]:
    for font, in_one_font in groupby(letters, lambda each: each.font):
        if isinstance(font, str):
            yield _plain_run(font, "".join(each.text for each in in_one_font))
            continue
        by_script = groupby(in_one_font, lambda each: (script_of(each.text), each.from_right))
        for (_, from_right), run in by_script:
            texts = [each.text for each in run]
            shaped = clusters("".join(reversed(texts) if from_right else texts), font, from_right=from_right)
            yield ShapedRun(shaped, sum(cluster.width for cluster in shaped))


def _plain_run(font: str, text: str) -> PlainRun:
    return PlainRun(font, text, pdfmetrics.stringWidth(text, font, 1))
