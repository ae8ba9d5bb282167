"""Keeps an eye on the open campaign's file, and offers a way out when something happens to it."""

from contextlib import suppress
from threading import Thread

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from manager.basics.errors import Cancelled, Refusal
from manager.files.writing import SUFFIX, file_name
from manager.replay.differences import Area
from manager.store.trouble import FileTrouble, Trouble
from ui.desktop import preferences
from ui.desktop.session.session import Session
from ui.desktop.widgets.dialogs import CAMPAIGN_FILES, choose_target, reporting, tell

# Polling sees what a file watcher misses: network folders, and files replaced by sync tools.
_POLL_MS = 700
_HEAD_START_MS = 300
"""How long the first view has the processor to itself."""


class Watch(QObject):
    """Notices other writers, and does in the background what opening a campaign left for later."""

    _found_unread = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._seen = self._signature()
        self._chores = Thread(target=self._do_chores)
        self._head_start = QTimer(self, singleShot=True, interval=_HEAD_START_MS)
        self._head_start.timeout.connect(self._chores.start)
        self._found_unread.connect(self._report_unread, Qt.ConnectionType.QueuedConnection)
        self._steps_at_opening = len(session.campaign.journal.steps)
        self._unread_at_opening = session.campaign.unread
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self.look)
        self._timer.start()
        session.troubled.connect(self._offer_copy)

    def begin_work(self) -> None:
        """Starts the backup and the check, after a pause. A screenshot never calls this."""
        self._head_start.start()
        # The command line may have changed the campaign since its page was last written.
        self._session.page.note_change()

    def _do_chores(self) -> None:
        """Makes a backup if one is due, and looks for what cannot be read, off the GUI thread.

        Whatever goes wrong here is told at the next write, which tries again.
        """
        campaign = self._session.campaign
        # Moves and pictures are not held in memory, so a rescue needs a backup as new as the file.
        # A change that came first has seen to that.
        with suppress(Refusal, OSError):
            unchanged = len(campaign.journal.steps) == self._steps_at_opening
            if unchanged and not campaign.backups.up_to_date():
                campaign.backups.make("day")
        with suppress(Refusal):
            if campaign.read_to_the_end() != self._unread_at_opening:
                self._found_unread.emit()

    def _report_unread(self) -> None:
        self._session.changed.emit(Area.NOTHING)

    def look(self) -> None:
        """Catches up if the file has changed on the disk."""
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
        """Stops watching, backs the campaign up if it has changed, and writes its page if that is behind."""
        self._timer.stop()
        self._head_start.stop()
        if self._chores.is_alive():
            self._chores.join()
        campaign = self._session.campaign
        if len(campaign.journal.steps) != self._steps_at_opening and self._session.trouble is None:
            with suppress(Refusal):
                campaign.backups.make("closing")
        rewrite = self._session.page.last_rewrite()
        if rewrite and self._session.trouble is None:
            # A page that cannot be written now is written, or told of, when the campaign is next opened.
            with suppress(Refusal, Cancelled):
                self._session.run("Writing the page for phones", rewrite)

    def _signature(self) -> tuple[int, ...]:
        """Figures that change whenever the file does. A missing file has none."""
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


def save_copy(session: Session) -> None:
    """Asks where, and saves a copy. When the file is in trouble or read-only, work carries on in the copy."""
    from manager import safety

    campaign, parent = session.campaign, _front(session)
    target = choose_target(
        parent, "Save a copy", file_name(f"{campaign.path.stem} copy", SUFFIX), CAMPAIGN_FILES
    )
    if target is None:
        return
    with reporting(parent, "The copy was not saved"):
        missing = session.run("Saving a copy", lambda progress: safety.save_copy(campaign, target))
        copy_can_be_changed = not campaign.unread.newer
        copy_is_freer = campaign.read_only and copy_can_be_changed
        moving = session.trouble is not None or copy_is_freer
        if moving:
            session.continue_in(target)
            preferences.note_recent(target)
        session.announce(f"{'Now working in' if moving else 'Saved a copy as'} {target.name}.")
        if missing:
            tell(parent, "The copy is saved", missing)


def _front(session: Session) -> QWidget:
    """The widget for a message to go over: the open dialog, or else the window."""
    return QApplication.activeModalWidget() or session.window
