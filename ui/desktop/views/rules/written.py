"""The campaign's written rules, each with its start."""

from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QPushButton, QWidget

from manager.basics.english import capital
from manager.changes.events import withdraw_event
from manager.changes.in_force.book import add_item, remove_item
from manager.changes.in_force.dating import NEXT, has_a_past, move_item_start
from manager.rules.in_force.house_rules import WRITTEN_RULES
from manager.rules.in_force.stories import WrittenRule, written_rules
from ui.desktop.dialogs.catalogue_item import ItemDialog
from ui.desktop.dialogs.preview import offer_correction
from ui.desktop.dialogs.rule_changes import NewStartDialog
from ui.desktop.dialogs.starts import STARTS, as_when, start_editor
from ui.desktop.dialogs.when import offer_when
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, column, frame, row, section
from ui.desktop.widgets.forms.dialog import FormDialog

_KEY = WRITTEN_RULES.key


def written_section(session: Session, parent: QWidget) -> QWidget:
    """A row for each written rule, ended ones too, and the button that adds one."""
    add = button("+ Written rule", lambda: _NewRuleDialog(session, parent).open())
    foot = row(Label(WRITTEN_RULES.text, "small", wrap=True), add)
    foot.setStretch(0, 1)
    rows = (_row(session, parent, rule) for rule in written_rules(session.shown.book))
    part = frame(column(section(WRITTEN_RULES.title), *rows, foot, spacing=10))
    for each in part.findChildren(QPushButton):
        each.setEnabled(session.editable)
    return part


def _row(session: Session, parent: QWidget, rule: WrittenRule) -> QLayout:
    name, details = rule.values["name"], rule.values["text"]
    words = column(Label(name, "muted" if rule.ended else "strong", wrap=True), spacing=1)
    if details:
        words.addWidget(Label(details, "muted" if rule.ended else "", wrap=True))
    words.addWidget(Label(capital(rule.span), "small", wrap=True))
    if rule.ended:
        bring_back = partial(offer_correction, session, parent, withdraw_event(rule.ended.id))
        layout = row(words, button("Bring back…", bring_back, "small", f"Bring back: {name}"))
    else:
        edit = button("Edit…", partial(_edit, session, parent, rule), "small", f"Edit: {name}")
        more = button("More…", role="small", name=f"More for {name}")
        more.setMenu(_menu(session, parent, rule, more))
        layout = row(words, edit, more)
    layout.setStretch(0, 1)
    return layout


def _menu(session: Session, parent: QWidget, rule: WrittenRule, owner: QWidget) -> QMenu:
    menu = QMenu(owner)
    if has_a_past(session.state):
        menu.addAction("Move its start…", partial(_move, session, parent, rule))
        menu.addAction("End it…", partial(offer_when, session, parent, partial(remove_item, _KEY, rule.id)))
    menu.addAction("Remove", lambda: session.attempt(remove_item(_KEY, rule.id)))
    return menu


def _edit(session: Session, parent: QWidget, rule: WrittenRule) -> None:
    ItemDialog(session, parent, WRITTEN_RULES, rule.id).open()


def _move(session: Session, parent: QWidget, rule: WrittenRule) -> None:
    start = as_when(rule.began.start) if rule.began else None
    move = partial(move_item_start, _KEY, rule.id)
    NewStartDialog(session, parent, rule.values["name"], start, move, or_always=True).open()


class _NewRuleDialog(FormDialog):
    """The rule and its start in one form. It changes no figure, so it needs no preview."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        fields = (*WRITTEN_RULES.fields, STARTS) if has_a_past(session.state) else WRITTEN_RULES.fields
        editors = {STARTS.key: start_editor(session.state, or_always=True)}
        super().__init__(parent, "New written rule", fields, {STARTS.key: NEXT}, editors=editors)
        self._session = session

    def submit(self) -> bool:
        values = self.form.values()
        when = values.pop(STARTS.key, None)
        self._session.apply(add_item(_KEY, values, when))
        return True
