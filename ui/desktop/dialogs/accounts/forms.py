"""A rulebook's part in the form of a character or a crew: the kind with its price, values, and traits."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QCheckBox

from manager.basics.errors import Refusal
from manager.basics.names import clean
from manager.changes.by_rulebook.openings import price_of
from manager.fields.field import Field, Values
from manager.fields.simple import Choice
from manager.holdings.catalogues import money_in
from manager.holdings.finding import count_held
from manager.journal.entries import CharacterJoined, new_id
from manager.journal.named import CREWS
from manager.replay.replay import advance
from manager.rulebooks.parts import Kind
from manager.rules.common import WRITING
from manager.rules.rulebook.columns import ValueColumn
from manager.rules.rulebook.opening import OPENING, Opening
from manager.rules.rulebook.statement import Statement
from manager.rules.state import State
from manager.rules.things import ARMOURY
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, column, row
from ui.desktop.widgets.forms.editor import ChoiceEditor, ComboBox, Editor, WholeEditor
from ui.desktop.widgets.forms.form import Form
from ui.desktop.widgets.text_size import keep_scaled

_KIND, _TRAITS, _CREW = "kind", "traits", "crew"
_NOTES = WRITING[0].section


class _NumberEditor(WholeEditor):
    """A value that is typed. While it is empty, it shows what a newcomer starts with."""

    def show_start(self, start: str) -> None:
        self.line.setPlaceholderText(start)


class _ScaleEditor(Editor):
    """A value as one of its words. A newcomer's first choice leaves it as it starts."""

    def __init__(self, field: ValueColumn, *, new: bool) -> None:
        super().__init__()
        self._box = ComboBox()
        keep_scaled(self._box.setMinimumWidth, 130)
        if new:
            self._box.addItem("As it starts", None)
        for number, word in enumerate(field.part.scale, 1):
            if field.allows(number):
                self._box.addItem(word, word)
        self._field = field
        self._box.currentIndexChanged.connect(self.changed)
        self.wrap(field, self._box, stretch=False)

    def show_start(self, start: str) -> None:
        self._box.setItemText(0, f"{start} to start" if start else "As it starts")

    def value(self) -> Any:
        return self._box.currentData()

    def set_value(self, value: Any) -> None:
        """Play can take a value past its words, and it is then offered as the number that it is."""
        word = self._field.format(value)
        if word and self._box.findData(word) < 0:
            self._box.addItem(word, word)
        self._box.setCurrentIndex(self._box.findData(word) if word else 0)


class _KindEditor(Editor):
    """A recruit's kind, over what they cost."""

    def __init__(self, field: Choice) -> None:
        super().__init__()
        self._choice, self.price = ChoiceEditor(field), Label(role="small", wrap=True)
        self.free = QCheckBox("Joins for nothing")
        self._choice.changed.connect(self.changed)
        self.free.toggled.connect(self.changed)
        top = row(self._choice, self.free, spacing=12)
        top.setStretch(0, 1)
        self.setLayout(column(top, self.price, spacing=2))
        self.setFocusProxy(self._choice)
        self.free.hide()
        self.price.hide()

    def value(self) -> Any:
        return self._choice.value()

    def set_value(self, value: Any) -> None:
        self._choice.set_value(value)


class AccountFields:
    """A form's fields with the rulebook's among them, and the editors that those need."""

    def __init__(self, state: State, fields: Iterable[Field], ruled: Sequence[Field], *, new: bool) -> None:
        """`ruled` are the rulebook's columns. A `new` holder's values stay unset unless they are entered."""
        self._values: dict[str, _NumberEditor | _ScaleEditor] = {
            each.key: _ScaleEditor(each, new=new) if each.part.scale else _NumberEditor(each)
            for each in ruled
            if isinstance(each, ValueColumn)
        }
        self._columns = {each.key: each for each in ruled}
        self.editors: dict[str, Editor] = dict(self._values)
        own = [each for each in fields if each.key not in self._columns]
        section = "Profile" if state.system.is_all_rulebook else "House rules"
        kinds = [replace(each, section="", required=True) for each in ruled if each.key == _KIND]
        rest = [
            replace(each, section=section, help="", in_forms=True)
            for each in ruled
            if each.key != _KIND and (not new or each.key in (*self._values, _TRAITS))
        ]
        # In a built-in game they follow all that is the game's own, and only the notes come later.
        later = [f for f in own if f.section and (state.system.is_all_rulebook or f.section == _NOTES)]
        self.fields = [*kinds, *(each for each in own if each not in later), *rest, *later]

    def show_starts(self, statement: Statement | None) -> None:
        for key, editor in self._values.items():
            editor.show_start(self._columns[key].format(statement.number(key)) if statement else "")


