"""Everything that is held, each with its reason and the ways to settle it."""

from functools import partial

from PySide6.QtWidgets import QLayout, QPushButton

from manager.changes.characters import remove_character
from manager.changes.events import withdraw_event
from manager.changes.games import amend_game
from manager.changes.held import can_stand, let_stand
from manager.changes.holdings.settling import can_be_found, drop_empty_victories, found_instead
from manager.holdings.events import TRANSFER, as_transfer
from manager.replay.replay import all_events
from manager.rules.career import Event, Game
from manager.rules.character import Character
from manager.rules.held import IN_THE_RULEBOOK, PRICE, VERDICT, Held
from manager.rules.rulebook.storage import TABLE_ROLLED, TRAIT_PICKED
from manager.rules.state import Intent
from ui.desktop.dialogs.character import CharacterDialog
from ui.desktop.dialogs.events import event_buttons
from ui.desktop.dialogs.game.form import GameDialog
from ui.desktop.dialogs.preview import offer_correction
from ui.desktop.session.navigation import RULES
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, Slot, button, column, frame, scrolling
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.flow import Flow

_AT_A_TIME = 60


class HeldDialog(Dialog):
    """A card for each thing that is held. It follows the campaign, so a card goes once it is settled."""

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
        self._slot.fill(column(*cards, Label(_footnote(len(held)), "muted"), None, margins=(0, 0, 6, 0)))

    def _card(self, held: Held) -> QLayout:
        words = Label(held.what, "strong", wrap=True), Label(held.reason, "small", wrap=True)
        return column(
            *words, column(Flow(self._ways(held), gap=8), margins=(0, 4, 0, 0)), spacing=2, margins=12
        )

    def _ways(self, held: Held) -> list[QPushButton]:
        """The ways to settle it: correct it, correct the death that it came after, or let it stand."""
        state = self._session.state
        character = state.characters.get(held.character or "")
        ways = self._ways_to_correct(held, character)
        death = character.career.death if character else None
        if death and death.game.id != held.game and held.part != PRICE:
            ways.append(self._edit_game(death.game, held.character or "", ", where they died"))
        if can_stand(held, state):
            ways.append(self._correction("Let it stand…", let_stand(held), f"Let it stand: {held.what}"))
        return ways

    def _ways_to_correct(self, held: Held, character: Character | None) -> list[QPushButton]:
        if held.event in self._events:
            event = self._events[held.event]
            others = *self._ways_for_transfer(event), *self._ways_for_rulebook(event)
            return [*event_buttons(self._session, self, event, held.what), *others]
        if held.event:
            return [self._correction("Take back…", withdraw_event(held.event))]
        if held.part == VERDICT and held.game:
            taking_back = self._correction(
                "Take back…", drop_empty_victories(held.game), f"Take back: {held.what}"
            )
            return [self._edit_game(self._session.state.game(held.game)), taking_back]
        if held.part.startswith(IN_THE_RULEBOOK):
            return [button("Open the rules", self._open_the_rules, "small")]
        if character is None:
            return []
        if held.part == PRICE:
            return self._ways_to_pay(character)
        if held.game:
            game = self._session.state.game(held.game)
            absent = amend_game(game.id, {character.id: None})
            return [self._edit_game(game, character.id), self._correction("They were absent…", absent)]
        return [button("Edit the character…", partial(self._edit_character, character.id), "small")]

    def _ways_for_transfer(self, event: Event) -> list[QPushButton]:
        """A game's loot can be corrected with the game, and a gift can stand as something found."""
        if event.kind != TRANSFER.key:
            return []
        state, transfer = self._session.state, as_transfer(event)
        if transfer.game:
            return [self._edit_game(state.game(transfer.game))]
        if can_be_found(transfer, state):
            taker = state.holder_name(transfer.legs[0].taker)
            return [self._correction(f"{taker} found it instead…", found_instead(transfer))]
        return []

    def _ways_for_rulebook(self, event: Event) -> list[QPushButton]:
        """A pick can stand as the GM's gift. And it is often the game before that earned too little."""
        if event.kind not in (TRAIT_PICKED.key, TABLE_ROLLED.key):
            return []
        from manager.changes.by_rulebook.due import give_instead

        state, ways = self._session.state, []
        if event.after:
            ways.append(self._edit_game(state.game(event.after), event.character or ""))
        if state.book.rulebook and event.values.get("trait") in state.book.rulebook.by_key:
            ways.append(self._correction("Let it stand…", give_instead(event)))
        return ways

    def _ways_to_pay(self, recruit: Character) -> list[QPushButton]:
        from manager.changes.by_rulebook.due import pay_late, waive_price

        return [
            self._correction("Pay now…", pay_late(recruit.id), f"Pay now for {recruit.name}"),
            self._correction(
                "Waive the price…", waive_price(recruit.id), f"Waive the price of {recruit.name}"
            ),
            self._correction("Remove the recruit…", remove_character(recruit.id), f"Remove {recruit.name}"),
        ]

    def _open_the_rules(self) -> None:
        self.reject()
        self._session.go(RULES)

    def _correction(self, text: str, intent: Intent, name: str = "") -> QPushButton:
        return button(text, partial(offer_correction, self._session, self, intent), "small", name)

    def _edit_character(self, who: str) -> None:
        CharacterDialog(self._session, who, self).open()

    def _edit_game(self, game: Game, who: str = "", why: str = "") -> QPushButton:
        def edit() -> None:
            dialog = GameDialog(self._session, game, parent=self)
            if who:
                dialog.point_at(who)
            dialog.open()

        return button(f"Correct game {game.number}{why}…", edit, "small")


def _footnote(count: int) -> str:
    if count == 0:
        return "Nothing is held now."
    if count > _AT_A_TIME:
        return f"{count - _AT_A_TIME} more will be listed as these are settled."
    return ""
