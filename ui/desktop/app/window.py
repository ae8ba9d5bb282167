"""The main window. It paints before the library loads, so nothing heavy is imported at the top."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow

from manager.files.writing import is_file
from manager.store.trouble import FileTrouble
from ui.desktop import preferences
from ui.desktop.app.drops import take_drop
from ui.desktop.app.garbage import GarbageTimer
from ui.desktop.app.menus import Menus
from ui.desktop.app.status import StatusBar
from ui.desktop.games.registry import GAME_PARTS
from ui.desktop.widgets.controls import tip
from ui.desktop.widgets.dialogs import CAMPAIGN_FILES, choose_file, reporting
from ui.desktop.widgets.room import LEAST_WINDOW, screen_room

if TYPE_CHECKING:
    from collections.abc import Callable

    from manager.basics.progress import Progress
    from manager.campaign import Campaign
    from ui.desktop.app.workspace import Workspace
    from ui.desktop.session.navigation import ViewId
    from ui.desktop.session.session import Session

_PATIENCE_AT_LAUNCH_MS = 1000


class MainWindow(QMainWindow):
    """Holds the welcome page or one campaign's workspace. Its parts know it as a `Shell`."""

    changed = Signal()
    """Another campaign is open, or the open one has changed."""

    painted = Signal()
    """Once, after the first paint."""

    def __init__(self) -> None:
        super().__init__()
        self._unpainted = True
        self.garbage = GarbageTimer(self)
        self.workspace: Workspace | None = None
        self.status = StatusBar()
        self.setStatusBar(self.status)
        self.setWindowTitle("Gravebook")
        self.setAcceptDrops(True)
        self.setMinimumSize(LEAST_WINDOW)
        self.resize(QSize(1280, 800).boundedTo(screen_room(self)))
        self.restoreGeometry(QByteArray.fromBase64(preferences.recall("geometry", "").encode()))
        self.menus = Menus(self)
        self.status.undo.clicked.connect(self.menus.undo.trigger)
        self.changed.connect(self.menus.refresh)
        self.changed.connect(self._show_title)

    @property
    def widget(self) -> QMainWindow:
        return self

    @property
    def session(self) -> Session | None:
        return self.workspace.session if self.workspace else None

    def focus_view(self, view: ViewId) -> None:
        if self.workspace:
            self.workspace.go(view)
            self.workspace.view.setFocus()

    def show_welcome(self) -> None:
        from ui.desktop.app.welcome import Welcome

        self._close_campaign()
        self.setCentralWidget(Welcome(self))
        self.changed.emit()

    def show_campaign(self, campaign: Campaign) -> None:
        from ui.desktop.app.workspace import Workspace
        from ui.desktop.session.session import Session

        self._close_campaign()
        parts = GAME_PARTS[campaign.state.system.key]
        session = Session(campaign, self, parts.events_view)
        session.announced.connect(self.status.announce)
        session.changed.connect(self.changed)
        session.drafted.connect(self._show_title)
        self.workspace = Workspace(session, parts)
        self.workspace.sidebar.resized.connect(self.status.indent)
        self.workspace.go(parts.views[0].id)
        self.setCentralWidget(self.workspace)
        self.workspace.view.setFocus()
        self.changed.emit()

    def take_up(self, campaign: Campaign) -> None:
        """Shows a campaign that the user asked for, lists it as recent, and starts its backup."""
        preferences.note_recent(campaign.path)
        self.show_campaign(campaign)
        assert self.workspace
        self.workspace.watch.begin_work()

    def open_campaign(self, path: Path) -> None:
        from manager.campaign import Campaign

        with reporting(self, "That file cannot be opened"):
            try:
                self.take_up(self._read(lambda: Campaign.open_in_a_hurry(path)))
            except FileTrouble as trouble:
                from ui.desktop.dialogs.backups import tell_unopened

                tell_unopened(self, trouble, self.open_campaign)
            finally:
                if self.centralWidget() is None:
                    self.show_welcome()

    def _read(self, load: Callable[[], Campaign]) -> Campaign:
        """Loads off the GUI thread. A launch waits longer for it, so that a usual one shows no dialog."""
        from ui.desktop.widgets.jobs import run_job

        def read(progress: Progress) -> Campaign:
            campaign = load()
            progress(1, 1)  # Raises `Cancelled` if the user has given up meanwhile.
            return campaign

        patience = _PATIENCE_AT_LAUNCH_MS if self.centralWidget() is None else 0
        return run_job(self, "Opening the campaign", read, patience_ms=patience)

    def choose_campaign(self) -> None:
        if path := choose_file(self, "Open a campaign", f"{CAMPAIGN_FILES};;All files (*)"):
            self.open_campaign(path)

    def new_campaign(self) -> None:
        from ui.desktop.dialogs.new_campaign import NewCampaignDialog

        NewCampaignDialog(self, self.take_up).open()

    def new_campaign_by(self, rulebook: Path) -> None:
        from ui.desktop.dialogs.new_campaign import NewCampaignDialog

        NewCampaignDialog(self, self.take_up, rulebook).open()

    def open_sample(self, system: str) -> None:
        from manager.campaign import Campaign
        from ui.desktop.app.samples import sample_path

        with reporting(self, "The sample cannot be opened"):
            path = sample_path(system)
            self.take_up(
                self._read(lambda: Campaign.open(path) if is_file(path) else Campaign.sample(path, system))
            )

    def focusNextPrevChild(self, forward: bool) -> bool:
        from ui.desktop.widgets.focus import step_focus

        return step_focus(self, forward) or super().focusNextPrevChild(forward)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._unpainted:
            self._unpainted = False
            self.painted.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if paths:
            event.acceptProposedAction()
            take_drop(self, paths[0])

    def closeEvent(self, event: QCloseEvent) -> None:
        preferences.remember("geometry", bytes(self.saveGeometry().toBase64().data()).decode())
        self._close_campaign()
        self.garbage.hand_back()
        super().closeEvent(event)

    def _close_campaign(self) -> None:
        if self.workspace:
            self.workspace.watch.close()
            self.workspace.session.announced.disconnect(self.status.announce)
        self.workspace = None
        self.status.announce("", False)

    def _show_title(self) -> None:
        session = self.session
        self.status.setVisible(session is not None)
        if session is None:
            self.setWindowTitle("Gravebook")
            return
        # To Qt, a lone "[*]" is the place for its mark of unsaved changes.
        name = session.state.name.replace("[*]", "[*][*]")
        mark = " (players’ copy)" if session.campaign.journal.is_players_copy else ""
        self.setWindowTitle(f"{name}{mark} – Gravebook")
        self.status.saved.setText(_saving(session))
        self.status.saved.setToolTip(tip(str(session.campaign.path)))


def _saving(session: Session) -> str:
    """Whether changes reach the file, in the status bar's words."""
    if session.trouble is not None:
        return "Not saving"
    if session.campaign.read_only:
        return "Read-only"
    return "Rulebook edit not saved" if session.has_rulebook_draft else "Saved"
