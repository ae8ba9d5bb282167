"""Moving a character by dragging their row onto a crew's heading."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QAbstractItemView

from manager.changes.holdings.crews import move_character
from ui.desktop.session.session import Session
from ui.desktop.views.roster.model import CHARACTER_TYPE, NO_CREW, RosterModel


class CharacterDrops(QObject):
    """Takes the roster's own rows when they are dropped on it, and leaves any other drop alone."""

    def __init__(self, view: QAbstractItemView, model: RosterModel, session: Session) -> None:
        super().__init__(view)
        self._view, self._model, self._session = view, model, session
        view.setDragEnabled(True)
        view.viewport().setAcceptDrops(True)
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not event.mimeData().hasFormat(CHARACTER_TYPE):
            return False
        who = bytes(event.mimeData().data(CHARACTER_TYPE).data()).decode(errors="replace")
        crew = self._crew_under(event)
        can_move = self._session.editable and who in self._session.state.characters
        # Unless the entry is accepted, Qt sends no more of this drag.
        is_entry = event.type() == QEvent.Type.DragEnter
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(can_move and (is_entry or crew is not None))
        if event.type() == QEvent.Type.Drop and event.isAccepted():
            # The move resets the model, which must wait until the view has finished its drag.
            QTimer.singleShot(0, self, partial(self._session.attempt, move_character(who, {"crew": crew})))
        return True

    def _crew_under(self, event: QDropEvent) -> str | None:
        """The crew's name, "" for "No crew", or None where a character cannot be dropped."""
        heading = self._model.heading(self._view.indexAt(event.position().toPoint()))
        if heading == NO_CREW:
            return ""
        return heading.text if heading and heading.crew else None
