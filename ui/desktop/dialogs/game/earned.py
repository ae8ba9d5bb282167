"""After a game: who earned what, with their picks at hand."""

from collections import Counter
from functools import partial
from itertools import starmap

from PySide6.QtWidgets import QLayout

from manager.basics.english import capital, counted, dotted
from manager.replay.replay import all_events
from manager.rules.career import Event
from manager.rules.character import Character
from ui.desktop.dialogs.character_actions import choose
from ui.desktop.session.avatars import Avatar
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, Slot, button, column, row, scrolling
from ui.desktop.widgets.dialogs import Dialog


class EarnedDialog(Dialog):
    def __init__(self, session: Session, game_id: str) -> None:
        game = session.state.game(game_id)
        super().__init__(session.window, f"Recorded {game.name}", "Done", cancel="")
        self._session, self._game = session, game
        self._slot = Slot()
        self.body.addWidget(scrolling(self._slot))
        self.fit(600, 150 + 56 * len(game.results))
        session.changed.connect(self._refresh)
        self._refresh()
        self.primary.setFocus()

    def _refresh(self) -> None:
        characters = self._session.state.characters
        since = [event for event in all_events(self._session.state) if event.after == self._game.number]
        played = [characters[who] for who in self._game.results if who in characters]
        self._slot.fill(column(*(self._row(character, since) for character in played), None, spacing=12))
        if not any(character.to_choose for character in played):
            self.primary.setFocus()

    def _row(self, character: Character, since: list[Event]) -> QLayout:
        game, state = self._game, self._session.state
        earned = state.sheet(character).earned().get(game.id, "")
        roster_note = f"{state.system.roster_note_title} {state.sheet(character).roster_note}".strip().lower()
        waiting = f"{character.to_choose} still to choose" if character.to_choose else roster_note
        following = earned or (waiting if character.active else "")
        taken = Counter(state.describe(event) for event in since if event.character == character.id)
        text = dotted(
            capital(game.results[character.id]["outcome"]), following, *starmap(counted, taken.items())
        )
        words = column(Label(character.name, "strong", wrap=True), Label(text, "small", wrap=True), spacing=0)
        layout = row(Avatar(character, self._session, 42, 42), words, spacing=12)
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
