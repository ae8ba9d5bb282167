"""Painting a scene whose points are not simply a grid: a disc for each point, and a line for each link."""

import math
from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from statistics import median_high
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen

from manager.games.necropolis.stalking.links import Link
from ui.desktop.games.necropolis.backdrop import Backdrop
from ui.desktop.games.necropolis.drawing import Drawing, draw_tick
from ui.desktop.games.necropolis.handles import Handles
from ui.desktop.games.necropolis.scenery import draw_labels, draw_piece
from ui.desktop.widgets.painting import CENTRE, draw_box, draw_text
from ui.desktop.widgets.theme import colours, font

_LEAST_RADIUS, _MOST_RADIUS = 8, 18
_WORDY_RADIUS = 10
"""A smaller disc has no room for words beside it."""
_REACH = 6
"""How far outside its disc a click still finds a point."""
_LONGEST_NAME = 130
_ABOVE, _BELOW = ((0, -1), (1, 0), (-1, 0)), ((0, 1), (-1, 0), (1, 0))
"""The sides of a disc that words try in turn, each as a step across and a step down."""


class _Tag(NamedTuple):
    """Words on a ground of their own."""

    box: QRectF
    text: str
    face: QFont
    ink: str

    def draw(self, painter: QPainter) -> None:
        draw_box(painter, self.box, colours().surface, radius=4)
        draw_text(painter, self.box, self.text, self.face, self.ink, CENTRE)


