"""A page of the window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from manager.replay.differences import Area
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import column


class View(QWidget):
    """A page, or a tab of one, that follows the campaign.

    It refreshes when an area that it shows has changed: at once if it is visible, or else when it next is.
    """

    shows = Area.EVERYTHING
    """The areas of the campaign that it draws from."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._stale = True
        session.changed.connect(self._note_change)

    def refresh(self) -> None:
        """Fills it from the session."""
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
        self._refresh_if_due()
        super().showEvent(event)

    def _note_change(self, areas: Area) -> None:
        if areas & self.shows:
            self._stale = True
            self._refresh_if_due()

    def _refresh_if_due(self) -> None:
        if self._stale and self.isVisible():
            self._stale = False
            self.refresh()
