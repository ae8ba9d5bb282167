"""How two states can differ, as data. `comparing` finds these, and `wording` puts them into words."""

from enum import Flag, auto

from manager.basics.immutable import immutable
from manager.rules.career import Status
from manager.rules.held import Held


@immutable
class Shift:
    """One figure, before and after. An empty text means that there was or is none."""

    label: str
    was: str
    now: str


@immutable
class Joined:
    """A character, or an item of a catalogue, that is there only after the change."""

    name: str
    place: str = "roster"
    """The list that gained it."""


@immutable
class Left:
    """A character, or an item of a catalogue, that was there only before the change."""

    name: str
    place: str = "roster"


@immutable
class Changed:
    """A character, or an item of a catalogue, that is there on both sides."""

    name: str
    former_name: str
    status: tuple[Status, Status] | None = None
    """Before and after, if it changed."""
    shifts: tuple[Shift, ...] = ()
    edited: tuple[str, ...] = ()
    """The labels of other fields that changed."""
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    """Weapons, each with its count."""

    def __bool__(self) -> bool:
        details = self.status, self.shifts, self.edited, self.gained, self.lost
        return self.name != self.former_name or any(details)


@immutable
class Ruled:
    """A rule before and after, each time with its whole story, so that a new start shows too."""

    title: str
    was: str
    """Empty where `now` tells the change itself, as it does for a part of the rulebook."""
    now: str


@immutable
class NowHeld:
    """Something that is held after the change, and was not before."""

    held: Held


@immutable
class Released:
    """Something that was held and is not any more: it is legal again, or it has gone."""

    held: Held


Difference = Joined | Left | Changed | Ruled | Shift | NowHeld | Released
"""A `Shift` by itself is of something that belongs to the whole campaign."""


class Area(Flag):
    """The parts of a campaign that a write can report as changed. A view redraws only for its own."""

    NOTHING = 0
    NAME = auto()
    ROSTER = auto()
    TIMELINE = auto()
    """The games, and the events between them."""
    THINGS = auto()
    """Who holds what, and which crews have joined."""
    BOOK = auto()
    """The rulings and the catalogues."""
    MOVES = auto()
    HISTORY = auto()
    """The list of steps, which every write adds to."""
    EVERYTHING = NAME | ROSTER | TIMELINE | THINGS | BOOK | MOVES | HISTORY