class NetworkDrawing(Drawing):
    """Draws each point where it is on the table, to scale."""

    def square(self, point: int) -> QRectF:
        return self._around(point, self._radius + _REACH)

    def point_at(self, place: QPointF) -> int | None:
        away = {point: QLineF(place, middle).length() for point, middle in self._middles.items()}
        near = [point for point in away if away[point] <= self._radius + _REACH]
        return min(near, key=away.__getitem__, default=None)

    def paint(self, painter: QPainter, exposed: QRectF, backdrop: Backdrop) -> None:
        super().paint(painter, exposed, backdrop)
        for point in self.scene.ticked:
            self._draw_tick(painter, point)
        piece, plan = self.scene.piece, self.scene.plan
        if piece is None:
            return
        shape = self.scale.shape_of(piece)
        if piece not in plan.terrain:
            draw_piece(painter, piece, shape, pictured=backdrop.pictured)
            size = piece.size_words(plan.table)
            self._draw_measure(painter, shape.boundingRect().center(), size)
        Handles(piece, self.scale).paint(painter)

    @cached_property
    def _middles(self) -> dict[int, QPointF]:
        scale = self.scale
        return {point: scale.place_of(position) for point, position in self.scene.plan.positions.items()}

    @cached_property
    def _links(self) -> tuple[Link, ...]:
        return self.scene.grid.links

    @cached_property
    def _radius(self) -> float:
        """The radius of a point's disc, which suits the usual length of a point's shortest link.

        So one crowded corner does not shrink every disc, and the long spokes of a hub do not swell them.
        """
        shortest: dict[int, float] = {}
        for ends, line in zip(self._links, self._lines(self._links), strict=True):
            length = line.length()
            for point in ends:
                shortest[point] = min(length, shortest.get(point, length))
        usual = median_high(shortest.values()) if shortest else math.inf
        return max(_LEAST_RADIUS, min(_MOST_RADIUS, usual * 0.3))

    @property
    def _side(self) -> float:
        return self._radius * 4

    @property
    def _marker_share(self) -> float:
        """A marker just covers its point's disc."""
        return 0.28

    def _disc(self, point: int, share: float) -> QRectF:
        return self._around(point, self._side * share)

    def _around(self, point: int, radius: float) -> QRectF:
        middle = self._middles[point]
        return QRectF(middle.x() - radius, middle.y() - radius, 2 * radius, 2 * radius)

    def _lines(self, links: Iterable[Link]) -> list[QLineF]:
        return [QLineF(self._middles[one], self._middles[other]) for one, other in links]

    def _points(self, painter: QPainter, exposed: QRectF, pictured: bool) -> None:
        shown = [point for point in self._middles if self.square(point).intersects(exposed)]
        self._table_edge(painter)
        for point in shown:
            if point in self.scene.shaded:
                self._shade(painter, point, pictured)
        self._draw_links(painter, pictured)
        self._name_the_terrain(painter)
        for point in shown:
            self._draw_point(painter, point)
        for tag in self._tags:
            tag.draw(painter)
        self._draw_lengths(painter)

    def _shade(self, painter: QPainter, point: int, pictured: bool) -> None:
        """A halo. Over a photo it is dashed too, as on paper, since a photo may have any shade."""
        halo = self._around(point, self._radius * 1.5)
        draw_box(painter, halo, colours().deep_shade, radius=99)
        if pictured:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(colours().ink), 1.2, Qt.PenStyle.DashLine))
            painter.drawEllipse(halo.adjusted(1, 1, -1, -1))

    def _name_the_terrain(self, painter: QPainter) -> None:
        """The labels keep clear of each point and its words. They wait while a point is dragged."""
        scene = self.scene
        has_room = self._radius >= _WORDY_RADIUS and scene.moving is None
        if not (scene.plan.terrain and has_room):
            return
        boxes = *map(self.square, self._middles), *(tag.box for tag in self._tags)
        taken = tuple((box.x(), box.y(), box.width(), box.height()) for box in boxes)
        draw_labels(painter, scene.plan.terrain, self.scale, taken)

    def _draw_links(self, painter: QPainter, pictured: bool) -> None:
        plan, theme = self.scene.plan, colours()
        closed = {pair for pair in self._links if pair[0] in plan.blocked or pair[1] in plan.blocked}
        passable = set(self._links) - closed
        strokes = [
            (closed, QPen(QColor(theme.faint), 1, Qt.PenStyle.DotLine)),
            (passable, QPen(QColor(theme.muted), 1.5)),
        ]
        if pictured:
            strokes.insert(0, (passable, QPen(QColor(theme.surface), 4)))
        if self.scene.laying_out:
            strokes.append((passable & {*plan.linked}, QPen(QColor(theme.accent), 2.5)))
            strokes.append(({*plan.unlinked}, QPen(QColor(theme.accent), 1.2, Qt.PenStyle.DotLine)))
        for links, pen in strokes:
            painter.setPen(pen)
            painter.drawLines(self._lines(links))

    def _draw_point(self, painter: QPainter, point: int) -> None:
        scene, theme, disc = self.scene, colours(), self._around(point, self._radius)
        lit = point in scene.steps or point in scene.ticked or point == scene.held
        blocked = point in scene.plan.blocked
        if point in scene.doubtful:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(theme.accent), 1.2, Qt.PenStyle.DashLine))
            painter.drawEllipse(disc.adjusted(-4, -4, 4, 4))
        if lit:
            draw_box(painter, disc.adjusted(-4, -4, 4, 4), theme.tint, theme.accent, 99, 2)
        ground = self._ground_colour(point, lit=lit) or theme.surface
        ink = theme.accent if self._marks(point) else theme.ink
        draw_box(painter, disc, ground, theme.faint if blocked else ink, 99, 1.3)
        if blocked:
            cross = self._around(point, self._radius * 0.7)
            painter.setPen(QPen(QColor(theme.muted), 1.5))
            painter.drawLine(cross.topLeft(), cross.bottomRight())
            painter.drawLine(cross.bottomLeft(), cross.topRight())
            return
        size = max(8, round(self._radius * (0.9 if point < 100 else 0.75)))
        initials = "".join(word[0] for word in self._marks(point))
        text = initials if initials and self._radius < _WORDY_RADIUS else str(point)
        draw_text(painter, disc.adjusted(-9, 0, 9, 0), text, font(size, bold=True), ink, CENTRE)

    def _draw_tick(self, painter: QPainter, point: int) -> None:
        """A badge on the rim of a point that is in sight."""
        size = self._radius * 0.55
        badge = self._around(point, size).translated(self._radius, -self._radius)
        draw_box(painter, badge, colours().fill, radius=99)
        draw_tick(painter, badge.adjusted(size / 2, size / 2, -size / 2, -size / 2), "white")

    @cached_property
    def _tags(self) -> list[_Tag]:
        """Above a point go its marks, with its number if that is covered. Below it goes its name."""
        if self._radius < _WORDY_RADIUS:
            return []
        scene, theme = self.scene, colours()
        covered = {*scene.plan.blocked, *(marker.point for marker in scene.markers)}
        tags: list[_Tag] = []
        for point in self._middles:
            marks = self._marks(point)
            if above := " ".join([str(point), *marks] if point in covered else marks):
                face, ink = font(12, bold=True), theme.accent if marks else theme.ink
                tags.append(_Tag(self._beside(point, above, face, _ABOVE, tags), above, face, ink))
            if name := scene.plan.names.get(point):
                box = self._beside(point, name, font(12), _BELOW, tags)
                tags.append(_Tag(box, name, font(12), theme.ink))
        return tags

    def _beside(
        self, point: int, text: str, face: QFont, sides: Iterable[tuple[int, int]], placed: Iterable[_Tag]
    ) -> QRectF:
        """The room for words on the first of these sides where they hide nothing, or else on the first."""
        middle, reach = self._middles[point], self._radius + 5
        size = self._tag_box(middle, text, face).size()
        across, down = reach + size.width() / 2, reach + size.height() / 2
        boxes = [self._tag_box(middle + QPointF(x * across, y * down), text, face) for x, y in sides]
        taken = *self._discs, *(tag.box for tag in placed)
        return next((box for box in boxes if not any(map(box.intersects, taken))), boxes[0])

    @cached_property
    def _discs(self) -> list[QRectF]:
        return [self._around(point, self._radius * 0.85) for point in self._middles]

    def _draw_lengths(self, painter: QPainter) -> None:
        """While a point is dragged, each of its links says how long it is."""
        plan = self.scene.plan
        for one, other in self._links:
            if self.scene.moving in (one, other):
                length = plan.table.unit.short(
                    Fraction(math.dist(plan.positions[one], plan.positions[other]))
                )
                middle = (self._middles[one] + self._middles[other]) / 2
                self._draw_measure(painter, middle, length)

    def _draw_measure(self, painter: QPainter, middle: QPointF, measure: str) -> None:
        face = font(12, bold=True)
        _Tag(self._tag_box(middle, measure, face), measure, face, colours().accent).draw(painter)

    def _tag_box(self, middle: QPointF, text: str, face: QFont) -> QRectF:
        """The box for a tag's text, kept within the table's sides."""
        metrics = QFontMetrics(face)
        box = QRectF(0, 0, min(metrics.horizontalAdvance(text) + 8, _LONGEST_NAME), metrics.height())
        box.moveCenter(middle)
        box.moveLeft(max(self.area.left() + 2, min(box.left(), self.area.right() - box.width() - 2)))
        return box
