"""One open campaign, as the views see it. Every write from the window goes through here."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from manager.basics.errors import Cancelled, Refusal
from manager.basics.progress import Progress
from manager.campaign import Campaign, MoveIntent
from manager.journal.entries import MoveMade
from manager.journal.steps import Change
from manager.replay.preview import Effect
from manager.rules.state import Intent, State
from manager.store.trouble import FileTrouble, Trouble
from ui.desktop.widgets.dialogs import reporting
from ui.desktop.widgets.jobs import run_job

T = TypeVar("T")


class Session(QObject):
    changed = Signal()
    announced = Signal(str, bool)
    """Words for the status bar, and whether to offer Undo beside them."""
    troubled = Signal(object)
    """A write failed because of the file, for this `FileTrouble`."""
    wanted = Signal(str, str)
    """A view to go to, and what to reveal there."""

    def __init__(self, campaign: Campaign, window: QWidget) -> None:
        super().__init__(window)
        self.campaign = campaign
        self.window = window
        self.busy = False
        self.trouble: FileTrouble | None = None
        self._past: State | None = None

    @property
    def state(self) -> State:
        return self.campaign.state

    @property
    def shown(self) -> State:
        """The state that the roster and the Print view show: the past, while the user is looking back."""
        return self._past or self.state

    @property
    def editable(self) -> bool:
        return self._past is None

    def look_back(self, game: int | None) -> None:
        self._past = None if game is None else self.campaign.state_after(game)
        self.changed.emit()

    def set_trouble(self, trouble: FileTrouble | None) -> None:
        earlier, self.trouble = self.trouble, trouble
        if str(earlier) != str(trouble):
            self.changed.emit()

    def continue_in(self, path: Path) -> None:
        self.campaign.continue_in(path)
        self.trouble = None
        self._look_again()

    def catch_up(self) -> bool:
        """Takes in what another window has saved, and says whether there was anything."""
        if behind := self.campaign.refresh():
            self._look_again()
            self.announce("The campaign was changed elsewhere, and this window has caught up.")
        return behind

    def moves(self, scope: str) -> list[MoveMade]:
        """Those of a game or plan. A view shows them even when the file has gone, under the usual notice."""
        try:
            return self.campaign.moves(scope)
        except FileTrouble as trouble:
            from manager.safety import last_known_moves

            self._note_later(trouble)
            return last_known_moves(self.campaign, scope)

    def picture(self, digest: str) -> bytes | None:
        """None for one that cannot be read just now."""
        try:
            return self.campaign.picture(digest)
        except FileTrouble as trouble:
            self._note_later(trouble)
            return self.campaign.new_pictures.get(digest)

    def _note_later(self, trouble: FileTrouble) -> None:
        """Not at once, which would refresh a view in the middle of its own refresh."""
        if trouble.trouble is not Trouble.BUSY:
            QTimer.singleShot(0, self, lambda: self.set_trouble(self.trouble or trouble))

    def go(self, view: str, subject: str = "") -> None:
        self.wanted.emit(view, subject)

    def announce(self, text: str) -> None:
        self.announced.emit(text, False)

    def apply(self, intent: Intent) -> Effect:
        """Raises `Refusal`, for a dialog to show beside what was typed."""
        return self._write(lambda: self.campaign.apply(intent))

    def play(self, scope: str, intent: MoveIntent) -> Effect:
        return self._write(lambda: self.campaign.play(scope, intent))

    def apply_slowly(self, title: str, intent: Callable[[State, Progress], Change]) -> Effect:
        """Like `apply`, off the GUI thread. It may also raise `Cancelled`."""
        return self._write(
            lambda: self.run(title, lambda p: self.campaign.apply(lambda state: intent(state, p), p))
        )

    def attempt(self, intent: Intent) -> Effect | None:
        """For a button with no form behind it: a refusal becomes a message."""
        with reporting(self.window, "That cannot be done"):
            return self.apply(intent)
        return None

    def run(self, title: str, work: Callable[[Progress], T]) -> T:
        """Long work that reads the campaign. Nothing else touches the campaign meanwhile."""
        self.busy = True
        try:
            return run_job(self.window, title, work)
        finally:
            self.busy = False

    def undo(self) -> None:
        self._turn("Undid", self.campaign.undo)

    def redo(self) -> None:
        self._turn("Redid", self.campaign.redo)

    def undo_through(self, step: str) -> None:
        self._turn("Undid", lambda: self.campaign.undo_through(step))

    def _look_again(self) -> None:
        self.look_back(None if self._past is None else min(len(self._past.games), len(self.state.games)))

    def _turn(self, verb: str, turn: Callable[[], str | None]) -> None:
        """After a change made elsewhere, the step is no longer the one that the menu named."""
        with reporting(self.window, "That cannot be done"):
            if label := self._guarded(lambda: None if self.catch_up() else turn()):
                self.announced.emit(f"{verb}: {label}.", False)

    def _write(self, write: Callable[[], Effect]) -> Effect:
        effect = self._guarded(write)
        if effect.change:
            self.announced.emit(
                " ".join((f"{effect.change.label.rstrip('.')}.", *effect.change.warnings)), True
            )
        return effect

    def _guarded(self, write: Callable[[], T]) -> T:
        if self._past is not None:
            raise Refusal("You are looking at the past, which is read-only. Go back to today first.")
        journal, counter = self.campaign.journal, self.campaign.journal.counter
        try:
            result = write()
        except FileTrouble as trouble:
            if trouble.trouble is Trouble.BUSY:
                raise
            self.set_trouble(trouble)
            self.troubled.emit(trouble)
            # The user has been told, with a way out. A form stays open, as after any cancelled work.
            raise Cancelled from trouble
        finally:
            # Even a refused write may have caught up with another window's.
            if self.campaign.journal is not journal or journal.counter != counter:
                self.changed.emit()
        self.set_trouble(None)
        return result
