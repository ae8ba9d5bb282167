"""What characters and crews hold, and the transfers that moved it. `manager.holdings` works these out."""

from collections.abc import Mapping
from dataclasses import field
from enum import StrEnum
from typing import NamedTuple

from manager.basics.english import counted
from manager.basics.immutable import immutable
from manager.fields.field import Values
from manager.rules.career import Event
from manager.rules.held import Held

ARMOURY = "armoury"
"""The key of the catalogue that defines every item."""
OUTSIDE = ""
"""Where whatever is found or bought comes from, and where whatever is used, lost or spent goes."""


class How(StrEnum):
    """What kind of transfer it is. That decides only how it is told: its legs say what moves."""

    BRING = "bring"
    FIND = "find"
    GIVE = "give"
    TRADE = "trade"
    BUY = "buy"
    SELL = "sell"
    USE = "use"
    LOSE = "lose"
    LEAVE = "leave"
    """The dead leave their things to somebody."""
    ALTER = "alter"
    """A weapon gets other figures: the old one goes outside, and the new one comes from there."""


class Leg(NamedTuple):
    """So many of one item, from one holder to another. A holder is a character, a stash or `OUTSIDE`."""

    item: str
    name: str
    """What the item was called then, in case it has since gone."""
    amount: int
    giver: str
    taker: str


@immutable(slots=True)
class Transfer:
    """One event that moves things. It takes effect whole, or is held whole."""

    event: Event
    how: How
    legs: tuple[Leg, ...]
    game: str = ""
    """The id of the game in which it happened, if it did. It goes when that game is deleted."""

    def involves(self, holder: str) -> bool:
        return any(holder in (leg.giver, leg.taker) for leg in self.legs)


@immutable(slots=True)
class Thing:
    """So many of one item, in one holder's hands."""

    item: str
    name: str
    count: int
    weapon: Values | None = None
    """Its figures, if it is a weapon."""
    money: bool = False
    notes: str = ""

    def __str__(self) -> str:
        return counted(self.name, self.count)


class Joining(NamedTuple):
    """One crew becomes part of another, after the game of this number."""

    after: int
    crew: str
    into: str


@immutable
class Holdings:
    """The outcome of every transfer and every joining of crews, taken in the order of play."""

    counts: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """By holder, then by item. A character is here only if a transfer names them."""
    own_weapons: Mapping[str, Values] = field(default_factory=dict)
    """By id, the figures of those characters' weapons that are not the armoury's."""
    transfers: tuple[Transfer, ...] = ()
    """Those that took effect. Their legs name each crew as it then was."""
    joined: Mapping[str, str] = field(default_factory=dict)
    """For each crew that has joined another, the crew that it is part of now."""
    crews_ruled: tuple[Event, ...] = field(default=(), kw_only=True)
    """The crews' own rolls, picks, edits and overrulings. A character's are in their career."""
    crew_events: tuple[Event, ...] = ()
    """The renamings, handovers and joinings that took effect."""
    held: tuple[Held, ...] = ()
    joinings: tuple[Joining, ...] = ()
    """In the order of play."""
    handovers: tuple[Event, ...] = ()
    """Each time that a crew passed to another player, the earliest first. The past has the later ones too."""
    counted_by: object = field(default=None, compare=False, repr=False, kw_only=True)
    """The `Stocktaking` that came to this, if it can be gone on with."""

    def present(self, holder: str) -> str:
        """The holder's id today, which is another crew's if this one has joined it."""
        return self.joined.get(holder, holder)

    def player_then(self, crew: str, game: int, today: str) -> str:
        """The id of whoever played a crew in the game of this number. `today` is its player now."""
        later = (each for each in self.handovers if each.values["crew"] == crew and each.after >= game)
        return next((str(each.values["was"]) for each in later), today)

    def crew_then(self, crew: str, game: int) -> str:
        """The crew that this one was part of in the game of this number, after the joinings before it."""
        for joining in self.joinings:
            if joining.after < game and joining.crew == crew:
                crew = joining.into
        return crew
