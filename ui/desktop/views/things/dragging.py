"""Giving things by dragging them onto a row of a list."""

import json
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QMimeData, QModelIndex, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame

from ui.desktop.dialogs.things.actions import hand_over
from ui.desktop.session.session import Session

_FORMAT = "application/x-gravebook-thing"
_SCROLL_MARGIN, _SCROLL_STEP = 24, 14


class _Dragged(NamedTuple):
    """What a drag carries: which thing, and whose it is."""

    campaign: str
    """The path of its file, so that a thing cannot be dropped into another campaign's window."""
    holder: str
    item: str


def thing_as_mime(session: Session, holder: str, item: str) -> QMimeData:
    mime = QMimeData()
    mime.setData(_FORMAT, json.dumps(_Dragged(str(session.campaign.path), holder, item)).encode())
    return mime


def accept_things(view: QAbstractItemView, session: Session, holder_at: Callable[[QModelIndex], str]) -> None:
    """Lets things be dropped on a view. `holder_at` gives the id of the character or crew in a row, or ""."""
    view.viewport().setAcceptDrops(True)
    view.viewport().installEventFilter(_Target(view, session, holder_at))


class _Target(QObject):
    """Outlines the row that would take a dragged thing, and gives the thing when it is dropped."""

    def __init__(
        self, view: QAbstractItemView, session: Session, holder_at: Callable[[QModelIndex], str]
    ) -> None:
        super().__init__(view)
        self._view, self._session, self._holder_at = view, session, holder_at
        self._outline = QFrame(view.viewport())
        self._outline.setProperty("role", "target")
        self._outline.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._outline.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DragLeave:
            self._outline.hide()
        if not isinstance(event, QDropEvent) or not event.mimeData().hasFormat(_FORMAT):
            return False
        dragged = _Dragged(*json.loads(bytes(event.mimeData().data(_FORMAT).data())))
        if isinstance(event, QDragMoveEvent):
            self._scroll_near_edge(event.position().toPoint().y())
        index = self._view.indexAt(event.position().toPoint())
        taker = self._taker(index, dragged)
        # A drag that is refused as it enters never hears of the rows that it then crosses.
        event.setAccepted(bool(taker) or event.type() == QEvent.Type.DragEnter)
        dropped = event.type() == QEvent.Type.Drop
        self._outline_row(index if taker and not dropped else None)
        if taker and dropped:
            # Giving rebuilds the list that the drag came from, so the drag must end first.
            QTimer.singleShot(0, self, lambda: hand_over(self._session, dragged.holder, dragged.item, taker))
        return True

    def _taker(self, index: QModelIndex, dragged: _Dragged) -> str:
        is_ours = self._session.editable and dragged.campaign == str(self._session.campaign.path)
        holder = self._holder_at(index) if is_ours and index.isValid() else ""
        return "" if holder == dragged.holder else holder

    def _outline_row(self, index: QModelIndex | None) -> None:
        self._outline.setVisible(index is not None)
        if index is not None:
            cell = self._view.visualRect(index)
            self._outline.setGeometry(QRect(2, cell.top(), self._view.viewport().width() - 4, cell.height()))

    def _scroll_near_edge(self, height: int) -> None:
        bar = self._view.verticalScrollBar()
        if height < _SCROLL_MARGIN:
            bar.setValue(bar.value() - _SCROLL_STEP)
        elif height > self._view.viewport().height() - _SCROLL_MARGIN:
            bar.setValue(bar.value() + _SCROLL_STEP)
