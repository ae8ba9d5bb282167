"""The campaign's timeline: every game, event and change of rule, and every way to correct them."""

from collections import defaultdict
from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from manager.basics.dates import show_date
from manager.basics.english import capital, dotted
from manager.basics.names import search_key
from manager.changes.games import delete_game, move_game
from manager.fields.simple import Whole
from manager.holdings.events import TRANSFER
from manager.notebook.scenarios import Scenario, planned
from manager.replay.differences import Area
from manager.replay.replay import all_events
from manager.rules.career import Event, Game
from manager.rules.in_force.rule_changes import RuleChange
from manager.rules.sheets.game import crew_then, game_blocks, victors
from manager.rules.state import State
from ui.desktop.dialogs.chat import actions as chat
from ui.desktop.dialogs.events import event_row
from ui.desktop.dialogs.game.form import GameDialog
from ui.desktop.dialogs.preview import correct, offer_correction
from ui.desktop.dialogs.rule_changes import change_buttons, change_in_words
from ui.desktop.dialogs.writing.actions import plan_game
from ui.desktop.session.navigation import ROSTER
from ui.desktop.session.session import Session
from ui.desktop.views.game_log import from_the_table
from ui.desktop.views.notebook.parts import backlinks, write_up
from ui.desktop.views.scenario_page import as_played, scenario_line, scenario_page
from ui.desktop.views.view import View
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import (
    Label,
    Part,
    Slot,
    button,
    column,
    empty_state,
    frame,
    row,
    scrolling,
    search_box,
    section,
)
from ui.desktop.widgets.forms.dialog import FormDialog
from ui.desktop.widgets.lists import Line, LineList

_BEGINNING = "beginning"
"""The key of the row for what happened before the first game."""
_HOW_TO_BEGIN = "After a game, record who came back. To prepare one first, choose “Plan a game”."


class GamesView(View):
    """The scenarios to play, then the games and changes of rule from the latest, beside the chosen page."""

    shows = Area.ROSTER | Area.TIMELINE | Area.BOOK

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._latest = ""
        self._changes: dict[str, RuleChange] = {}
        self._search = search_box("Search the games", lambda text: self.refresh())
        self.list = LineList("Games")
        self._detail = Slot()
        self._planned: dict[str, Scenario] = {}
        self._plan = button("Plan a game", lambda: plan_game(session))
        top = row(self._search, self._plan, margins=(14, 16, 14, 4))
        panel = frame(column(top, self.list), "panel")
        self.split(panel, scrolling(self._detail), 380)
        self.setFocusProxy(self.list)
        self.list.chosen.connect(self._show)
        self.list.activated.connect(self._edit_current)

    def refresh(self) -> None:
        state, wanted = self.session.state, search_key(self._search.text())
        games = [
            game for game in reversed(state.games) if not wanted or wanted in search_key(_words(game, state))
        ]
        held = defaultdict[str | None, set[str]](set)
        for each in state.held:
            is_a_result = each.game is not None and each.event is None
            if is_a_result and each.character:
                held[each.game].add(each.character)
        self._changes = {change.id: change for change in reversed(state.book.changes)}
        changes = [(change.start.after, _change_line(change, state)) for change in self._changes.values()]
        placed = [
            (after, line) for after, line in changes if wanted in search_key(f"{line.title} {line.text}")
        ]
        placed += [(game.number, _line(game, state, held[game.id])) for game in games]
        # The sort is stable, so a change stays above the game that it followed.
        lines = [line for _, line in sorted(placed, key=lambda each: -each[0])]
        if lines and not wanted:
            lines.append(Line(_BEGINNING, "Before the first game", "How it all began", dimmed=True))
        self._planned = {each.id: each for each in planned(state)}
        self._plan.setEnabled(self.session.editable)
        coming = (scenario_line(each, is_next=self._is_next(key)) for key, each in self._planned.items())
        lines[:0] = [line for line in coming if wanted in search_key(f"{line.title} {line.text} {line.note}")]
        latest = state.last_game or ""
        # A game that has just become the latest is chosen. Otherwise the choice stays where it is.
        self.list.show_lines(lines, latest if latest != self._latest else "")
        self._latest = latest

    def reveal(self, subject: str) -> None:
        self._search.clear()
        played_in = (game.id for game in self.session.state.games if subject and game.scenario == subject)
        self.list.choose(next(played_in, subject))

    def _is_next(self, key: str) -> bool:
        return key == next(iter(self._planned))

    def _edit_current(self) -> None:
        if self.list.key in self._planned:
            if self.session.editable:
                plan_game(self.session, self.list.key)
            return
        is_a_game = self.list.key != _BEGINNING and self.list.key not in self._changes
        if is_a_game and self.session.editable:
            GameDialog(self.session, self.session.state.game(self.list.key)).open()

    def _show(self, key: str) -> None:
        if key == _BEGINNING:
            head = column(Label("Before the first game", "title", wrap=True), row(self._look_back(0), None))
            self._detail.fill(self._page(head, (), 0))
        elif key in self._planned:
            self._detail.fill(scenario_page(self.session, self._planned[key], is_next=self._is_next(key)))
        elif key in self._changes:
            self._detail.fill(_change_page(self.session, self, self._changes[key]))
        elif key:
            game = self.session.state.game(key)
            played = lay_out(game_blocks(game, self.session.state))
            body: tuple[Part, ...] = (
                played,
                *from_the_table(self.session, game),
                write_up(self.session, game),
            )
            foot = *as_played(self.session, game), *backlinks(self.session, game.id)
            self._detail.fill(self._page(self._head(game), body, game.number, foot))
        elif self._search.text():
            self._detail.fill(
                empty_state("No game matches", "Search by title, ending, write-up, crew or who played.")
            )
        else:
            record = button("Record the first game", lambda: GameDialog(self.session).open())
            self._detail.fill(empty_state("No games yet", _HOW_TO_BEGIN, record))

    def _page(
        self, head: QLayout, body: tuple[Part, ...], number: int, foot: tuple[Part, ...] = ()
    ) -> QLayout:
        """What followed the game of this number comes between its `body` and its `foot`."""
        events = [event for event in all_events(self.session.state) if event.after == number]
        followed: list[Part] = []
        parts = {
            "Found and lost": [event for event in events if _is_loot(event)],
            "Afterwards" if number else "At first": [event for event in events if not _is_loot(event)],
        }
        for title, theirs in parts.items():
            if theirs:
                rows = (event_row(self.session, self, event, named=True) for event in theirs)
                part = frame(column(section(title), *rows))
                part.setEnabled(self.session.editable)
                followed.append(part)
        return column(head, *body, *followed, *foot, None, spacing=18, margins=(26, 20, 26, 24))

    def _head(self, game: Game) -> QLayout:
        edit, more = button("Correct…", self._edit_current), button("More…", name="More for this game")
        more.setMenu(self._menu(game, more))
        for each in (edit, more):
            each.setEnabled(self.session.editable)
        verdict = victors(game, self.session.state)
        return column(
            Label(game.title or f"Game {game.number}", "title", wrap=True),
            Label(dotted(f"Game {game.number}", show_date(game.date), game.ending), "muted", wrap=True),
            *([Label(verdict, "strong", wrap=True)] if verdict else []),
            row(edit, self._look_back(game.number), more, None, margins=(0, 8, 0, 0)),
            spacing=0,
        )

    def _look_back(self, number: int) -> QWidget:
        def look() -> None:
            self.session.look_back(number)
            self.session.go(ROSTER)

        return button("The roster then", look)

    def _menu(self, game: Game, parent: QWidget) -> QMenu:
        session = self.session
        menu = QMenu(parent)
        menu.addAction(chat.TITLE, partial(chat.copy_result, session, game.id))
        menu.addSeparator()
        menu.addAction(
            "Insert a forgotten game before this…", lambda: GameDialog(session, before=game.number).open()
        )
        menu.addAction("Move…", lambda: _MoveDialog(session, game).open())
        menu.addSeparator()
        menu.addAction("Delete…", partial(offer_correction, session, self, delete_game(game.id)))
        return menu


