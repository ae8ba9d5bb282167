"""Measuring, wrapping and fitting text. Nothing here is markup, and nothing is ever cut off."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from manager.printing.pdf.breaks import best_break, words_of
from manager.printing.pdf.direction import directed, runs_from_right
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.letters import letters_of
from manager.printing.pdf.paper import ACCENT, INK, MUTED, Colour
from manager.printing.pdf.shaping import shape

SMALLEST = 7.0


class Style(NamedTuple):
    """How text is set. The size is in points."""

    size: float
    face: Face = Face.REGULAR
    colour: Colour = INK
    spacing: float = 0
    """Between letters. Spaced text is set in capitals."""

    @property
    def leading(self) -> float:
        """The height of a line."""
        return self.size * 1.25

    @property
    def ascent(self) -> float:
        """The distance from the top of a line to its baseline."""
        return self.size * 0.95

    def sized(self, size: float) -> "Style":
        return Style(size, self.face, self.colour, self.spacing)

    def inked(self, colour: Colour) -> "Style":
        return Style(self.size, self.face, colour, self.spacing)

    def cased(self, text: str) -> str:
        return text.upper() if self.spacing else text


KICKER = Style(9, Face.BOLD, ACCENT, 1.6)
TITLE = Style(28, Face.BOLD)
SUBTITLE = Style(11, colour=MUTED)
HEAD = Style(8.5, Face.BOLD, ACCENT, 0.7)
LABEL = Style(7, Face.BOLD, MUTED, 0.4)
BODY = Style(9.5)
STRONG = Style(9.5, Face.BOLD)
NOTE = Style(8.5, colour=MUTED)
SMALL = Style(7.5, colour=MUTED)


class Fitted(NamedTuple):
    """Text that has been broken into lines, with the style in which it fits."""

    lines: tuple[str, ...]
    style: Style

    @property
    def height(self) -> float:
        return len(self.lines) * self.style.leading

    @property
    def overshoot(self) -> float:
        """How far its first line rises above its top, as a Thai vowel with a tone mark does."""
        top = max((shape(line, self.style.face).top for line in self.lines[:1]), default=0)
        return max(0, top * self.style.size - self.style.ascent)

    @property
    def width(self) -> float:
        return max((measure(line, self.style) for line in self.lines), default=0)


def measure(text: str, style: Style) -> float:
    shaped = shape(style.cased(text), style.face)
    return shaped.width * style.size + style.spacing * shaped.gaps


@lru_cache(maxsize=4096)
def wrap(text: str, style: Style, width: float) -> Fitted:
    """Breaks at line ends and spaces, and inside a word only when the word is wider than a line."""
    lines: list[str] = []
    for paragraph in text.splitlines():
        from_right = runs_from_right(paragraph)
        lines += (directed(line, from_right=from_right) for line in _broken(paragraph, style, width))
    return Fitted(tuple(lines), style)


@lru_cache(maxsize=4096)
def fit(text: str, style: Style, width: float, *, lines: int = 1, least: float = SMALLEST) -> Fitted:
    """Shrinks text until it fits that many lines with its words whole. At `least` it takes more lines."""
    while style.size > least:
        fitted = wrap(text, style, width)
        if len(fitted.lines) <= lines and widest_word(text, style) <= width:
            return fitted
        style = style.sized(max(least, style.size - (1 if style.size > 12 else 0.5)))
    return wrap(text, style, width)


def widest_word(text: str, style: Style) -> float:
    return max((measure(word.lstrip(" "), style) for word in words_of(text)), default=0)


def _broken(paragraph: str, style: Style, width: float) -> Iterator[str]:
    # A hair of slack, so that text fits the width that was measured for it.
    width += 0.01
    if len(paragraph) < 200 and measure(paragraph, style) <= width:
        yield paragraph
        return
    line, used = "", 0.0
    for word in words_of(paragraph):
        needed = measure(word, style) + style.spacing
        if used + needed <= width:
            line, used = line + word, used + needed
            continue
        if line:
            yield line
        *whole, line = _pieces(word.lstrip(" "), style, width)
        yield from whole
        used = measure(line, style)
    yield line


def _pieces(word: str, style: Style, width: float) -> Iterator[str]:
    """A word in pieces no wider than a line. A letter keeps its marks, and an emoji its parts."""
    if measure(word, style) <= width:
        yield word
        return
    waiting: list[str] = []
    for letter in letters_of(word):
        waiting.append(letter)
        while len(waiting) > 1 and measure("".join(waiting), style) > width:
            place = best_break(waiting)
            yield "".join(waiting[:place])
            del waiting[:place]
    yield "".join(waiting)
