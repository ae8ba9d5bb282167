"""Turns shaped lines into a PDF's operators."""

import unicodedata
from collections.abc import Iterable
from itertools import groupby

from reportlab.pdfgen.canvas import Canvas

from manager.basics.english import listed
from manager.printing.pdf.cluster_fonts import ClusterFonts
from manager.printing.pdf.shaping import PlainRun, ShapedRun, shape
from manager.printing.pdf.text import Style

_NAMED_LETTERS = 20
_NO_CJK_FONT = (
    "This computer has no Chinese, Japanese or Korean font that can go into a PDF, "
    "so those letters rely on the fonts of whatever opens it."
)


class Typesetter:
    """Sets the lines of one document, and keeps track of what it could not set."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._cluster_fonts = ClusterFonts()
        self._missing: dict[str, None] = {}
        self._relies_on_the_reader = False

    def line(self, text: str, style: Style) -> str:
        """The PDF operators that draw a line at the origin."""
        shaped = shape(style.cased(text), style.face)
        self._missing |= dict.fromkeys(shaped.missing)
        self._relies_on_the_reader |= shaped.relies_on_the_reader
        operators, x = [], 0.0
        for _, group in groupby(shaped.runs, type):
            runs = list(group)
            if plain := [run for run in runs if isinstance(run, PlainRun)]:
                operators.append(self._plain(plain, style, x))
                x += style.spacing * sum(len(run.text) for run in plain)
            else:
                operators.append(self._shaped([run for run in runs if isinstance(run, ShapedRun)], style, x))
            x += style.size * sum(run.width for run in runs)
        return " ".join(operators)

    def finish(self) -> list[str]:
        """Adds the fonts that shaped text needs to the document, and gives the warnings."""
        # ReportLab has no public way to add a font of a kind that it does not know.
        self._cluster_fonts.add_to(self._canvas._doc)  # type: ignore[attr-defined]
        warnings = [_NO_CJK_FONT] if self._relies_on_the_reader else []
        return [*warnings, _missing_warning(self._missing)] if self._missing else warnings

    def _plain(self, runs: list[PlainRun], style: Style, x: float) -> str:
        line = self._canvas.beginText(x, 0)
        line.setFillColor(style.colour)
        if style.spacing:
            line.setCharSpace(style.spacing)
        for run in runs:
            line.setFont(run.font, style.size)
            line.textOut(run.text)
        return line.getCode()

    def _shaped(self, runs: list[ShapedRun], style: Style, x: float) -> str:
        colour = " ".join(f"{part:.6f}" for part in style.colour)
        shown = self._cluster_fonts.show((cluster for run in runs for cluster in run.clusters), style.size)
        return f"BT {colour} rg 0 Tc {x:.3f} 0 Td {shown} ET"


def _missing_warning(letters: Iterable[str]) -> str:
    names = [f"{c} (U+{ord(c):04X} {unicodedata.name(c, 'unnamed').lower()})" for c in letters]
    if len(names) > _NAMED_LETTERS:
        names[_NAMED_LETTERS:] = [f"{len(names) - _NAMED_LETTERS} more"]
    return f"No font has {listed(names, 'or')}. A question mark is printed instead."
