"""Straightening a photo of the table, by dragging its four corners."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from manager.basics.errors import Refusal
from manager.games.necropolis.stalking.photos import (
    BEYOND,
    CORNER_NAMES,
    WHOLE,
    Corners,
    TablePhoto,
    require_a_table,
    straightened,
)
from manager.games.necropolis.stalking.plan import Plan
from ui.desktop.games.necropolis.board import ARROWS
from ui.desktop.games.necropolis.scenery import Scale
from ui.desktop.widgets.controls import Label, button, column, row, section
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.jobs import run_job
from ui.desktop.widgets.painting import CENTRE, draw_box, draw_text
from ui.desktop.widgets.theme import colours, font

_SHOWN_SIDE = 1_200
"""The photo is shown at no more than this, so that the preview keeps up with the pointer."""
_NUDGE, _FINE_NUDGE = 0.01, 0.002
_HOW = (
    "Drag each handle to its corner of the table, as the GM sees it. By keyboard: Space chooses the next "
    "corner, and arrows move it, finely with Shift."
)


class StraightenDialog(Dialog):
    """The photo as it was taken, beside the table as it will be. The result goes to `save`."""

    def __init__(
        self, parent: QWidget, photo: TablePhoto, plan: Plan, save: Callable[[TablePhoto], object]
    ) -> None:
        super().__init__(parent, "Straighten the photo", "Straighten")
        self._photo, self._table, self._save = photo, plan.table, save
        picture = QPixmap()
        picture.loadFromData(photo.original)
        if max(picture.width(), picture.height()) > _SHOWN_SIDE:
            picture = picture.scaled(
                _SHOWN_SIDE,
                _SHOWN_SIDE,
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
        self._picker = CornerPicker(picture, photo.corners)
        preview = _Preview(picture, self._picker, plan)
        halves = row(spacing=18)
        for title, widget, share in (("As taken", self._picker, 3), ("Straightened", preview, 2)):
            half = column(section(title), widget)
            half.setStretch(1, 1)
            halves.addLayout(half, share)
        self.body.addWidget(Label(_HOW, "muted", wrap=True))
        self.body.addLayout(halves, 1)
        self.extras.addWidget(button("Turn a quarter", self._turn))
        self.extras.addWidget(button("Start again", lambda: self._picker.set_corners(WHOLE)))
        self._picker.changed.connect(preview.update)
        self.fit(1000, 640)
        self._picker.setFocus()

    def holds_typing(self) -> bool:
        return self._picker.corners != self._photo.corners

    def submit(self) -> bool:
        corners = self._picker.corners
        self._save(run_job(self, "Straightening", lambda _: straightened(self._photo, corners, self._table)))
        return True

    def _turn(self) -> None:
        """Moves the corners round by one, for a photo that was taken from another side of the table."""
        *rest, last = self._picker.corners
        self._picker.set_corners((last, *rest))


class CornerPicker(QWidget):
    """A photo with a handle for each corner of the table."""

    changed = Signal()

    def __init__(self, picture: QPixmap, corners: Corners) -> None:
        super().__init__()
        self._picture, self._chosen = picture, 0
        self._grip = QPointF()
        """From the pointer to the handle that it drags."""
        self.setAccessibleName("The table’s corners")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.set_corners(corners)

    @property
    def scale(self) -> Scale:
        """Where the photo is, with room round it for a corner that the camera missed."""
        return _centred(QSizeF(self._picture.size()), QRectF(self.rect()), 1 / (1 + 2 * BEYOND), (1, 1))

    def set_corners(self, corners: Corners) -> None:
        self.corners = corners
        x, y = corners[self._chosen]
        self.setAccessibleDescription(f"{CORNER_NAMES[self._chosen]}: {x:.0%} across, {y:.0%} down")
        self.update()
        self.changed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scale = colours(), self.scale
        places = [scale.place_of(corner) for corner in self.corners]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            draw_box(painter, self.rect(), theme.shade, radius=6)
            painter.drawPixmap(QRectF(*scale.area), self._picture, QRectF(self._picture.rect()))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for ink, weight in ((theme.surface, 3.5), (theme.accent, 1.5)):
                painter.setPen(QPen(QColor(ink), weight))
                painter.drawPolygon(places)
            for corner, place in enumerate(places):
                self._draw_handle(painter, corner, place)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Takes the nearest handle. One that is not under the pointer jumps to it."""
        places = [self.scale.place_of(corner) for corner in self.corners]
        away = [QLineF(place, event.position()).length() for place in places]
        self._chosen = away.index(min(away))
        self._grip = places[self._chosen] - event.position() if min(away) < 16 else QPointF()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move_to(*self.scale.position_at(event.position() + self._grip))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._chosen = (self._chosen + 1) % len(self.corners)
            self.set_corners(self.corners)
        elif event.key() in ARROWS:
            step = _FINE_NUDGE if Qt.KeyboardModifier.ShiftModifier in event.modifiers() else _NUDGE
            (x, y), (across, down) = self.corners[self._chosen], ARROWS[event.key()]
            self._move_to(x + across * step, y + down * step)
        else:
            super().keyPressEvent(event)

    def _move_to(self, across: float, down: float) -> None:
        x, y = (round(min(max(-BEYOND, share), 1 + BEYOND), 4) for share in (across, down))
        self.set_corners((*self.corners[: self._chosen], (x, y), *self.corners[self._chosen + 1 :]))

    def _draw_handle(self, painter: QPainter, corner: int, place: QPointF) -> None:
        """A ring, so that the table's corner shows through it, with its name above or below."""
        theme, chosen = colours(), corner == self._chosen
        ring = QRectF(place.x() - 10, place.y() - 10, 20, 20)
        draw_box(painter, ring, None, theme.surface, 99, 6)
        draw_box(painter, ring, None, theme.accent, 99, 3.5 if chosen else 1.5)
        name, face = CORNER_NAMES[corner], font(12, bold=True)
        tag = QRectF(0, 0, QFontMetrics(face).horizontalAdvance(name) + 12, 20)
        tag.moveCenter(place + QPointF(0, 26 if place.y() < self.height() / 2 else -26))
        tag.moveLeft(max(0, min(tag.left(), self.width() - tag.width())))
        draw_box(painter, tag, theme.fill if chosen else theme.surface, radius=4)
        draw_text(painter, tag, name, face, "white" if chosen else theme.ink, CENTRE)


