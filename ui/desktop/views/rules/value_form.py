"""The form for a ruling's figure, ladder or formula. What it would come to shows as the user types."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from manager.basics.english import listed
from manager.basics.errors import Refusal
from manager.changes.in_force.book import set_rulings
from manager.dice.formulas.field import FormulaField
from manager.fields.field import Field
from manager.rules.in_force.rulings import FigureRuling, Ruling
from ui.desktop.dialogs.when import ask_when
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.forms.dialog import FormDialog
from ui.desktop.widgets.forms.formula import FormulaEditor
from ui.desktop.widgets.text_size import scaled


class ValueDialog(FormDialog):
    """Asks for a value of the campaign's own, and then when it holds."""

    def __init__(self, session: Session, parent: QWidget, ruling: Ruling, field: Field) -> None:
        field = replace(field, required=True, section="")
        values, editors = {}, {}
        with suppress(Refusal):
            values[field.key] = field.widened().parse(session.state.book.rulings[ruling.key])
        if isinstance(field, FormulaField):
            editors[field.key] = FormulaEditor(field, partial(_trial, session, ruling, field))
            names = listed(field.vocabulary.numbers)
            field = replace(field, help=f"It can name {names}. Ctrl+Space lists the functions too.")
        super().__init__(parent, ruling.title, (field,), values, "Preview…", editors)
        self._session, self._ruling, self._field = session, ruling, field
        self.setMinimumWidth(scaled(640))
        self.body.insertWidget(0, Label(ruling.reason, "muted", wrap=True))
        self._result = Label(role="strong", wrap=True)
        self.body.addWidget(self._result)
        if isinstance(ruling, FigureRuling):
            self.body.addWidget(Label(f"Published: {ruling.in_words(ruling.default)}", "small", wrap=True))
        self.body.addStretch(1)
        self._result.hide()
        if not editors:
            self.form.changed.connect(self._show_trial)
            self._show_trial()

    def submit(self) -> bool:
        value = self._field.format(self.form.parsed()[self._field.key])
        ask_when(self._session, self, partial(set_rulings, {self._ruling.key: value}), self.finish)
        return False

    def _show_trial(self) -> None:
        text = ""
        with suppress(Refusal):
            text = _trial(self._session, self._ruling, self._field, self.form.values()[self._field.key])
        self._result.tell(text)


def _trial(session: Session, ruling: Ruling, field: Field, typed: object) -> str:
    state = session.state
    rulings = {**state.book.rulings, ruling.key: ruling.parse(field.format(field.parse(typed)))}
    state.system.vet_rulings(rulings)
    return state.system.trial(ruling.key, rulings, state)
