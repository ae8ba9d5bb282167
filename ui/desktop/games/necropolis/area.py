"""The area that holds the board, and zooms it."""

from PySide6.QtCore import QPoint, QPointF, QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QScrollArea

from manager.games.necropolis.stalking.links import Position
from ui.desktop.games.necropolis.board import AROUND, StalkingBoard
from ui.desktop.games.necropolis.scene import Scene

_SMALLEST_SQUARE = 16
_ZOOM_STEP, _MOST_STEPS = 1.25, 7
_NOTCH = 120
"""One click of a wheel. A touchpad sends many small parts of it."""


class BoardArea(QScrollArea):
    """Fits the board to the room that it has, and scrolls once the user zooms in."""

    def __init__(self) -> None:
        super().__init__()
        self.board = StalkingBoard()
        self._zoom = 0.0
        self._anchor: dict[tuple[QPoint, QRect], Position] = {}
        """What the wheel last zoomed on, by where the pointer and the board then came to rest."""
        self.setWidget(self.board)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.board.travelled.connect(self._follow)

    def show_scene(self, scene: Scene) -> None:
        self.board.show_scene(scene)
        self._fit()

    def zoom(self, steps: float) -> None:
        """Zooms in by so many steps, or out if negative, but never smaller than fits."""
        self._zoom = max(0, min(_MOST_STEPS, self._zoom + steps))
        self._fit()
        self._follow(self.board.focus_point)

    def go_to(self, point: int) -> None:
        """Points at one square of the grid, and scrolls it into view."""
        self.board.point_at(point)
        self._follow(point)

    def zoom_to_fit(self) -> None:
        self.zoom(-_MOST_STEPS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if Qt.KeyboardModifier.ControlModifier in event.modifiers():
            self._zoom_around(event.position(), event.angleDelta().y() / _NOTCH)
        else:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if steps := {"+": 1, "=": 1, "-": -1, "0": -_MOST_STEPS}.get(event.text()):
            self.zoom(steps)
        else:
            super().keyPressEvent(event)

    def _zoom_around(self, pointer: QPointF, steps: float) -> None:
        """Zooms so that what is under the pointer stays there, or comes back once the board can scroll."""
        board = self.board
        if board.scene is None:
            return
        under = board.drawing.scale.position_at(pointer - QPointF(board.pos()))
        position = self._anchor.get((pointer.toPoint(), board.geometry()), under)
        self.zoom(steps)
        scrolled = (board.drawing.scale.place_of(position) - pointer).toPoint()
        self.horizontalScrollBar().setValue(scrolled.x())
        self.verticalScrollBar().setValue(scrolled.y())
        self._anchor = {(pointer.toPoint(), board.geometry()): position}

    def _fit(self) -> None:
        """Sizes the board to the room at this zoom, in the table's shape unless squares get too small."""
        if self.board.scene is None:
            return
        plan = self.board.scene.plan
        room = QSizeF(self.maximumViewportSize()) - AROUND
        table = QSizeF(plan.table.width, plan.table.depth).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        least = QSizeF(plan.columns, plan.rows) * _SMALLEST_SQUARE
        size = table.expandedTo(least) * _ZOOM_STEP**self._zoom + AROUND
        self.board.resize(QSize(int(size.width()), int(size.height())))

    def _follow(self, point: int) -> None:
        if self.board.scene and point in self.board.scene.plan.grid().points:
            square = self.board.drawing.square(point).toRect()
            self.ensureVisible(square.center().x(), square.center().y(), square.width(), square.height())