class _Preview(QWidget):
    """The table as the corners now make it, with the plan's points to check it by."""

    def __init__(self, picture: QPixmap, picker: CornerPicker, plan: Plan) -> None:
        super().__init__()
        self._picture, self._picker, self._plan = picture, picker, plan
        self.setAccessibleName("Preview")

    def paintEvent(self, event: QPaintEvent) -> None:
        width, depth = map(float, self._plan.table.inches)
        scale = _centred(QSizeF(width, depth), QRectF(self.rect()).adjusted(2, 2, -2, -24), 1, (width, depth))
        theme, table = colours(), QRectF(*scale.area)
        with QPainter(self) as painter:
            try:
                require_a_table(self._picker.corners)
            except Refusal as refusal:
                painter.setPen(QColor(theme.accent))
                painter.drawText(
                    table.adjusted(12, 0, -12, 0), CENTRE | Qt.TextFlag.TextWordWrap, str(refusal)
                )
            else:
                self._draw_table(painter, scale)
            draw_box(painter, table, None, theme.muted, width=1.5)
            below = QRectF(0, table.bottom() + 3, self.width(), 18)
            edge = font(11, bold=True, capitals=True)
            draw_text(painter, below, "Your edge of the table", edge, theme.muted, CENTRE)

    def _draw_table(self, painter: QPainter, scale: Scale) -> None:
        table, picture, flatten = QRectF(*scale.area), self._picture, QTransform()
        taken = [QPointF(x * picture.width(), y * picture.height()) for x, y in self._picker.corners]
        wanted = [table.topLeft(), table.topRight(), table.bottomRight(), table.bottomLeft()]
        QTransform.quadToQuad(QPolygonF(taken), QPolygonF(wanted), flatten)
        draw_box(painter, table, "white")
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(flatten)
        # Only the table is drawn, since the rest of a photo may lie beyond the horizon.
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(picture)
        painter.drawPolygon(QPolygonF(taken).intersected(QPolygonF(QRectF(picture.rect()))))
        painter.restore()
        for place in map(scale.place_of, self._plan.positions.values()):
            draw_box(painter, QRectF(place.x() - 3, place.y() - 3, 6, 6), "white", "black", 99)


def _centred(shape: QSizeF, room: QRectF, share: float, inches: tuple[float, float]) -> Scale:
    """The largest rectangle of this shape in a share of the room."""
    box = QRectF(QPointF(), shape.scaled(room.size() * share, Qt.AspectRatioMode.KeepAspectRatio))
    box.moveCenter(room.center())
    return Scale((box.x(), box.y(), box.width(), box.height()), inches)
