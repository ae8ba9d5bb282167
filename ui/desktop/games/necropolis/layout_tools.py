"""The Points and Links tools, which change the layout on the board by mouse or keyboard."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from manager.basics.errors import Cancelled, Refusal
from manager.fields.field import Values
from manager.fields.simple import Text
from manager.games.necropolis.stalking import layouts
from manager.games.necropolis.stalking.edits import Edit
from manager.games.necropolis.stalking.links import Position, link
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.positions import badly_spaced, read_length, snapped
from ui.desktop.games.necropolis.board import ARROWS, CLICKS, REMOVES
from ui.desktop.games.necropolis.board_page import BoardPage
from ui.desktop.games.necropolis.network import NetworkDrawing
from ui.desktop.games.necropolis.scene import Scene, plan_scene
from ui.desktop.widgets.forms.dialog import ask

Key = Qt.Key


class Changing(Enum):
    """What of the layout the board's clicks and keys change."""

    NOTHING = auto()
    POINTS = auto()
    LINKS = auto()


class LayoutTools(QObject):
    """While one of them is in use, it takes the board's clicks and keys before the board does."""

    plan: Plan

    def __init__(self, page: BoardPage, save: Callable[[Edit, str], object]) -> None:
        super().__init__(page)
        self._page, self._board, self._save = page, page.board, save
        self._changing, self._diagonal = Changing.NOTHING, False
        self._pressed_at: QPointF | None = None
        self._grabbed: int | None = None
        self._dragging = False
        self._first_end: int | None = None
        self._board.installEventFilter(self)

    def show_plan(self, plan: Plan, diagonal: bool) -> None:
        self.plan, self._diagonal = plan, diagonal
        self.use(self._changing)

    def use(self, changing: Changing) -> None:
        self._changing, self._first_end, self._pressed_at = changing, None, None
        self._page.area.show_scene(self._scene())

    def ask_for_point(self, point: int | None = None) -> None:
        """Asks exactly where a point is, or where a new one goes."""
        unit = self.plan.table.unit.measured_in
        fields = (
            Text("x", f"From the left ({unit})", required=True),
            Text("y", f"From the far edge ({unit})", required=True),
        )
        shown = {}
        if point:
            for field, inches in zip(fields, self.plan.positions[point], strict=True):
                shown[field.key] = f"{round(inches / unit.inches, 2):g}"

        def save(typed: Values) -> None:
            position = read_length(typed["x"], unit), read_length(typed["y"], unit)
            if point is None:
                self._save(partial(layouts.add_point, position=position), "Added a point")
                self._page.area.go_to(len(self.plan.positions))
            elif typed != shown:
                self._save(partial(layouts.move_point, point=point, position=position), "Moved a point")

        title = f"Move point {point}" if point else "Add a point"
        ask(self._page, title, fields, save, shown, "Move" if point else "Add")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if self._changing is Changing.NOTHING:
            return False
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._key(event)
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            self._press(event)
        elif event.type() == QEvent.Type.MouseMove:
            self._drag(event.position())
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._let_go(event.position())
        return True

    @property
    def _drawing(self) -> NetworkDrawing:
        drawing = self._board.drawing
        assert isinstance(drawing, NetworkDrawing)
        return drawing

    def _scene(self) -> Scene:
        scene = plan_scene(self.plan, self._diagonal)
        if self._changing is Changing.NOTHING:
            return scene
        doubtful = {*scene.grid.cut_off(), *badly_spaced(self.plan.placed or ())}
        return replace(scene, laying_out=True, doubtful=doubtful, held=self._first_end)

    def _edit(self, edit: Edit, did: str) -> None:
        try:
            self._save(edit, did)
        except Refusal as refusal:
            self._board.show_scene(self._scene())
            self._page.say(str(refusal))
        except Cancelled:
            self._board.show_scene(self._scene())

    def _key(self, event: QKeyEvent) -> bool:
        """Says whether the key was one of the tool's."""
        key, point = event.key(), self._board.focus_point
        exists = point in self.plan.grid().points
        if self._changing is Changing.LINKS:
            if key in CLICKS and exists:
                self._choose_end(point)
            return key in (*CLICKS, *REMOVES)
        nudged = key in ARROWS and Qt.KeyboardModifier.ShiftModifier in event.modifiers()
        if key == Key.Key_Insert:
            self.ask_for_point()
        elif key in CLICKS:
            self.ask_for_point(point if exists else None)
        elif key in REMOVES and exists:
            self._remove(point)
        elif nudged and exists:
            (x, y), (across, down) = self.plan.positions[point], ARROWS[key]
            step = self.plan.table.unit.nudge
            self._move(point, (x + across * step, y + down * step))
        else:
            return False
        return True

    def _press(self, event: QMouseEvent) -> None:
        point = self._drawing.point_at(event.position())
        removing = self._changing is Changing.POINTS and event.buttons() == Qt.MouseButton.RightButton
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at, self._grabbed, self._dragging = event.position(), point, False
            if point:
                self._board.point_at(point)
        elif removing and point:
            self._remove(point)

    def _drag(self, place: QPointF) -> None:
        if self._pressed_at is None or self._grabbed is None:
            return
        if (place - self._pressed_at).manhattanLength() >= QApplication.startDragDistance():
            self._dragging = True
        if self._dragging and self._changing is Changing.LINKS:
            self._board.point_at(self._drawing.point_at(place) or self._grabbed)
            self._board.show_scene(replace(self._drawing.scene, held=self._grabbed))
        elif self._dragging:
            passing = layouts.mid_drag(self.plan, self._grabbed, self._snapped(place))
            self._board.show_scene(
                replace(plan_scene(passing, self._diagonal, self._grabbed), laying_out=True)
            )

    def _let_go(self, place: QPointF) -> None:
        if self._pressed_at is None:
            return
        self._drag(place)
        self._pressed_at, point = None, self._grabbed
        if self._changing is Changing.LINKS:
            end = self._drawing.point_at(place)
            if point and end != point:
                self._first_end = point
            self._choose_end(end)
        elif point is None:
            self._edit(partial(layouts.add_point, position=self._snapped(place)), "Added a point")
            self._board.point_at(self._drawing.point_at(place) or self._board.focus_point)
        elif self._dragging:
            self._move(point, self._snapped(place))

    def _snapped(self, place: QPointF) -> Position:
        return snapped(self._drawing.scale.position_at(place), self.plan.table.unit)

    def _move(self, point: int, position: Position) -> None:
        if position == self.plan.positions[point]:
            self._board.show_scene(self._scene())
        else:
            self._edit(partial(layouts.move_point, point=point, position=position), "Moved a point")

    def _remove(self, point: int) -> None:
        self._edit(partial(layouts.remove_point, point=point), "Removed a point")

    def _choose_end(self, point: int | None) -> None:
        """The first point is held, and the second makes or cuts the link. Anything else lets go."""
        first, self._first_end = self._first_end, None
        if first is None:
            self._first_end = point
        elif point and point != first:
            wanted = link(first, point) not in self.plan.grid(self._diagonal).links
            edit = partial(layouts.set_link, one=first, other=point, linked=wanted, diagonal=self._diagonal)
            self._edit(edit, "Added a link" if wanted else "Cut a link")
        self._board.show_scene(self._scene())
