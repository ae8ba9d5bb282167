"""What a rulebook lets a character or a crew do. Dialogs are imported on first use, for a quick launch."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from manager.rules.career import Status
from manager.rules.rulebook.due import Chance, at_any_time, due_for
from manager.rules.state import State
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import literal


def work_through(session: Session, holders: Sequence[str], parent: QWidget | None = None) -> None:
    """Offers all that these characters and crews are due, one after another."""
    from ui.desktop.dialogs.accounts.round import Round

    Round(session, holders, parent or session.window).go_on()


def take(session: Session, chance: Chance) -> None:
    from ui.desktop.dialogs.accounts.round import dialog_for

    dialog_for(session, session.window, chance).open()


def title_of(chance: Chance) -> str:
    if chance.is_roll:
        return f"Roll on {chance.label}"
    return f"Choose from {chance.label}" if chance.times else f"Buy from {chance.label}"


def title_of_all(due: Sequence[Chance]) -> str:
    """The words for the button that works through these."""
    if all(each.is_roll for each in due):
        return "Roll"
    return "Roll and choose" if any(each.is_roll for each in due) else "Choose"


def open_to(holder: str, state: State) -> list[Chance]:
    """What a holder can roll or buy at any time. The dead can do nothing."""
    character = state.characters.get(holder)
    return [] if character and character.status is Status.DEAD else at_any_time(holder, state)


def add_chances(menu: QMenu, session: Session, chances: Sequence[Chance]) -> None:
    for chance in chances:
        menu.addAction(f"{literal(title_of(chance))}…", partial(take, session, chance))


def add_rulebook_actions(menu: QMenu, session: Session, holder: str) -> None:
    state = session.shown
    if state.statements:
        add_chances(menu, session, [*due_for(holder, state), *open_to(holder, state)])
        menu.addAction("Past rolls, picks and edits…", partial(_list_events, session, holder))


def _list_events(session: Session, holder: str) -> None:
    from ui.desktop.dialogs.events import AccountEventsDialog

    AccountEventsDialog(session, holder).open()
