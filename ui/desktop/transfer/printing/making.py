"""Makes a PDF in the background while the user goes on choosing. A newer request cancels an older one."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from manager.basics.errors import Cancelled, Refusal
from manager.basics.progress import Progress
from manager.printing.pdf.paper import Printed
from ui.desktop.transfer.printing.pages import POLL_MS
from ui.desktop.widgets.pdfium import page_sizes

Make = Callable[[Progress], Printed]
"""It runs off the GUI thread, so it touches no widget."""

_worker = ThreadPoolExecutor(1, "printing")


class Made(NamedTuple):
    """A finished PDF, with the width and height of each page in points."""

    printed: Printed
    sizes: list[tuple[float, float]]


@dataclass
class _Ticket:
    """All that the two threads share. It is no QObject, so it may outlive the view that asked."""

    wanted: Make | None = None
    done: int = 0
    total: int = 0

    def run(self, make: Make) -> Made:
        def progress(done: int, total: int) -> None:
            if self.wanted is not make:
                raise Cancelled
            self.done, self.total = done, total

        progress(0, 0)
        printed = make(progress)
        return Made(printed, page_sizes(printed.data).result())


class Maker(QObject):
    """Makes one PDF at a time on another thread, and reports on the GUI thread by polling it."""

    progressed = Signal(int, int)
    made = Signal(Made)
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._ticket = ticket = _Ticket()
        self._future: Future[Made] | None = None
        self._poll = QTimer(self, interval=POLL_MS)
        self._poll.timeout.connect(self._check)
        self.destroyed.connect(lambda: setattr(ticket, "wanted", None))

    @property
    def busy(self) -> bool:
        return self._future is not None

    def start(self, make: Make) -> None:
        self._ticket.wanted = make
        self._future = _worker.submit(self._ticket.run, make)
        self._poll.start()

    def cancel(self) -> None:
        self._ticket.wanted = self._future = None
        self._poll.stop()

    def _check(self) -> None:
        future = self._future
        if future is None or not future.done():
            self.progressed.emit(self._ticket.done, self._ticket.total)
            return
        self.cancel()
        try:
            self.made.emit(future.result())
        except Refusal as refusal:
            self.refused.emit(str(refusal))
        except Exception:
            self.refused.emit("This could not be drawn.")
            raise
