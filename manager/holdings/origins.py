"""Where the things in somebody's hands came from."""

from collections import defaultdict, deque
from dataclasses import dataclass

from manager.rules.state import State
from manager.rules.things import OUTSIDE, Transfer
from manager.rules.weapons import WEAPONS, identify


@dataclass(frozen=True)
class Lot:
    """So many of an item that have come the same way."""

    count: int
    brought_by: str = ""
    """The id of the character who joined with it, if it did not come from outside."""
    trail: tuple[Transfer, ...] = ()
    """Every transfer that moved it, the earliest first."""


def origins(holder: str, item: str, state: State) -> list[Lot]:
    """Like things cannot be told apart, so whoever gives some is taken to give the oldest first."""
    lots: dict[str, deque[Lot]] = defaultdict(deque)
    if field := state.weapons_field:
        for who, character in state.characters.items():
            rows = character.career.stored[WEAPONS]
            if count := sum(identify(row, state.book, field)[0] == item for row in rows):
                lots[who].append(Lot(count, brought_by=who))
    for transfer in state.holdings.transfers:
        for leg in (leg for leg in transfer.legs if leg.item == item):
            giver, taker = state.holdings.present(leg.giver), state.holdings.present(leg.taker)
            moving = [Lot(leg.amount)] if giver == OUTSIDE else _take(lots[giver], leg.amount)
            lots[taker].extend(Lot(lot.count, lot.brought_by, (*lot.trail, transfer)) for lot in moving)
    return list(lots[holder])


def _take(lots: deque[Lot], count: int) -> list[Lot]:
    taken = []
    while count:
        oldest = lots.popleft()
        share = min(count, oldest.count)
        taken.append(Lot(share, oldest.brought_by, oldest.trail))
        if share < oldest.count:
            lots.appendleft(Lot(oldest.count - share, oldest.brought_by, oldest.trail))
        count -= share
    return taken
