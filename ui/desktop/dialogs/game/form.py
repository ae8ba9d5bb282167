"""Recording a game, inserting a forgotten one, or correcting one: all in the same form."""

from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import Any

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QWidget

from manager.basics.errors import Refusal
from manager.basics.names import quoted
from manager.changes.games import amend_game, record_game
from manager.fields.compound import Counts
from manager.fields.field import Values
from manager.journal.entries import new_id
from manager.play.board import in_play
from manager.play.system import tracker_of
from manager.rules import common
from manager.rules.career import Game
from manager.rules.state import Intent, State
from ui.desktop.dialogs.character import CharacterDialog
from ui.desktop.dialogs.game.earned import EarnedDialog
from ui.desktop.dialogs.game.earnings import earnings
from ui.desktop.dialogs.game.grid import ResultsGrid
from ui.desktop.dialogs.game.results import ResultsModel
from ui.desktop.dialogs.game.tally import TallyDialog
from ui.desktop.dialogs.preview import correct
from ui.desktop.session.boards import read_board, title_of
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, frame, row
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.forms.form import Form

_KEYS = "S survived, D died, A absent. Enter saves."


class GameDialog(Dialog):
    """A game's title and date over a grid of results. A change to the past is previewed first."""

    def __init__(
        self,
        session: Session,
        game: Game | None = None,
        *,
        before: int | None = None,
        game_id: str | None = None,
        results: Mapping[str, Values] | None = None,
        values: Values | None = None,
        parent: QWidget | None = None,
    ) -> None:
        """It corrects `game`, or inserts a game `before` that number, or else records the next game.

        A game that was played in the Table view brings its `game_id`, `results` and `values`.
        """
        state = session.state
        changes_the_past = game is not None or before is not None
        action = "Preview…" if changes_the_past else "Record"
        super().__init__(parent or session.window, _title(state, game, before), action)
        self._session, self._game, self._before = session, game, before
        self._changes_the_past = changes_the_past
        if game:
            self._id, line_up = game.id, game.results
            given = {field.key: getattr(game, field.key) for field in common.GAME}
        else:
            self._id = game_id or new_id()
            line_up = _line_up(state, before) if results is None else results
            given = {"date": "" if before else date.today().isoformat(), **(values or {})}
        self._head, self._tail = Form(common.GAME[:2], given), Form(common.GAME[2:], given)
        self.results = ResultsModel(state, line_up, everybody=changes_the_past)
        self.results.setParent(self)
        self._untouched = repr(self.results.results())
        self.grid = ResultsGrid(self.results)
        if not changes_the_past and game_id is None:
            self._offer_the_table()
        self._lay_out()
        self.results.edited.connect(self._show_earned)
        self.grid.counts_wanted.connect(self._tally)
        self._show_earned()

    def submit(self) -> bool:
        if self._changes_the_past:
            correct(self._session, self, self._intent(), self.finish)
            return False
        effect = self._session.apply(self._intent())
        self.finish()
        EarnedDialog(self._session, self._id, effect.released).open()
        return False

    def point_at(self, who: str) -> None:
        place = [character.id for character in self.results.characters].index(who)
        self.grid.setCurrentIndex(self.grid.currentIndex().siblingAtRow(place))
        self.grid.setFocus()

    def holds_typing(self) -> bool:
        return bool(self._edited()) or repr(self.results.results()) != self._untouched

    def refused(self, refusal: Refusal) -> None:
        super().refused(refusal)
        for form in (self._head, self._tail):
            form.point_at(refusal.field)

    def _edited(self) -> dict[str, Any]:
        return self._head.edited() | self._tail.edited()

    def _offer_the_table(self) -> None:
        """Offers to end the latest game on the table. Recorded afresh, it would be counted twice."""
        playing = in_play(self._session.state)
        if not playing:
            return
        table, values = list(playing.items())[-1]
        words = Label(f"{quoted(values['name'])} is still on the table, with its results so far.", wrap=True)
        layout = row(words, button("End that game", partial(self._end, table)), margins=(14, 6, 6, 6))
        layout.setStretch(0, 1)
        self.body.addWidget(frame(layout, "banner"))

    def _end(self, table: str) -> None:
        """Gives way to a form that is filled in from the table, and keeps the title and notes typed here."""
        session = self._session
        tracker = tracker_of(session.state.system)
        assert tracker, "only a game with a tracker can be on the table"
        board = read_board(session, tracker, table)
        values = {"title": title_of(board), **self._edited()}
        self.finish()
        GameDialog(session, game_id=table, results=tracker.results(board), values=values).open()

    def _lay_out(self) -> None:
        banners = self.body.count()
        tallies = any(isinstance(field, Counts) for field in self.results.fields)
        keys = Label(_KEYS + (" Space opens a tally." if tallies else ""), "small", wrap=True)
        tools = row(
            keys,
            button("All survived", lambda: self._set_everybody("survived"), "small"),
            button("All absent", lambda: self._set_everybody("absent"), "small"),
            button("+ Recruit", self._recruit, "small", "Add a recruit found in this game"),
        )
        tools.setStretch(0, 1)
        self.body.addWidget(self._head)
        self.body.addWidget(self.grid, 1)
        self.body.addLayout(tools)
        self.body.addWidget(self._tail)
        self.fit(980 if tallies else 760, 440 + 60 * banners + 42 * max(4, self.results.rowCount()))
        self._head.point_at("title")

    def _intent(self, *, with_values: bool = True) -> Intent:
        """What the form would save. `with_values` adds the title, date and notes to the results."""
        results = self.results.results()
        if self._game:
            edited = self._edited() if with_values else {}
            changed = {
                who: result for who, result in results.items() if result != self._game.results.get(who)
            }
            return amend_game(self._id, changed, edited)
        values = self._head.values() | self._tail.values() if with_values else {}
        present = {who: result for who, result in results.items() if result}
        return record_game(present, values, before=self._before, game_id=self._id)

    def _show_earned(self) -> None:
        """Fills the Earns column with what the results, as they stand, would bring."""
        playing = [who for who, result in self.results.results().items() if result]
        try:
            effect = self._session.campaign.preview(self._intent(with_values=False))
        except Refusal as refusal:
            self.problem.tell(str(refusal) if playing else "")
            self.results.show_earned({})
            return
        self.problem.hide()
        after = effect.after
        played = (after.characters[who] for who in playing if who in after.characters)
        self.results.show_earned(
            {character.id: earnings(character, after, self._id, effect.released) for character in played}
        )

    def _set_everybody(self, outcome: str) -> None:
        self.results.set_everybody(outcome)
        self.grid.setFocus()

    def _recruit(self) -> None:
        dialog = CharacterDialog(self._session, parent=self)
        dialog.saved.connect(lambda who: self.results.join(self._session.state.characters[who]))
        dialog.saved.connect(self.point_at)
        dialog.open()

    def _tally(self, index: QModelIndex) -> None:
        field = self.results.field(index)
        assert isinstance(field, Counts)
        title = f"{field.label}: {self.results.characters[index.row()].name}"
        dialog = TallyDialog(self._session, self, title, field, index.data(Qt.ItemDataRole.EditRole))
        dialog.finished.connect(lambda: self.results.follow(self._session.state))
        dialog.counted.connect(lambda counts: self.results.setData(index, counts))
        dialog.open()


def _title(state: State, game: Game | None, before: int | None) -> str:
    if game:
        return f"Correct game {game.number}"
    return f"Insert game {before}" if before else f"Record game {len(state.games) + 1}"


def _line_up(state: State, before: int | None) -> dict[str, Values]:
    """The results to start from: for those who came back from the game before, or else for all the active."""
    earlier = state.games[: before - 1] if before else state.games
    active = [character for character in state.characters.values() if character.active]
    last_players = earlier[-1].results if earlier else {}
    returning = [character for character in active if character.id in last_players]
    return {character.id: {} if before else character.next_result() for character in returning or active}
