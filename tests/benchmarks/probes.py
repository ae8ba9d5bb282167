"""The launches that the benchmark times. Each prints one line of JSON, and ends at once."""

import json
import os
import resource
import sys
import time
from pathlib import Path


def report(**findings):
    print(json.dumps({"at": time.time(), "peak": _peak_mib(), **findings}), flush=True)
    os._exit(0)


def _peak_mib():
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    # On Linux, `ru_maxrss` starts from that of the parent process.
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 2**10


def empty_window(then=report):
    from PySide6.QtWidgets import QApplication, QMainWindow

    class Window(QMainWindow):
        def paintEvent(self, event):  # noqa: N802
            then()

    app, window = QApplication([]), Window()
    window.resize(1280, 800)
    window.show()
    app.exec()


def floor():
    from sqlmodel import Session, create_engine, select

    def query():
        Session(create_engine("sqlite://")).exec(select(1)).one()
        report()

    empty_window(query)


def launch(*path):
    """The real launch, watched from outside. Nothing is imported ahead of it, since its order matters."""
    from ui.__main__ import main
    from ui.desktop.app import launch

    application = launch.application

    def watched_application():
        _watch_the_window(until_the_roster=bool(path))
        return application()

    launch.application = watched_application
    sys.argv = ["gravebook", *path]
    main()


def _watch_the_window(*, until_the_roster):
    from PySide6.QtCore import QTimer

    from ui.desktop.app.window import MainWindow

    first, paint = [], MainWindow.paintEvent

    def watched(window, event):
        paint(window, event)
        first.append(time.time())
        if not until_the_roster or (window.workspace and window.workspace.view.isVisible()):
            QTimer.singleShot(0, lambda: report(first=first[0]))

    MainWindow.paintEvent = watched


def command(*arguments):
    from ui.__main__ import main

    sys.argv = ["gravebook", *arguments]
    assert main() == 0
    report()


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
