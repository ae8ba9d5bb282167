"""The Table view: the game in progress, and the checks."""

from collections.abc import Mapping

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from manager.fields.field import Values
from manager.play.board import in_play
from manager.play.system import tracker_of
from manager.play.tracker import Tracker
from manager.replay.differences import Area
from manager.rules.character import Character
from ui.desktop.session.navigation import ROSTER
from ui.desktop.session.session import Session
from ui.desktop.views.table.checks import ChecksPage
from ui.desktop.views.table.game import GamePage
from ui.desktop.views.table.game_in_play import GameInPlay
from ui.desktop.views.table.kept import holds_focus
from ui.desktop.views.table.line_up import LineUpDialog
from ui.desktop.views.table.summary import CutLabel
from ui.desktop.views.view import View
from ui.desktop.widgets.controls import Slot, button, column, empty_state

_KEYS = "↑ ↓ choose a row · ← → move its marker · Enter acts · Space opens its card · M lists its actions"


class TableView(View):
    """Two tabs, for the game and for the checks. A game that has no tracker gets only the checks."""

    shows = Area.ROSTER | Area.TIMELINE | Area.BOOK | Area.MOVES

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._wanted = ""
        self._game = Slot()
        self._checks = ChecksPage(session, self._fills)
        self._tabs = QTabWidget()
        self._tabs.tabBar().setAccessibleName("Game or checks")
        self._keys = CutLabel(_KEYS, "row-note")
        self._keys.setParent(self)
        self._keys.setContentsMargins(0, 0, 14, 0)
        if tracker_of(session.state.system):
            self._tabs.addTab(self._game, "Game")
            self._tabs.addTab(self._checks, "Checks")
            self._tabs.currentChanged.connect(self.refresh)
            self.setLayout(column(self._tabs))
        else:
            self.setLayout(column(self._checks))

    def refresh(self) -> None:
        if tracker := tracker_of(self.session.state.system):
            self._show_game(tracker)
        if self._tabs.currentWidget() is not self._game:
            self._checks.refresh()
        self._place_keys()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_keys()

    def _place_keys(self) -> None:
        """Lays the reminder of the keys over the free end of the tab bar, where it costs the rows no room."""
        bar = self._tabs.tabBar().sizeHint()
        left = max(bar.width() + 16, self.width() - self._keys.sizeHint().width())
        self._keys.setGeometry(left, 0, self.width() - left, bar.height())
        self._keys.raise_()
        has_rows = self._tabs.currentWidget() is self._game and isinstance(self._game.content, GamePage)
        self._keys.setVisible(has_rows)

    def reveal(self, subject: str) -> None:
        self._wanted = subject
        self._tabs.setCurrentIndex(0)
        self.refresh()

    def _show_game(self, tracker: Tracker) -> None:
        playing = list(in_play(self.session.state))
        if not playing:
            self._game.fill(self._invitation())
            return
        table = self._wanted if self._wanted in playing else playing[-1]
        page = self._game.content
        if isinstance(page, GamePage) and page.game_in_play.table == table:
            page.game_in_play.read()
            page.refresh()
        else:
            had_focus = holds_focus(self._game)
            page = GamePage(GameInPlay(self.session, tracker, table))
            self._game.fill(page)
            page.refresh()
            if had_focus:
                page.take_focus()

    def _invitation(self) -> QWidget:
        state = self.session.state
        checks = button("Roll a check", lambda: self._tabs.setCurrentWidget(self._checks))
        if not any(character.active for character in state.characters.values()):
            roster = button("Go to the roster", lambda: self.session.go(ROSTER), "primary")
            return empty_state("Nobody can play yet", f"Add a {state.system.noun} first.", roster, checks)
        return empty_state(
            "No game on the table",
            "Choose a line-up, and keep track here while you move the miniatures.\n"
            "When the game ends, its result form is already filled in.",
            button("Start a game", lambda: LineUpDialog(self.session).open(), "primary"),
            checks,
        )

    def _fills(self, character: Character, check: str) -> Mapping[str, Values]:
        if isinstance(page := self._game.content, GamePage):
            return page.game_in_play.tracker.fills(page.game_in_play.board, character, check)
        return self.session.state.system.fills(character, check)
