"""After a game: who won, what was found, and who earned what, with their picks at hand."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import starmap

from PySide6.QtWidgets import QLayout

from manager.basics.english import capital, counted, dotted
from manager.replay.replay import all_events
from manager.rules.career import Event
from manager.rules.character import Character
from manager.rules.held import Held
from ui.desktop.dialogs.character_actions import choose
from ui.desktop.dialogs.game.earnings import earnings
from ui.desktop.dialogs.game.victors import victors
from ui.desktop.session.session import Session
from ui.desktop.widgets.avatars import Avatar
from ui.desktop.widgets.controls import Label, Slot, button, column, row, scrolling, section
from ui.desktop.widgets.dialogs import Dialog


class EarnedDialog(Dialog):
    """A row for each character who played, with a button for those who have a pick to spend."""

    def __init__(self, session: Session, game_id: str, released: Sequence[Held]) -> None:
        """`released` is what was held until this game made it legal."""
        game = session.state.game(game_id)
        super().__init__(session.window, f"Recorded {game.name}", "Done", cancel="")
        self._session, self._game, self._released = session, game, released
        self._slot, state = Slot(), session.state
        if won := victors(game, state):
            self.body.addWidget(Label(won, "strong", wrap=True))
        loot = (each.event for each in state.holdings.transfers if each.game == game.id)
        self._loot = [capital(state.describe(event)) for event in loot]
        self.body.addWidget(scrolling(self._slot))
        self.fit(600, 150 + 56 * len(game.results) + 34 * (bool(won) + len(self._loot)))
        session.changed.connect(self._refresh)
        self._refresh()
        self.primary.setFocus()

    def _refresh(self) -> None:
        characters = self._session.state.characters
        since = [event for event in all_events(self._session.state) if event.after == self._game.number]
        played = [characters[who] for who in self._game.results if who in characters]
        rows = column(*(self._row(character, since) for character in played), spacing=12)
        if self._loot:
            rows.addLayout(
                column(section("Found and lost"), *(Label(told, wrap=True) for told in self._loot))
            )
        self._slot.fill(column(rows, None))
        if not any(character.to_choose for character in played):
            self.primary.setFocus()

    def _row(self, character: Character, since: list[Event]) -> QLayout:
        game, state = self._game, self._session.state
        outcome = capital(game.results[character.id]["outcome"])
        earned = earnings(character, state, game.id, self._released)
        taken = Counter(state.describe(event) for event in since if event.character == character.id)
        text = dotted(outcome, earned or self._still_to_come(character), *starmap(counted, taken.items()))
        words = column(Label(character.name, "strong", wrap=True), Label(text, "small", wrap=True), spacing=0)
        layout = row(Avatar(character, self._session.picture_if_idle, 42, 42), words, spacing=12)
        layout.setStretch(1, 1)
        if character.to_choose:
            title = state.system.pick_title
            pick = button(
                title,
                partial(choose, self._session, character.id, self),
                name=f"{title} for {character.name}",
            )
            layout.addWidget(pick)
        return layout

    def _still_to_come(self, character: Character) -> str:
        """For somebody who earned nothing in this game: their open picks, or how far off the next one is."""
        state = self._session.state
        if not character.active:
            return ""
        if character.to_choose:
            return f"{character.to_choose} still to choose"
        return f"{state.system.roster_note_title} {state.sheet(character).roster_note}".strip().lower()
