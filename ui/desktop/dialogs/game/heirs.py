"""The menu that asks what becomes of a dead character's things."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from manager.basics.names import sort_key
from ui.desktop.dialogs.game.line_up import DIED
from ui.desktop.dialogs.game.model import ResultsModel
from ui.desktop.widgets.controls import literal


def heirs_menu(parent: QWidget, results: ResultsModel, dead: str) -> QMenu:
    """Their own crew is listed at once, and everybody else one step further in."""
    line_up, state = results.draft.line_up, results.draft.state
    crew = line_up.crew_of(dead)

    def leave_to(heir: str | None) -> None:
        with results.changing() as draft:
            draft.spoils.heirs[dead] = heir

    def offer(menu: QMenu, text: str, heir: str | None) -> None:
        menu.addAction(text, partial(leave_to, heir))

    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    offer(menu, "Left &with them\tW", dead)
    if crew:
        offer(menu, f"To the &stash of {literal(state.holder_name(crew))}\tS", crew)
    offer(menu, "&Lost\tL", None)
    menu.addSeparator()
    living = [who for who in line_up.results() if line_up.outcome(who) != DIED and not line_up.was_out(who)]
    living.sort(key=lambda who: sort_key(state.holder_name(who)))
    near = [who for who in living if line_up.crew_of(who) == crew]
    for who in near:
        offer(menu, f"To {literal(state.holder_name(who))}", who)
    if others := [who for who in living if who not in near]:
        further = menu.addMenu("To somebody &else")
        for who in others:
            offer(further, literal(state.holder_name(who)), who)
    menu.setActiveAction(menu.actions()[0])
    return menu
