"""What can be done to a crew or a player. Dialogs are imported on first use, to keep the launch quick."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from manager.changes.holdings import crews
from manager.fields.field import Values
from manager.journal.named import PLAYERS
from manager.rules.common import NAME
from ui.desktop.dialogs.accounts.actions import add_rulebook_actions
from ui.desktop.dialogs.things.menu import add_things_actions
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import literal


def found(session: Session) -> None:
    from ui.desktop.dialogs.crews.crew import CrewDialog

    CrewDialog(session).open()


def edit(session: Session, crew_id: str) -> None:
    from ui.desktop.dialogs.crews.crew import CrewDialog

    CrewDialog(session, crew_id).open()


def move(session: Session, who: str) -> None:
    from ui.desktop.dialogs.crews.move import MoveDialog

    MoveDialog(session, who).open()


def rename_player(session: Session, player: str) -> None:
    """`player` is an id or a name."""
    from ui.desktop.widgets.forms.dialog import ask

    player_id, now = session.state.item(PLAYERS, player)

    def save(values: Values) -> None:
        session.apply(crews.rename_player(player_id, values["name"]))

    ask(session.window, f"Rename the player {now['name']}", (NAME,), save, now, "Rename")


def add_rename_player(menu: QMenu, session: Session, player: str) -> None:
    """Adds the item for the player of this name, if there is one."""
    if player:
        menu.addAction(f"Rename the player {literal(player)}…", partial(rename_player, session, player))


def crew_menu(session: Session, crew_id: str, parent: QWidget) -> QMenu:
    """All that can be done to a crew, for the More button and for a right click on its heading."""
    crew = session.shown.crew(crew_id)
    menu = QMenu(parent)
    menu.addAction("Edit or rename…", partial(edit, session, crew_id))
    join = menu.addAction("Join to another crew…", partial(_join, session, crew_id))
    join.setEnabled(len(session.shown.crews) > 1)
    add_rename_player(menu, session, crew.player)
    menu.addSeparator()
    add_things_actions(menu, session, crew_id)
    menu.addSeparator()
    add_rulebook_actions(menu, session, crew_id)
    menu.addSeparator()
    menu.addAction("Remove the crew", partial(session.attempt, crews.remove_crew(crew_id)))
    for action in menu.actions():
        action.setEnabled(action.isEnabled() and session.editable)
    return menu


def _join(session: Session, crew_id: str) -> None:
    from ui.desktop.dialogs.crews.crew import JoinDialog

    JoinDialog(session, crew_id).open()
