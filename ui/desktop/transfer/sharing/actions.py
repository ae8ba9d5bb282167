"""What the menus call. They load at launch, so each imports its dialog when it runs."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from manager.basics.english import plural
from manager.files.writing import SUFFIX, file_name
from ui.desktop.widgets.dialogs import (
    CAMPAIGN_FILES,
    WEB_PAGES,
    choose_file,
    choose_folder,
    choose_target,
    reporting,
    tell,
)

if TYPE_CHECKING:
    from ui.desktop.session.session import Session

_JOURNALS = "Journals (*.json)"


def copy_for_players(session: Session) -> None:
    from manager.sharing.players import export_players

    name = file_name(f"{session.state.name} for players", SUFFIX)
    if path := choose_target(session.window, "Copy for players", name, CAMPAIGN_FILES):
        with reporting(session.window, "No copy was made"):
            session.run("Making the copy", lambda progress: export_players(session.campaign, path, progress))
            session.announce(f"Saved {path.name}, without the GM’s secrets.")


def copy_for_each_player(session: Session) -> None:
    from manager.sharing.players import export_for_each_player

    with reporting(session.window, "The copies were not made"):
        if not session.state.players:
            tell(session.window, "There are no players yet", "Say who plays a character or a crew first.")
        elif folder := choose_folder(session.window, "A folder for the players’ copies"):
            copies = session.run(
                "Making the copies", partial(export_for_each_player, session.campaign, folder)
            )
            count = plural(len(copies), "copy", "copies")
            session.announce(f"Saved {count} in {folder.name or folder}, without the GM’s secrets.")


def save_page(session: Session) -> None:
    from manager.sharing.page.rendering import export_page

    name = file_name(session.state.name, ".html")
    if path := choose_target(session.window, "Page for phones", name, WEB_PAGES):
        with reporting(session.window, "No page was written"):
            session.run("Writing the page", lambda progress: export_page(session.campaign, path, progress))
            session.announce(f"Saved {path.name}, without the GM’s secrets. Send it to your players.")


def keep_page(session: Session) -> None:
    from ui.desktop.transfer.sharing.keeping import KeepingDialog

    KeepingDialog(session).open()


def merge_copy(session: Session, path: Path | None = None) -> None:
    from ui.desktop.transfer.sharing.merging import offer_merge

    filters = f"Campaigns and journals (*{SUFFIX} *.json)"
    if path := path or choose_file(session.window, "Merge a copy", filters):
        with reporting(session.window, "Nothing was merged"):
            offer_merge(session, path, journal=False)


def export_journal(session: Session) -> None:
    from manager.sharing.journal_json import export_journal as write

    name = file_name(session.state.name, ".json")
    if path := choose_target(session.window, "Export the journal", name, _JOURNALS):
        with reporting(session.window, "Nothing was exported"):
            session.run("Exporting the journal", lambda progress: write(session.campaign, path, progress))
            session.announce(f"Saved {path.name}. It holds everything, the GM’s secrets too.")


def import_journal(session: Session, path: Path | None = None) -> None:
    from ui.desktop.transfer.sharing.merging import offer_merge

    if path := path or choose_file(session.window, "Import a journal", _JOURNALS):
        with reporting(session.window, "Nothing was imported"):
            offer_merge(session, path, journal=True)