class _MoveDialog(FormDialog):
    """Asks for a game's new place in the order of games."""

    def __init__(self, session: Session, game: Game) -> None:
        place = Whole("to", "Make it game", minimum=1, maximum=len(session.state.games), required=True)
        super().__init__(session.window, f"Move {game.name}", (place,), {"to": game.number}, "Preview…")
        self._session, self._game = session, game

    def submit(self) -> bool:
        correct(self._session, self, move_game(self._game.id, self.form.parsed()["to"]), self.finish)
        return False


def _change_line(change: RuleChange, state: State) -> Line:
    return Line(change.id, "Change of rule", change_in_words(change, state), change.start.words, dimmed=True)


def _change_page(session: Session, parent: QWidget, change: RuleChange) -> QLayout:
    title = Label("Change of rule", "title", wrap=True)
    start = Label(
        f"{capital(change.start.words)}. What was played before keeps the old rule.", "muted", wrap=True
    )
    buttons = row(*change_buttons(session, parent, change, role=""), None, margins=(0, 8, 0, 0))
    what = Label(change_in_words(change, session.state), "large", wrap=True)
    return column(column(title, start, buttons, spacing=0), what, None, spacing=18, margins=(26, 20, 26, 24))


def _is_loot(event: Event) -> bool:
    return event.kind == TRANSFER.key and bool(event.values["game"])


def _words(game: Game, state: State) -> str:
    """All that a search can find a game by."""
    played = game.results.keys() & state.characters.keys()
    names = (f"{state.characters[who].name} {crew_then(who, game, state)}" for who in played)
    return " ".join((game.name, show_date(game.date), game.ending, game.notes, *names))


def _line(game: Game, state: State, held: set[str]) -> Line:
    """A game's row in the list. `held` has the ids of those whose results in it are held."""
    counting = (state.characters.keys() & game.results.keys()) - held
    outcomes = [game.results[who].get("outcome") for who in counting]
    died = outcomes.count("died")
    text = dotted(
        f"{len(outcomes) - died} survived",
        f"{died} died" if died else "",
        f"{len(held)} held" if held else "",
        victors(game, state),
    )
    return Line(game.id, f"{game.number}.  {game.title or 'Untitled'}", text, show_date(game.date))
