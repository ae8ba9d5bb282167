"""What was found, lost or left by the dead in one game.

Each item of it is a transfer of its own, which names the game. So it goes when the game does, and two copies
that each add some have nothing to quarrel over.
"""

from collections.abc import Mapping
from dataclasses import field

from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import name_key
from manager.changes.holdings.legs import LegMaker, Things, read_things, transfer_entry
from manager.changes.intents import NOTHING, intent, together
from manager.holdings.events import TRANSFER, as_transfer, stored_legs
from manager.journal.entries import Entry, EventChanged, EventRecorded, EventWithdrawn
from manager.journal.steps import Change
from manager.replay.replay import advance, all_events, as_of
from manager.rules.state import Intent, State
from manager.rules.things import ARMOURY, OUTSIDE, How, Leg, Transfer


@immutable
class Loot:
    """By holder, as `State.holder` takes them. A holder who is not named keeps what the game had for them."""

    found: Mapping[str, Things] = field(default_factory=dict)
    lost: Mapping[str, Things] = field(default_factory=dict)
    heirs: Mapping[str, str | None] = field(default_factory=dict)
    """For each of the dead, who gets all that they carried. With None it is lost."""

    def __bool__(self) -> bool:
        return bool(self.found or self.lost or self.heirs)


def transfers_in(game_id: str, state: State) -> list[Transfer]:
    """The transfers that belong to a game, held ones too."""
    events = (event for event in all_events(state) if event.kind == TRANSFER.key)
    return [as_transfer(event) for event in events if event.values["game"] == game_id]


def loot_of(game_id: str, state: State) -> Loot:
    """A game's loot, by holder id and with counts by name, as a form or a spreadsheet starts from it."""
    lists: dict[How, dict[str, dict[str, int]]] = {How.FIND: {}, How.LOSE: {}}
    heirs: dict[str, str | None] = {}
    for transfer in transfers_in(game_id, state):
        for leg in transfer.legs:
            if transfer.how in lists:
                counts = lists[transfer.how].setdefault(_whose(leg, state), {})
                counts[_name(leg, state)] = counts.get(_name(leg, state), 0) + leg.amount
            else:
                heirs[leg.giver] = state.holdings.present(leg.taker) or None
    return Loot(lists[How.FIND], lists[How.LOSE], heirs)


@intent
def with_loot(state: State, wanted: Intent, loot: Loot, game: int | str | None = None) -> Change:
    """Records or corrects a game and its loot in one step. Give `game` where `wanted` may change nothing."""
    change = wanted(state)
    has_bequests = bool(change and loot_of(change.subject, state).heirs)
    if not loot and not has_bequests:
        return change
    game_id = change.subject or state.game(game or "").id
    parts = [
        lambda state: change,
        _set_lists(game_id, How.FIND, loot.found),
        _set_lists(game_id, How.LOSE, loot.lost),
        _revise_bequests(game_id, recount=bool(loot.found or loot.lost)),
        *(_bequeath(game_id, dead, heir) for dead, heir in loot.heirs.items()),
    ]
    label = change.label if change else f"Corrected {state.game(game_id).name}"
    whole = together(parts, label)(state)
    return Change(label, whole.entries, warnings=whole.warnings, subject=game_id) if whole else NOTHING


@intent
def _set_lists(state: State, game_id: str, how: How, lists: Mapping[str, Things]) -> Change:
    """Makes what these holders found in a game, or lost in it, read as their lists do."""
    earlier = [transfer for transfer in transfers_in(game_id, state) if transfer.how is how and transfer.legs]
    maker = LegMaker(state)
    entries: list[Entry] = []
    seen: set[str] = set()
    for who, things in lists.items():
        holder = state.holder(who)
        if holder in seen:
            raise Refusal(
                f"What {state.holder_name(holder)} {'found' if how is How.FIND else 'lost'} is given twice."
            )
        seen.add(holder)
        theirs = [transfer for transfer in earlier if _whose(transfer.legs[0], state) == holder]
        giver, taker = (OUTSIDE, holder) if how is How.FIND else (holder, OUTSIDE)
        for name, count in read_things(things, state).items():
            same = [each for each in theirs if name_key(_name(each.legs[0], state)) == name_key(name)]
            theirs = [each for each in theirs if each not in same]
            if count != sum(leg.amount for each in same for leg in each.legs):
                entries += _in_place_of(same, how, maker.legs({name: count}, giver, taker), game_id)
        entries += [EventWithdrawn(id=transfer.event.id) for transfer in theirs]
    strict = frozenset(entry.about for entry in entries if isinstance(entry, EventRecorded | EventChanged))
    return Change("", (*maker.new_items, *entries), strict)


def _in_place_of(earlier: list[Transfer], how: How, legs: list[Leg], game_id: str) -> list[Entry]:
    """The entries that put these legs in place of earlier transfers.

    The first is corrected and not replaced, so that two copies' corrections never both count.
    """
    if not earlier:
        return [transfer_entry(how, legs, game_id, game=game_id)]
    first, *others = earlier
    corrected = EventChanged(id=first.event.id, values={"legs": stored_legs(legs)})
    return [corrected, *(EventWithdrawn(id=transfer.event.id) for transfer in others)]


@intent
def _bequeath(state: State, game_id: str, who: str, heir: str | None) -> Change:
    """Gives all that the dead carried to their heir. Naming the dead themselves leaves it with them."""
    dead, taker = state.character(who).id, state.holder(heir) if heir else OUTSIDE
    bequests = (transfer for transfer in transfers_in(game_id, state) if transfer.how is How.LEAVE)
    earlier = [transfer for transfer in bequests if transfer.legs and transfer.legs[0].giver == dead]
    withdrawn = Change("", tuple(EventWithdrawn(id=transfer.event.id) for transfer in earlier))
    if taker == dead:
        return withdrawn
    if not _died_in(game_id, dead, state):
        raise Refusal(f"{state.holder_name(dead)} did not die in this game, and so has no heir.")
    # Counted afresh, because the same correction may have changed what they found or lost.
    things = as_of(advance(state, withdrawn.entries), state.game(game_id).number).things(dead)
    legs = [Leg(thing.item, thing.name, thing.count, dead, taker) for thing in things]
    if not legs:
        return withdrawn
    if len(earlier) == 1 and set(legs) == set(earlier[0].legs):
        return NOTHING
    entries = _in_place_of(earlier, How.LEAVE, legs, game_id)
    return Change("", tuple(entries), frozenset(entry.about for entry in entries[:1]))


@intent
def _revise_bequests(state: State, game_id: str, *, recount: bool) -> Change:
    """Whoever turns out not to have died has left nothing. With `recount`, the rest are counted again."""
    holders = {None, *state.characters, *(crew.id for crew in state.crews)}
    parts = []
    for dead, heir in loot_of(game_id, state).heirs.items():
        if dead in state.characters and not _died_in(game_id, dead, state):
            parts.append(_bequeath(game_id, dead, dead))
        elif recount and {dead, heir} <= holders:
            parts.append(_bequeath(game_id, dead, heir))
    return together(parts)(state) if parts else NOTHING


def _died_in(game_id: str, who: str, state: State) -> bool:
    return bool(state.game(game_id).results.get(who, {}).get("outcome") == "died")


def _whose(leg: Leg, state: State) -> str:
    return state.holdings.present(leg.giver or leg.taker)


def _name(leg: Leg, state: State) -> str:
    return state.book.name_in(ARMOURY, leg.item) or leg.name
