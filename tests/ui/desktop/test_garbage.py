"""A Qt object that is destroyed on a job's thread can hang the window."""

import gc
import threading

from PySide6.QtCore import QObject

from ui.desktop.widgets.jobs import run_job


def test_garbage_is_collected_on_the_gui_thread_however_much_a_job_makes(user):
    freed_by = []

    class Forgotten(QObject):
        def __del__(self):
            freed_by.append(threading.current_thread())

    forgotten = Forgotten()
    forgotten.itself = forgotten
    del forgotten
    made = run_job(user.window, "Working", lambda _: [[] for _ in range(3 * gc.get_threshold()[0])])
    user.qtbot.waitUntil(lambda: bool(freed_by))
    assert made and freed_by == [threading.main_thread()]


def test_the_usual_collector_is_back_once_the_window_has_closed(user):
    assert not gc.isenabled()
    user.window.close()
    assert gc.isenabled()
