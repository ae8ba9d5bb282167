"""After a game: who won, what was found, and who earned what, with their rolls and picks at hand."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import starmap

from PySide6.QtWidgets import QHBoxLayout, QLayout

from manager.basics.english import capital, counted, dotted, listed
from manager.replay.replay import all_events
from manager.rules.career import Event
from manager.rules.character import Character
from manager.rules.held import Held
from manager.rules.rulebook.due import Chance, brought_by, due_for
from manager.rules.rulebook.storage import RULEBOOK_EVENT_KEYS
from manager.rules.sheets.crew import scores
from manager.rules.sheets.game import earnings, victors
from manager.rules.standings import Crew, crews_in
from ui.desktop.dialogs.accounts.actions import title_of_all, work_through
from ui.desktop.dialogs.character_actions import choose
from ui.desktop.dialogs.chat import actions as chat
from ui.desktop.session.session import Session
from ui.desktop.widgets.avatars import Avatar
from ui.desktop.widgets.controls import Label, Slot, button, column, row, scrolling, section
from ui.desktop.widgets.dialogs import Dialog


class EarnedDialog(Dialog):
    """A row for each character who played, with a button for those who have a pick to spend.

    Under a rulebook the crews have rows too, and Enter goes through all that it leaves due.
    """

    def __init__(self, session: Session, game_id: str, released: Sequence[Held]) -> None:
        """`released` is what was held until this game made it legal."""
        game = session.state.game(game_id)
        super().__init__(session.window, f"Recorded {game.name}", "Done", cancel="Later")
        self._session, self._game, self._released = session, game, released
        self._slot, state = Slot(), session.state
        if won := victors(game, state):
            self.body.addWidget(Label(won, "strong", wrap=True))
        loot = (each.event for each in state.holdings.transfers if each.game == game.id)
        self._loot = [capital(state.describe(event)) for event in loot]
        self.body.addWidget(scrolling(self._slot))
        crews = dict.fromkeys(crews_in(game, state) if state.statements else ())
        self._crews = [crew for crew in crews if crew]
        self._holders = [*game.results, *self._crews]
        self._roll_all = button("Roll all", self._roll_everything)
        self.extras.addWidget(self._roll_all)
        self.extras.addWidget(button(chat.TITLE, partial(chat.copy_result, session, game.id, self)))
        self.fit(
            600,
            150 + 56 * len(self._holders) + 34 * (bool(won) + len(self._loot)),
        )
        session.changed.connect(self._refresh)
        self._refresh()
        self.primary.setFocus()

    def submit(self) -> bool:
        if not self._due():
            return True
        work_through(self._session, self._holders, self)
        return False

    def _due(self) -> list[Chance]:
        state = self._session.state
        present = (each for each in self._holders if each in state.characters or each in self._crews)
        return [chance for holder in present for chance in due_for(holder, state)]

    def _roll_everything(self) -> None:
        from manager.changes.by_rulebook.due import roll_all

        self._session.attempt(roll_all(self._holders))
        self.primary.setFocus()

    def _refresh(self) -> None:
        due = self._due()
        self.primary.setText(title_of_all(due) if due else "Done")
        self.primary.setAccessibleName(self.primary.text())
        self.secondary.setVisible(bool(due))
        self._roll_all.setVisible(any(each.is_roll for each in due))
        characters = self._session.state.characters
        since = [event for event in all_events(self._session.state) if event.after == self._game.number]
        played = [characters[who] for who in self._game.results if who in characters]
        rows = column(*(self._row(character, since) for character in played), spacing=12)
        for crew in self._crews:
            rows.addLayout(self._crew_row(self._session.state.crew(crew), since))
        if self._loot:
            rows.addLayout(
                column(section("Found and lost"), *(Label(told, wrap=True) for told in self._loot))
            )
        self._slot.fill(column(rows, None))
        if due or not any(character.to_choose for character in played):
            self.primary.setFocus()

    def _row(self, character: Character, since: list[Event]) -> QLayout:
        game, state = self._game, self._session.state
        outcome = capital(game.results[character.id]["outcome"])
        earned = earnings(character, state, game.id, self._released)
        taken = Counter(state.describe(event) for event in since if event.character == character.id)
        text = dotted(outcome, earned or self._still_to_come(character), *starmap(counted, taken.items()))
        layout = self._line(character, text)
        if character.to_choose:
            title = state.system.pick_title
            pick = button(
                title,
                partial(choose, self._session, character.id, self),
                name=f"{title} for {character.name}",
            )
            layout.addWidget(pick)
        return layout

    def _crew_row(self, crew: Crew, since: list[Event]) -> QLayout:
        state = self._session.state
        own = (
            event for event in since if event.kind in RULEBOOK_EVENT_KEYS and event.values["crew"] == crew.id
        )
        taken = (state.describe(event).removeprefix(f"{crew.name} ") for event in own)
        brought = brought_by(self._game.id, state.statement(crew.id))
        standing = (f"{score.label} now {score.value}" for score in scores(crew, state))
        return self._line(crew, dotted("The crew", brought, *taken, *standing))

    def _line(self, holder: Character | Crew, text: str) -> QHBoxLayout:
        """One character's or crew's line, with a button for what the rulebook leaves them due."""
        due = due_for(holder.id, self._session.state)
        text = dotted(text, f"{listed(map(str, due))} due" if due else "")
        words = column(Label(holder.name, "strong", wrap=True), Label(text, "small", wrap=True), spacing=0)
        layout = row(Avatar(holder, self._session.picture_if_idle, 42, 42), words, spacing=12)
        layout.setStretch(1, 1)
        if due:
            start, title = partial(work_through, self._session, [holder.id], self), title_of_all(due)
            layout.addWidget(button(title, start, name=f"{title} for {holder.name}"))
        return layout

    def _still_to_come(self, character: Character) -> str:
        """The open picks of somebody who earned nothing in this game, or how far off the next one is."""
        state = self._session.state
        if not character.active:
            return ""
        if character.to_choose:
            return f"{character.to_choose} still to choose"
        return f"{state.system.roster_note_title} {state.sheet(character).roster_note}".strip().lower()
