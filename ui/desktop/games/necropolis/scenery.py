"""Painting terrain. Each kind has its own pattern or shape, so that its colour is only a help."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetrics, QImage, QPainter, QPen, QPolygonF

from manager.basics.immutable import immutable
from manager.games.necropolis.stalking.links import Position
from manager.games.necropolis.stalking.terrain import Feature, Kind
from ui.desktop.widgets.painting import CENTRE, draw_box, draw_text
from ui.desktop.widgets.theme import DARK, colours, font

_INKS = {
    Kind.BUILDING: ("#735c47", "#c4a88c"),
    Kind.WALL: ("#33302e", "#d9d3ca"),
    Kind.WATER: ("#3373a8", "#7db4e0"),
    Kind.WOODS: ("#407a3d", "#8cc487"),
    Kind.OBJECTIVE: ("#9c6c05", "#e3b84f"),
    Kind.DEPLOYMENT: ("#78549e", "#bba0dc"),
}
"""In the light theme, and in the dark."""
_TILE = 16
_LONGEST_LABEL = 150
_SHIFTS = sorted(product(range(-60, 61, 12), range(-48, 49, 8)), key=lambda shift: abs(complex(*shift)))
"""Where a label may stand, from the middle of its piece, the nearest first."""

Rectangle = tuple[float, float, float, float]


@immutable
class Scale:
    """Where a table is on the board."""

    area: Rectangle
    inches: tuple[float, float]

    def place_of(self, position: Position) -> QPointF:
        (left, top, width, height), (x, y) = self.area, position
        return QPointF(left + x / self.inches[0] * width, top + y / self.inches[1] * height)

    def position_at(self, place: QPointF) -> Position:
        """Where on the table a place on the board is. It may be off the table."""
        left, top, width, height = self.area
        return (place.x() - left) / width * self.inches[0], (place.y() - top) / height * self.inches[1]

    def shape_of(self, piece: Feature) -> QPolygonF:
        return QPolygonF([self.place_of(corner) for corner in piece.outline])


def draw_piece(painter: QPainter, piece: Feature, shape: QPolygonF, *, pictured: bool = False) -> None:
    """As on paper, a secret piece is dashed, and one that blocks sight has a heavy edge."""
    light, dark = _INKS[piece.kind]
    ink = dark if colours() is DARK else light
    weight = (3 if piece.blocks_sight else 1.2) + (2 if piece.is_line else 0)
    pen = QPen(QColor(ink), weight, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.RoundJoin)
    if piece.secret:
        pen.setDashPattern([7 / weight, 5 / weight])
    draw: Callable[[QPolygonF], None] = painter.drawPolyline if piece.is_line else painter.drawPolygon
    if pictured:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(colours().surface), weight + 2.5, j=Qt.PenJoinStyle.RoundJoin))
        draw(shape)
    painter.setBrush(QBrush(_pattern(piece.kind, ink, painter.device().devicePixelRatio())))
    painter.setPen(pen)
    draw(shape)


@lru_cache(maxsize=24)
def _pattern(kind: Kind, ink: str, density: float) -> QImage:
    side = round(_TILE * density)
    tile, wash, stroke = (
        QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied),
        QColor(ink),
        QColor(ink),
    )
    wash.setAlphaF(0.45 if kind is Kind.OBJECTIVE else 0.12)
    stroke.setAlphaF(0.5)
    tile.fill(wash)
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(side / _TILE, side / _TILE)
        painter.setPen(QPen(stroke, 1))
        match kind:
            case Kind.BUILDING:
                painter.drawLines([QLineF(start - 1, 17, start + 17, -1) for start in range(-16, 17, 8)])
            case Kind.WATER:
                painter.drawArc(QRectF(0, 5, 8, 5), 0, 180 * 16)
                painter.drawArc(QRectF(8, 5, 8, 5), 0, -180 * 16)
            case Kind.WOODS:
                painter.drawPolygon([QPointF(8, 3), QPointF(11.5, 10), QPointF(4.5, 10)])
                painter.drawLine(QLineF(8, 10, 8, 13))
            case Kind.DEPLOYMENT:
                painter.setPen(QPen(stroke, 2, c=Qt.PenCapStyle.RoundCap))
                painter.drawPoints([QPointF(4, 4), QPointF(12, 12)])
    tile.setDevicePixelRatio(side / _TILE)
    return tile


def draw_labels(
    painter: QPainter, terrain: tuple[Feature, ...], scale: Scale, taken: tuple[Rectangle, ...]
) -> None:
    """Names each piece whose name has room clear of what is `taken`."""
    for box, words in _labels(terrain, scale, taken):
        draw_box(painter, box, colours().surface, radius=4)
        draw_text(painter, box, words, font(11), colours().muted, CENTRE)


@lru_cache(maxsize=4)
def _labels(
    terrain: tuple[Feature, ...], scale: Scale, taken: tuple[Rectangle, ...]
) -> list[tuple[QRectF, str]]:
    metrics, table = QFontMetrics(font(11)), QRectF(*scale.area).adjusted(2, 2, -2, -2)
    in_the_way, labels = [QRectF(*each) for each in taken], []
    # The small pieces have the least choice, so they choose first.
    for piece in sorted(terrain, key=lambda piece: piece.bounds.width * piece.bounds.depth):
        words = f"{piece.title} (secret)" if piece.secret else piece.title
        label = QRectF(0, 0, min(metrics.horizontalAdvance(words) + 8, _LONGEST_LABEL), metrics.height())
        around = scale.shape_of(piece).boundingRect()
        label.moveCenter(around.center())
        within_reach = label.adjusted(-60, -48, 60, 48)
        near = [other for other in in_the_way if other.intersects(within_reach)]
        for box in _places_for(label, around, is_line=piece.is_line):
            if table.contains(box) and not any(map(box.intersects, near)):
                in_the_way.append(box)
                labels.append((box, words))
                break
    return labels


def _places_for(label: QRectF, around: QRectF, *, is_line: bool) -> Iterator[QRectF]:
    """On its piece, or beside a small one. Across a wall, it would look like a door."""
    is_small = around.width() < label.width() + 8 and around.height() < 3 * label.height()
    would_hide = is_small or is_line
    around, beside = around.adjusted(-3, -3, 3, 3), around.adjusted(-16, -16, 16, 16)
    for shift in _SHIFTS:
        box = label.translated(*shift)
        if box.intersects(beside) and not (would_hide and box.intersects(around)):
            yield box
