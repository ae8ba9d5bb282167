"""What can be done with a holder's things, as entries of a menu."""

from PySide6.QtWidgets import QMenu

from manager.changes.things import COUNT, give
from manager.fields.simple import Text
from ui.desktop.session.session import Session
from ui.desktop.widgets.forms.dialog import ask


def add_things(session: Session, holder_id: str) -> None:
    ask(
        session.window,
        f"Add to {session.state.holder_name(holder_id)}",
        (Text("item", "Item", required=True), COUNT),
        lambda values: session.apply(give({values["item"]: values["count"]}, None, holder_id)),
    )


def add_things_actions(menu: QMenu, session: Session, holder_id: str) -> None:
    menu.addAction("Add things…", lambda: add_things(session, holder_id)).setEnabled(session.editable)
