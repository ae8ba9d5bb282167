"""The map: Areas as patches of land, with a road between Locations that travel joins."""

from itertools import groupby, pairwise

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from manager.games.nomicnecron.editions import NAMED
from manager.games.nomicnecron.realm import Realm
from ui.desktop.games.nomicnecron.place import Place
from ui.desktop.widgets.painting import draw_box, draw_text
from ui.desktop.widgets.text_size import keep_scaled, scaled
from ui.desktop.widgets.theme import colours, font

_ROWS = (
    ("graveyard", "tower", "beasts-den"),
    ("library", "cellar", "another-dimension"),
    ("dungeon", "battlefield", "ancient-portal"),
)
LEAST_WIDTH = 440
_SHORE, _NAME, _SEA = 6, 24, 7


class Chart(QWidget):
    """Lays out a `Place` for each Location, and paints the land and the roads behind them."""

    picked = Signal(str, str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Map of the Areas")
        keep_scaled(self.setMinimumSize, LEAST_WIDTH, 420)
        self._rows = [[Place(NAMED[key]) for key in keys] for keys in _ROWS]
        self.places = [place for places in self._rows for place in places]
        for place in self.places:
            place.setParent(self)
            place.picked.connect(self.picked)

    def show_realm(self, realm: Realm, *, private: bool) -> None:
        for place in self.places:
            place.show_realm(realm, private=private)

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = (self.height() + _SEA) // len(self._rows)
        for down, places in enumerate(self._rows):
            width = (self.width() + _SEA) // len(places)
            for along, place in enumerate(places):
                plot = QRect(along * width, down * height, width - _SEA, height - _SEA)
                place.setGeometry(plot.adjusted(_SHORE, scaled(_NAME), -_SHORE, -_SHORE))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for places in self._rows:
                for area, together in groupby(places, lambda place: place.location.area):
                    _draw_area(painter, area, [QRectF(place.geometry()) for place in together])


def _draw_area(painter: QPainter, area: str, plots: list[QRectF]) -> None:
    theme = colours()
    land = plots[0].united(plots[-1]).adjusted(-_SHORE, -scaled(_NAME), _SHORE, _SHORE)
    if area:
        draw_box(painter, land, theme.shade, radius=12)
    name = QRectF(land.left() + _SHORE + 4, land.top() + 2, land.width() - _SHORE, scaled(_NAME) - 3)
    draw_text(painter, name, area or "In no Area", font(scaled(11), bold=True, capitals=True), theme.muted)
    painter.setPen(QPen(QColor(theme.muted), 3, Qt.PenStyle.DotLine, Qt.PenCapStyle.FlatCap))
    for west, east in pairwise(plots):
        level = west.top() + 24
        painter.drawLine(QPointF(west.right() + 2, level), QPointF(east.left(), level))
