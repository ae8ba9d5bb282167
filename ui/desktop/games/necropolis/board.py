"""The drawn board, worked by mouse or keyboard."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from manager.games.necropolis.stalking.positions import next_towards
from ui.desktop.games.necropolis.backdrop import Backdrop
from ui.desktop.games.necropolis.drawing import Drawing
from ui.desktop.games.necropolis.handles import piece_at
from ui.desktop.games.necropolis.network import NetworkDrawing
from ui.desktop.games.necropolis.scene import Scene
from ui.desktop.widgets.listening import Tips
from ui.desktop.widgets.painting import draw_box
from ui.desktop.widgets.theme import colours

Key = Qt.Key
ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
PAGES: dict[int, int] = {Key.Key_PageUp: -1, Key.Key_PageDown: 1}
CLICKS = (Key.Key_Space, Key.Key_Return, Key.Key_Enter)
REMOVES = (Key.Key_Delete, Key.Key_Backspace)
_RIM = 22
"""Room round a table with links, for a point on its very edge."""
AROUND = QSizeF(4, 26)
"""What the board takes beside its squares."""


class StalkingBoard(QWidget):
    """Paints a scene, and reports what the user does to its points. It changes nothing itself."""

    pressed = Signal(int)
    """A point was clicked."""
    carried = Signal(int, int)
    """What is on one point was let go on another."""
    carrying = Signal(int, int)
    """What is on one point is being dragged over another. When the drag ends, both are its own point."""
    cleared = Signal(int)
    """Delete was pressed on a point."""
    travelled = Signal(int)
    """The arrow keys have moved to a point."""

    def __init__(self) -> None:
        super().__init__()
        self.scene: Scene | None = None
        self.focus_point = 1
        self.diagonal = False
        """The ruling on diagonal steps, which decides the links that an even grid shows."""
        self._backdrop = Backdrop()
        self._grabbed: int | None = None
        self._draggable = False
        self.setAccessibleName("Board")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        Tips(self, self._words_for)

    @property
    def drawing(self) -> Drawing:
        assert self.scene is not None
        area = QRectF(2, 2, self.width() - AROUND.width(), self.height() - AROUND.height())
        if not self.scene.shows_links:
            return Drawing(self.scene, area)
        shrunk = max(0.5, 1 - 2 * _RIM / max(1, min(area.width(), area.height())))
        table = QRectF(area.topLeft(), area.size() * shrunk)
        table.moveCenter(area.center())
        return NetworkDrawing(self.scene, table)

    def show_scene(self, scene: Scene) -> None:
        self.scene = replace(scene, diagonal=True) if self.diagonal else scene
        self.point_at(max(1, min(self.focus_point, len(scene.plan.grid().points))))

    def show_photo(self, data: bytes | None) -> None:
        if data != self._backdrop.photo_data:
            self._backdrop = Backdrop(data)
            self.update()

    def point_at(self, point: int) -> None:
        self.focus_point, scene = point, self.drawing.scene
        self.setAccessibleDescription(scene.describe_piece() if scene.sketching else scene.describe(point))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.scene is None:
            return
        with QPainter(self) as painter:
            self.drawing.paint(painter, QRectF(event.rect()), self._backdrop)
            points_at_one = self.scene.plan.grid().points and not self.scene.sketching
            if self.hasFocus() and points_at_one:
                draw_box(painter, self.drawing.square(self.focus_point), None, colours().ink, 2, 2.5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.scene and event.button() == Qt.MouseButton.LeftButton:
            self._grabbed = self.drawing.point_at(event.position())
            if self._grabbed:
                self._draggable = self.scene.holds_piece(self._grabbed)
                self.point_at(self._grabbed)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored, because the second click would take back what the first one placed."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grabbed and self._draggable:
            over = self.drawing.point_at(event.position()) or self._grabbed
            if over != self.focus_point:
                self.point_at(over)
                self.carrying.emit(self._grabbed, over)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        start, self._grabbed = self._grabbed, None
        if not start:
            return
        end = self.drawing.point_at(event.position())
        self.carrying.emit(start, start)
        if end == start:
            self.pressed.emit(start)
        elif end and self._draggable:
            self.carried.emit(start, end)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.scene or not self.scene.plan.grid().points:
            super().keyPressEvent(event)
        elif event.key() in PAGES and not self.scene.plan.is_even:
            count = len(self.scene.plan.grid().points)
            self.point_at((self.focus_point - 1 + PAGES[event.key()]) % count + 1)
            self.travelled.emit(self.focus_point)
        elif event.key() in ARROWS:
            self._travel(*ARROWS[event.key()], carry=Qt.KeyboardModifier.ShiftModifier in event.modifiers())
        elif event.key() in CLICKS:
            self.pressed.emit(self.focus_point)
        elif event.key() in REMOVES:
            self.cleared.emit(self.focus_point)
        else:
            super().keyPressEvent(event)

    def _words_for(self, place: QPointF) -> str:
        if self.scene is None:
            return ""
        drawing = self.drawing
        if point := drawing.point_at(place):
            return drawing.scene.describe(point)
        piece = piece_at(drawing.scene.plan.terrain, drawing.scale, place)
        return piece.in_words(drawing.scene.plan.table) if piece else ""

    def _travel(self, across: int, down: int, *, carry: bool) -> None:
        scene, start = self.drawing.scene, self.focus_point
        if end := next_towards(scene.plan.positions, start, across, down):
            self.point_at(end)
            self.travelled.emit(end)
            if carry and scene.holds_piece(start):
                self.carried.emit(start, end)