class RecruitFields(AccountFields):
    """A recruit's rulebook fields.

    They follow the form, to show the price and the start of the chosen kind.
    """

    def __init__(self, session: Session, crew: str) -> None:
        state = session.state
        super().__init__(state, state.character_fields, state.rulebook_columns.roster, new=True)
        self._session = session
        self._kind: _KindEditor | None = None
        kinds = self.fields[0]
        if kinds.key == _KIND and isinstance(kinds, Choice):
            priced = (replace(each, text=self._price(each.key, crew)[1]) for each in kinds.options)
            self.editors[_KIND] = self._kind = _KindEditor(replace(kinds, options=tuple(priced)))

    @property
    def paying(self) -> bool:
        return not (self._kind and self._kind.free.isChecked())

    def follow(self, form: Form) -> None:
        def update_starts() -> None:
            self.show_starts(self._trial(form.values()))

        def update_price() -> None:
            self._show_price(form.values())

        for key in (_KIND, _TRAITS) & form.editors.keys():
            form.editors[key].changed.connect(update_starts)
        for key in (_KIND, _CREW) & form.editors.keys():
            form.editors[key].changed.connect(update_price)
        kinds = self._columns.get(_KIND)
        if isinstance(kinds, Choice) and len(kinds.options) == 1:
            form.set_values({_KIND: kinds.options[0].key})
            form.point_at("name")
        update_starts()
        update_price()

    def _trial(self, typed: Values) -> Statement | None:
        """What the rulebook would make of a recruit with only this kind and these traits."""
        state = self._session.state
        with suppress(Refusal):
            traits = self._columns[_TRAITS].parse(typed[_TRAITS]) if _TRAITS in typed else {}
            opening = Opening(kind=typed.get(_KIND) or "", traits=traits)
            values = {"name": "A recruit", OPENING.key: opening.stored()}
            joining = CharacterJoined(id=new_id(), values=values, after=state.last_game)
            return advance(state, [joining]).statement(joining.id)
        return None

    def _crew_id(self, name: str) -> str:
        state = self._session.state
        return state.holdings.present(state.book.id_for(CREWS, name))

    def _price(self, key: str, crew: str) -> tuple[int, str]:
        """What a kind costs the crew of this name, as a number and in words."""
        state = self._session.state
        kind = state.book.rulebook.part(key, Kind) if state.book.rulebook else None
        price = price_of(kind, self._crew_id(crew or "A new crew"), state) if kind else 0
        money = state.book.name_in(ARMOURY, money_in(state.book) or "")
        return price, f"{price:,} {money}".strip() if price else ""

    def _funds(self, crew: str) -> int:
        """A crew that is only being typed has no stash yet, but the rulebook knows what it starts with."""
        state, crew_id = self._session.state, self._crew_id(crew)
        money, statement = money_in(state.book) or "", state.statement(crew_id)
        assert statement
        keys = [key for key, item in statement.rulebook.armoury_ids.items() if item == money]
        return statement.number(keys[0]) if keys else count_held(crew_id, money, state)

    def _show_price(self, typed: Values) -> None:
        if self._kind is None:
            return
        crew, state = clean(typed[_CREW]), self._session.state
        price, words = self._price(typed[_KIND] or "", crew)
        kind = state.book.rulebook.part(typed[_KIND] or "", Kind) if state.book.rulebook else None
        self._kind.free.setVisible(bool(price and crew))
        if not price or not self.paying:
            payment = ""
        elif not crew:
            payment = f"A crew would pay {words}. With no crew, nobody pays."
        elif price > (has := self._funds(crew)):
            payment = f"The stash of {crew} has {has:,}, which is {price - has:,} short of {words}."
        else:
            payment = f"The stash of {crew} pays {words}, and has {has - price:,} left."
        self._kind.price.tell("\n".join(filter(None, (kind.text if kind else "", payment))))
