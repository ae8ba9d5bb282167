"""Text whose style changes along the line, as Markdown's emphasis does."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from manager.markup.tree import Span, Spans, words
from manager.printing.pdf.breaks import REPEATS, ZERO_WIDTH_SPACE
from manager.printing.pdf.direction import directed, runs_from_right
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.paper import ACCENT
from manager.printing.pdf.text import SMALLEST, Style, measure, wrap

_BREAKS = re.compile(rf"([ \t\n{ZERO_WIDTH_SPACE}]++(?![{REPEATS}]))")


class Piece(NamedTuple):
    """Some letters in one style."""

    text: str
    style: Style
    struck: bool = False

    @property
    def width(self) -> float:
        return measure(self.text, self.style)


class Line(NamedTuple):
    """One line of pieces."""

    pieces: tuple[Piece, ...]
    from_right: bool = False

    @property
    def width(self) -> float:
        return _width(self.pieces)

    def draw(self, pdf: Pdf, x: float, baseline: float, room: float, align: Align = Align.LEFT) -> None:
        x += (room - self.width) * (Align.RIGHT if self.from_right else align)
        for piece in self.pieces:
            pdf.text(x, baseline, piece.text, piece.style)
            if piece.struck:
                level = baseline - piece.style.size * 0.28
                pdf.line(x, level, x + piece.width, level, piece.style.colour, 0.5)
            x += piece.width


def wrap_spans(spans: Spans, style: Style, width: float) -> list[Line]:
    """Breaks at line ends and spaces, and inside a word only when the word is wider than a line."""
    return [line for typed in _typed_lines(spans) for line in _wrapped(typed, style, width)]


def _typed_lines(spans: Spans) -> list[Spans]:
    lines: list[list[Span]] = [[]]
    for span in spans:
        first, *rest = (replace(span, text=text) for text in span.text.split("\n"))
        lines[-1].append(first)
        lines += ([each] for each in rest)
    return [tuple(line) for line in lines]


def _wrapped(spans: Spans, style: Style, width: float) -> list[Line]:
    """Hebrew and Arabic are put in order a line at a time, and so take one style."""
    if runs_from_right(words(spans)):
        lines = wrap(words(spans), style, width).lines
        return [Line((Piece(line, style),), from_right=True) for line in lines]
    return [Line(_joined(line)) for line in _broken(_words(spans, style), width)]


def widest_word_of(spans: Spans, style: Style) -> float:
    return max(map(_width, _words(spans, style)), default=0)


def _style_of(span: Span, style: Style) -> Style:
    bold, italic = span.bold or style.face is Face.BOLD, span.italic or style.face is Face.ITALIC
    if span.code:
        style = style._replace(face=Face.CODE, size=max(SMALLEST, style.size * 0.92))
    elif italic:
        style = style._replace(face=Face.BOLD_ITALIC if bold else Face.ITALIC)
    elif bold:
        style = style._replace(face=Face.BOLD)
    return style.inked(ACCENT) if span.target else style


def _words(spans: Spans, style: Style) -> Iterator[list[Piece]]:
    """Each word, which may be in several styles, and each space between them."""
    word: list[Piece] = []
    for span in spans:
        own = _style_of(span, style)
        for text in filter(None, _BREAKS.split(span.text)):
            if not _BREAKS.fullmatch(text):
                word.append(Piece(text, own, span.strike))
                continue
            if word:
                yield word
            if text.strip(ZERO_WIDTH_SPACE):
                yield [Piece(" ", own, span.strike)]
            word = []
    if word:
        yield word


def _broken(all_words: Iterable[list[Piece]], width: float) -> Iterator[list[Piece]]:
    # A hair of slack, so that text fits the width that was measured for it.
    width += 0.01
    line: list[Piece] = []
    gap: list[Piece] = []
    used = 0.0
    for word in all_words:
        if word[0].text == " ":
            gap = word if line else []
        else:
            for part in [word] if _width(word) <= width else _cut(word, width):
                if line and used + _width(gap + part) > width:
                    yield line
                    line, gap, used = [], [], 0
                line, used, gap = line + gap + part, used + _width(gap + part), []
    if line:
        yield line


def _cut(word: list[Piece], width: float) -> list[list[Piece]]:
    """A word that is wider than a line, in parts that are not."""
    return [
        [piece._replace(text=text)] for piece in word for text in wrap(piece.text, piece.style, width).lines
    ]


def _joined(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    runs = groupby(pieces, lambda piece: (piece.style, piece.struck))
    return tuple(
        Piece(directed("".join(each.text for each in run), from_right=False), style, struck)
        for (style, struck), run in runs
    )


def _width(pieces: Iterable[Piece]) -> float:
    return sum(piece.width for piece in pieces)
