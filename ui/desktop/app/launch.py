"""Starting Qt and the window. The order of imports here is what makes a launch quick."""

import builtins
import gc
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from manager.basics import platforms
from ui.desktop.display import NO_DISPLAY, has_display

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

_SETTLED_MS = 3000


def allow_offscreen() -> None:
    """Lets Qt paint into memory where there is no display."""
    if not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"


def application(theme: str | None = None) -> "QApplication":
    """Starts Qt with the user's text size, and with this theme or else the user's."""
    from ui.desktop import preferences
    from ui.desktop.widgets.application import start_qt
    from ui.desktop.widgets.text_size import USUAL
    from ui.desktop.widgets.theme import apply_text_size, apply_theme

    app = start_qt()
    apply_text_size(preferences.recall("text size", USUAL))
    apply_theme(theme or preferences.recall("theme", "system"))
    return app


def launch(path: Path | None) -> int:
    """Runs the window until it is closed, and gives the exit code."""
    if not has_display():
        print(NO_DISPLAY, file=sys.stderr)
        return 1
    from PySide6.QtCore import Qt, QTimer

    # PySide reads the source of every module that is imported after it, in case it asks for `__feature__`.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    from ui.desktop.app.drops import FileOpener
    from ui.desktop.app.window import MainWindow
    from ui.desktop.dialogs.errors import catch_errors

    app = application()
    window = MainWindow()
    catch_errors(window)
    if platforms.current().opens_files_by_event:
        app.installEventFilter(FileOpener(window, (*sys.orig_argv, *sys.argv)))
    if path is None:
        window.show_welcome()
    else:
        window.painted.connect(lambda: window.open_campaign(path), Qt.ConnectionType.QueuedConnection)
    window.show()
    QTimer.singleShot(_SETTLED_MS, collect_as_usual)
    return app.exec()


def collect_as_usual() -> None:
    """Resumes garbage collection, which the launch put off. What it loaded is never scanned."""
    gc.freeze()
    gc.set_threshold(10_000)
