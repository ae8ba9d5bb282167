"""What one character or one crew's stash holds."""

from PySide6.QtWidgets import QWidget

from ui.desktop.dialogs.things.menu import add_things
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, column, row, section


class ThingsPanel(QWidget):
    """Lists a holder's things as `session.shown` has them. Its parent rebuilds it when they change."""

    def __init__(self, session: Session, holder_id: str) -> None:
        super().__init__()
        things = ", ".join(map(str, session.shown.things(holder_id)))
        add = button("Add things…", lambda: add_things(session, holder_id), "small")
        add.setEnabled(session.editable)
        self.setLayout(column(section("Things"), row(Label(things or "Nothing yet.", wrap=True), add)))
