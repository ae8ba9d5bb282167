"""A game in progress: the rows, and beside them what is due and what has happened."""

from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QMenu, QSizePolicy, QWidget

from manager.basics.english import plural
from manager.changes.play import abandon_game, title_of
from manager.play.board import in_play
from ui.desktop.dialogs.game.form import GameDialog
from ui.desktop.session.navigation import TABLE
from ui.desktop.views.table.area import CardArea
from ui.desktop.views.table.game_in_play import GameInPlay
from ui.desktop.views.table.line_up import LineUpDialog
from ui.desktop.views.table.summary import filling
from ui.desktop.views.table.turns import DueList, NextTurnDialog, log_list
from ui.desktop.widgets.controls import (
    Label,
    Slot,
    button,
    column,
    frame,
    literal,
    row,
    scrolling,
    section,
    tip,
)
from ui.desktop.widgets.dialogs import reporting
from ui.desktop.widgets.text_size import keep_scaled

_WIDEST_SIDE = 264
_DUE_SHARE, _LOG_SHARE = 4, 3
"""Of the panel's height. What is due takes less while it is short."""
_NEXT_TURN = "Ctrl+T"


class GamePage(QWidget):
    """The Game tab while a game is on the table."""

    def __init__(self, game_in_play: GameInPlay) -> None:
        super().__init__()
        self.game_in_play = game_in_play
        self._session = game_in_play.session
        self._turn, self._title = Label(role="subtitle"), filling("", "small")
        self._area = CardArea(game_in_play)
        self._due, self._log = DueList(game_in_play), Slot()
        main = column(self._header(), self._area, spacing=0)
        main.setStretch(1, 1)
        self._due_area = _scrolled(self._due)
        whole = row(spacing=0)
        whole.addLayout(main, 2)
        whole.addWidget(self._side(), 1)
        self.setLayout(whole)
        self._due.emptied.connect(self.take_focus)
        game_in_play.rolled_all.connect(self._show_log)
        QShortcut(QKeySequence(_NEXT_TURN), self, self._next_turn)

    def refresh(self) -> None:
        game_in_play, system = self.game_in_play, self._session.state.system
        self._turn.setText(game_in_play.board.turn_in_words(game_in_play.tracker.turn_noun))
        self._title.setText(
            title_of(game_in_play.board) or plural(len(game_in_play.board.line_up), system.noun)
        )
        self._area.refresh()
        self._due.refresh()
        self._side_layout.setStretchFactor(
            self._due_area, min(max(len(game_in_play.scene.due), 1), _DUE_SHARE)
        )
        self._show_log()

    def take_focus(self) -> None:
        """Puts the keyboard on the rows."""
        self._area.board.take_focus()

    def _show_log(self) -> None:
        self._log.fill(log_list(self.game_in_play))

    def _header(self) -> QLayout:
        more = button("More…", name="More for this game")
        menu = QMenu(more)
        menu.aboutToShow.connect(partial(self._fill_menu, menu))
        more.setMenu(menu)
        onward = button(f"Next {self.game_in_play.tracker.turn_noun}", self._next_turn, "primary")
        onward.setToolTip(tip(QKeySequence(_NEXT_TURN).toString(QKeySequence.SequenceFormat.NativeText)))
        end = button("End game", self._end)
        header = row(self._turn, self._title, more, end, onward, margins=(16, 5, 12, 2))
        header.setStretch(1, 1)
        return header

    def _side(self) -> QWidget:
        """What is due, over what has happened. Each scrolls, so that neither pushes the other out of view."""
        inset = 14, 0, 14, 0
        due = row(section("Due"), self._due.roll_all, margins=inset)
        due.setStretch(0, 1)
        self._side_layout = column(
            due, self._due_area, column(section("What happened"), margins=inset), margins=(0, 10, 0, 0)
        )
        self._side_layout.addWidget(_scrolled(self._log), _LOG_SHARE)
        side = frame(self._side_layout, "panel")
        keep_scaled(side.setMaximumWidth, _WIDEST_SIDE)
        side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return side

    def _fill_menu(self, menu: QMenu) -> None:
        session, table = self._session, self.game_in_play.table
        menu.clear()
        board = self._area.board
        words = "Close every card" if board.all_open else "Open every card"
        menu.addAction(words, partial(board.open_all, not board.all_open))
        menu.addAction(
            "Change the line-up or title…", lambda: LineUpDialog(session, self.game_in_play.board).open()
        )
        menu.addAction("Start another game…", lambda: LineUpDialog(session).open())
        for other, values in in_play(session.state).items():
            if other != table:
                menu.addAction(literal(f"Go to {values['name']}"), partial(session.go, TABLE, other))
        menu.addSeparator()
        menu.addAction("Abandon this game", lambda: session.attempt(abandon_game(table)))

    def _next_turn(self) -> None:
        if self.game_in_play.scene.due:
            NextTurnDialog(self.game_in_play).open()
            return
        with reporting(self._session.window, "That cannot be done"):
            self.game_in_play.next_turn()

    def _end(self) -> None:
        GameDialog(self._session, game_id=self.game_in_play.table).open()


def _scrolled(content: QWidget) -> QWidget:
    return scrolling(frame(column(content, None, margins=(14, 0, 14, 10)), "panel"))
