"""The map: Areas as patches of land, with a road between Locations that travel joins."""

from collections.abc import Mapping
from itertools import groupby, pairwise

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from manager.games.nomicnecron.editions import Location
from manager.games.nomicnecron.locations import Place
from manager.games.nomicnecron.realm import Realm
from ui.desktop.games.nomicnecron.place import PlaceCard
from ui.desktop.widgets.painting import draw_box, draw_text
from ui.desktop.widgets.text_size import scaled
from ui.desktop.widgets.theme import colours, font

_PUBLISHED_ORDER = (
    *("graveyard", "tower", "beasts-den"),
    *("library", "cellar", "another-dimension"),
    *("dungeon", "battlefield", "ancient-portal"),
)
LEAST_WIDTH = 440
_ACROSS, _LEAST_ROW = 3, 140
_SHORE, _NAME, _SEA = 6, 24, 7


class Chart(QWidget):
    """Lays out a card for each Location, and paints the land and the roads behind them."""

    picked = Signal(str, str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Map of the Areas")
        self._cards: dict[str, PlaceCard] = {}
        self._rows: list[list[PlaceCard]] = []

    def show_realm(self, realm: Realm, *, private: bool) -> None:
        for key in self._cards.keys() - realm.places.keys():
            self._cards[key].hide()
            self._cards.pop(key).deleteLater()
        self._rows = [[self._card(place) for place in places] for places in _in_rows(realm.places)]
        for card in self._cards.values():
            card.show_realm(realm, private=private)
        self.setMinimumSize(scaled(LEAST_WIDTH), scaled(_LEAST_ROW * len(self._rows)))
        self._lay_out()
        self.update()

    def _card(self, place: Place) -> PlaceCard:
        if place.key not in self._cards:
            card = self._cards[place.key] = PlaceCard(place)
            card.setParent(self)
            card.picked.connect(self.picked)
            card.show()
        return self._cards[place.key]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _lay_out(self) -> None:
        width, height = (self.width() + _SEA) // _ACROSS, (self.height() + _SEA) // max(1, len(self._rows))
        for down, cards in enumerate(self._rows):
            for along, card in enumerate(cards):
                plot = QRect(along * width, down * height, width - _SEA, height - _SEA)
                card.setGeometry(plot.adjusted(_SHORE, scaled(_NAME), -_SHORE, -_SHORE))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for cards in self._rows:
                for _, group in groupby(cards, lambda card: _land(card.location)):
                    together = list(group)
                    _draw_area(
                        painter, together[0].location.area, [QRectF(card.geometry()) for card in together]
                    )


def _land(place: Location) -> tuple[str, str]:
    """What the Locations of one Area have in common. One with no Area stands alone."""
    return place.area, "" if place.area else place.key


def _in_rows(places: Mapping[str, Place]) -> list[list[Place]]:
    """Each Area goes whole into the first row that has room. One that is wider than a row takes several."""
    lands: dict[tuple[str, str], list[Place]] = {}
    for key in dict.fromkeys((*_PUBLISHED_ORDER, *places)):
        if key in places:
            lands.setdefault(_land(places[key]), []).append(places[key])
    rows: list[list[Place]] = []
    for land in lands.values():
        for first in range(0, len(land), _ACROSS):
            piece = land[first : first + _ACROSS]
            earliest = len(rows) if first else 0
            roomy = next((row for row in rows[earliest:] if len(row) + len(piece) <= _ACROSS), None)
            if roomy is None:
                rows.append(piece)
            else:
                roomy += piece
    return rows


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
