"""Keeps the page for phones up to date, if the GM has chosen a file for it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Event
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from manager.basics.errors import Cancelled, Refusal
from manager.basics.immutable import immutable
from manager.basics.progress import Progress
from manager.campaign import Campaign
from manager.files.writing import is_file
from manager.replay.differences import Area
from ui.desktop import preferences

PAUSE_MS = 1500
"""How long after a change the page is written, so that a run of changes is written once."""
RETRY_MS = 30_000
_POLL_MS = 50
_NOT_ON_THE_PAGE = Area.MOVES | Area.HISTORY

_worker = ThreadPoolExecutor(1, "page")


class KeptPage(NamedTuple):
    """The file that is kept up to date, and the address where it is published. Either may be empty."""

    file: str = ""
    address: str = ""


@immutable
class _Rewrite:
    """One writing of the page, on the other thread."""

    future: Future[None]
    unwanted: Event


class PageKeeper(QObject):
    """Writes the page again after changes.

    The choice is a setting of this computer, filed under the campaign's id and the path of its file. A
    player's copy has the same id, and so must never take the page over by being opened here.
    """

    changed = Signal()
    """The choice has changed, or what is wrong."""

    def __init__(self, campaign: Campaign, parent: QObject) -> None:
        super().__init__(parent)
        self._campaign, self._path = campaign, campaign.path
        self._preference = f"page/{campaign.id}"
        self.choice = self._choices().get(str(self._path), KeptPage())
        self.trouble = ""
        """Why the page could not be written the last time."""
        self._behind = False
        self._rewrite: _Rewrite | None = None
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(self.write_now)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._check)

    @property
    def left_behind(self) -> KeptPage | None:
        """What was chosen for this campaign in a file that has since been moved or renamed."""
        if any(self.choice):
            return None
        return next((choice for path, choice in self._choices().items() if not is_file(Path(path))), None)

    def choose(self, choice: KeptPage) -> None:
        """Remembers it in place of any that was left behind. An empty choice stops the rewriting."""
        self._stop()
        others = {path: each for path, each in self._choices().items() if is_file(Path(path))}
        others.pop(str(self._path), None)
        self._path, self.choice, self.trouble, self._behind = self._campaign.path, choice, "", False
        preferences.remember(self._preference, others | ({str(self._path): choice} if any(choice) else {}))
        self.changed.emit()

    def note_change(self, areas: Area = Area.EVERYTHING) -> None:
        carries_on_elsewhere = self._path != self._campaign.path
        if carries_on_elsewhere and any(self.choice):
            self.choose(self.choice)
        if self.choice.file and areas & ~_NOT_ON_THE_PAGE:
            self._behind = True
            self._next.start(PAUSE_MS)

    def write_now(self) -> None:
        """Starts a rewrite, in place of any that is under way."""
        self._stop()
        unwanted = Event()

        def progress(done: int, total: int) -> None:
            if unwanted.is_set():
                raise Cancelled

        self._behind = False
        self._rewrite = _Rewrite(_worker.submit(_write, self._path, self.choice.file, progress), unwanted)
        self._poll.start()

    def last_rewrite(self) -> Callable[[Progress], None] | None:
        """Stops, for closing. It gives the work that is still owed, if any is, for the caller to wait on."""
        owed = self._behind or self._rewrite is not None or bool(self.trouble)
        self._stop()
        self._behind = False
        return writing(self._path, self.choice.file) if owed else None

    def _check(self) -> None:
        if not (self._rewrite and self._rewrite.future.done()):
            return
        future, self._rewrite = self._rewrite.future, None
        self._poll.stop()
        try:
            future.result()
            trouble = ""
        except Refusal as refusal:
            trouble = str(refusal)
            if not self._behind:
                self._next.start(RETRY_MS)
        if trouble != self.trouble:
            self.trouble = trouble
            self.changed.emit()

    def _stop(self) -> None:
        if self._rewrite:
            self._rewrite.unwanted.set()
        self._rewrite = None
        self._next.stop()
        self._poll.stop()

    def _choices(self) -> dict[str, KeptPage]:
        """By the path of each file of this campaign. A damaged setting is left out."""
        stored = preferences.recall(self._preference, dict[str, object]())
        pairs = ((path, pair) for path, pair in stored.items() if isinstance(pair, list))
        return {path: KeptPage(*map(str, pair[:2])) for path, pair in pairs}


def writing(campaign: Path, page: str) -> Callable[[Progress], None]:
    """The work of one rewrite, for a job. It waits its turn, so an older page never lands on a newer one."""
    return lambda progress: _worker.submit(_write, campaign, page, progress).result()


def _write(campaign: Path, page: str, progress: Progress) -> None:
    """Writes the page. It opens the campaign for itself, to share nothing with the window, which goes on."""
    from manager.sharing.page.rendering import export_page

    progress(0, 0)
    export_page(Campaign.open(campaign), Path(page), progress)
