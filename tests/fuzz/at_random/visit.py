"""A random user's visit to one campaign: keeping them in its situation, and watching for what goes wrong."""

import faulthandler
import stat
import sys
import time
import traceback
from contextlib import contextmanager

from PySide6.QtCore import QThread, QTimer
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from manager import safety
from manager.basics.errors import Cancelled
from manager.campaign import Campaign
from manager.files.writing import move
from tests.fuzz.at_random.user import RandomUser
from tests.support.doings import seen
from ui.desktop.dialogs.errors import catch_errors

SITUATIONS = ("as usual", "moved away", "read-only", "in the past")
_HANG_SECONDS = 120
_LEASH = 6
_POLLING_MS = 200
"""A timer that repeats as quickly as this is waiting for another thread."""


class Visit:
    def __init__(self, user, path, situation, rng, diary, terminal):
        """`diary` gets each action beforehand, to outlast a crash. `terminal` hears of a hang."""
        self._terminal = terminal
        self._user, self._path, self._situation, self._rng, self._diary = user, path, situation, rng, diary
        self._away = path.parent.parent / "away.gravebook"
        self._person = RandomUser(user, path.parent, rng, self._note)
        self._checked = None
        self.errors = []
        """The traceback of each exception that nothing caught. The user goes on, and may find more."""

    def catch_errors(self, monkeypatch):
        """The window handles an error as it would for a user, and the visit fails afterwards."""
        monkeypatch.setattr(sys, "excepthook", sys.excepthook)
        catch_errors(self._user.window)
        show = sys.excepthook

        def record(kind, error, trace):
            if not isinstance(error, Cancelled):
                self.errors.append("".join(traceback.format_exception(error)))
                print(self.errors[-1], file=self._diary, flush=True)
            show(kind, error, trace)

        sys.excepthook = record

    def views(self):
        self._restore()
        return self._user.rows("Views")

    def wander(self, view, actions):
        """Takes so many actions in a view and in what it opens. A user who strays is soon brought back."""
        with self._round():
            for done in range(actions):
                if done % _LEASH == 0 and self._person.front is self._user.window:
                    self._go(view)
                self._act()

    def try_command(self, path, actions):
        """Chooses an item of the menu bar, unless this is the past, and acts while its dialog stays open."""
        with self._round():
            if self._user.session.editable:
                self._note(f"choose {path}")
                self._user.menu(*path)
                self._let_time_pass()
            for _ in range(actions):
                if self._person.front is not self._user.window:
                    self._act()

    @contextmanager
    def _round(self):
        try:
            self._watch_for_a_hang()
            self._restore()
            yield
            self._close_dialogs()
            self._check_the_file()
        finally:
            faulthandler.cancel_dump_traceback_later()

    def _watch_for_a_hang(self):
        faulthandler.dump_traceback_later(_HANG_SECONDS, exit=True, file=self._terminal)

    def _go(self, view):
        self._restore()
        self._note(f"go to {view}")
        self._user.select("Views", view)
        self._let_time_pass()

    def _note(self, action):
        print(f"{type(self._person.front).__name__}: {action}", file=self._diary, flush=True)

    def _act(self):
        self._watch_for_a_hang()
        session = self._user.window.session
        steps = len(session.campaign.journal.steps) if session and not session.editable else None
        with _closing_any_menu_that_blocks():
            self._person.act()
        self._let_time_pass()
        if steps is not None and session is self._user.window.session and not session.editable:
            assert len(session.campaign.journal.steps) == steps, "a change was saved from the past"

    def _let_time_pass(self):
        """Ends every pause and waits for every thread, so that a run repeats on a machine of any speed."""
        self._user.settle()
        for timer in self._running_timers():
            if timer.isSingleShot():
                timer.stop()
            if not _is_polling(timer):
                timer.timeout.emit()
        self._user.settle()
        while any(map(_is_polling, self._running_timers())):
            time.sleep(0.01)
            self._user.settle()

    def _running_timers(self):
        return (
            timer for timer in self._user.window.findChildren(QTimer) if isValid(timer) and timer.isActive()
        )

    def _close_dialogs(self):
        while (front := self._person.front) is not self._user.window:
            self._note("close")
            front.close()
            self._let_time_pass()

    def _restore(self):
        """Goes back to the campaign and its situation, which the user may have left."""
        window = self._user.window
        if window.session is None or window.session.campaign.path != self._path:
            self._put_back()
            self._user.open(self._path)
            self._let_time_pass()
            self._close_dialogs()
        session = window.session
        if self._situation == "moved away" and not self._away.exists():
            move(self._path, self._away)
        elif self._situation == "read-only":
            self._path.chmod(stat.S_IRUSR)
        elif self._situation == "in the past" and session.editable:
            session.look_back(self._rng.randint(0, len(session.state.games)))

    def _put_back(self):
        if self._away.exists():
            move(self._away, self._path)

    def _check_the_file(self):
        """The file is sound, and what the window has worked out step by step is what a fresh replay gives."""
        session = self._user.window.session
        if session is None:
            return
        if session.state is self._checked:
            return
        self._checked = session.state
        is_away = session.campaign.path == self._path and self._away.exists()
        fresh = Campaign.open(self._away if is_away else session.campaign.path)
        safety.check(fresh)
        replayed, worked_out = seen(fresh.state), seen(session.state)
        assert replayed == worked_out, [part for part in replayed if replayed[part] != worked_out[part]]


@contextmanager
def _closing_any_menu_that_blocks():
    """Qt's own menu for a spin box does not return until it is closed, so no next action could close it."""
    thread = QThread.currentThread()
    level = thread.loopLevel()

    def close():
        if thread.loopLevel() > level and (menu := QApplication.activePopupWidget()):
            menu.close()

    timer = QTimer(interval=50, timeout=close)
    timer.start()
    try:
        yield
    finally:
        timer.stop()


def _is_polling(timer):
    return not timer.isSingleShot() and timer.interval() <= _POLLING_MS
