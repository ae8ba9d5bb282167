"""An unexpected error is shown and logged, and the window goes on."""

import sys
from types import TracebackType

from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from manager.basics.errors import Cancelled, Refusal
from ui.desktop.widgets.controls import Label, button
from ui.desktop.widgets.dialogs import Dialog, tell


class ErrorDialog(Dialog):
    """Tells of a fault in Gravebook itself, with the details to copy into a report."""

    def __init__(self, parent: QWidget, details: str, log: str) -> None:
        super().__init__(parent, "Something went wrong", "Carry on", "")
        words = (
            f"This is a fault in Gravebook. Every finished step is saved. These details are also in {log}."
        )
        text = QPlainTextEdit(details, readOnly=True)
        text.setAccessibleName("Details")
        self.body.addWidget(Label(words, wrap=True))
        self.body.addWidget(text, 1)
        self.extras.addWidget(button("Copy the details", lambda: QApplication.clipboard().setText(details)))
        self.fit(680, 440)


def catch_errors(window: QWidget) -> None:
    """From now on, an error that nothing has caught is shown over this window."""

    def show(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        from ui import crashes

        front = QApplication.activeModalWidget() or window
        if isinstance(error, KeyboardInterrupt):
            QApplication.quit()
        elif isinstance(error, Refusal):
            # An error in painting would come again with every repaint, so one dialog at a time is enough.
            if front.windowTitle() != "That cannot be done":
                tell(front, "That cannot be done", str(error))
        elif not isinstance(error, Cancelled):
            details = crashes.record(error)
            if not isinstance(front, ErrorDialog):
                ErrorDialog(front, details, str(crashes.log_path())).open()

    sys.excepthook = show
