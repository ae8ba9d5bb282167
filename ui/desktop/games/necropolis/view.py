"""The Stalking view: a campaign's plans, each to prepare, run and replay."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QPushButton, QStackedWidget, QTabBar, QWidget

from manager.basics.english import dotted
from manager.changes.in_force import book
from manager.fields.field import Values
from manager.games.necropolis.play.pairing import game_of, pairs
from manager.games.necropolis.stalking.catalogue import (
    PLAN_NAME,
    PLANS,
    SavedPlan,
    add_plan,
    campaign_kinds,
    edit_plan,
    saved_plan,
)
from manager.games.necropolis.stalking.edits import Edit
from manager.games.necropolis.stalking.grid import steps_diagonally
from manager.games.necropolis.stalking.hunt import (
    Hunt,
    Seen,
    latest_hunt,
    replay_hunts,
    seen_by_players,
    watchable,
)
from manager.games.necropolis.stalking.photos import saved_photo, set_photo
from manager.games.necropolis.stalking.plan import Plan
from manager.replay.differences import Area
from ui.desktop.games.necropolis.begin import BeginPage
from ui.desktop.games.necropolis.kept import KeptHunt
from ui.desktop.games.necropolis.players import PlayersWindow, Showing
from ui.desktop.games.necropolis.prepare import PreparePane
from ui.desktop.games.necropolis.replay import ReplayPane
from ui.desktop.games.necropolis.run import RunPane
from ui.desktop.games.necropolis.solo import SoloPane
from ui.desktop.games.necropolis.table_form import TableDialog
from ui.desktop.session.navigation import PRINT
from ui.desktop.session.session import Session
from ui.desktop.views.view import View
from ui.desktop.widgets.controls import button, column, empty_state, frame, line, row
from ui.desktop.widgets.forms.dialog import ask
from ui.desktop.widgets.forms.editor import ComboBox
from ui.desktop.widgets.text_size import keep_scaled

PREPARE, RUN, REPLAY = range(3)
_DEPLOYED_AFRESH = "Gravebook deploys the Stalkers unseen, wherever they stand here"


class StalkingView(View):
    """A choice of plans, over a tab for each thing that is done with one. Esc hides it from the players."""

    shows = Area.BOOK | Area.MOVES | Area.TIMELINE

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._id = self._shown = ""
        self._covered = False
        self._in_games: set[str] = set()
        """The keys of the hunts that are part of a game at the table, to notice a new one."""
        self.kept = KeptHunt(session)
        self._picture = lru_cache(maxsize=1)(session.picture)
        self.players: PlayersWindow | None = None
        self.prepare = PreparePane(
            self._edit,
            lambda photo: session.apply(set_photo(self._id, photo)),
            lambda: saved_photo(session.state, self._id, session.picture),
        )
        self.run, self.solo, self.replay = RunPane(session), SoloPane(session), ReplayPane()
        self._plans, self._tabs = ComboBox(), QTabBar(drawBase=False, expanding=False)
        self._uncover = button("Show the board", lambda: self._cover(False), "primary")
        self._no_hunt = BeginPage(session, lambda: self._tabs.setCurrentIndex(REPLAY))
        self._not_yet = empty_state(
            "The hunt is still on",
            "Gravebook shows its moves here once the hunt has ended.",
        )
        self._no_replay = empty_state(
            "Nothing to replay", "Run a hunt on this plan, and it will be kept here."
        )
        self._no_plan = empty_state(
            "No stalking plans yet",
            "Give the size of your table, mark where the opponents start, and print the kit.",
            button("New plan…", self._ask_for_plan, "primary"),
        )
        self._screen = empty_state("The board is hidden", "The hunt goes on as you left it.", self._uncover)
        self._panes = _stack(
            self.prepare, self.run, self.solo, self.replay, self._no_hunt, self._no_replay, self._not_yet
        )
        self._desk = frame(column(self._header(), line(), self._panes, spacing=0))
        self._pages = _stack(self._desk, self._no_plan, self._screen, self.kept)
        self.setLayout(column(self._pages))
        self._plans.activated.connect(lambda: self.reveal(self._plans.currentData()))
        self._tabs.currentChanged.connect(self.refresh)
        self._no_hunt.begun.connect(self._focus_the_board)
        self.replay.moved.connect(self._replay_moved)
        # An undo in another view must reach the second screen too.
        session.changed.connect(self._tell_players)
        QShortcut(QKeySequence("Esc"), self, lambda: self._cover(True))

    def reveal(self, subject: str) -> None:
        """Shows a plan, or the hunt of a recorded game."""
        is_a_game = subject in self.session.state.ledger.games
        self.kept.game = subject if is_a_game else ""
        self._id = self._id if is_a_game else subject
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        """The side bar leads back to the plans, and not to the replay that was last watched."""
        super().hideEvent(event)
        if self.kept.game and not event.spontaneous():
            self.kept.game = ""
            self.refresh()

    def refresh(self) -> None:
        self._turn_to_a_new_game()
        plans = self.session.state.book.options(PLANS.key)
        self._plans.clear()
        for plan in plans:
            self._plans.addItem(plan.label, plan.key)
        if plans:
            self._plans.setCurrentIndex(max(0, self._plans.findData(self._id)))
            self._id = self._plans.currentData()
            self._show_plan(saved_plan(self.session.state, self._id))
        uncovered: QWidget = self._desk if plans else self._no_plan
        if self.kept.refresh():
            uncovered = self.kept
        self._pages.setCurrentWidget(self._screen if self._covered else uncovered)
        self._tell_players()

    def _turn_to_a_new_game(self) -> None:
        """Playing a scenario begins a hunt, which is then the one to show."""
        running = pairs(self.session.state, self.session.moves).values()
        for each in running:
            if each.key not in self._in_games:
                self._id, self._shown = each.plan, ""
        self._in_games = {each.key for each in running}

    def _header(self) -> QWidget:
        self._plans.setAccessibleName("Plan")
        self._plans.setProperty("role", "name")
        keep_scaled(self._plans.setMaximumWidth, 420)
        self._tabs.setAccessibleName("Stage")
        for title in ("Prepare", "Run", "Replay"):
            self._tabs.addTab(title)
        more = _menu_button(
            "More…",
            ("Rename…", self._ask_for_name),
            ("Duplicate", self._duplicate),
            ("Remove", lambda: self.session.attempt(book.remove_item(PLANS.key, self._id))),
        )
        printing = button("Print the kit", lambda: self.session.go(PRINT, self._id))
        top = row(self._plans, button("New plan…", self._ask_for_plan), more, None, printing)
        top.setStretch(0, 3)
        screens = (
            button("Players’ window", self._open_players, "small"),
            button("Hide the board (Esc)", lambda: self._cover(True), "small"),
        )
        return frame(column(top, row(self._tabs, None, *screens), spacing=4, margins=(18, 14, 14, 0)))

    def _show_plan(self, saved: SavedPlan) -> None:
        state, photo = self.session.state, self._photo(saved)
        hunts = replay_hunts(self.session.moves(saved.id))
        running = hunts[-1][-1] if hunts and not hunts[-1][-1].over else None
        self.prepare.show_plan(saved.plan, steps_diagonally(state.book.rulings), campaign_kinds(state), photo)
        for pane in (self.run, self.solo, self.replay):
            pane.board.diagonal = steps_diagonally(state.book.rulings)
        if saved.id != self._shown:
            self._shown = saved.id
            self.prepare.start()
            self._tabs.setCurrentIndex(RUN if running else PREPARE)
        tab = self._tabs.currentIndex()
        shown: QWidget = self.prepare
        if tab == RUN:
            shown = self._run_page(saved, running, photo, was_hunted=bool(hunts))
        elif tab == REPLAY:
            shown = self._replay_page(hunts, photo)
        elif saved.temperament:
            self.prepare.summary.setText(dotted(saved.plan.summary, _DEPLOYED_AFRESH))
        if shown is not self.replay:
            self.replay.stop_sharing()
        self._panes.setCurrentWidget(shown)

    def _run_page(
        self, saved: SavedPlan, hunt: Hunt | None, photo: bytes | None, *, was_hunted: bool
    ) -> QWidget:
        if hunt is None:
            self._no_hunt.show_plan(saved, was_hunted=was_hunted)
            return self._no_hunt
        game = game_of(saved.id, self.session.state, self.session.moves)
        if hunt.solo:
            self.solo.show_hunt(saved.id, hunt, photo, game)
            return self.solo
        self.run.show_hunt(saved, hunt, photo, game)
        return self.run

    def _replay_page(self, hunts: list[list[Hunt]], photo: bytes | None) -> QWidget:
        if open_to_view := watchable(hunts):
            self.replay.show_hunts(open_to_view, photo)
            return self.replay
        return self._not_yet if hunts else self._no_replay

    def _photo(self, saved: SavedPlan) -> bytes | None:
        photo = self._picture(saved.photo) if saved.photo else None
        if photo is None:
            # The file may only be away for a moment.
            self._picture.cache_clear()
        return photo

    def _edit(self, edit: Edit, did: str) -> None:
        self.session.apply(edit_plan(self._id, edit, did))

    def _ask_for_plan(self) -> None:
        def save(plan: Plan, name: str) -> None:
            self.reveal(self.session.apply(add_plan(name, plan)).change.subject)

        TableDialog(self, "New plan", "Create", save, name="").open()

    def _ask_for_name(self) -> None:
        plan, name = self._id, self._plans.currentText()

        def save(values: Values) -> None:
            self.session.apply(book.edit_item(PLANS.key, plan, values, f"Renamed the plan {name}"))

        ask(self, "Rename the plan", (PLAN_NAME,), save, {"name": name})

    def _duplicate(self) -> None:
        if effect := self.session.attempt(book.duplicate_item(PLANS.key, self._id)):
            self.reveal(effect.change.subject)

    def _focus_the_board(self) -> None:
        pane = self.solo if self._panes.currentWidget() is self.solo else self.run
        pane.board.setFocus()

    def _cover(self, covered: bool) -> None:
        """Hides or shows the board. Esc only hides, so that two presses in a hurry give nothing away."""
        self._covered = covered
        self.session.announce("")
        self.refresh()
        if covered:
            self._uncover.setFocus()

    def _open_players(self) -> None:
        if self.players is None:
            self.players = PlayersWindow(self)
            self.players.escaped.connect(lambda: self._cover(True))
        self.players.show()
        self._tell_players()

    def _replay_moved(self) -> None:
        if self.replay.shared:
            self._open_players()
        else:
            self._tell_players()

    def _tell_players(self) -> None:
        if self.players is None or self.players.isHidden():
            return
        if self._id not in self.session.state.book.items[PLANS.key]:
            self.players.close()
            return
        saved = saved_plan(self.session.state, self._id)
        hunt = latest_hunt(self.session.moves(saved.id))
        if hunt and (game := game_of(saved.id, self.session.state, self.session.moves)):
            hunt = replace(hunt, turn=game.turn)
        seen = Showing.of(seen_by_players(hunt) if hunt else Seen(saved.plan.public()))
        replayed = self.replay.shared if hunt and hunt.over else None
        self.players.area.board.diagonal = steps_diagonally(self.session.state.book.rulings)
        self.players.display(saved.name, replayed or seen, self._photo(saved))


def _stack(*pages: QWidget) -> QStackedWidget:
    stack = QStackedWidget()
    for page in pages:
        stack.addWidget(page)
    return stack


def _menu_button(title: str, *commands: tuple[str, Callable[[], object]]) -> QPushButton:
    made = button(title)
    menu = QMenu(made)
    for words, act in commands:
        menu.addAction(words, act)
    made.setMenu(menu)
    return made
