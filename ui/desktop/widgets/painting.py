"""Strokes that the drawn widgets share."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QWidget

from ui.desktop.widgets.text_size import factor, unscaled

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


class Drawn(QWidget):
    """A widget that paints itself, through `magnify`."""

    @property
    def room(self) -> int:
        """Its width, in the usual lengths."""
        return unscaled(self.width())


def magnify(painter: QPainter, box: QRect) -> QRect:
    """Makes what is drawn next follow the text size. Gives the box in the usual lengths, from (0, 0)."""
    painter.translate(box.topLeft())
    painter.scale(factor(), factor())
    return QRect(0, 0, unscaled(box.width()), unscaled(box.height()))


def draw_text(
    painter: QPainter,
    box: QRect | QRectF,
    text: str,
    face: QFont,
    colour: str,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, cut with an ellipsis when the box is too narrow."""
    painter.setFont(face)
    painter.setPen(QColor(colour))
    painter.drawText(
        box, align, QFontMetrics(face).elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    )


def draw_box(
    painter: QPainter,
    box: QRect | QRectF,
    fill: str | None,
    edge: str | None = None,
    radius: float = 0,
    width: float = 1,
) -> None:
    """A rectangle, or with a large radius a pill or a disc."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(edge), width) if edge else Qt.PenStyle.NoPen)
    radius = min(radius, box.height() / 2)
    painter.drawRoundedRect(box, radius, radius)
