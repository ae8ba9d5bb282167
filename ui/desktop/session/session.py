"""One open campaign, as the views see it. Every write from the window goes through here."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from manager.basics.errors import Cancelled, Refusal
from manager.basics.progress import Progress
from manager.campaign import Campaign
from manager.files.drafts import Drafts
from manager.journal.entries import MoveMade
from manager.journal.steps import Change
from manager.loaded_campaign import MoveIntent
from manager.notebook.links import LinkIndex
from manager.replay.differences import Area
from manager.replay.preview import Effect
from manager.rules.state import Intent, State
from manager.store.trouble import FileTrouble, Trouble
from ui.desktop import preferences
from ui.desktop.session.navigation import ViewId
from ui.desktop.session.page_keeper import PageKeeper
from ui.desktop.widgets.dialogs import reporting
from ui.desktop.widgets.jobs import run_job

T = TypeVar("T")


class Session(QObject):
    """An open campaign. It makes each write, tells the user of it, and tells the views what it changed."""

    changed = Signal(Area)
    """The areas of the campaign that have changed. With `Area.NOTHING`, the news is only of its file."""
    drafted = Signal()
    """`has_rulebook_draft` or `rulebook_draft_unseen` has changed."""
    announced = Signal(str, bool)
    """Words for the status bar, and whether to offer Undo beside them."""
    troubled = Signal(object)
    """A write failed because of the file, for this `FileTrouble`."""
    view_wanted = Signal(object, str)
    """The `ViewId` to go to, and what to reveal there."""
    drafts_changed = Signal()
    """A draft has been saved or discarded."""

    def __init__(self, campaign: Campaign, window: QWidget, events_view: ViewId | None = None) -> None:
        super().__init__(window)
        self.campaign = campaign
        self.window = window
        self.events_view = events_view
        """The view in which this game's events are corrected, if it has one for that."""
        self.busy = False
        """True while another thread has the campaign."""
        self.has_rulebook_draft = bool(
            preferences.recall(preferences.rulebook_drafts(campaign.id), list[object]())
        )
        self.rulebook_draft_unseen = self.has_rulebook_draft
        """True from opening a campaign that was left with one, until the editor has shown it."""
        self.trouble: FileTrouble | None = None
        self.unsaved_pictures: dict[str, bytes] = {}
        """By digest, photos that are in a text being typed. Each is saved with the change that shows it."""
        self.page = PageKeeper(campaign, self)
        self.changed.connect(self._keep_page)
        self._past: State | None = None
        self._links = LinkIndex(campaign.state)
        # Every view starts from the campaign as it is now, so what changed earlier is no news.
        campaign.take_changes()

    @property
    def state(self) -> State:
        return self.campaign.state

    @property
    def shown(self) -> State:
        """The state that the roster and the Print view show: the past, while the user is looking back."""
        return self._past or self.state

    @property
    def editable(self) -> bool:
        """False while the user is looking at the past. A read-only file is another matter."""
        return self._past is None

    @property
    def links(self) -> LinkIndex:
        if self._links.state is not self.state:
            self._links = LinkIndex(self.state)
        return self._links

    @property
    def drafts(self) -> Drafts:
        return Drafts(self.campaign.id, self.campaign.path)

    def look_back(self, game: int | None) -> None:
        """Shows the campaign as it stood after the game with this number. None goes back to today."""
        self._past = None if game is None else self.campaign.state_after(game)
        self.changed.emit(Area.EVERYTHING)

    def set_trouble(self, trouble: FileTrouble | None) -> None:
        """Notes what is wrong with the file. Every view refreshes, as moves and pictures are read from it."""
        earlier, self.trouble = self.trouble, trouble
        if str(earlier) != str(trouble):
            self.changed.emit(Area.EVERYTHING)

    def continue_in(self, path: Path) -> None:
        """Carries on in another file, such as a copy that was saved when this one was in trouble."""
        self.campaign.continue_in(path)
        self.trouble = None
        self._report_changes()

    def catch_up(self) -> bool:
        """Takes in what another window has saved, and says whether there was anything."""
        was_behind = self.campaign.refresh()
        self._report_changes()
        if was_behind:
            self.announce("The campaign was changed elsewhere, and this window has caught up.")
        return was_behind

    def moves(self, scope: str) -> list[MoveMade]:
        """The moves of a game or a plan. When the file has gone, it gives those that were last known."""
        try:
            return self.campaign.moves(scope)
        except FileTrouble as trouble:
            from manager.safety import last_known_moves

            self._note_later(trouble)
            return last_known_moves(self.campaign, scope)

    def picture(self, digest: str) -> bytes | None:
        """A stored picture, or None if it cannot be read just now."""
        try:
            return self.unsaved_pictures.get(digest) or self.campaign.picture(digest)
        except FileTrouble as trouble:
            self._note_later(trouble)
            return self.campaign.new_pictures.get(digest)

    def picture_if_idle(self, digest: str) -> bytes | None:
        """A stored picture, for painting. A paint must neither wait for another thread nor report trouble."""
        if not self.busy:
            with suppress(Refusal):
                return self.campaign.picture(digest)
        return None

    def go(self, view: ViewId, subject: str = "") -> None:
        """Shows a view, and in it the character, game or plan whose id is `subject`."""
        self.view_wanted.emit(view, subject)

    def note_rulebook_draft(self, *, exists: bool) -> None:
        """Tells the status bar. The rulebook's editor is the one view that does not save as it goes."""
        if exists != self.has_rulebook_draft or self.rulebook_draft_unseen:
            self.has_rulebook_draft, self.rulebook_draft_unseen = exists, False
            self.drafted.emit()

    def announce(self, text: str) -> None:
        self.announced.emit(text, False)

    def run(self, title: str, work: Callable[[Progress], T]) -> T:
        """Does long work off the GUI thread. Nothing else touches the campaign meanwhile."""
        self.busy = True
        try:
            return run_job(self.window, title, work)
        finally:
            self.busy = False

    def preview(self, intent: Intent) -> Effect:
        """Works out what a change would do, off the GUI thread. It raises `Refusal` or `Cancelled`."""

        def work_out(progress: Progress) -> Effect:
            effect = self.campaign.preview(intent)
            # Comparing the two states is slow too, so it is done here. The effect remembers the result.
            _ = effect.differences
            progress(1, 1)  # Raises `Cancelled` if the user has given up meanwhile.
            return effect

        return self.run("Working out what changes", work_out)

    def apply(self, intent: Intent) -> Effect:
        """Saves a change. It raises `Refusal`, for a dialog to show beside what was typed."""
        return self._announce_saved(self._write(lambda: self.campaign.apply(self._illustrated(intent))))

    def play(self, scope: str, intent: MoveIntent) -> Effect:
        """Like `apply`, for a move at the table or in a hunt."""
        return self._announce_saved(self._write(lambda: self.campaign.play(scope, intent)))

    def apply_slowly(self, title: str, intent: Callable[[State, Progress], Change]) -> Effect:
        """Like `apply`, off the GUI thread. If the user cancels, it saves nothing and raises `Cancelled`."""

        def apply(progress: Progress) -> Effect:
            return self.campaign.apply(self._illustrated(lambda state: intent(state, progress)), progress)

        return self._announce_saved(self._write(lambda: self.run(title, apply)))

    def attempt(self, intent: Intent) -> Effect | None:
        """Like `apply`, for a button with no form behind it: a refusal becomes a message."""
        with reporting(self.window, "That cannot be done"):
            return self.apply(intent)
        return None

    def undo(self) -> None:
        self._undo_or_redo("Undid", self.campaign.undo)

    def redo(self) -> None:
        self._undo_or_redo("Redid", self.campaign.redo)

    def undo_through(self, step: str) -> None:
        self._undo_or_redo("Undid", lambda: self.campaign.undo_through(step))

    def _keep_page(self, areas: Area) -> None:
        """The page is made from the file, so not while that is lost or another has taken its place."""
        if self.trouble is None:
            self.page.note_change(areas)

    def _illustrated(self, intent: Intent) -> Intent:
        if not self.unsaved_pictures:
            return intent
        from manager.changes.notebook import with_pictures_shown

        return with_pictures_shown(intent, self.unsaved_pictures)

    def _undo_or_redo(self, verb: str, act: Callable[[], str | None]) -> None:
        def act_unless_behind() -> str | None:
            # After a change made elsewhere, the latest step is no longer the one that the menu named.
            return None if self.catch_up() else act()

        with reporting(self.window, "That cannot be done"):
            if label := self._write(act_unless_behind):
                self.announce(f"{verb}: {label}.")

    def _write(self, write: Callable[[], T]) -> T:
        """Wraps every write: protects the past, handles trouble with the file, and reports what changed."""
        if not self.editable:
            raise Refusal("You are looking at the past, which is read-only. Go back to today first.")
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
            self._report_changes()
        self.set_trouble(None)
        return result

    def _report_changes(self) -> None:
        areas = self.campaign.take_changes()
        if not areas:
            return
        if self._past is not None:
            # Another window may have corrected the past that is on show, or deleted some of its games.
            self._past = self.campaign.state_after(min(len(self._past.games), len(self.state.games)))
        self.changed.emit(areas)

    def _announce_saved(self, effect: Effect) -> Effect:
        if change := effect.change:
            sentences = f"{change.label.rstrip('.')}.", *change.warnings
            self.announced.emit(" ".join(sentences), True)
        return effect

    def _note_later(self, trouble: FileTrouble) -> None:
        """Notes trouble on the next turn of the event loop, so that no view refreshes while it refreshes."""
        if trouble.trouble is not Trouble.BUSY:
            QTimer.singleShot(0, self, lambda: self.set_trouble(self.trouble or trouble))
