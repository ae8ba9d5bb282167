"""What a file dropped on the window is for."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent

from manager.files.writing import SUFFIX
from ui.desktop.transfer.sharing.actions import import_journal
from ui.desktop.transfer.spreadsheets.actions import import_table
from ui.desktop.widgets.dialogs import tell

if TYPE_CHECKING:
    from ui.desktop.app.window import MainWindow


def take_drop(window: MainWindow, path: Path) -> None:
    from manager.files import pictures

    def take() -> None:
        if window.workspace is None or path.suffix.lower() == SUFFIX:
            window.open_campaign(path)
        elif path.suffix.lower() in pictures.SUFFIXES:
            tell(window, "That is a picture", "To make it a portrait, edit the character and drop it there.")
        elif path.suffix.lower() == ".json":
            import_journal(window.workspace.session, path)
        else:
            import_table(window.workspace.session, path)

    # The program that the file came from is frozen until the drop returns.
    QTimer.singleShot(0, window, take)


class FileOpener(QObject):
    """macOS hands a double-clicked file to the running app as an event, and not as an argument.

    At launch it sends the process's own arguments in the same way, and the launcher script is one of them.
    """

    def __init__(self, window: MainWindow, arguments: Iterable[str]) -> None:
        super().__init__(window)
        self._window = window
        self._echoes = {os.path.realpath(argument) for argument in arguments}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            if (path := os.path.realpath(event.file())) in self._echoes:
                self._echoes.remove(path)
            else:
                take_drop(self._window, Path(event.file()))
        return False
