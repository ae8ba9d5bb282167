"""The rows, under their headings. They are one stop for Tab, and the arrow keys walk them."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from manager.play.tracker import Group, Piece
from ui.desktop.views.table.arrangement import Shelf, fewest_columns, shelves
from ui.desktop.views.table.game_in_play import GameInPlay
from ui.desktop.views.table.kept import Kept, discard, holds_focus
from ui.desktop.views.table.rows import Heading, PieceRow, Row
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import column, row
from ui.desktop.widgets.focus import focus_on
from ui.desktop.widgets.text_size import follow, scaled

_NARROWEST_ROW, _MOST_COLUMNS, _LINE = 380, 3, 42
_GAP, _BETWEEN_GROUPS = 8, 4
_MARGINS = 16, 0, 12, 2


class _GroupPart(QWidget):
    """One group: its heading, its rows down as many columns as fit, and its blocks."""

    def __init__(self, game_in_play: GameInPlay) -> None:
        super().__init__()
        self.heading, self._foot = Heading(game_in_play), Kept()
        self.rows: list[PieceRow] = []
        self._across = 0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._room = column()
        self.setLayout(column(self.heading, self._room, self._foot, spacing=2))

    def show_group(self, group: Group) -> None:
        self.heading.show_group(group)
        self._foot.keep(group.blocks, lambda: lay_out(group.blocks) if group.blocks else None)

    def arrange(self, rows: list[PieceRow], across: int) -> None:
        """Sets the rows in columns.

        Each is a layout, so that an open card pushes down only what is under it.
        """
        if (rows, across) == (self.rows, self._across):
            return
        self.rows, self._across = rows, across
        _empty(self._room)
        if rows:
            depth = ceil(len(rows) / across)
            columns = [rows[place * depth : (place + 1) * depth] for place in range(across)]
            self._room.addLayout(_side_by_side(columns, spacing=2))
        for each in rows:
            each.show()


def _side_by_side(columns: Sequence[Sequence[QWidget]], spacing: int) -> QLayout:
    """Columns of equal width. The gaps are margins, since a layout gives an empty column no spacing."""
    layout = row(spacing=0)
    for place, widgets in enumerate(columns):
        left = _GAP // 2 if place > 0 else 0
        right = _GAP // 2 if place < len(columns) - 1 else 0
        layout.addLayout(column(*widgets, None, spacing=spacing, margins=(left, 0, right, 0)), 1)
    return layout


def _empty(layout: QLayout) -> None:
    """Takes everything out of a layout. The widgets stay with their parent."""
    while item := layout.takeAt(0):
        if inner := item.layout():
            _empty(inner)
            inner.deleteLater()


class BoardPart(QWidget):
    """All the groups of a game."""

    opened = Signal(str)
    """The id of a piece whose card the user has opened."""

    def __init__(self, game_in_play: GameInPlay) -> None:
        super().__init__()
        self._game_in_play = game_in_play
        self._groups: list[_GroupPart] = []
        self.rows: dict[str, PieceRow] = {}
        self.all_open = False
        self._exceptions: set[str] = set()
        """The pieces whose cards are open, or with `all_open` those whose cards are closed."""
        self._current: Row | None = None
        """The row that Tab stops on."""
        self._shelves: list[Shelf] = []
        self._height_in_view = 0
        self._room = column(spacing=_BETWEEN_GROUPS)
        layout = column(self._room, None, spacing=0, margins=_MARGINS)
        self.setLayout(layout)
        follow(self, self._arrange)

    def refresh(self) -> None:
        stops = self._stops()
        in_hand = next(filter(holds_focus, stops), None)
        current = in_hand or self._current
        scene, before = self._game_in_play.scene, self.rows
        leaving: list[QWidget] = list(self._groups[len(scene.groups) :])
        del self._groups[len(scene.groups) :]
        while len(self._groups) < len(scene.groups):
            self._add_group()
        self.rows = {piece.id: before.get(piece.id) or self._new_row(piece) for piece in scene.pieces}
        leaving += [each for piece, each in before.items() if piece not in self.rows]
        for part, group in zip(self._groups, scene.groups, strict=True):
            part.show_group(group)
        for piece in scene.pieces:
            self.rows[piece.id].show_piece(piece, self.all_open != (piece.id in self._exceptions))
        self._arrange()
        self._keep_place(current, stops)
        if in_hand and self._current and not holds_focus(self._current):
            self.take_focus()
        for widget in leaving:
            discard(widget)

    def take_focus(self) -> None:
        if self._current:
            self._current.setFocus()

    def open_all(self, all_open: bool) -> None:
        """Opens every card, and those that come later too, or closes them."""
        self.all_open, self._exceptions = all_open, set()
        self.refresh()

    def fit_to(self, height: int) -> None:
        """Arranges the rows for a view of this height."""
        self._height_in_view = height
        self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, Row):
            self._make_current(watched)
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        stops = self._stops()
        here = next((place for place, stop in enumerate(stops) if holds_focus(stop)), None)
        there = None if here is None else self._destination(Qt.Key(event.key()), here, stops)
        if there is None:
            event.ignore()
        else:
            focus_on(stops[min(max(there, 0), len(stops) - 1)])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _destination(self, key: Qt.Key, here: int, stops: list[Row]) -> int | None:
        """Where a key leads, among the stops. Page Up and Page Down go to the first row of a group."""
        firsts = [part.rows[0] if part.rows else part.heading for part in self._groups]
        starts = [place for place, stop in enumerate(stops) if stop in firsts]
        return {
            Qt.Key.Key_Up: here - 1,
            Qt.Key.Key_Down: here + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: len(stops) - 1,
            Qt.Key.Key_PageUp: max((start for start in starts if start < here), default=here),
            Qt.Key.Key_PageDown: min((start for start in starts if start > here), default=here),
        }.get(key)

    def _stops(self) -> list[Row]:
        """The rows in reading order, without the headings that have nothing to do."""
        rows: list[Row] = []
        for part in self._groups:
            rows += [part.heading, *part.rows] if part.heading.has_actions else part.rows
        return rows

    def _keep_place(self, current: Row | None, before: list[Row]) -> None:
        """Stays on the current row. If that has gone, takes the next that is left, or else the one above."""
        stops = self._stops()
        if current in before:
            place = before.index(current)
            choices = [*before[place:], *reversed(before[:place]), *stops]
        else:
            choices = [*self.rows.values(), *stops]
        self._make_current(next((each for each in choices if each in stops), None))

    def _make_current(self, current: Row | None) -> None:
        self._current = current
        for stop in self._stops():
            stop.setFocusPolicy(Qt.FocusPolicy.StrongFocus if stop is current else Qt.FocusPolicy.ClickFocus)

    def _add_group(self) -> None:
        part = _GroupPart(self._game_in_play)
        part.heading.installEventFilter(self)
        part.setParent(self)
        self._groups.append(part)
        part.show()

    def _new_row(self, piece: Piece) -> PieceRow:
        made = PieceRow(self._game_in_play, piece)
        made.installEventFilter(self)
        made.toggled.connect(partial(self._toggle, piece.id))
        return made

    def _toggle(self, piece: str) -> None:
        self._exceptions ^= {piece}
        self.refresh()
        if self.rows[piece].is_open:
            self.opened.emit(piece)

    def _arrange(self) -> None:
        room = self.width() - _MARGINS[0] - _MARGINS[2]
        most = min(max(1, (room + _GAP) // (scaled(_NARROWEST_ROW) + _GAP)), _MOST_COLUMNS)
        groups = self._game_in_play.scene.groups[: len(self._groups)]
        across = (
            most if self.all_open else fewest_columns(groups, most, self._height_in_view // scaled(_LINE))
        )
        wanted = list(shelves(groups, across))
        if wanted != self._shelves:
            self._shelves = wanted
            _empty(self._room)
            for shelf in wanted:
                parts = [[self._groups[place] for place in places] for places in shelf]
                self._room.addLayout(_side_by_side(parts, spacing=_BETWEEN_GROUPS))
        sharing = {place for shelf in wanted if len(shelf) > 1 for places in shelf for place in places}
        for place, group in enumerate(groups):
            rows = [self.rows[piece.id] for piece in group.pieces if piece.id in self.rows]
            self._groups[place].arrange(rows, 1 if place in sharing else across)
