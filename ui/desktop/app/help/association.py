"""Registering the file type, for somebody who has no terminal."""

from PySide6.QtWidgets import QWidget

from ui import associate
from ui.desktop.widgets.controls import Label, button
from ui.desktop.widgets.dialogs import Dialog, reporting, tell

_OFFER = (
    "A double click on a campaign will open it in this copy of Gravebook. It is for your account only, "
    "and needs no administrator. If you move Gravebook to another folder, do this again."
)


class AssociationDialog(Dialog):
    """Offers to have a double click on a campaign open Gravebook, or to stop that."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, "Open campaign files with Gravebook", "Register")
        self._window = window
        self.body.addWidget(Label(_OFFER, wrap=True))
        self.extras.addWidget(button("Unregister", self._unregister))

    def submit(self) -> bool:
        associate.associate()
        tell(self._window, "Registered", "A double click on a campaign now opens it in Gravebook.")
        return True

    def _unregister(self) -> None:
        with reporting(self, "That was not done"):
            associate.associate(remove=True)
            self.finish()
            tell(self._window, "Unregistered", "A double click on a campaign no longer starts Gravebook.")
