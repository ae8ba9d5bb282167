"""Work that follows the user's typing. It leaves the GUI thread, and only the latest request is answered."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer

T = TypeVar("T")

_PATIENCE_SECONDS = 0.04
_POLL_MS = 20

_worker = ThreadPoolExecutor(1, "typing")


class Background(QObject, Generic[T]):
    """Hands each result to `then`, on the GUI thread. Unlike `run_job`, it never takes the keyboard away."""

    def __init__(self, parent: QObject, then: Callable[[T], object]) -> None:
        super().__init__(parent)
        self._then = then
        self._future: Future[T] | None = None
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._check)

    @property
    def busy(self) -> bool:
        return self._future is not None

    def start(self, work: Callable[[], T]) -> None:
        """`work` must touch no widget. If it is quick, it is waited for, so that nothing flickers."""
        self.cancel()
        self._future = _worker.submit(work)
        wait([self._future], _PATIENCE_SECONDS)
        self._poll.start()
        self._check()

    def cancel(self) -> None:
        """Work that has begun runs to its end, and its result is dropped."""
        if self._future:
            self._future.cancel()
        self._future = None
        self._poll.stop()

    def _check(self) -> None:
        future = self._future
        if future and future.done():
            self.cancel()
            self._then(future.result())
