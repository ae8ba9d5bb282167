"""Preview, Save and Print for anything that makes a PDF, with or without a campaign."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from manager.basics.progress import Progress
from manager.printing.pdf.paper import Paper, Printed
from ui.desktop.transfer.printing.preview import PaperBox, Preview
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.dialogs import Dialog


class PrintDialog(Dialog):
    """A dialog that previews the PDF that `make` gives, on the paper that the user chooses.

    `make` runs off the GUI thread. After a change to what it would draw, call `refresh`.
    """

    def __init__(self, parent: QWidget, title: str, make: Callable[[Paper, Progress], Printed]) -> None:
        super().__init__(parent, title, cancel="Close")
        self._title, self._make = title, make
        self.primary.hide()
        self.preview = Preview()
        self._paper, self._outcome = PaperBox(), Label(role="muted", wrap=True)
        self._paper.currentIndexChanged.connect(self.refresh)
        self.preview.delivered.connect(self._outcome.tell)
        self.body.addWidget(self.preview, 1)
        self.body.addWidget(self._outcome)
        self.extras.addWidget(Label("Paper"))
        self.extras.addWidget(self._paper)
        self.fit(900, 800)
        self.refresh()

    def refresh(self) -> None:
        self._outcome.hide()
        self.preview.show_document(self._title, partial(self._make, self._paper.paper))
