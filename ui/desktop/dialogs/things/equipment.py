"""Turning the free text of characters' equipment into counted things, after a look at the guess."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QWidget

from manager.basics.english import listed, plural
from manager.basics.errors import Refusal
from manager.changes.holdings.things import count_equipment
from manager.changes.intents import together
from manager.fields.compound import Rows
from manager.fields.simple import Text
from manager.holdings.equipment import read_equipment
from manager.holdings.finding import armoury_spelling, has_countable_text
from manager.rules.character import Character
from manager.rules.state import Intent, State
from ui.desktop.dialogs.things.fields import COUNT, named_field
from ui.desktop.dialogs.things.figures import ask_about_weapons_taken
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, column, frame, literal, scrolling
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.forms.form import Form

TITLE = "Turn equipment text into items"
_AT_A_TIME = 30
_REST = Text("rest", "Stays as text", multiline=True)


def with_countable_text(state: State) -> list[Character]:
    return [character for character in state.characters.values() if has_countable_text(character)]


class _Guess(QWidget):
    """One character's text, over the items that were read from it."""

    def __init__(self, character: Character, state: State, *, optional: bool) -> None:
        super().__init__()
        self.character = character
        text = character.values["equipment"]
        reading = read_equipment(text)
        items = Rows(
            "items",
            "Items",
            noun="item",
            columns=(named_field(state), COUNT),
            read_row=lambda name: {"item": name},
            write_row=lambda values: str(values["item"]),
        )
        rows = [
            {"item": armoury_spelling(name, state), "count": count} for name, count in reading.counts.items()
        ]
        self.form = Form((items, _REST), {"items": rows, "rest": reading.rest})
        self.wanted = QCheckBox(literal(character.name), self)
        self.wanted.setChecked(True)
        self.wanted.setAccessibleName(character.name)
        self.wanted.setVisible(optional)
        self.wanted.toggled.connect(self.form.setVisible)
        words = f"The text: {text}"
        if held := state.things(character.id):
            words += f"\nThey already hold {listed(map(str, held))}."
        self.setLayout(column(self.wanted, Label(words, "small", wrap=True), self.form))

    def intent(self) -> Intent:
        try:
            values = self.form.parsed()
        except Refusal as refusal:
            self.form.point_at(refusal.field)
            raise Refusal(f"{self.character.name}: {refusal}") from None
        counts: Counter[str] = Counter()
        for each in values["items"]:
            counts[each["item"]] += each["count"]
        return count_equipment(self.character.id, counts, values["rest"])


class EquipmentDialog(Dialog):
    """An editable preview for one character or for several. Saving it is one step."""

    def __init__(self, session: Session, characters: Sequence[Character]) -> None:
        super().__init__(session.window, TITLE, "Turn into items")
        self._session = session
        state, several = session.state, len(characters) > 1
        self._guesses = [_Guess(each, state, optional=several) for each in characters[:_AT_A_TIME]]
        words = "This is a guess. Correct any name or count, and remove what is not an item."
        if len(characters) > _AT_A_TIME:
            words += f" The other {len(characters) - _AT_A_TIME} are offered after these."
        self.body.addWidget(Label(words, "muted", wrap=True))
        cards = (frame(column(guess, margins=12), "card") for guess in self._guesses)
        self.body.addWidget(scrolling(column(*cards, None, margins=(0, 0, 8, 0))), 1)
        if not several and len(with_countable_text(state)) > 1:
            self.extras.addWidget(button("The whole roster…", self._widen))
        self.fit(640, 660 if several else 540)
        self.primary.setFocus()

    def holds_typing(self) -> bool:
        return any(guess.form.edited() for guess in self._guesses)

    def submit(self) -> bool:
        intents = [guess.intent() for guess in self._guesses if guess.wanted.isChecked()]
        whose = plural(len(intents), self._session.state.system.noun)
        label = f"Counted the equipment of {whose}" if len(intents) > 1 else ""
        effect = self._session.apply(together(intents, label))
        if not effect.change:
            raise Refusal("There is nothing here to turn into items.")
        self.accepted.connect(lambda: ask_about_weapons_taken(self._session, effect))
        return True

    def _widen(self) -> None:
        """Opens the same preview for everybody, with what has been typed here."""
        (mine,) = self._guesses
        others = [each for each in with_countable_text(self._session.state) if each.id != mine.character.id]
        wider = EquipmentDialog(self._session, [mine.character, *others])
        wider._guesses[0].form.set_values(mine.form.values())
        self.finish()
        wider.open()
