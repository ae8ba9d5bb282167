"""From the names and counts that a user gives to the legs of a transfer."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from hashlib import sha256

from manager.basics.errors import Refusal
from manager.basics.names import name_key, slug
from manager.fields.field import Values
from manager.holdings.events import TRANSFER, stored_legs
from manager.holdings.stocktaking import has_none
from manager.journal.entries import Entry, EventRecorded, ItemSaved, new_id
from manager.journal.named import CREWS
from manager.rules import common
from manager.rules.state import State
from manager.rules.things import ARMOURY, OUTSIDE, How, Leg, Thing
from manager.rules.weapons import armoury_weapons, own_weapon_id

Things = Mapping[str, int] | str
"""Counts by an item's name or id, or the same as text: `Petrol x2; Rope`."""


def read_things(things: Things, state: State, label: str = common.CARRIES.label) -> dict[str, int]:
    """Counts by name, from either form of `Things`. A refusal starts with the `label`."""
    names = tuple(item["name"] for item in state.book.items[ARMOURY].values())
    return dict(replace(common.CARRIES, label=label, whole_names=names).parse(things))


def recount(held: Iterable[Thing], wanted: Mapping[str, int]) -> tuple[dict[str, int], dict[str, int]]:
    """By name, how many more and how many fewer it takes to get from what is held to what is wanted."""
    spellings = {name_key(name): name for name in wanted}
    now: Counter[str] = Counter()
    for thing in held:
        now[spellings.get(name_key(thing.name), thing.name)] += thing.count
    return dict(Counter(wanted) - now), dict(now - Counter(wanted))


def legs_of_holder(holder: str, state: State) -> Iterator[Leg]:
    """Every leg by which this holder has given or taken something."""
    legs = (leg for transfer in state.holdings.transfers for leg in transfer.legs)
    return (leg for leg in legs if holder in (leg.giver, leg.taker))


def transfer_entry(
    how: How, legs: Iterable[Leg], after: str | None, *, game: str = "", note: str = ""
) -> EventRecorded:
    values = {"how": how.value, "legs": stored_legs(legs), "game": game, "note": note}
    given = {key: value for key, value in values.items() if value}
    return EventRecorded(id=new_id(), kind=TRANSFER.key, values=given, after=after)


def alteration(holder: str, item: str, row: Values, count: int, state: State) -> EventRecorded:
    """Gives a weapon that has changed hands the figures in `row`.

    It is one transfer, so that if the old weapon turns out never to have been theirs, nor is the new one.
    """
    assert state.weapons_field, "only a weapon has figures"
    stock = armoury_weapons(state.book, state.weapons_field)
    new = next((key for key, weapon in stock.items() if weapon == row), own_weapon_id(row))
    legs = Leg(item, row["name"], count, holder, OUTSIDE), Leg(new, row["name"], count, OUTSIDE, holder)
    entry = transfer_entry(How.ALTER, legs, state.last_game)
    if new in stock:
        return entry
    return entry.model_copy(update={"values": {**entry.values, "figures": dict(row)}})


class LegMaker:
    """Makes legs, and gathers the entries that add whatever is new to the armoury."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._new: dict[str, ItemSaved] = {}

    @property
    def new_items(self) -> tuple[Entry, ...]:
        return tuple(self._new.values())

    def legs(self, things: Things, giver: str, taker: str) -> list[Leg]:
        """The legs that move these things. Whether the giver had enough by then is for replay to say."""
        legs = []
        for name, count in read_things(things, self._state).items():
            if giver == OUTSIDE:
                legs.append(Leg(*self._in_armoury(name), count, giver, taker))
            else:
                legs += self._from_holder(name, count, giver, taker)
        return legs

    def corrections(self, holder: str, more: Things, fewer: Things) -> list[EventRecorded]:
        """The transfers that put a holder's counts right, as of now.

        Each item has its own, with an id that any copy would give it. So two copies that make the same
        correction count it once, and two that make different ones are in conflict.
        """
        state = self._state
        gained, lost = self.legs(more, OUTSIDE, holder), self.legs(fewer, holder, OUTSIDE)
        is_newcomer = holder not in state.characters and holder not in state.book.items[CREWS]
        if is_newcomer:
            return [transfer_entry(How.BRING, gained, state.last_game)] if gained else []
        entries = []
        for how, legs in ((How.BRING, gained), (How.LOSE, lost)):
            for leg in legs:
                entry = transfer_entry(how, [leg], state.last_game)
                entries.append(entry.model_copy(update={"id": self._correction_id(holder, leg.item)}))
        return entries

    def _correction_id(self, holder: str, item: str) -> str:
        digest = sha256(f"{holder} {item}".encode()).hexdigest()[:24]
        ids = (f"recount-{digest}-{number}" for number in itertools.count(1))
        return next(each for each in ids if each not in self._state.ledger.order)

    def _in_armoury(self, name: str) -> tuple[str, str]:
        """An item's id and name. One that is not there yet is added."""
        book = self._state.book
        item = name if name in book.items[ARMOURY] else book.id_for(ARMOURY, name)
        if item in book.items[ARMOURY]:
            return item, book.name_in(ARMOURY, item)
        entry = self._new.setdefault(item, ItemSaved(catalogue=ARMOURY, id=item, values={"name": name}))
        return item, entry.values["name"]

    def _from_holder(self, name: str, count: int, giver: str, taker: str) -> list[Leg]:
        """The legs that take so many of one name from a holder.

        They may hold two weapons of that name with different figures. The first is then used up first.
        """
        state = self._state
        held = state.things(giver)
        matching = _called(name, held) or _called(name, self._once_held(giver))
        if not matching:
            raise Refusal(has_none(state.holder_name(giver), name, [str(thing) for thing in held]))
        legs = []
        for thing in matching:
            share = count if thing is matching[-1] else min(count, thing.count)
            if share:
                legs.append(Leg(thing.item, thing.name, share, giver, taker))
            count -= share
        return legs

    def _once_held(self, holder: str) -> list[Thing]:
        """What a correction to the past may name: whatever has passed through their hands, or is new here."""
        state = self._state
        past = legs_of_holder(holder, state)
        names = {leg.item: state.book.name_in(ARMOURY, leg.item) or leg.name for leg in past}
        names |= {item: entry.values["name"] for item, entry in self._new.items()}
        return [Thing(item, name, 0) for item, name in names.items()]


def _called(name: str, things: list[Thing]) -> list[Thing]:
    """By id, or by name as closely as any matches."""
    exact = [thing for thing in things if thing.item == name or name_key(thing.name) == name_key(name)]
    return exact or [thing for thing in things if slug(thing.name) == slug(name)]
