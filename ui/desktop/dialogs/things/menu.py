"""What can be done with a holder's things. The panel's buttons, its keys and every menu come from here."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from manager.rules.things import How, Thing
from ui.desktop.dialogs.events import TransfersDialog
from ui.desktop.dialogs.things import equipment
from ui.desktop.dialogs.things.fields import has_company
from ui.desktop.dialogs.things.market import BuyDialog, SellDialog
from ui.desktop.dialogs.things.moving import AddDialog, GiveDialog, part_with
from ui.desktop.dialogs.things.trade import TradeDialog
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


ADD = Deal("Add", "A", lambda session, holder, item: AddDialog(session, holder).open(), needs_a_thing=False)
BUY = Deal("Buy", "B", lambda session, holder, item: BuyDialog(session, holder).open(), needs_a_thing=False)
GIVE = Deal("Give", "G", lambda *given: GiveDialog(*given).open(), needs_company=True)
TRADE = Deal("Trade", "T", lambda *given: TradeDialog(*given).open(), needs_company=True)
SELL = Deal("Sell", "S", lambda *given: SellDialog(*given).open(), takes_money=False)
USE = Deal("Use", "U", partial(part_with, how=How.USE))
LOSE = Deal("Lose", "L", partial(part_with, how=How.LOSE))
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
    if character and equipment.has_countable_text(character):
        turn = menu.addAction(
            f"{equipment.TITLE}…", lambda: equipment.EquipmentDialog(session, [character]).open()
        )
        turn.setEnabled(session.editable)
    add_transfers_action(menu, session, holder)


def add_transfers_action(menu: QMenu, session: Session, holder: str) -> None:
    action = menu.addAction("Correct a transfer…", lambda: TransfersDialog(session, holder).open())
    action.setEnabled(session.editable)
