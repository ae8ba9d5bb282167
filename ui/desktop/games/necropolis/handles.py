"""The handles on a chosen piece of terrain, and what on the board the pointer has hold of."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from manager.basics.immutable import immutable
from manager.games.necropolis.stalking.terrain import Feature
from ui.desktop.games.necropolis.scenery import Scale
from ui.desktop.widgets.painting import draw_box
from ui.desktop.widgets.theme import colours

_REACH = 7
_STAND_OFF = 11
"""From a piece to its frame, so that the frame's handles are clear of its own corners."""


@immutable
class Handles:
    """A round handle on each corner reshapes a piece, and the square ones on its frame resize it."""

    piece: Feature
    scale: Scale

    @cached_property
    def corners(self) -> list[QPointF]:
        return [self.scale.place_of(corner) for corner in self.piece.outline]

    @cached_property
    def frame(self) -> list[QPointF]:
        """Clockwise from the far left. A wall has none, since its ends do all that is needed."""
        if self.piece.is_line:
            return []
        box = self.scale.shape_of(self.piece).boundingRect()
        box.adjust(-_STAND_OFF, -_STAND_OFF, _STAND_OFF, _STAND_OFF)
        return [box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()]

    def corner_at(self, place: QPointF) -> int | None:
        return _nearest(self.corners, place)

    def frame_corner_at(self, place: QPointF) -> int | None:
        return _nearest(self.frame, place)

    def edge_at(self, place: QPointF) -> int | None:
        """The edge that is under the pointer, by the corner where it begins."""
        edges = ((self.scale.place_of(start), self.scale.place_of(end)) for start, end in self.piece.edges)
        return _nearest([_foot_on(start, end, place) for start, end in edges], place)

    def paint(self, painter: QPainter) -> None:
        theme = colours()
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(theme.accent), 1, Qt.PenStyle.DotLine))
        painter.drawPolygon(self.frame)
        for places, fill, radius in ((self.frame, theme.accent, 0), (self.corners, theme.surface, 99)):
            for place in places:
                draw_box(painter, QRectF(place.x() - 4, place.y() - 4, 8, 8), fill, theme.accent, radius, 1.5)


def piece_at(terrain: Sequence[Feature], scale: Scale, place: QPointF) -> Feature | None:
    """Of several pieces under the pointer, the smallest, which could not be reached anywhere else."""

    def is_under(piece: Feature) -> bool:
        inside = scale.shape_of(piece).containsPoint(place, Qt.FillRule.OddEvenFill)
        return inside or Handles(piece, scale).edge_at(place) is not None

    def size(piece: Feature) -> float:
        return 0 if piece.is_line else piece.bounds.width * piece.bounds.depth

    return min(filter(is_under, terrain), key=size, default=None)


def _nearest(places: Sequence[QPointF], pointer: QPointF) -> int | None:
    away = [QLineF(place, pointer).length() for place in places]
    return away.index(min(away)) if away and min(away) <= _REACH else None


def _foot_on(start: QPointF, end: QPointF, pointer: QPointF) -> QPointF:
    """The place on an edge that is nearest to the pointer."""
    along = end - start
    length_squared = QPointF.dotProduct(along, along)
    share = QPointF.dotProduct(pointer - start, along) / length_squared if length_squared else 0
    return start + along * min(1, max(0, share))
