"""Walks through every open pick of one character."""

from collections.abc import Iterable, Mapping

from PySide6.QtWidgets import QWidget

from manager.basics.english import listed, plural
from manager.basics.errors import Refusal
from manager.changes.answers import pick_and_answer
from manager.changes.events import pick
from manager.fields.field import Field, Option
from manager.rules.character import Offer
from ui.desktop.dialogs.overruling import save_or_overrule
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, Slot, button
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.forms.form import Form
from ui.desktop.widgets.lists import Line, LineList


class OptionsDialog(Dialog):
    """Options with their effects. One that cannot be taken stays in view, greyed, with the reason."""

    def __init__(self, parent: QWidget, title: str, cancel: str = "Cancel") -> None:
        super().__init__(parent, title, "Take it", cancel)
        self._options: dict[str, Option] = {}
        self.note = Label(role="muted", wrap=True)
        self.list = LineList("Choices", wrap=True, framed=True)
        self.list.chosen.connect(self._show_choice)
        self.list.doubleClicked.connect(self.primary.click)
        self.body.addWidget(self.note)
        self.body.addWidget(self.list, 1)
        self.fit(580, 660)
        self.list.setFocus()

    def show_options(self, options: Iterable[Option]) -> None:
        """Lists them with the allowed ones first, and chooses the first."""
        allowed_first = sorted(options, key=lambda option: bool(option.barred))
        self._options = {option.key: option for option in allowed_first}
        lines = [_line(option) for option in self._options.values()]
        self.list.show_lines(lines, lines[0].key if lines else "")

    def _show_choice(self, key: str) -> None:
        option = self._options.get(key)
        self.primary.setEnabled(option is not None and not option.barred)


def _line(option: Option) -> Line:
    if not option.barred:
        return Line(option.key, option.label, option.text)
    text = "\n".join(filter(None, (option.text, option.barred)))
    return Line(option.key, option.label, text, "not allowed", dimmed=True)


class Picker(OptionsDialog):
    """Offers a character's open picks one after another, and closes when none is left."""

    def __init__(self, session: Session, who: str, parent: QWidget) -> None:
        super().__init__(parent, session.state.system.pick_title, "Later")
        self._session, self._who = session, who
        self._skipped = 0
        self._has_asked = False
        self._other = button("Choose another first", self._skip)
        self._asks: Mapping[str, Field] = {}
        self._question, self._form = Slot(), Form([])
        self.body.addWidget(self._question)
        self.list.chosen.connect(self._ask)
        self.extras.addWidget(self._other)
        self._show_next()

    def submit(self) -> bool:
        key = self.list.key
        if question := self._asks.get(key):
            answer = self._form.parsed()[question.key]
            if not answer and not self._has_asked:
                self._has_asked = True
                self._form.point_at(question.key)
                raise Refusal(f"Name {question.label.lower()}, or press again to name it later.")
            picking = pick_and_answer(self._who, key, answer)
        else:
            picking = pick(self._who, key)
        save_or_overrule(self._session, self, picking, lambda _: self._go_on())
        return False

    def _go_on(self) -> None:
        if not self._show_next():
            self.finish()

    def _ask(self, key: str) -> None:
        """Shows the question that goes with the chosen option, if one does."""
        self._has_asked = False
        self._form = Form([self._asks[key]] if key in self._asks else [], pairs=False)
        self._question.fill(self._form)
        self._question.setVisible(key in self._asks)
        self.problem.hide()

    def _offers(self) -> list[Offer]:
        character = self._session.state.characters.get(self._who)
        return [offer for offer in character.offers() if offer.spendable] if character else []

    def _skip(self) -> None:
        self._skipped += 1
        self._show_next()

    def _show_next(self) -> bool:
        """Shows the next open pick, and says whether there was one."""
        offers = self._offers()
        if not offers:
            return False
        offer, name = offers[self._skipped % len(offers)], self._session.state.characters[self._who].name
        self.heading.setText(f"Choose a {offer.title.lower()} for {name}")
        waiting = listed(plural(each.open, each.title.lower()) for each in offers)
        self.note.setText(f"{waiting} to choose. {offer.note}".strip())
        other = offers[(self._skipped + 1) % len(offers)]
        self._other.setText(f"Choose a {other.title.lower()} first")
        self._asks = offer.asks
        self._other.setVisible(len(offers) > 1)
        self.show_options(offer.options)
        self._ask(self.list.key)
        return True
