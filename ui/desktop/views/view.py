"""A page of the window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import column


class View(QWidget):
    """Made on first use. It refreshes after a change if it is showing, and otherwise when it next shows."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._stale = True
        session.changed.connect(self._outdated)

    def refresh(self) -> None:
        raise NotImplementedError

    def reveal(self, subject: str) -> None:
        """Brings the character, game or plan with this id into view."""

    @property
    def ready(self) -> bool:
        """False while it is still being filled, so that a screenshot waits."""
        return True

    def split(self, left: QWidget, right: QWidget, width: int = 340) -> None:
        """The usual layout: a list, and beside it what is chosen there."""
        splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=1)
        splitter.addWidget(left)
        splitter.addWidget(right)
        splitter.setSizes([width, 1090 - width])
        self.setLayout(column(splitter))

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._outdated()
        super().showEvent(event)

    def _outdated(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()
