"""Painting a scene."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen

from manager.basics.immutable import immutable
from ui.desktop.games.necropolis.backdrop import Backdrop
from ui.desktop.games.necropolis.scene import BoardMarker, Scene
from ui.desktop.games.necropolis.scenery import Scale
from ui.desktop.widgets.painting import CENTRE, LEFT, RIGHT, draw_box, draw_text
from ui.desktop.widgets.theme import colours, font

_ROOMY = 56
"""A smaller square has room only for its number and one mark."""
_TINY = 34
"""A smaller one shows its mark in place of its number."""


@immutable
class Drawing:
    """A scene laid out in a rectangle. It knows where each point's square is, and paints them all."""

    scene: Scene
    area: QRectF

    @property
    def scale(self) -> Scale:
        area, (width, depth) = self.area, self.scene.plan.table.inches
        return Scale((area.x(), area.y(), area.width(), area.height()), (float(width), float(depth)))

    def square(self, point: int) -> QRectF:
        plan = self.scene.plan
        row, column = divmod(point - 1, plan.columns)
        width, height = self.area.width() / plan.columns, self.area.height() / plan.rows
        return QRectF(self.area.left() + column * width, self.area.top() + row * height, width, height)

    def point_at(self, place: QPointF) -> int | None:
        first = self.square(1)
        column, row = (place.x() - first.left()) // first.width(), (place.y() - first.top()) // first.height()
        return self.scene.plan.grid().point_at(int(column), int(row))

    def paint(self, painter: QPainter, exposed: QRectF, backdrop: Backdrop) -> None:
        theme = colours()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        backdrop.paint(painter, exposed, self.scale, self.scene.plan.terrain)
        self._points(painter, exposed, backdrop.pictured)
        for marker in self.scene.markers:
            self._trail(painter, marker)
        for marker in self.scene.markers:
            self._marker(painter, marker)
        below = QRectF(self.area.center().x() - 150, self.area.bottom() + 3, 300, 18)
        draw_text(painter, below, self.scene.edge, font(11, bold=True, capitals=True), theme.muted, CENTRE)

    def _points(self, painter: QPainter, exposed: QRectF, pictured: bool) -> None:
        for point in self.scene.plan.grid().points:
            if self.square(point).intersects(exposed):
                self._ground(painter, point, pictured)
                write = self._one_word if self._side < _TINY else self._words
                write(painter, point, pictured)
        self._table_edge(painter)

    def _table_edge(self, painter: QPainter) -> None:
        draw_box(painter, self.area, None, colours().muted, width=1.5)

    @property
    def _side(self) -> float:
        first = self.square(1)
        return min(first.width(), first.height())

    @property
    def _marker_share(self) -> float:
        """A marker's radius as a share of its square. It takes more of a small one, to stay legible."""
        if self._side >= _ROOMY:
            return 0.19
        return 0.29 if self._side >= _TINY else 0.46

    def _pixels(self, share: float, least: int, most: int) -> int:
        """A share of a square's side, kept between two sizes."""
        return max(least, min(most, round(self._side * share)))

    def _ground(self, painter: QPainter, point: int, pictured: bool) -> None:
        scene, theme, box = self.scene, colours(), self.square(point)
        lit = point in scene.steps or point in scene.ticked
        blocked = point in scene.plan.blocked
        fill = self._ground_colour(point, lit=lit)
        if fill and pictured and not blocked:
            self._shade_the_rim(painter, box, fill)
        elif fill:
            painter.setOpacity(0.75 if pictured else 1)
            draw_box(painter, box, fill)
            painter.setOpacity(1)
        draw_box(painter, box, None, theme.ink if pictured else theme.faint, width=0.6)
        if lit:
            draw_box(painter, box.adjusted(2, 2, -2, -2), None, theme.accent, 4, 1.5)
        middle = self._disc(point, 0.12)
        painter.setPen(QPen(QColor(theme.muted if blocked else theme.accent), 2))
        if blocked:
            painter.drawLine(middle.topLeft(), middle.bottomRight())
            painter.drawLine(middle.bottomLeft(), middle.topRight())
        elif point in scene.steps:
            draw_box(painter, self._disc(point, 0.06), theme.accent, radius=99)
        if point in scene.ticked:
            size = self._pixels(0.16, 9, 20)
            draw_tick(painter, QRectF(box.right() - size - 7, box.top() + 7, size, size), theme.accent)

    def _shade_the_rim(self, painter: QPainter, box: QRectF, shade: str) -> None:
        """Over a photo, as on paper, a square is shaded only round its edge."""
        band = self._pixels(0.07, 2, 8)
        draw_box(painter, box.adjusted(band / 2, band / 2, -band / 2, -band / 2), None, shade, width=band)
        painter.setPen(QPen(QColor(colours().ink), 1, Qt.PenStyle.DashLine))
        painter.drawRect(box.adjusted(band, band, -band, -band))

    def _ground_colour(self, point: int, *, lit: bool) -> str | None:
        if lit:
            return colours().tint
        if point in self.scene.plan.blocked:
            return colours().deep_shade
        return colours().shade if point in self.scene.shaded else None

    def _marks(self, point: int) -> list[str]:
        """The words for what the plan has marked on a point."""
        marks = []
        if point in self.scene.plan.opponents:
            marks.append("Start")
        if point == self.scene.plan.nest:
            marks.append("Nest")
        return marks

    def _one_word(self, painter: QPainter, point: int, pictured: bool) -> None:
        plan, theme, box = self.scene.plan, colours(), self.square(point)
        if point in (*plan.blocked, *self.scene.steps, *self.scene.ticked):
            return
        mark = "".join(word[0] for word in self._marks(point))
        face = font(self._pixels(0.42, 8, 11), bold=bool(mark))
        if pictured:
            draw_box(painter, QFontMetrics(face).boundingRect(box.toRect(), CENTRE, "000"), theme.surface)
        draw_text(painter, box, mark or str(point), face, theme.accent if mark else theme.ink, CENTRE)

    def _words(self, painter: QPainter, point: int, pictured: bool) -> None:
        plan, theme, roomy = self.scene.plan, colours(), self._side >= _ROOMY
        pad = 7 if roomy else 3
        box = self.square(point).adjusted(pad, pad - 2, -pad, 2 - pad)
        number, small = self._pixels(0.19, 11, 30), self._pixels(0.125, 10, 19)
        top = QRectF(box.left(), box.top(), box.width(), number * 1.3)
        bottom = QRectF(box.left(), box.bottom() - small * 1.4, box.width(), small * 1.4)
        middle = self._disc(point, 0.5)
        middle = QRectF(box.left(), middle.center().y() - small * 0.7, box.width(), small * 1.4)
        covered = any(marker.point == point for marker in self.scene.markers)
        marks, mark_face = self._marks(point), font(small, bold=True)
        words = " ".join(marks) if roomy or len(marks) < 2 else "S N"
        texts = [(top, str(point), font(number, bold=True), theme.ink, LEFT)]
        if roomy:
            texts.append((bottom, plan.names.get(point, ""), font(small), theme.muted, LEFT))
        if not covered:
            texts.append((middle, words, mark_face, theme.accent, CENTRE))
        elif roomy:
            texts.append((top, words, mark_face, theme.accent, RIGHT))
        for place, text, face, ink, align in texts:
            if not text:
                continue
            if pictured:
                backing = QFontMetrics(face).boundingRect(place.toRect(), align, text) & place.toRect()
                draw_box(painter, backing.adjusted(-3, 0, 3, 0), theme.surface, radius=4)
            draw_text(painter, place, text, face, ink, align)

    def _disc(self, point: int, share: float) -> QRectF:
        radius = self._side * share
        # In a small square, marks give way to the number.
        drop = 0.16 if _TINY <= self._side < _ROOMY else 0.02
        middle = self.square(point).center() + QPointF(0, self._side * drop)
        return QRectF(middle.x() - radius, middle.y() - radius, 2 * radius, 2 * radius)

    def _trail(self, painter: QPainter, marker: BoardMarker) -> None:
        if marker.came_from:
            start, end = self._disc(marker.came_from, 0.035), self._disc(marker.point, 0)
            painter.setPen(QPen(QColor(colours().accent), 2, Qt.PenStyle.DotLine))
            painter.drawLine(QLineF(start.center(), end.center()))
            draw_box(painter, start, colours().surface, colours().accent, 99, 1.5)

    def _marker(self, painter: QPainter, marker: BoardMarker) -> None:
        theme = colours()
        sharing = [other for other in self.scene.markers if other.point == marker.point]
        place = next(index for index, other in enumerate(sharing) if other is marker)
        disc = self._disc(marker.point, self._marker_share)
        disc.translate(((place + 0.5) / len(sharing) - 0.5) * self._side * 0.8, 0)
        ink = theme.muted if marker.done and not marker.revealed else theme.accent
        if marker.chosen:
            draw_box(painter, disc.adjusted(-4, -4, 4, 4), None, theme.ink, 999, 2)
        draw_box(painter, disc, theme.fill if marker.revealed else theme.surface, ink, 999, 2)
        face = font(round(disc.height() * (0.55 if len(marker.mark) < 2 else 0.42)), bold=True)
        draw_text(
            painter,
            disc.adjusted(-9, 0, 9, 0),
            marker.mark,
            face,
            "white" if marker.revealed else ink,
            CENTRE,
        )


def draw_tick(painter: QPainter, box: QRectF, ink: str) -> None:
    corners = (0, 0.5), (0.35, 0.85), (1, 0.1)
    painter.setPen(QPen(QColor(ink), 2.2))
    painter.drawPolyline([box.topLeft() + QPointF(x * box.width(), y * box.height()) for x, y in corners])
