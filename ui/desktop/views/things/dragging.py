"""Giving things by dragging them onto a row of a list."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QAbstractItemView

from ui.desktop.session.session import Session


def accept_things(view: QAbstractItemView, session: Session, holder_at: Callable[[QModelIndex], str]) -> None:
    """Lets things be dropped on a view. `holder_at` gives the id of the character or crew in a row, or ""."""
    view.viewport().setAcceptDrops(True)
