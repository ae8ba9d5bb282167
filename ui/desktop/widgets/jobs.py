"""Work that can take more than a moment leaves the GUI thread, shows progress and can be cancelled."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QEventLoop, QThread, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from manager.basics.errors import Cancelled
from manager.basics.progress import Progress
from ui.desktop.widgets.dialogs import Dialog

T = TypeVar("T")

_PATIENCE_MS = 200
"""How long a job is waited for before it gets a dialog."""


class _Worker(QThread, Generic[T]):
    """The thread of one job. It keeps the job's result, or its error, for the GUI thread."""

    progressed = Signal(int, int)

    def __init__(self, work: Callable[[Progress], T]) -> None:
        super().__init__()
        self._work = work
        self._percent_shown = -1
        self.result: T
        self.error: Exception | None = None

    def run(self) -> None:
        try:
            self.result = self._work(self._report)
        except Exception as error:  # Raised again on the GUI thread.
            self.error = error

    def _report(self, done: int, total: int) -> None:
        if self.isInterruptionRequested():
            raise Cancelled
        percent = 100 * done // max(total, 1)
        if percent != self._percent_shown:
            self._percent_shown = percent
            self.progressed.emit(done, total)


class _ProgressDialog(Dialog):
    """Shows how far a job has come. Cancel asks the job to stop, and the dialog stays until it has."""

    cancelled = Signal()

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title)
        self.primary.hide()
        # Ctrl+Enter would press it even while it is hidden.
        self.primary.setEnabled(False)
        self._bar = QProgressBar(minimum=0, maximum=0, textVisible=False)
        self._bar.setAccessibleName(title)
        self.body.addWidget(self._bar)

    def show_progress(self, done: int, total: int) -> None:
        self._bar.setMaximum(total)
        self._bar.setValue(done)

    def reject(self) -> None:
        self.secondary.setEnabled(False)
        self.cancelled.emit()


def run_job(parent: QWidget, title: str, work: Callable[[Progress], T], *, patience_ms: int = 0) -> T:
    """Gives the work's result or raises what it raised, `Cancelled` among them.

    A quick job is waited for. A slow one gets a modal dialog, behind which the window goes on painting.
    `patience_ms` puts that dialog off for longer than usual.
    """
    worker = _Worker(work)
    loop = QEventLoop()
    worker.finished.connect(loop.quit)
    worker.start()
    if not worker.wait(max(patience_ms, _PATIENCE_MS)):
        dialog = _ProgressDialog(parent, title)
        worker.progressed.connect(dialog.show_progress)
        dialog.cancelled.connect(worker.requestInterruption)
        dialog.setModal(True)
        dialog.show()
        loop.exec()
        worker.wait()
        dialog.finish()
    if worker.error:
        raise worker.error
    return worker.result
