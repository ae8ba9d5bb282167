"""What happened, with corrections applied and games numbered: the facts that rules work from."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from enum import StrEnum
from typing import NamedTuple

from manager.basics.english import when
from manager.basics.immutable import immutable
from manager.fields.field import Values
from manager.rules.held import Held
from manager.rules.rulebook.statement import Statement
from manager.sheet.explained import Explained, Part


class Status(StrEnum):
    """Whether a character is in play, and if not, why."""

    ACTIVE = "active"
    DEAD = "dead"
    RETIRED = "retired"
    IDLE = "idle"


@immutable(slots=True)
class Game:
    """One recorded game, with its corrections applied and its number in the order of play."""

    id: str
    number: int
    title: str
    date: str
    ending: str
    notes: str
    results: Mapping[str, Values]
    """By character id: `outcome`, and those of the game's result fields that were given."""
    source: str = ""
    """A fingerprint of the rows that it was imported from, if it was imported."""
    won: Sequence[str] = ()
    drew: Sequence[str] = ()
    """These two hold crews' ids. If there are any in either, the other crews that played lost."""
    tallies: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """By crew id and then by key, what a rulebook counts for whole crews."""
    scenario: str = ""
    """The id of the scenario that it played, if it was planned as one."""
    objectives: Mapping[str, str] = field(default_factory=dict)
    """By its text, each objective that was met, with the id of the crew that met it, if one did."""

    @property
    def name(self) -> str:
        return f"game {self.number}, {self.title}" if self.title else f"game {self.number}"


@immutable(slots=True)
class Played:
    """One character's result in one game, with a value for every result field."""

    game: Game
    survived: bool
    values: Values


@immutable(slots=True)
class Event:
    """Something that happened between games, such as a pick, with its corrections applied."""

    id: str
    kind: str
    character: str | None
    values: Values
    after: int
    """The number of the game before it, or 0."""
    order: int
    """Its place in the journal, comparable with `Career.order`."""
    secret: bool = False


class Side(NamedTuple):
    """A character's crew and player, from some point on. An id is empty where there is none."""

    after: int
    """The number of the game that the change followed."""
    crew: str
    player: str
    order: int = 0
    """The change's place in the journal."""


@immutable(slots=True)
class Career:
    """All that happened to one character, for a game's rules to work from. `timeline` omits what is held."""

    id: str
    values: Values
    """A value for every character field. The crew, the player, the weapons and the things are today's."""
    joined: int
    """The number of the game before they joined, or 0."""
    order: int
    status: Status
    timeline: tuple[Played | Event, ...]
    survived: Explained
    held: tuple[Held, ...]
    stored: Values
    """What the journal says, as joined and then edited: before any transfer, and with ids."""
    sides: tuple[Side, ...]
    """The crew and player that they joined with, and then each change, in the order of play."""
    crew: str
    """The id of their crew today, or nothing."""
    statement: Statement | None = field(default=None, compare=False)
    """What the campaign's rulebook makes of them, if it has one."""

    @property
    def player(self) -> str:
        return self.sides[-1].player

    @property
    def crews(self) -> set[str]:
        """Every crew that they have ever been in."""
        return {self.crew, *(side.crew for side in self.sides)}

    def side_in(self, game: int) -> Side:
        """Their crew and player when the game of this number was played."""
        if len(self.sides) == 1:
            return self.sides[0]
        return next((side for side in reversed(self.sides) if side.after < game), self.sides[0])

    @property
    def name(self) -> str:
        return str(self.values["name"])

    @property
    def played(self) -> list[Played]:
        return [moment for moment in self.timeline if isinstance(moment, Played)]

    @property
    def death(self) -> Played | None:
        """The game that killed them, if they are dead and a game did."""
        for moment in reversed(self.timeline if self.status is Status.DEAD else ()):
            if isinstance(moment, Played):
                return None if moment.survived else moment
            if moment.kind == "status":
                break
        return None

    def events(self, *kinds: str) -> list[Event]:
        return [moment for moment in self.timeline if isinstance(moment, Event) and moment.kind in kinds]

    def adjustments(self, figure: str) -> list[Part]:
        return adjustments(self.events("adjust"), figure)


def adjustments(events: list[Event], figure: str) -> list[Part]:
    """What the GM added to a figure, as parts of its explanation."""
    return [
        Part(event.values["amount"], f"{event.values['note']}, {when(event.after)}")
        for event in events
        if event.kind == "adjust" and event.values.get("figure") == figure
    ]
