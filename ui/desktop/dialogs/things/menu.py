"""What can be done with a holder's things. The panel's buttons, its keys and every menu come from here."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from manager.holdings.finding import has_company, has_countable_text
from manager.rules.things import How, Thing
from ui.desktop.dialogs.things import actions
from ui.desktop.session.session import Session


class Deal(NamedTuple):
    """One way to move things."""

    verb: str
    key: str
    """What does it while the list of things has the keyboard."""
    start: Callable[[Session, str, str], object]
    """It is given a holder's id, and the chosen item's id or "" if none is chosen."""
    needs_a_thing: bool = True
    needs_company: bool = False
    takes_money: bool = True

    def obstacle(self, session: Session, holder: str, things: list[Thing]) -> str:
        """Why it cannot be done now with any of these things, or nothing if it can."""
        if not session.editable:
            return "The past is read-only."
        if self.needs_a_thing and not things:
            return "They hold nothing."
        if not self.takes_money and all(thing.money for thing in things):
            return "Money cannot be sold."
        if self.needs_company and not has_company(holder, session.state):
            return "There is nobody else."
        return ""


ADD = Deal("Add", "A", actions.add, needs_a_thing=False)
BUY = Deal("Buy", "B", actions.buy, needs_a_thing=False)
GIVE = Deal("Give", "G", actions.give, needs_company=True)
TRADE = Deal("Trade", "T", actions.trade, needs_company=True)
SELL = Deal("Sell", "S", actions.sell, takes_money=False)
USE = Deal("Use", "U", partial(actions.part_with, how=How.USE))
LOSE = Deal("Lose", "L", partial(actions.part_with, how=How.LOSE))
DEALS = ADD, BUY, GIVE, TRADE, SELL, USE, LOSE


def add_things_actions(menu: QMenu, session: Session, holder_id: str) -> None:
    """Adds a submenu, Things, which is filled as it opens and so is never out of date."""
    things = menu.addMenu("Things")
    things.setToolTipsVisible(True)
    things.aboutToShow.connect(partial(_fill, things, session, holder_id))


def _fill(menu: QMenu, session: Session, holder: str) -> None:
    menu.clear()
    held = session.shown.things(holder)
    for deal in DEALS:
        action = menu.addAction(f"{deal.verb}…", partial(deal.start, session, holder, ""))
        obstacle = deal.obstacle(session, holder, held)
        action.setEnabled(not obstacle)
        action.setToolTip(obstacle)
    menu.addSeparator()
    character = session.state.characters.get(holder)
    if character and has_countable_text(character):
        turn = menu.addAction(actions.COUNT_EQUIPMENT, lambda: actions.count_equipment(session, character))
        turn.setEnabled(session.editable)
    add_transfers_action(menu, session, holder)


def add_transfers_action(menu: QMenu, session: Session, holder: str) -> None:
    action = menu.addAction("Correct a transfer…", lambda: actions.list_transfers(session, holder))
    action.setEnabled(session.editable)
