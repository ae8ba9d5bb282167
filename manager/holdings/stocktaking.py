"""One pass through the transfers, in the order of play.

Nothing is made or lost except by a leg that comes from outside or goes there.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from typing import Protocol, Self

from manager.basics import limits
from manager.basics.english import counted, listed
from manager.basics.immutable import immutable
from manager.fields.compound import Rows
from manager.fields.field import Values, sound
from manager.holdings.events import CREWS_JOINED, TRANSFER, as_transfer, holders_in
from manager.journal.named import CREWS
from manager.rules.career import Event
from manager.rules.held import Held
from manager.rules.in_force.book import Book
from manager.rules.things import ARMOURY, OUTSIDE, Holdings, How, Joining, Leg, Transfer
from manager.rules.weapons import own_weapon_id

_WITHIN_A_GAME = {How.FIND: 0, How.LOSE: 1}
"""What is found in a game can be lost in it, and the dead leave what they then have."""
_LATER_IN_THE_GAME, AFTER_THE_GAME = 2, 3
_TAKINGS = (How.FIND, How.BUY)
_MOST_LISTED = 8
_Changes = defaultdict[tuple[str, str], int]
"""By holder and item, what the legs so far would add."""


@immutable
class Carrier:
    """A character as the pass needs them, before any transfer."""

    name: str
    weapons: list[tuple[str, Values]]
    """Each with its item's id."""

    def counts(self) -> dict[str, int]:
        return dict(Counter(item for item, _ in self.weapons))


class Roster(Protocol):
    """What the pass needs to know of the characters."""

    @property
    def weapons_field(self) -> Rows | None: ...

    def carrier(self, who: str) -> Carrier | None: ...

    def died_in(self, game: str, who: str) -> bool: ...


def take_stock(events: Iterable[Event], book: Book, roster: Roster) -> Holdings:
    """`events` are of the kinds in `manager.holdings.events`."""
    return _counted(Stocktaking(book, roster), events)


def go_on_taking_stock(
    earlier: Holdings, events: Sequence[Event], book: Book, roster: Roster
) -> Holdings | None:
    """Goes on from an earlier `take_stock` with more events, or is None if one belongs before its end."""
    so_far = earlier.counted_by
    if not isinstance(so_far, Stocktaking) or any(place_in_play(event) < so_far.reached for event in events):
        return None
    counting = so_far.fork()
    counting.book, counting.roster = book, roster
    return _counted(counting, events)


def _counted(counting: "Stocktaking", events: Iterable[Event]) -> Holdings:
    for event in sorted(events, key=place_in_play):
        counting.take(event)
        counting.reached = place_in_play(event)
    return replace(counting.holdings(), counted_by=counting)


def place_in_play(event: Event) -> tuple[int, int, int]:
    if event.kind == TRANSFER.key and event.values["game"]:
        return event.after, _WITHIN_A_GAME.get(event.values["how"], _LATER_IN_THE_GAME), event.order
    return event.after, AFTER_THE_GAME, event.order


