"""Scrolling the rows, so that a move never shifts the one in hand from under the pointer."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea

from ui.desktop.views.table.board import BoardPart
from ui.desktop.views.table.game_in_play import GameInPlay

_MARGIN = 10


class CardArea(QScrollArea):
    """Scrolls the rows. After a move it keeps the one in hand still, or brings a new one into view."""

    def __init__(self, game_in_play: GameInPlay) -> None:
        super().__init__(widgetResizable=True)
        self._game_in_play, self.board = game_in_play, BoardPart(game_in_play)
        self._wanted: Callable[[], int] | None = None
        """Where to scroll to. Layouts settle over several events, so it holds until the user scrolls."""
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(self.board)
        self._bar = self.verticalScrollBar()
        self._bar.rangeChanged.connect(self._steer)
        self._bar.valueChanged.connect(self._let_go)
        self.board.opened.connect(self._show_card)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def refresh(self) -> None:
        before, place, touched = self.board.rows, self._bar.value(), self._game_in_play.touched
        self._wanted = None
        in_view = {piece: self._top(piece) - place for piece in before if self._in_view(piece)}
        self.board.refresh()
        after = self.board.rows
        added = [piece for piece in after if piece not in before]
        kept = [piece for piece in in_view if piece in after]
        if added and touched == "":
            self._wanted = lambda: self._showing(added[0], place)
        elif kept:
            anchor = touched if touched and touched in kept else kept[0]
            self._wanted = lambda: self._top(anchor) - in_view[anchor]
        QTimer.singleShot(0, self, self._steer)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.board.fit_to(self.viewport().height())
        super().resizeEvent(event)

    def _show_card(self, piece: str) -> None:
        place = self._bar.value()
        self._wanted = lambda: self._showing(piece, place)
        QTimer.singleShot(0, self, self._steer)

    def _top(self, piece: str) -> int:
        return self.board.rows[piece].mapTo(self.board, QPoint()).y()

    def _in_view(self, piece: str) -> bool:
        return -self.board.rows[piece].height() < self._top(piece) - self._bar.value() < self.height()

    def _showing(self, piece: str, place: int) -> int:
        """The nearest scroll to `place` that has the card in view."""
        top, height = self._top(piece), self.board.rows[piece].height()
        return min(top - _MARGIN, max(place, top + height + _MARGIN - self.viewport().height()))

    def _steer(self) -> None:
        if wanted := self._wanted:
            self._bar.setValue(wanted())
            self._wanted = wanted

    def _let_go(self) -> None:
        self._wanted = None
