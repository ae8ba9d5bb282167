"""The foot of a page."""

from typing import NamedTuple

from manager.basics.english import dotted
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.paper import MARGIN
from manager.printing.pdf.text import SMALL, Fitted, measure, wrap

_LONGEST_COUNT = " · page 9999 of 9999"


class Footer(NamedTuple):
    """One line where that is enough, and as many as it takes otherwise."""

    left: str
    right: str = ""

    def height(self, width: float) -> float:
        return self._lines(width).height or SMALL.leading

    def split(self, width: float) -> bool:
        """Whether `left` and `right` fit side by side. If not, both stand at the left."""
        return measure(f"{self.left}      {self.right}{_LONGEST_COUNT}", SMALL) <= width

    def draw(self, pdf: Pdf, page: int, of: int) -> None:
        """It ends on the bottom margin."""
        width, bottom = pdf.width - 2 * MARGIN, pdf.height - MARGIN
        pdf.lines(MARGIN, bottom - self.height(width), self._lines(width))
        right = dotted(self.right if self.split(width) else "", f"page {page} of {of}")
        pdf.text(MARGIN + width, bottom - SMALL.leading + SMALL.ascent, right, SMALL, Align.RIGHT)

    def _lines(self, width: float) -> Fitted:
        room = width - measure(_LONGEST_COUNT, SMALL)
        return wrap(self.left if self.split(width) else dotted(self.left, self.right), SMALL, room)
