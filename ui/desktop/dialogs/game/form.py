"""Recording a game, inserting a forgotten one, or correcting one: all in the same form."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from manager.basics.errors import Refusal
from manager.basics.names import quoted
from manager.changes.ending import Ending
from manager.fields.compound import Counts
from manager.fields.field import Values
from manager.fields.shares import Shares
from manager.files.drafts import WRITE_UP
from manager.journal.entries import new_id
from manager.play.board import in_play
from manager.play.system import tracker_of
from manager.rules import common
from manager.rules.career import Game
from manager.rules.state import State
from ui.desktop.dialogs.character import CharacterDialog
from ui.desktop.dialogs.game.draft import Draft
from ui.desktop.dialogs.game.earned import EarnedDialog
from ui.desktop.dialogs.game.earnings import all_earnings, missing_in_words, playing_although_missing
from ui.desktop.dialogs.game.grid import ROW_HEIGHT, ResultsGrid
from ui.desktop.dialogs.game.guest import GuestDialog
from ui.desktop.dialogs.game.keys import KeysLine
from ui.desktop.dialogs.game.line_up import ABSENT, SURVIVED, usual_results
from ui.desktop.dialogs.game.model import NAME, ResultsModel
from ui.desktop.dialogs.game.objectives import objective_boxes, objectives_of
from ui.desktop.dialogs.game.rows import LISTS, NO_CREW, Kind, Row
from ui.desktop.dialogs.game.shares import SharesDialog
from ui.desktop.dialogs.game.switches import switch_boxes
from ui.desktop.dialogs.game.tally import TallyDialog
from ui.desktop.dialogs.game.widths import wanted_width
from ui.desktop.dialogs.preview import correct
from ui.desktop.dialogs.writing.forms import keep_draft, prose_editors, ready_to_edit
from ui.desktop.session.boards import read_board
from ui.desktop.session.navigation import GAMES
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, column, frame, literal, row
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.forms.dialog import ask
from ui.desktop.widgets.forms.form import Form
from ui.desktop.widgets.text_size import unscaled

_TALLEST_WRITE_UP = 126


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
        scenario: str = "",
        parent: QWidget | None = None,
    ) -> None:
        """It corrects `game`, or inserts a game `before` that number, or else records the next game.

        With the `game_id` of a game at the table, it is filled in from there, under `results` and `values`.
        `scenario` is the id of one that was played away from the Table view.
        """
        state = session.state
        changes_the_past = game is not None or before is not None
        action = "Preview…" if changes_the_past else "Record"
        super().__init__(parent or session.window, _title(state, game, before), action)
        self._session, self._game = session, game
        self._changes_the_past = changes_the_past
        if game:
            self._draft = Draft(state, game.id, game.number, game.results, game)
            stored = {field.key: getattr(game, field.key) for field in common.GAME}
            given = ready_to_edit(session, common.GAME, game.id, stored)
        else:
            ending = _ending(session, game_id)
            if ending:
                results, values = results or ending.results, {**ending.values, **(values or {})}
            line_up = usual_results(state, before) if results is None else results
            self._draft = Draft(state, game_id or new_id(), before or len(state.games) + 1, line_up)
            self._draft.scenario = scenario
            if ending:
                self._draft.take_up(ending)
            if ending and ending.loose_ends:
                words = Label(" ".join(ending.loose_ends), wrap=True)
                self.body.addWidget(frame(column(words, margins=10), "banner"))
            given = {"date": "" if before else date.today().isoformat(), **(values or {})}
        editors = prose_editors(session, common.GAME, _TALLEST_WRITE_UP)
        self._forms = {field.key: Form([field], given, editors=editors, pairs=False) for field in common.GAME}
        self.results = ResultsModel(self._draft)
        self.results.setParent(self)
        self.grid = ResultsGrid(self.results)
        is_planned = bool(game_id or scenario)
        if not changes_the_past and not is_planned:
            self._offer_the_table()
        self._warning = Label(role="error", wrap=True)
        keep_draft(session, self, WRITE_UP, game.id if game else "", self._forms["notes"])
        self._lay_out()
        self.results.edited.connect(self._show_earned)
        self.grid.counts_wanted.connect(self._tally)
        self.grid.occasional_wanted.connect(self._open_occasional)
        self._show_earned()

    def submit(self) -> bool:
        intent = self._draft.intent(self._edited() if self._game else self._values())
        if self._changes_the_past:
            correct(self._session, self, intent, self.finish)
            return False
        was_on_the_table = self._draft.game_id in in_play(self._session.state)
        effect = self._session.apply(intent)
        self.finish()
        if was_on_the_table:
            # The Table view would be left empty, or showing another game. The write-up comes next.
            self._session.go(GAMES, self._draft.game_id)
        EarnedDialog(self._session, self._draft.game_id, effect.released).open()
        return False

    def point_at(self, who: str) -> None:
        self.grid.point_at(Row(Kind.RESULT, who))

    def holds_typing(self) -> bool:
        return bool(self._edited()) or self._draft.is_edited

    def refused(self, refusal: Refusal) -> None:
        if refusal.field in self._forms:
            self._forms[refusal.field].point_at(refusal.field)
        elif place := self._draft.place_of(refusal):
            self.grid.point_at(place, refusal.field)
        super().refused(refusal)

    def _values(self) -> dict[str, Any]:
        return {key: form.values()[key] for key, form in self._forms.items()}

    def _edited(self) -> dict[str, Any]:
        return {key: value for form in self._forms.values() for key, value in form.edited().items()}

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
        """Gives way to a form that is filled in from the table, and keeps the title and write-up as typed."""
        values = self._edited()
        self.finish()
        GameDialog(self._session, game_id=table, values=values).open()

    def _lay_out(self) -> None:
        """The title shares a line with the date, and the ending with the write-up, to leave the grid room."""
        banners, forms = self.body.count(), self._forms
        head = row(forms["title"], forms["date"], spacing=16)
        head.setStretch(0, 1)
        tail = row(column(forms["ending"], *switch_boxes(self.results), None), forms["notes"], spacing=16)
        keys = KeysLine(self.results)
        self.grid.cells.list_opened.connect(keys.show_for_list)
        self.body.addLayout(head)
        new_column = button("Add a column…", self._add_column, "link")
        under = row(keys, None, column(new_column, None))
        self.body.addLayout(listing := column(self.grid, under, self._warning, spacing=6), 1)
        listing.setStretch(0, 1)
        objectives = objectives_of(self._draft)
        if objectives:
            self.body.addLayout(objective_boxes(self._draft, objectives))
        self.body.addLayout(tail)
        for tool in self._tools():
            self.extras.addWidget(tool)
        rows = max(4, self.results.rowCount() + 1) + (len(objectives) + 1) // 2
        self.fit(wanted_width(self.results), 385 + 60 * banners + ROW_HEIGHT * rows)
        forms["title"].point_at("title")

    def _tools(self) -> list[QPushButton]:
        loot, menu = (
            button("More…" if self._draft.occasional else "Found or lost…", role="small"),
            QMenu(self),
        )
        menu.aboutToShow.connect(partial(self._offer_lists, menu))
        loot.setMenu(menu)
        return [
            button("All survived", partial(self._set_everybody, SURVIVED), "small"),
            button("All absent", partial(self._set_everybody, ABSENT), "small"),
            loot,
            button("+ Recruit", self._recruit, "small", "Add a recruit found in this game"),
            button("+ Guest", self._add_guest, "small", "Add a guest, for this game only"),
        ]

    def _offer_lists(self, menu: QMenu) -> None:
        """Fills the menu with the lists of whoever the cursor is on, and of their crew's stash."""
        menu.clear()
        current = self.grid.current
        holders = (current.who, self._draft.line_up.crew_of(current.who)) if current else ()
        for holder in dict.fromkeys(holder for holder in holders if holder != NO_CREW):
            for each in (Row(kind, holder) for kind in LISTS):
                menu.addAction(literal(self._draft.spoils.label(each)), partial(self.grid.open_list, each))
        if current and current.who in self._draft.line_up:
            menu.addSeparator()
            for kind, rare in self._draft.occasional.items():
                wanted = partial(self.grid.occasional_wanted.emit, Row(kind, current.who), True)
                menu.addAction(f"{rare.title}…", wanted)
        if menu.isEmpty():
            menu.addAction("Choose somebody in the list first").setEnabled(False)

    def _show_earned(self) -> None:
        """Fills the Earns column with what the results, as they stand, would bring."""
        line_up = self._draft.line_up
        self._warning.tell(playing_although_missing(line_up))
        try:
            effect = self._session.campaign.preview(self._draft.intent({}))
        except Refusal as refusal:
            self.problem.tell(str(refusal) if any(line_up.results().values()) else "")
            self.results.show_earned(missing_in_words(line_up))
            return
        self.problem.hide()
        self.results.show_earned(
            all_earnings(line_up, effect, self._draft.game_id) | missing_in_words(line_up)
        )

    def _add_column(self) -> None:
        from ui.desktop.dialogs.game.new_column import ask_for_a_column

        ask_for_a_column(self._session, self, self._take_column)

    def _take_column(self) -> None:
        """Makes room for it, and puts the cursor in its first cell."""
        self._draft.follow(self._session.state)
        field = self.results.take_new_columns()
        self.fit(max(wanted_width(self.results), unscaled(self.width())), unscaled(self.height()))
        if field:
            whose = Kind.CREW if field in self.results.crew_tallies else Kind.RESULT
            if first := next((each for each in self.results.rows if each.kind is whose), None):
                self.grid.point_at(first, field.key)

    def _set_everybody(self, outcome: str) -> None:
        with self.results.changing() as draft:
            draft.line_up.set_all(outcome)
        self.grid.setFocus()

    def _recruit(self) -> None:
        dialog = CharacterDialog(self._session, parent=self)
        dialog.saved.connect(self._take_in)
        dialog.open()

    def _take_in(self, recruit: str) -> None:
        with self.results.changing() as draft:
            draft.follow(self._session.state)
            draft.line_up.join(recruit)
        self.point_at(recruit)

    def _add_guest(self) -> None:
        current = self.grid.current
        crew = self._draft.line_up.crew_of(current.who) if current else NO_CREW
        dialog = GuestDialog(self, self.results, self._draft.state.holder_name(crew) if crew else "")
        dialog.joined.connect(self.point_at)
        dialog.open()

    def _open_occasional(self, place: Row, new: bool) -> None:
        rare, who = self._draft.occasional[place.kind], place.who
        if isinstance(field := rare.fields[0], Shares):
            SharesDialog(self._session, self, self.results, field, who, new=new).open()
            return

        def save(values: Values) -> None:
            with self.results.changing() as draft:
                for key, value in values.items():
                    draft.line_up.set_value(who, key, value)

        fields = [replace(each, section="") for each in rare.fields]
        values = {each.key: self._draft.line_up.value(who, each.key, each.default) for each in fields}
        ask(self, f"{rare.title} for {self._draft.state.characters[who].name}", fields, save, values, "Done")

    def _tally(self, index: QModelIndex) -> None:
        field = self.results.field(index)
        assert isinstance(field, Counts)
        title = f"{field.label}: {index.siblingAtColumn(NAME).data()}"
        dialog = TallyDialog(self._session, self, title, field, index.data(Qt.ItemDataRole.EditRole))
        dialog.finished.connect(lambda: self._draft.follow(self._session.state))
        dialog.counted.connect(lambda counts: self.results.setData(index, counts))
        dialog.open()


def _ending(session: Session, table: str | None) -> Ending | None:
    """What the table knows, if a game with this id is on it."""
    if table is None or table not in in_play(session.state):
        return None
    tracker = tracker_of(session.state.system)
    assert tracker, "only a game with a tracker can be on the table"
    return Ending.of(read_board(session, tracker, table), tracker)


def _title(state: State, game: Game | None, before: int | None) -> str:
    if game:
        return f"Correct game {game.number}"
    return f"Insert game {before}" if before else f"Record game {len(state.games) + 1}"
