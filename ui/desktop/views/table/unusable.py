"""Saying, before a roll, that the chosen weapon lacks figures."""

from collections.abc import Callable

from manager.holdings.finding import unusable_weapon
from ui.desktop.dialogs.things.notice import figures_notice
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Slot


def warn_of_weapon(
    slot: Slot, session: Session, user: tuple[str, str], entered: Callable[[], object]
) -> None:
    """Fills a slot with the offer to enter a weapon's figures, or hides it if there is no need.

    `user` is a character's id and the name of their weapon. `entered` is called once the figures are saved.
    """
    who, name = user
    weapon = unusable_weapon(who, name, session.state)
    slot.fill(figures_notice(session, who, weapon, entered) if weapon else None)
    slot.setVisible(weapon is not None)
