"""A game in progress: the cards, and beside them what is due and what has happened."""

from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from manager.basics.english import plural
from manager.changes.play import abandon_game, title_of
from manager.play.board import in_play
from ui.desktop.dialogs.game.form import GameDialog
from ui.desktop.session.navigation import TABLE
from ui.desktop.views.table.area import CardArea
from ui.desktop.views.table.board import Kept
from ui.desktop.views.table.game_in_play import GameInPlay
from ui.desktop.views.table.line_up import LineUpDialog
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
from ui.desktop.widgets.flow import Flow
from ui.desktop.widgets.text_size import keep_scaled

_SIDE = 264
_NEXT_TURN = "Ctrl+T"


class GamePage(QWidget):
    """The Game tab while a game is on the table."""

    def __init__(self, game_in_play: GameInPlay) -> None:
        super().__init__()
        self.game_in_play = game_in_play
        self._session = game_in_play.session
        self._turn, self._title = Label(role="subtitle"), Label(role="small", wrap=True)
        self._jumps, self._area = Kept(), CardArea(game_in_play)
        self._due, self._log = DueList(game_in_play), Slot()
        main = column(self._header(), column(self._jumps, margins=(13, 0, 14, 8)), self._area, spacing=0)
        main.setStretch(2, 1)
        self.setLayout(row(main, self._side(), spacing=0))
        QShortcut(QKeySequence(_NEXT_TURN), self, self._next_turn)

    def refresh(self) -> None:
        game_in_play, system = self.game_in_play, self._session.state.system
        self._turn.setText(game_in_play.board.turn_in_words(game_in_play.tracker.turn_noun))
        self._title.setText(
            title_of(game_in_play.board) or plural(len(game_in_play.board.line_up), system.noun)
        )
        titles = [group.title for group in game_in_play.scene.groups]
        self._jumps.keep(titles, lambda: Flow(map(self._jump, range(len(titles)), titles), gap=2))
        self._area.refresh()
        self._due.refresh()
        self._log.fill(log_list(game_in_play))

    def _header(self) -> QLayout:
        more = button("More…", name="More for this game")
        menu = QMenu(more)
        menu.aboutToShow.connect(partial(self._fill_menu, menu))
        more.setMenu(menu)
        onward = button(f"Next {self.game_in_play.tracker.turn_noun}", self._next_turn, "primary")
        onward.setToolTip(tip(QKeySequence(_NEXT_TURN).toString(QKeySequence.SequenceFormat.NativeText)))
        header = row(column(self._turn, self._title, spacing=0), more, button("End game", self._end), onward)
        header.setContentsMargins(20, 12, 14, 4)
        header.setStretch(0, 1)
        return header

    def _jump(self, group: int, title: str) -> QWidget:
        return button(title, partial(self._area.go_to, group), "link", f"Go to {title}")

    def _side(self) -> QWidget:
        """What is due, over what has happened. Each scrolls, so that neither pushes the other out of view."""
        layout = column(margins=(0, 14, 0, 0))
        for title, slot in (("Due", self._due), ("What happened", self._log)):
            layout.addLayout(column(section(title), margins=(14, 0, 14, 0)))
            layout.addWidget(scrolling(frame(column(slot, None, margins=(14, 0, 14, 10)), "panel")), 1)
        side = frame(layout, "panel")
        keep_scaled(side.setFixedWidth, _SIDE)
        return side

    def _fill_menu(self, menu: QMenu) -> None:
        session, table = self._session, self.game_in_play.table
        menu.clear()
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
        board = self.game_in_play.board
        results = self.game_in_play.tracker.results_for_the_form(board)
        form = GameDialog(self._session, game_id=board.id, results=results, values={"title": title_of(board)})
        if loose_ends := self.game_in_play.tracker.loose_ends(board):
            form.body.insertWidget(
                0, frame(column(Label(" ".join(loose_ends), wrap=True), margins=10), "banner")
            )
        form.open()
