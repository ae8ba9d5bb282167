"""Starting Qt and the window."""

import builtins
import gc
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from manager.basics import platforms

if TYPE_CHECKING:
    from PySide6.QtCore import QtMsgType
    from PySide6.QtWidgets import QApplication

_NO_DISPLAY = (
    "Gravebook found no display to open its window on. Its commands need none: see gravebook --help."
)


def has_display() -> bool:
    if platforms.current().always_has_display:
        return True
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    chosen = platform and not platform.startswith(("xcb", "wayland"))
    return bool(chosen or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def allow_offscreen() -> None:
    if not has_display():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"


def application(theme: str | None = None) -> "QApplication":
    from PySide6.QtCore import qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    from ui.desktop import preferences
    from ui.desktop.widgets.icons import app_icon
    from ui.desktop.widgets.text_size import USUAL
    from ui.desktop.widgets.theme import apply_text_size, apply_theme, follow_system

    app = QApplication.instance()
    if not isinstance(app, QApplication):
        qInstallMessageHandler(_end_plainly)
        app = QApplication(["gravebook"])
        qInstallMessageHandler(None)
        app.setApplicationName("Gravebook")
        app.setDesktopFileName("org.gravebook.Gravebook")
        app.setWindowIcon(app_icon())
        app.styleHints().colorSchemeChanged.connect(follow_system)
    apply_text_size(preferences.recall("text size", USUAL))
    apply_theme(theme or preferences.recall("theme", "system"))
    return app


def _end_plainly(kind: "QtMsgType", context: object, message: str) -> None:
    """A display that is named and does not answer, or a missing system library, would abort the process."""
    fatal = kind.name == "QtFatalMsg"
    print(_NO_DISPLAY if fatal else message, file=sys.stderr, flush=True)
    if fatal:
        os._exit(1)


def launch(path: Path | None) -> int:
    if not has_display():
        print(_NO_DISPLAY, file=sys.stderr)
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
    QTimer.singleShot(3000, _collect_as_usual)
    return app.exec()


def _collect_as_usual() -> None:
    """Collecting was put off for the launch. What that made is there for good, and needs no scanning."""
    gc.freeze()
    gc.set_threshold(10_000)