class Stocktaking:
    """Who holds what so far, as the events are taken one by one."""

    def __init__(self, book: Book, roster: Roster) -> None:
        self.book = book
        self.roster = roster
        self.reached = (0, 0, 0)
        """The place in play of the last event that `take_stock` gave it."""
        self._counts: dict[str, dict[str, int]] = {}
        self._names: dict[str, str] = {}
        """Of each holder met so far. One who has been removed from the roster has none."""
        self._own_weapons: dict[str, Values] = {}
        self._joined: dict[str, str] = {}
        self._joinings: list[Joining] = []
        self._transfers: list[Transfer] = []
        self._crew_events: list[Event] = []
        self._held: list[Held] = []

    def holdings(self) -> Holdings:
        return Holdings(
            {holder: dict(counts) for holder, counts in self._counts.items()},
            self._own_weapons,
            tuple(self._transfers),
            self._joined,
            tuple(self._crew_events),
            tuple(self._held),
            tuple(self._joinings),
        )

    def fork(self) -> Self:
        """A copy that can go on from here without changing this one."""
        fork = copy(self)
        vars(fork).update(
            {name: copy(held) for name, held in vars(self).items() if isinstance(held, dict | list)}
        )
        fork._counts = {holder: counts.copy() for holder, counts in self._counts.items()}
        return fork

    def take(self, event: Event) -> Transfer | None:
        """Takes the next event. If it is a transfer that takes effect, it gives that transfer."""
        if event.kind == TRANSFER.key:
            return self._transfer(as_transfer(event))
        if event.kind == CREWS_JOINED.key:
            self._join(event)
        else:
            self._crew_events.append(event)
        return None

    def count(self, holder: str, item: str) -> int | None:
        """How many a holder has so far. None for one who has only what they brought."""
        return self._counts[holder].get(item, 0) if holder in self._counts else None

    def weapons_brought(self, who: str) -> dict[str, int]:
        carrier = self.roster.carrier(who) if self.roster.weapons_field else None
        return carrier.counts() if carrier else {}

    def add(self, holder: str, item: str, amount: int) -> int:
        """Brings items from outside, or sends them there, for a rulebook. It says how many it could."""
        if item not in self.book.items[ARMOURY]:
            return 0
        counts = self._counts[self._meet(holder)]
        before = counts.get(item, 0)
        counts[item] = max(0, min(before + amount, limits.POINTS))
        return counts[item] - before

    def counts_of(self, holder: str) -> dict[str, int] | None:
        """A copy of a holder's counts, for `restore`."""
        return self._counts[holder].copy() if holder in self._counts else None

    def restore(self, holder: str, counts: dict[str, int] | None) -> None:
        self._counts.pop(holder, None)
        if counts is not None:
            self._counts[holder] = counts

    def _transfer(self, transfer: Transfer) -> Transfer | None:
        for holder in holders_in(transfer.event):
            self._meet(holder)
        if self._joined:
            transfer = replace(transfer, legs=tuple(map(self._as_it_stands, transfer.legs)))
        self._learn_figures(transfer.event.values["figures"])
        if reason := self._why_no_bequest(transfer):
            self._hold(transfer, reason)
            return None
        # Each leg is paid from what the ones before it left, so none of this is kept until all are paid.
        changes: _Changes = defaultdict(int)
        for leg in transfer.legs:
            if reason := self._why_not(leg, changes):
                self._hold(transfer, reason)
                return None
            changes[leg.giver, leg.item] -= leg.amount
            changes[leg.taker, leg.item] += leg.amount
        for (holder, item), change in changes.items():
            if holder != OUTSIDE:
                counts = self._counts[holder]
                counts[item] = counts.get(item, 0) + change
        self._transfers.append(transfer)
        return transfer

    def _as_it_stands(self, leg: Leg) -> Leg:
        """With the crew that has taken over from any that the leg names."""
        return leg._replace(giver=self.present(leg.giver), taker=self.present(leg.taker))

    def _learn_figures(self, figures: Values | None) -> None:
        if figures and (field := self.roster.weapons_field):
            row, _ = sound(field.columns, figures)
            self._own_weapons[own_weapon_id(row)] = row

    def _why_no_bequest(self, transfer: Transfer) -> str:
        if transfer.how is not How.LEAVE:
            return ""
        givers = (leg.giver for leg in transfer.legs)
        living = (who for who in givers if who in self._names and not self.roster.died_in(transfer.game, who))
        return next((f"{self._names[who]} did not die in that game." for who in living), "")

    def present(self, holder: str) -> str:
        """A holder's id at this point, which is another crew's if this one has joined it."""
        return self._joined.get(holder, holder)

    def _meet(self, holder: str) -> str:
        """Starts a holder off with what they brought, and gives their id at this point."""
        holder = self.present(holder)
        if holder != OUTSIDE and holder not in self._counts:
            self._counts[holder] = {}
            if holder in self.book.items[CREWS]:
                self._names[holder] = self.book.name_in(CREWS, holder)
            elif carrier := self.roster.carrier(holder):
                self._names[holder] = carrier.name
                self._counts[holder] = carrier.counts()
                self._own_weapons.update(
                    pair for pair in carrier.weapons if pair[0] not in self.book.items[ARMOURY]
                )
        return holder

    def _why_not(self, leg: Leg, changes: _Changes) -> str:
        for holder in (leg.giver, leg.taker):
            if holder != OUTSIDE and holder not in self._names:
                return "Somebody in it has been removed from the campaign."
        present_name = self._item_name(leg.item)
        name = present_name or leg.name
        if leg.giver == OUTSIDE:
            if not present_name:
                return f"{name} is no longer in the armoury."
        elif (has := self._counts[leg.giver].get(leg.item, 0) + changes[leg.giver, leg.item]) < leg.amount:
            return self._shortfall(leg, name, has)
        if leg.taker != OUTSIDE:
            would_have = self._counts[leg.taker].get(leg.item, 0) + changes[leg.taker, leg.item] + leg.amount
            if would_have > limits.POINTS:
                taker = self._names[leg.taker]
                return f"{taker} would have {would_have:,} of {name}: the limit is {limits.POINTS:,}."
            is_character = leg.taker not in self.book.items[CREWS]
            if is_character and self._is_weapon(leg.item) and self._weapons_of(leg, changes) > limits.LIST:
                return (
                    f"{self._names[leg.taker]} can carry {limits.LIST:,} weapons at most. A stash holds more."
                )
        return ""

    def _is_weapon(self, item: str) -> bool:
        return item in self._own_weapons or bool(self.book.items[ARMOURY].get(item, {}).get("weapon"))

    def _weapons_of(self, leg: Leg, changes: _Changes) -> int:
        """How many weapons the taker would have after this leg."""
        coming = ((item, change) for (holder, item), change in changes.items() if holder == leg.taker)
        counts = (*self._counts[leg.taker].items(), *coming)
        return leg.amount + sum(count for item, count in counts if self._is_weapon(item))

    def _shortfall(self, leg: Leg, name: str, has: int) -> str:
        giver = self._names[leg.giver]
        if has:
            return f"{giver} has only {has:,} of {name}, and {leg.amount:,} are needed."
        things = [
            counted(self._item_name(item), count) for item, count in self._counts[leg.giver].items() if count
        ]
        return has_none(giver, name, things)

    def _item_name(self, item: str) -> str:
        own = self._own_weapons.get(item)
        return str(own["name"]) if own else self.book.name_in(ARMOURY, item)

    def _hold(self, transfer: Transfer, reason: str) -> None:
        first = transfer.legs[0]
        things = counted(self._item_name(first.item) or first.name, first.amount)
        ends = (("from", first.giver), ("by" if transfer.how in _TAKINGS else "to", first.taker))
        route = [f"{word} {self._names[holder]}" for word, holder in ends if holder in self._names]
        what = " ".join((f"The {_NOUNS[transfer.how]} of {things}", *route))
        self._held.append(Held(what, reason, event=transfer.event.id))

    def _join(self, event: Event) -> None:
        crew, into = self.present(event.values["crew"]), self.present(event.values["into"])
        what = f"The joining of {self.book.name_in(CREWS, event.values['crew']) or 'a removed crew'}"
        if crew not in self.book.items[CREWS] or into not in self.book.items[CREWS]:
            self._held.append(Held(what, "One of those crews has been removed.", event=event.id))
        elif crew == into:
            self._held.append(Held(what, "They are already one crew.", event=event.id))
        elif any(count > limits.POINTS for count in self._pooled(crew, into).values()):
            reason = f"Their stashes together would pass the limit of {limits.POINTS:,} of one item."
            self._held.append(Held(what, reason, event=event.id))
        else:
            if crew in self._counts:
                self._counts[self._meet(into)] = self._pooled(crew, into)
                del self._counts[crew]
            self._joined = {old: into if now == crew else now for old, now in self._joined.items()}
            self._joined[crew] = into
            self._joinings.append(Joining(event.after, crew, into))
            self._crew_events.append(event)

    def _pooled(self, crew: str, into: str) -> dict[str, int]:
        """What the two stashes would hold together."""
        pooled = Counter(self._counts.get(into))
        pooled.update(self._counts.get(crew))
        return dict(pooled)


_NOUNS = {
    How.BRING: "addition",
    How.FIND: "finding",
    How.GIVE: "gift",
    How.TRADE: "trade",
    How.BUY: "purchase",
    How.SELL: "sale",
    How.USE: "use",
    How.LOSE: "loss",
    How.LEAVE: "bequest",
    How.ALTER: "alteration",
}


def has_none(holder: str, wanted: str, things: list[str]) -> str:
    """The refusal for giving what one does not have, with what one has."""
    if not things:
        return f"{holder} has no {wanted}, nor anything else."
    more = len(things) - _MOST_LISTED
    shown = [*things[:_MOST_LISTED], f"{more} more"] if more > 0 else things
    return f"{holder} has no {wanted}, only {listed(shown)}."
