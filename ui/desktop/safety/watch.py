"""Keeps an eye on the open campaign's file, and offers a way out when something happens to it."""

from contextlib import suppress
from threading import Thread

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from manager.core.errors import Refusal
from manager.core.files import SUFFIX, file_name
from manager.store.backups import Backups
from manager.store.trouble import FileTrouble, Trouble
from ui.desktop import preferences
from ui.desktop.kit.dialogs import CAMPAIGN_FILES, choose_target, reporting, tell
from ui.desktop.session import Session

# Polling sees what a file watcher misses: network folders, and files replaced by sync tools.
_POLL_MS = 700


class Watch(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._seen = self._signature()
        self._backing_up: Thread | None = None
        self._counter = session.campaign.journal.counter
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self.look)
        self._timer.start()
        session.troubled.connect(self._offer_copy)

    def begin_work(self) -> None:
        """Moves and pictures are not held in memory, so a rescue needs a backup as new as the file."""
        self._backing_up = Thread(target=_back_up, args=(self._session.campaign.backups,))
        self._backing_up.start()

    def look(self) -> None:
        session, signature = self._session, self._signature()
        if session.busy or signature == self._seen:
            return
        try:
            session.catch_up()
            session.set_trouble(None)
        except FileTrouble as trouble:
            if trouble.trouble is Trouble.BUSY:
                return
            session.set_trouble(trouble)
        self._seen = signature

    def close(self) -> None:
        self._timer.stop()
        if self._backing_up:
            self._backing_up.join()
        campaign = self._session.campaign
        if campaign.journal.counter != self._counter and self._session.trouble is None:
            with suppress(Refusal):
                campaign.backups.make("closing")

    def _signature(self) -> tuple[int, ...]:
        try:
            stat = self._session.campaign.path.stat()
        except OSError:
            return ()
        return stat.st_ino, stat.st_size, stat.st_mtime_ns

    def _offer_copy(self, trouble: FileTrouble) -> None:
        words = f"{trouble} What you typed is still there. Save a copy elsewhere to carry on in it."
        tell(
            _front(self._session),
            "That was not saved",
            words,
            ("Save a copy…", lambda: save_copy(self._session)),
        )


def _back_up(backups: Backups) -> None:
    # What went wrong is told at the next write, which tries again.
    with suppress(Refusal, OSError):
        if not backups.up_to_date():
            backups.make("day")


def save_copy(session: Session) -> None:
    """When the file is in trouble or read-only, the window carries on in the copy."""
    from manager import safety

    campaign, parent = session.campaign, _front(session)
    target = choose_target(
        parent, "Save a copy", file_name(f"{campaign.path.stem} copy", SUFFIX), CAMPAIGN_FILES
    )
    if target is None:
        return
    with reporting(parent, "The copy was not saved"):
        missing = session.run("Saving a copy", lambda progress: safety.save_copy(campaign, target))
        moving = session.trouble is not None or campaign.read_only
        if moving:
            session.continue_in(target)
            preferences.note_recent(target)
        session.announce(f"{'Now working in' if moving else 'Saved a copy as'} {target.name}.")
        if missing:
            tell(parent, "The copy is saved", missing)


def _front(session: Session) -> QWidget:
    return QApplication.activeModalWidget() or session.window
