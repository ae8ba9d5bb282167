"""What a file dropped on the window is for."""

import os
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent

from manager.files.writing import SUFFIX
from ui.desktop.app.shell import Shell
from ui.desktop.transfer.sharing.actions import import_journal
from ui.desktop.transfer.spreadsheets.actions import import_table
from ui.desktop.widgets.dialogs import tell


def take_drop(window: Shell, path: Path) -> None:
    """Opens a campaign, or imports a journal, a spreadsheet or a rulebook into the one that is open."""
    from manager.files import pictures

    def take() -> None:
        session = window.session
        if path.suffix.lower() == ".toml":
            _take_rulebook(window, path)
        elif session is None or path.suffix.lower() == SUFFIX:
            window.open_campaign(path)
        elif path.suffix.lower() in pictures.SUFFIXES:
            tell(
                window.widget,
                "That is a picture",
                "To make it a portrait, edit the character and drop it there. "
                "For a note or a write-up, drop it into the text as you write.",
            )
        elif path.suffix.lower() == ".json":
            import_journal(session, path)
        else:
            import_table(session, path)

    # The program that the file came from is frozen until the drop returns.
    QTimer.singleShot(0, window.widget, take)


def _take_rulebook(window: Shell, path: Path) -> None:
    """Loads it into the open campaign, or else starts a campaign with it."""
    from ui.desktop.views.rules.rulebook.files import load_rulebook

    if window.session:
        load_rulebook(window.session, path)
    else:
        window.new_campaign_by(path)


class FileOpener(QObject):
    """Opens the files that macOS hands to the running app as events, as it does on a double click.

    At launch macOS sends the process's own arguments in the same way, and the launcher script is one of them.
    """

    def __init__(self, window: Shell, arguments: Iterable[str]) -> None:
        super().__init__(window.widget)
        self._window = window
        self._echoes = {os.path.realpath(argument) for argument in arguments}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            if (path := os.path.realpath(event.file())) in self._echoes:
                self._echoes.remove(path)
            else:
                take_drop(self._window, Path(event.file()))
        return False
