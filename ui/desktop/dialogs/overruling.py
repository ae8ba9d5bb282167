"""Saving a change that a rulebook's limit may refuse. The GM is then offered to overrule it, with a note."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from manager.fields.field import Values
from manager.fields.simple import Text
from manager.replay.limits import BreaksLimit
from manager.replay.preview import Effect
from manager.rules.state import Intent
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.dialogs import reporting

Saved = Callable[[Effect], object]
_REASON = Text("note", "Reason", required=True, help="The GM can allow it all the same. The story tells why.")


def save_or_overrule(session: Session, parent: QWidget, intent: Intent, saved: Saved) -> None:
    """`saved` follows at once, or after an overruling. Any other `Refusal` is raised, for a form to show."""
    try:
        effect = session.apply(intent)
    except BreaksLimit as refusal:
        _offer(session, parent, intent, str(refusal), saved)
    else:
        saved(effect)


def attempt_or_overrule(session: Session, intent: Intent, saved: Saved) -> None:
    """Like `save_or_overrule`, for a button with no form behind it: a refusal becomes a message."""
    with reporting(session.window, "That cannot be done"):
        save_or_overrule(session, session.window, intent, saved)


def _offer(session: Session, parent: QWidget, intent: Intent, broken: str, saved: Saved) -> None:
    from manager.changes.by_rulebook.accounts import overruling
    from ui.desktop.widgets.forms.dialog import ask

    effects: list[Effect] = []

    def overrule(values: Values) -> None:
        effects.append(session.apply(overruling(intent, values["note"])))

    dialog = ask(parent, "That breaks a limit", (_REASON,), overrule, action="Overrule")
    dialog.body.insertWidget(0, Label(broken, "strong", wrap=True))
    dialog.accepted.connect(lambda: saved(effects[0]))
