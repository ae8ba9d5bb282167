"""The foot of a page."""

from functools import partial
from typing import NamedTuple

from manager.basics.english import dotted
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.paper import MARGIN
from manager.printing.pdf.text import SMALL, Fitted, measure, wrap

_LONGEST_COUNT = " · page 9999 of 9999"


class Footer(NamedTuple):
    """Two texts and the page number. It takes one line where that is enough, and more otherwise."""

    left: str
    right: str = ""
    credit: str = ""
    """It has lines of its own, above the rest."""

    def height(self, width: float) -> float:
        return wrap(self.credit, SMALL, width).height + (self._lines(width).height or SMALL.leading)

    def _side_by_side(self, width: float) -> bool:
        """Whether `left` and `right` fit side by side. If not, both stand at the left."""
        return measure(f"{self.left}      {self.right}{_LONGEST_COUNT}", SMALL) <= width

    def draw(self, pdf: Pdf, page: int, of: int) -> None:
        """Draws it so that it ends on the bottom margin. `page` and `of` count within one part of the PDF."""
        width, bottom = pdf.width - 2 * MARGIN, pdf.height - MARGIN
        below_credit = pdf.lines(MARGIN, bottom - self.height(width), wrap(self.credit, SMALL, width))
        pdf.lines(MARGIN, below_credit, self._lines(width))
        if pdf.numbered_through:
            pdf.once_counted(partial(self._draw_number, pdf))
        else:
            self._draw_number(pdf, page, of)

    def _draw_number(self, pdf: Pdf, page: int, of: int) -> None:
        width, bottom = pdf.width - 2 * MARGIN, pdf.height - MARGIN
        right = dotted(self.right if self._side_by_side(width) else "", f"page {page} of {of}")
        pdf.text(MARGIN + width, bottom - SMALL.leading + SMALL.ascent, right, SMALL, Align.RIGHT)

    def _lines(self, width: float) -> Fitted:
        room = width - measure(_LONGEST_COUNT, SMALL)
        return wrap(self.left if self._side_by_side(width) else dotted(self.left, self.right), SMALL, room)
