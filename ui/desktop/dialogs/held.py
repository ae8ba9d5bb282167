"""Everything that is held, each with its reason and the ways to settle it."""

from functools import partial

from PySide6.QtWidgets import QLayout, QPushButton

from manager.changes.events import withdraw_event
from manager.changes.games import amend_game
from manager.replay.replay import all_events
from manager.rules.career import Game
from manager.rules.held import Held
from ui.desktop.dialogs.character import CharacterDialog
from ui.desktop.dialogs.events import event_buttons
from ui.desktop.dialogs.game.form import GameDialog
from ui.desktop.dialogs.preview import offer_correction
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, Slot, button, column, frame, row, scrolling
from ui.desktop.widgets.dialogs import Dialog

_AT_A_TIME = 60


class HeldDialog(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session.window, "What is held", "Done", "")
        self._session = session
        self._slot = Slot()
        words = "These are kept, without effect. Each takes effect again by itself as soon as it is legal."
        self.body.addWidget(Label(words, "muted", wrap=True))
        self.body.addWidget(scrolling(self._slot), 1)
        self.fit(680, 560)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        held = self._session.state.held
        self._events = {event.id: event for event in all_events(self._session.state)}
        cards = [frame(self._card(each), "card") for each in held[:_AT_A_TIME]]
        more = f"{len(held) - _AT_A_TIME} more will be listed as these are settled."
        note = Label("Nothing is held now." if not held else more if held[_AT_A_TIME:] else "", "muted")
        self._slot.fill(column(*cards, note, None, margins=(0, 0, 6, 0)))

    def _card(self, held: Held) -> QLayout:
        words = Label(held.what, "strong", wrap=True), Label(held.reason, "small", wrap=True)
        return column(*words, row(*self._ways(held), None, margins=(0, 4, 0, 0)), spacing=2, margins=12)

    def _ways(self, held: Held) -> list[QPushButton]:
        session, state = self._session, self._session.state
        character = state.characters.get(held.character or "")
        ways: list[QPushButton] = []
        if held.event in self._events:
            ways += event_buttons(session, self, self._events[held.event], held.what)
        elif held.event:
            ways.append(
                button(
                    "Take back…",
                    partial(offer_correction, session, self, withdraw_event(held.event)),
                    "small",
                )
            )
        elif held.game and character:
            game = state.game(held.game)
            absent = amend_game(game.id, {character.id: None})
            ways.append(self._edit_game(game, character.id))
            ways.append(
                button("They were absent…", partial(offer_correction, session, self, absent), "small")
            )
        elif character:
            ways.append(
                button(
                    "Edit the character…",
                    lambda: CharacterDialog(session, character.id, self).open(),
                    "small",
                )
            )
        if character and (death := character.career.death) and death.game.id != held.game:
            ways.append(self._edit_game(death.game, character.id, ", where they died"))
        return ways

    def _edit_game(self, game: Game, who: str, why: str = "") -> QPushButton:
        def edit() -> None:
            dialog = GameDialog(self._session, game, parent=self)
            dialog.point_at(who)
            dialog.open()

        return button(f"Correct game {game.number}{why}…", edit, "small")
