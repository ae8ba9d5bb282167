"""How large the blocks are set: on a sheet, on a crowded sheet, and on a card."""

from dataclasses import replace
from functools import cached_property

from manager.basics.immutable import immutable
from manager.printing.pdf import text
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.paper import MUTED
from manager.printing.pdf.text import SMALLEST, Style


@immutable
class Look:
    """One set of sizes for the blocks, and the text styles that follow from them."""

    size: float
    """Of the body text."""
    gap: float
    """Between blocks."""
    pad: float
    """Above and below the text of a row."""
    slot: float
    """The height of a box in a track."""
    narrowest_slot: float
    figure: float
    """The size of a figure's value."""
    terse: bool = False
    """For cards: no hints, and names run into their text."""
    spare_lines: int = 99
    """The most lines to write on that a block gets."""

    @cached_property
    def body(self) -> Style:
        return Style(self.size)

    @cached_property
    def strong(self) -> Style:
        return Style(self.size, Face.BOLD)

    @cached_property
    def note(self) -> Style:
        return Style(max(SMALLEST, self.size - 1), colour=MUTED)

    @cached_property
    def small(self) -> Style:
        return Style(max(SMALLEST, self.size - 2), colour=MUTED)

    @cached_property
    def head(self) -> Style:
        return text.HEAD.sized(max(SMALLEST, self.size - 1))

    @cached_property
    def label(self) -> Style:
        return self.small if self.terse else text.LABEL

    @property
    def writing(self) -> float:
        """The height of a line to write on."""
        return max(13, self.body.leading + 2 * self.pad)


ROOMY = Look(size=9.5, gap=13, pad=3.4, slot=38, narrowest_slot=25, figure=18)
SNUG = Look(size=8.5, gap=9, pad=2.4, slot=27, narrowest_slot=22, figure=15, spare_lines=2)
DENSE = Look(size=7.5, gap=7, pad=1.4, slot=22, narrowest_slot=20, figure=13, spare_lines=1)
CARD = Look(size=7, gap=4, pad=1, slot=16, narrowest_slot=10, figure=11, terse=True, spare_lines=3)
LIST = replace(CARD, size=8, pad=1.5, slot=19, narrowest_slot=14, spare_lines=0)

SHEET_LOOKS = (
    ROOMY,
    replace(ROOMY, gap=11, slot=32, spare_lines=2),
    SNUG,
    replace(SNUG, gap=7, pad=1.7, slot=24, spare_lines=1),
    DENSE,
)
"""Each is tried in turn, until one fits the page."""
