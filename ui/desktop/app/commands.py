"""Small commands of the menus. Each imports its dialog when it runs, to keep the launch quick."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication, QLineEdit

from ui.desktop import preferences
from ui.desktop.session.navigation import ARMOURY, ROSTER, armoury_view
from ui.desktop.widgets.dialogs import last_folder, reporting, tell

if TYPE_CHECKING:
    from manager.fields.field import Values
    from manager.files.drafts import Unsaved
    from ui.desktop.app.shell import Shell
    from ui.desktop.session.session import Session


def recruit(session: Session) -> None:
    from ui.desktop.dialogs import character_actions

    character_actions.recruit(session)


def found_crew(session: Session) -> None:
    from ui.desktop.dialogs.crews import actions

    actions.found(session)


def plan_game(session: Session) -> None:
    from ui.desktop.dialogs.writing import actions

    actions.plan_game(session)


def write_note(session: Session) -> None:
    from ui.desktop.dialogs.writing import actions

    actions.write_note(session)


def show_armoury(session: Session) -> None:
    session.go(armoury_view(session.state.system), ARMOURY.key)


def resume_draft(session: Session, draft: Unsaved) -> None:
    from ui.desktop.dialogs.writing.resuming import resume

    resume(session, draft)


def begin_season(window: Shell, session: Session) -> None:
    """Asks for the next season.

    The new file goes beside this one, unless this is a sample, which is kept among the settings.
    """
    from ui.desktop.transfer.sharing.season import SeasonDialog

    folder = last_folder() if shows_sample(window) else session.campaign.path.parent
    SeasonDialog(session, folder, window.open_campaign).open()


def settle(session: Session) -> None:
    from ui.desktop.dialogs.held import HeldDialog

    HeldDialog(session).open()


def rename(session: Session) -> None:
    from manager.changes.in_force.book import rename_campaign
    from manager.rules.common import NAME
    from ui.desktop.widgets.forms.dialog import ask

    def save(values: Values) -> None:
        session.apply(rename_campaign(values["name"]))

    ask(session.window, "Rename the campaign", (NAME,), save, {"name": session.state.name}, "Rename")


def shows_sample(window: Shell) -> bool:
    from ui.desktop.app.samples import is_sample

    session = window.session
    return session is not None and is_sample(session.campaign.path, session.state.system.key)


def reset_sample(window: Shell, session: Session) -> None:
    from ui.desktop.app.samples import put_aside

    path, system = session.campaign.path, session.state.system.key
    window.show_welcome()
    with reporting(window.widget, "The sample cannot be reset"):
        kept = put_aside(path)
        preferences.note_recent(kept)
        window.open_sample(system)
        if fresh := window.session:
            fresh.announce(f"The sample is as it began. Yours is under Open recent, as {kept.stem}.")


def find(session: Session) -> None:
    """Goes to the search box of this view, or else to the roster's."""
    boxes = [box for box in session.window.findChildren(QLineEdit) if box.property("role") == "search"]
    if not any(box.isVisible() for box in boxes):
        session.go(ROSTER)
    for box in boxes:
        if box.isVisible():
            box.setFocus()
            box.selectAll()


def go_to_anything(window: Shell, session: Session) -> None:
    from ui.desktop.app.finder.dialog import FinderDialog

    FinderDialog(session, window.widget.menuBar()).open()


def save_copy(session: Session) -> None:
    from ui.desktop.session import watch

    watch.save_copy(session)


def show_backups(window: Shell, session: Session) -> None:
    from ui.desktop.dialogs import backups

    backups.show_backups(window.widget, session.campaign.path, session.campaign.backups, window.open_campaign)


def check_file(session: Session) -> None:
    from manager import safety

    with reporting(session.window, "The file has a fault"):
        found = session.run("Checking the file", lambda progress: safety.check(session.campaign))
        tell(session.window, "All is well", found)


def close_front(window: Shell) -> None:
    """Closes the campaign, or a window in front of it: on a Mac, all windows share this menu item."""
    front = QApplication.activeWindow() or window.widget
    if front is not window.widget and front.isVisible():
        front.close()
    else:
        window.show_welcome()


def show_manual(window: Shell) -> None:
    from ui.desktop.app.help.manual import ManualDialog

    ManualDialog(window.widget).show()


def show_shortcuts(window: Shell) -> None:
    from ui.desktop.app.help import shortcuts

    shortcuts.show_shortcuts(window.widget)


def offer_association(window: Shell) -> None:
    from ui.desktop.app.help.association import AssociationDialog

    AssociationDialog(window.widget).open()


def show_about(window: Shell) -> None:
    from ui.desktop.app.help import about

    about.show_about(window.widget)
