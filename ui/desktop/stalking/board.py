"""The drawn board, worked by mouse or keyboard, and the area that zooms it."""

from PySide6.QtCore import QEvent, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QScrollArea, QToolTip, QWidget

from ui.desktop.kit.painting import draw_box
from ui.desktop.kit.theme import colours
from ui.desktop.kit.widgets import tip
from ui.desktop.stalking.drawing import Drawing
from ui.desktop.stalking.scene import Scene

Key = Qt.Key
_ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
_AROUND = QSizeF(4, 26)
_SMALLEST_SQUARE = 34
_ZOOM_STEP, _MOST_STEPS = 1.25, 7


class Board(QWidget):
    pressed = Signal(int)
    carried = Signal(int, int)
    """What is on one point was let go on another."""
    carrying = Signal(int, int)
    """It is held over that point, which is its own again when the drag is given up."""
    cleared = Signal(int)
    travelled = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.scene: Scene | None = None
        self.focus_point = 1
        self._photo_data: bytes | None = None
        self._photo: QPixmap | None = None
        self._held: int | None = None
        self._draggable = False
        self.setAccessibleName("Board")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    @property
    def drawing(self) -> Drawing:
        assert self.scene is not None
        return Drawing(
            self.scene, QRectF(2, 2, self.width() - _AROUND.width(), self.height() - _AROUND.height())
        )

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        self.point_at(min(self.focus_point, len(scene.plan.grid().points)))

    def show_photo(self, data: bytes | None) -> None:
        if data != self._photo_data:
            picture = QPixmap()
            self._photo_data, self._photo = data, picture if data and picture.loadFromData(data) else None
            self.update()

    def point_at(self, point: int) -> None:
        self.focus_point = point
        self.setAccessibleDescription(self.drawing.scene.describe(point))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.scene is None:
            return
        with QPainter(self) as painter:
            self.drawing.paint(painter, QRectF(event.rect()), self._photo)
            if self.hasFocus():
                draw_box(painter, self.drawing.square(self.focus_point), None, colours().ink, 2, 2.5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.scene and event.button() == Qt.MouseButton.LeftButton:
            self._held = self.drawing.point_at(event.position())
            if self._held:
                self._draggable = self.scene.holds_piece(self._held)
                self.point_at(self._held)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its second click would take back what the first one placed."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held and self._draggable:
            over = self.drawing.point_at(event.position()) or self._held
            if over != self.focus_point:
                self.point_at(over)
                self.carrying.emit(self._held, over)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        start, self._held = self._held, None
        if not start:
            return
        end = self.drawing.point_at(event.position())
        self.carrying.emit(start, start)
        if end == start:
            self.pressed.emit(start)
        elif end and self._draggable:
            self.carried.emit(start, end)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.scene and event.key() in _ARROWS:
            self._travel(*_ARROWS[event.key()], carry=Qt.KeyboardModifier.ShiftModifier in event.modifiers())
        elif event.key() in (Key.Key_Space, Key.Key_Return, Key.Key_Enter):
            self.pressed.emit(self.focus_point)
        elif event.key() in (Key.Key_Delete, Key.Key_Backspace):
            self.cleared.emit(self.focus_point)
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent) and self.scene:
            point = self.drawing.point_at(event.pos().toPointF())
            QToolTip.showText(event.globalPos(), tip(self.scene.describe(point) if point else ""), self)
            return True
        return super().event(event)

    def _travel(self, across: int, down: int, *, carry: bool) -> None:
        scene, start = self.drawing.scene, self.focus_point
        column, row = scene.plan.grid().cell(start)
        if end := scene.plan.grid().point_at(column + across, row + down):
            self.point_at(end)
            self.travelled.emit(end)
            if carry and scene.holds_piece(start):
                self.carried.emit(start, end)


class BoardArea(QScrollArea):
    """Unzoomed, the table fills it, unless its squares would then be too small to read."""

    def __init__(self) -> None:
        super().__init__()
        self.board = Board()
        self._zoom = 0
        self.setWidget(self.board)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.board.travelled.connect(self._follow)

    def show_scene(self, scene: Scene) -> None:
        self.board.show_scene(scene)
        self._fit()

    def zoom(self, steps: int) -> None:
        self._zoom = max(0, min(_MOST_STEPS, self._zoom + steps))
        self._fit()
        self._follow(self.board.focus_point)

    def go_to(self, point: int) -> None:
        self.board.point_at(point)
        self._follow(point)

    def zoom_to_fit(self) -> None:
        self.zoom(-_MOST_STEPS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if Qt.KeyboardModifier.ControlModifier not in event.modifiers():
            super().wheelEvent(event)
        elif turn := event.angleDelta().y():
            self.zoom(1 if turn > 0 else -1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if steps := {"+": 1, "=": 1, "-": -1, "0": -_MOST_STEPS}.get(event.text()):
            self.zoom(steps)
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        if self.board.scene is None:
            return
        plan = self.board.scene.plan
        room = QSizeF(self.maximumViewportSize()) - _AROUND
        table = QSizeF(plan.table.width, plan.table.depth).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        least = QSizeF(plan.columns, plan.rows) * _SMALLEST_SQUARE
        size = table.expandedTo(least) * _ZOOM_STEP**self._zoom + _AROUND
        self.board.resize(QSize(int(size.width()), int(size.height())))

    def _follow(self, point: int) -> None:
        if self.board.scene:
            square = self.board.drawing.square(point).toRect()
            self.ensureVisible(square.center().x(), square.center().y(), square.width(), square.height())
