"""Qt's application object, which must exist before anything is drawn."""

import os
import sys

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from ui.desktop.display import NO_DISPLAY
from ui.desktop.widgets.icons import app_icon
from ui.desktop.widgets.theme import follow_system


def start_qt() -> QApplication:
    """Makes the application, or gives the one that there is already."""
    app = QApplication.instance()
    if isinstance(app, QApplication):
        return app
    qInstallMessageHandler(_end_plainly)
    app = QApplication(["gravebook"])
    qInstallMessageHandler(None)
    app.setApplicationName("Gravebook")
    app.setDesktopFileName("org.gravebook.Gravebook")
    app.setWindowIcon(app_icon())
    app.styleHints().colorSchemeChanged.connect(follow_system)
    return app


def _end_plainly(kind: QtMsgType, context: object, message: str) -> None:
    """Exits with plain words where Qt would abort: on a dead display, or a missing library."""
    fatal = kind is QtMsgType.QtFatalMsg
    print(NO_DISPLAY if fatal else message, file=sys.stderr, flush=True)
    if fatal:
        os._exit(1)
