"""Showing a change of rule, moving it to another game or time, and taking it back."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from manager.basics.english import capital
from manager.changes.events import withdraw_event
from manager.changes.in_force.dating import When, move_rule_change
from manager.rules.in_force.house_rules import tell_change
from manager.rules.in_force.rule_changes import RuleChange
from manager.rules.state import State
from ui.desktop.dialogs.preview import correct, offer_correction
from ui.desktop.dialogs.starts import STARTS, as_when, start_editor
from ui.desktop.dialogs.when import Dated
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, column, frame, row, section
from ui.desktop.widgets.forms.dialog import FormDialog
from ui.desktop.widgets.text_size import scaled


def change_in_words(change: RuleChange, state: State) -> str:
    return tell_change(
        change.rulings, change.items, state.system.rulings, state.system.catalogues, state.book
    )


def change_buttons(
    session: Session, parent: QWidget, change: RuleChange, role: str = "small"
) -> list[QPushButton]:
    about = change_in_words(change, session.state)

    def move() -> None:
        NewStartDialog(
            session, parent, about, as_when(change.start), partial(move_rule_change, change.id)
        ).open()

    take_back = partial(offer_correction, session, parent, withdraw_event(change.id))
    buttons = [
        button("Move…", move, role, f"Move: {about}"),
        button("Take back…", take_back, role, f"Take back: {about}"),
    ]
    for each in buttons:
        each.setEnabled(session.editable)
    return buttons


def changes_section(session: Session, parent: QWidget, changes: Iterable[RuleChange]) -> list[QWidget]:
    """A row for each of these changes, the latest first, under a heading. With no changes, it is empty."""
    rows = [_change_row(session, parent, change) for change in reversed(list(changes))]
    return [frame(column(section("Changes of rule"), *rows))] if rows else []


def _change_row(session: Session, parent: QWidget, change: RuleChange) -> QLayout:
    what = Label(change_in_words(change, session.state), wrap=True)
    words = column(what, Label(capital(change.start.words), "small"), spacing=0)
    layout = row(words, *change_buttons(session, parent, change))
    layout.setStretch(0, 1)
    return layout


class NewStartDialog(FormDialog):
    """Asks for another start for a rule, and previews it."""

    def __init__(
        self,
        session: Session,
        parent: QWidget,
        about: str,
        start: When,
        move: Dated,
        *,
        or_always: bool = False,
    ) -> None:
        editors = {STARTS.key: start_editor(session.state, or_always=or_always)}
        super().__init__(parent, "Move the start", (STARTS,), {STARTS.key: start}, "Preview…", editors)
        self.body.insertWidget(0, Label(about, "muted", wrap=True))
        self.setMinimumWidth(scaled(560))
        self._session, self._move = session, move

    def submit(self) -> bool:
        if not self.form.edited():
            return True
        correct(self._session, self, self._move(self.form.values()[STARTS.key]), self.finish)
        return False
