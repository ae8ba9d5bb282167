"""Where the things in somebody's hands came from."""

from collections import Counter, defaultdict, deque
from dataclasses import replace

from manager.basics.immutable import immutable
from manager.rules.state import State
from manager.rules.things import OUTSIDE, How, Transfer
from manager.rules.weapons import WEAPONS, identify


@immutable
class Lot:
    """So many of an item that have come the same way."""

    count: int
    brought_by: str = ""
    """The id of the character who joined with it, if it did not come from outside."""
    trail: tuple[Transfer, ...] = ()
    """Every transfer that moved it, the earliest first."""
    by_the_rulebook: bool = False
    """Whether it began as a starting purse, an award or the like, of which there is no transfer."""


def origins(holder: str, item: str, state: State) -> list[Lot]:
    """Splits what a holder has of an item into lots, by the way that each came.

    Like things cannot be told apart, so whoever gives some is taken to give the oldest first.
    """
    lots: dict[tuple[str, str], deque[Lot]] = defaultdict(deque)
    if field := state.weapons_field:
        for who, character in state.characters.items():
            brought = Counter(identify(row, state.book, field)[0] for row in character.career.stored[WEAPONS])
            for weapon, count in brought.items():
                lots[who, weapon].append(Lot(count, brought_by=who))
    for transfer in state.holdings.transfers:
        moving: list[Lot] = []
        for leg in transfer.legs:
            # A crew that has joined another counts as that one, since their stashes are one now.
            giver, taker = state.holdings.present(leg.giver), state.holdings.present(leg.taker)
            is_the_same_weapon = transfer.how is How.ALTER and sum(lot.count for lot in moving) == leg.amount
            if giver != OUTSIDE:
                moving = _take(lots[giver, leg.item], leg.amount)
            elif not is_the_same_weapon:
                moving = [Lot(leg.amount)]
            lots[taker, leg.item].extend(replace(lot, trail=(*lot.trail, transfer)) for lot in moving)
    held = sum(thing.count for thing in state.things(holder) if thing.item == item)
    taken_by_the_rulebook = max(0, sum(lot.count for lot in lots[holder, item]) - held)
    _take(lots[holder, item], taken_by_the_rulebook)
    return _take(lots[holder, item], held)


def _take(lots: deque[Lot], count: int) -> list[Lot]:
    """The oldest lots. Whatever no transfer accounts for has come from the rulebook."""
    taken = []
    while count:
        oldest = lots.popleft() if lots else Lot(count, by_the_rulebook=True)
        share = min(count, oldest.count)
        taken.append(replace(oldest, count=share))
        if share < oldest.count:
            lots.appendleft(replace(oldest, count=oldest.count - share))
        count -= share
    return taken
