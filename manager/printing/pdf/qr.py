"""QR codes, drawn as lines of squares so that they are sharp at any size."""

from functools import lru_cache
from itertools import groupby

from manager.printing.pdf.drawing import Pdf
from manager.printing.pdf.paper import INK

_OVERLAP = 0.05
"""In points. Without it, a screen shows a pale seam between two rows."""


def draw_qr(pdf: Pdf, text: str, x: float, y: float, side: float) -> None:
    """Draws a QR code. A reader needs the paper around it to be clear, for about a tenth of its side."""
    rows = _squares(text)
    unit = side / len(rows)
    for down, row in enumerate(rows):
        across = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                left, top = x + across * unit, y + down * unit
                pdf.box(left, top, length * unit, unit + _OVERLAP, stroke=None, fill=INK)
            across += length


@lru_cache(maxsize=512)
def _squares(text: str) -> list[list[bool]]:
    """The least error correction gives the largest squares, which matters more on a clean sheet."""
    # This import loads every kind of bar code, so only a sheet with a QR code pays for it.
    from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel

    code = QRCode(None, QRErrorCorrectLevel.L)
    code.addData(text)
    code.make()
    return [[bool(square) for square in row] for row in code.modules]
