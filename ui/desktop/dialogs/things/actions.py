"""Opens the dialogs for things. They are imported on first use, to keep the launch quick.

`holder` is a character's or a crew's id. `item` is the chosen item's id, or empty if none is chosen.
"""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from manager.rules.character import Character
from manager.rules.things import How, Thing
from ui.desktop.session.session import Session

COUNT_EQUIPMENT = "Turn equipment text into items…"


def add(session: Session, holder: str, item: str) -> None:
    from ui.desktop.dialogs.things.moving import AddDialog

    AddDialog(session, holder).open()


def buy(session: Session, holder: str, item: str) -> None:
    from ui.desktop.dialogs.things.market import BuyDialog

    BuyDialog(session, holder).open()


def give(session: Session, holder: str, item: str) -> None:
    from ui.desktop.dialogs.things.moving import GiveDialog

    GiveDialog(session, holder, item).open()


def trade(session: Session, holder: str, item: str) -> None:
    from ui.desktop.dialogs.things.trade import TradeDialog

    TradeDialog(session, holder, item).open()


def sell(session: Session, holder: str, item: str) -> None:
    from ui.desktop.dialogs.things.market import SellDialog

    SellDialog(session, holder, item).open()


def part_with(session: Session, holder: str, item: str, how: How) -> None:
    from ui.desktop.dialogs.things import moving

    moving.part_with(session, holder, item, how=how)


def hand_over(session: Session, holder: str, item: str, taker: str) -> None:
    from ui.desktop.dialogs.things import moving

    moving.hand_over(session, holder, item, taker)


def give_everything(session: Session, holder: str) -> None:
    from ui.desktop.dialogs.things import moving

    moving.give_everything(session, holder)


def show_origins(session: Session, holder: str, thing: Thing) -> None:
    from ui.desktop.dialogs.things.origins import OriginsDialog

    OriginsDialog(session, holder, thing).open()


def count_equipment(session: Session, character: Character) -> None:
    from ui.desktop.dialogs.things.equipment import EquipmentDialog

    EquipmentDialog(session, [character]).open()


def list_transfers(session: Session, holder: str) -> None:
    from ui.desktop.dialogs.events import TransfersDialog

    TransfersDialog(session, holder).open()


def ask_for_figures(
    session: Session, parent: QWidget, holder: str, weapon: Thing, entered: Callable[[], object]
) -> None:
    from ui.desktop.dialogs.things.figures import FiguresDialog

    dialog = FiguresDialog(session, parent, holder, weapon)
    dialog.accepted.connect(entered)
    dialog.open()
