"""The Terrain tool, which draws and reshapes terrain on the board by mouse or keyboard."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from manager.basics.errors import Cancelled, Refusal
from manager.games.necropolis.stalking import shapes
from manager.games.necropolis.stalking.edits import Edit
from manager.games.necropolis.stalking.links import Position
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.positions import snapped
from manager.games.necropolis.stalking.terrain import Bounds, Feature
from ui.desktop.games.necropolis.board import ARROWS, CLICKS, PAGES, REMOVES
from ui.desktop.games.necropolis.board_page import BoardPage
from ui.desktop.games.necropolis.handles import Handles, piece_at
from ui.desktop.games.necropolis.scene import Scene, plan_scene
from ui.desktop.games.necropolis.terrain_panel import TerrainPanel

Modifier = Qt.KeyboardModifier
_TURNS = {"[": -15, "]": 15}
_MOVED, _RESIZED, _RESHAPED = "Moved terrain", "Resized terrain", "Reshaped terrain"


@dataclass
class _Drag:
    """What the pointer has taken hold of."""

    start: QPointF
    piece: Feature | None
    """None while a new one is drawn."""
    becomes: Callable[[Position], Feature]
    """The piece, for each position of the pointer."""
    did: str = ""
    under_way: bool = False


class TerrainTool(QObject):
    """While it is in use, it takes the board's clicks and keys before the board does."""

    plan: Plan

    def __init__(self, page: BoardPage, save: Callable[[Edit, str], object]) -> None:
        super().__init__(page)
        self._page, self._board = page, page.board
        self._in_use, self._diagonal = False, False
        self._drag: _Drag | None = None
        self.panel = TerrainPanel(page, save)
        self.panel.hide()
        self.panel.pieces.chosen.connect(self._show)
        self._board.installEventFilter(self)

    def show_plan(self, plan: Plan, diagonal: bool) -> None:
        self.plan, self._diagonal, self._drag = plan, diagonal, None
        self.panel.show_plan(plan)

    def use(self, in_use: bool) -> None:
        self._in_use, self._drag = in_use, None
        self.panel.setVisible(in_use)
        self._show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self._in_use:
            return False
        try:
            if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
                return self._key(event)
            if isinstance(event, QMouseEvent):
                self._mouse(event)
                return True
        except Refusal as refusal:
            self._show()
            self._page.say(str(refusal))
            return True
        except Cancelled:
            self._show()
            return True
        return False

    def _scene(self) -> Scene:
        return replace(plan_scene(self.plan, self._diagonal), sketching=True, piece=self.panel.chosen)

    def _show(self) -> None:
        if self._in_use:
            self._page.area.show_scene(self._scene())

    def _key(self, event: QKeyEvent) -> bool:
        """Says whether the key was one of the tool's."""
        key, piece = event.key(), self.panel.chosen
        if key == Qt.Key.Key_Insert or (key in CLICKS and piece is None):
            self.panel.ask_to_add()
        elif key in CLICKS:
            self.panel.ask_to_change()
        elif key in REMOVES:
            self.panel.remove()
        elif key in PAGES:
            self.panel.choose_next(PAGES[key])
        elif key in ARROWS:
            self._arrow(ARROWS[key], event.modifiers())
        elif piece and event.text() in _TURNS:
            self.panel.change(piece, shapes.turned(piece, _TURNS[event.text()]), "Turned terrain")
        else:
            return False
        return True

    def _arrow(self, way: tuple[int, int], held: Modifier) -> None:
        piece, (across, down) = self.panel.chosen, (step * self.plan.table.unit.nudge for step in way)
        if piece and Modifier.ShiftModifier in held:
            self.panel.change(piece, shapes.moved(piece, across, down), _MOVED)
        elif piece and Modifier.ControlModifier in held:
            self.panel.change(piece, shapes.grown(piece, across, down), _RESIZED)
        else:
            self.panel.choose_next(sum(way))

    def _mouse(self, event: QMouseEvent) -> None:
        place, left = event.position(), event.button() == Qt.MouseButton.LeftButton
        match event.type():
            case QEvent.Type.MouseButtonPress if left:
                self._drag = self._take_hold(place, over=Modifier.ShiftModifier in event.modifiers())
            case QEvent.Type.MouseButtonPress if event.buttons() == Qt.MouseButton.RightButton:
                self._remove_at(place)
            case QEvent.Type.MouseButtonDblClick if left:
                self._double_click(place)
            case QEvent.Type.MouseMove:
                self._follow(place)
            case QEvent.Type.MouseButtonRelease if left:
                self._let_go(place)

    @property
    def _handles(self) -> Handles | None:
        piece = self.panel.chosen
        return Handles(piece, self._board.drawing.scale) if piece else None

    def _choose_at(self, place: QPointF) -> Feature | None:
        if piece := piece_at(self.plan.terrain, self._board.drawing.scale, place):
            self.panel.choose(piece)
        return piece

    def _take_hold(self, place: QPointF, *, over: bool) -> _Drag:
        """A handle, or else a piece, or else the bare table. With `over`, it is always the table."""
        start = self._board.drawing.scale.position_at(place)
        if not over and (drag := self._handle_at(place, start)):
            return drag
        if not over and (piece := self._choose_at(place)):
            return _Drag(
                place, piece, lambda to: shapes.moved(piece, *self._snapped(_way(start, to))), _MOVED
            )
        return _Drag(place, None, lambda to: self.panel.drawn(self._on_table(start), self._on_table(to)))

    def _handle_at(self, place: QPointF, start: Position) -> _Drag | None:
        handles = self._handles
        if handles is None:
            return None
        piece, corner, of_frame = handles.piece, handles.corner_at(place), handles.frame_corner_at(place)
        if corner is not None:
            return _Drag(
                place, piece, lambda to: shapes.with_corner_at(piece, corner, self._on_table(to)), _RESHAPED
            )
        if of_frame is None:
            return None
        (x, y), fixed = piece.bounds.corners[of_frame], piece.bounds.corners[of_frame - 2]

        def resized(to: Position) -> Feature:
            across, down = _way(start, to)
            return shapes.fitted(piece, Bounds.around((fixed, self._on_table((x + across, y + down)))))

        return _Drag(place, piece, resized, _RESIZED)

    def _follow(self, place: QPointF) -> Feature | None:
        """Shows the piece in passing, and gives it. Nothing is refused until it is let go."""
        drag = self._drag
        if drag is None:
            return None
        drag.under_way |= (place - drag.start).manhattanLength() >= QApplication.startDragDistance()
        if not drag.under_way:
            return None
        drawing = self._board.drawing
        passing = drag.becomes(drawing.scale.position_at(place))
        others = tuple(piece for piece in self.plan.terrain if piece != drag.piece)
        plan = self.plan.model_copy(update={"terrain": others})
        self._board.show_scene(replace(drawing.scene, plan=plan, piece=passing))
        return passing

    def _let_go(self, place: QPointF) -> None:
        drag, passing = self._drag, self._follow(place)
        self._drag = None
        if drag is None or passing is None:
            return
        if drag.piece:
            self.panel.change(drag.piece, passing, drag.did)
        else:
            self.panel.add(passing)
        self._show()

    def _double_click(self, place: QPointF) -> None:
        """On an edge it adds a corner, and elsewhere on a piece it asks for its name."""
        if not self._choose_at(place) or not (handles := self._handles):
            return
        piece, edge = handles.piece, handles.edge_at(place)
        if edge is None or piece.is_line:
            self.panel.ask_to_change()
        elif handles.corner_at(place) is None:
            position = self._on_table(handles.scale.position_at(place))
            self.panel.change(piece, shapes.with_corner_after(piece, edge, position), _RESHAPED)

    def _remove_at(self, place: QPointF) -> None:
        handles = self._handles
        if handles and (corner := handles.corner_at(place)) is not None:
            self.panel.change(handles.piece, shapes.without_corner(handles.piece, corner), _RESHAPED)
        elif self._choose_at(place):
            self.panel.remove()

    def _snapped(self, position: Position) -> Position:
        return snapped(position, self.plan.table.unit)

    def _on_table(self, position: Position) -> Position:
        """A corner stops at the table's edge, so that a piece is easy to draw right up to it."""
        (x, y), (width, depth) = self._snapped(position), map(float, self.plan.table.inches)
        return min(max(0, x), width), min(max(0, y), depth)


def _way(start: Position, end: Position) -> Position:
    return end[0] - start[0], end[1] - start[1]
