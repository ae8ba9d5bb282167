"""The list of backups, and restoring one to a new file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from manager import safety
from manager.basics.progress import Progress
from manager.files.writing import SUFFIX, file_name
from manager.store.backups import Backup, Backups, restore
from manager.store.trouble import FileTrouble
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.dialogs import CAMPAIGN_FILES, Dialog, choose_target, reporting, tell
from ui.desktop.widgets.jobs import run_job
from ui.desktop.widgets.lists import Line, LineList

Opener = Callable[[Path], object]


class BackupsDialog(Dialog):
    """Lists a campaign's backups. Restoring one makes a new file, and opens that."""

    def __init__(
        self, parent: QWidget, path: Path, listings: list[safety.Listing], open_file: Opener
    ) -> None:
        super().__init__(parent, "Backups", "Restore to a new file…", "Close")
        self._path, self._open = path, open_file
        self._listings = {str(listing.backup.path): listing for listing in listings}
        self._list = LineList("Backups", wrap=True, framed=True)
        self._list.chosen.connect(
            lambda key: self.primary.setEnabled(bool(key) and self._listings[key].sound)
        )
        self._list.show_lines(
            Line(key, each.when, each.contents, dimmed=not each.sound) for key, each in self._listings.items()
        )
        words = (
            "Restoring never changes the campaign that is open."
            if listings
            else "The first is made before the next change."
        )
        self.body.addWidget(Label(words, "muted", wrap=True))
        self.body.addWidget(self._list, 1)
        self.fit(620, 500)

    def submit(self) -> bool:
        return restore_as(self, self._path, self._listings[self._list.key].backup, self._open)


def show_backups(parent: QWidget, path: Path, backups: Backups, open_file: Opener) -> None:
    def read(progress: Progress) -> list[safety.Listing]:
        found, listings = backups.all(), []
        for done, backup in enumerate(found):
            progress(done, len(found))
            listings.append(safety.describe(backup))
        return listings

    with reporting(parent, "The backups cannot be listed"):
        BackupsDialog(parent, path, run_job(parent, "Reading the backups", read), open_file).open()


def restore_as(parent: QWidget, original: Path, backup: Backup, open_file: Opener) -> bool:
    """Asks where, restores the backup there and opens it. It gives False if no place was chosen."""
    name = file_name(f"{original.stem} restored", SUFFIX)
    target = choose_target(parent, "Restore as", name, CAMPAIGN_FILES)
    if target:
        restore(backup.path, target)
        open_file(target)
    return target is not None


def tell_unopened(parent: QWidget, trouble: FileTrouble, open_file: Opener) -> None:
    """Says why a file cannot be opened. For one that is lost or damaged, it offers the latest backup."""
    backup = Backups(trouble.path).latest_sound() if trouble.lost else None
    if backup is None:
        tell(parent, "That file cannot be opened", str(trouble))
        return

    def restore_latest() -> None:
        with reporting(parent, "The backup cannot be restored"):
            restore_as(parent, trouble.path, backup, open_file)

    words = f"{trouble} Its latest backup is from {safety.when_taken(backup)}."
    tell(parent, "That file cannot be opened", words, ("Restore that backup…", restore_latest))
