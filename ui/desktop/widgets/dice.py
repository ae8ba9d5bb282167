"""Dice as they landed, each in the outline of its kind."""

from collections.abc import Sequence
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from manager.dice.rolling import Die
from ui.desktop.widgets.controls import tip
from ui.desktop.widgets.flow import Flow
from ui.desktop.widgets.painting import CENTRE, Drawn, draw_box, draw_text, magnify
from ui.desktop.widgets.text_size import keep_scaled
from ui.desktop.widgets.theme import colours, font

_RADIUS = 20
_TEN = ((0, -1), (0.95, -0.25), (0.95, 0.3), (0, 1), (-0.95, 0.3), (-0.95, -0.25))
_OUTLINES: dict[int, Sequence[tuple[float, float]]] = {
    4: ((0, -1), (1, 0.75), (-1, 0.75)),
    10: _TEN,
    12: [(sin(corner * pi * 0.4), 0.08 - cos(corner * pi * 0.4)) for corner in range(5)],
    100: _TEN,
}


class DieFace(Drawn):
    """One die with its number, over a word for what it was rolled for."""

    def __init__(self, die: Die) -> None:
        super().__init__()
        self._die = die
        width = QFontMetrics(font(11)).horizontalAdvance(die.label) + 2
        keep_scaled(self.setFixedSize, min(max(2 * _RADIUS + 4, width), 96), 2 * _RADIUS + 19)
        self.setAccessibleName(f"{die.label}, d{die.sides}: {die.face}")
        self.setToolTip(tip(f"{self.accessibleName()}\n{die.meaning}".strip()))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, centre = colours(), QPointF(self.room / 2, _RADIUS + 2)
        square = QRectF(centre.x() - 17, centre.y() - 17, 34, 34)
        with QPainter(self) as painter:
            magnify(painter, self.rect())
            if outline := _OUTLINES.get(self._die.sides):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(theme.ink), 1))
                painter.setBrush(QColor(theme.ink))
                painter.drawPolygon(QPolygonF([centre + QPointF(x, y) * _RADIUS for x, y in outline]))
            else:
                draw_box(painter, square, theme.ink, radius=6)
            number = square.translated(0, 4 if self._die.sides == 4 else 0)
            draw_text(painter, number, str(self._die.face), font(16, bold=True), theme.paper, CENTRE)
            below = QRectF(0, 2 * _RADIUS + 4, self.room, 15)
            draw_text(painter, below, self._die.label, font(11), theme.muted, CENTRE)


def drawn_dice(dice: Sequence[Die]) -> QWidget:
    return Flow(map(DieFace, dice), gap=3)
