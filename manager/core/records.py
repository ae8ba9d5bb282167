"""What happened, with corrections applied and games numbered: the facts that rules work from."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from manager.core.explained import Explained, Part
from manager.core.fields import Values
from manager.core.text import when


class Status(StrEnum):
    ACTIVE = "active"
    DEAD = "dead"
    RETIRED = "retired"
    IDLE = "idle"


@dataclass(frozen=True, slots=True)
class Game:
    id: str
    number: int
    title: str
    date: str
    ending: str
    notes: str
    results: Mapping[str, Values]
    """By character id: `outcome`, and those of the game's result fields that were given."""
    source: str = ""

    @property
    def name(self) -> str:
        return f"game {self.number}, {self.title}" if self.title else f"game {self.number}"


@dataclass(frozen=True, slots=True)
class Played:
    """One character's result in one game, with a value for every result field."""

    game: Game
    survived: bool
    values: Values


@dataclass(frozen=True, slots=True)
class Event:
    id: str
    kind: str
    character: str | None
    values: Values
    after: int
    """The number of the game before it, or 0."""
    order: int
    """Its place in the journal, comparable with `Career.order`."""
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Held:
    """Something that is kept without effect, until it is legal again."""

    what: str
    reason: str
    """A whole sentence. It is also the refusal, when a new change would be held."""
    character: str | None = None
    game: str | None = None
    event: str | None = None

    @property
    def subject(self) -> str:
        """An event, a result, or else the character's own values."""
        if self.event:
            return self.event
        return result_subject(self.game, self.character or "") if self.game else self.character or ""

    @property
    def sentence(self) -> str:
        return f"{self.what} is held. {self.reason}"


def result_subject(game: str, character: str) -> str:
    return f"{game}/{character}"


@dataclass(frozen=True, slots=True)
class Career:
    """One character's facts. What is held is not in the timeline."""

    id: str
    values: Values
    """A value for every character field, as joined and then edited."""
    joined: int
    """The number of the game before they joined, or 0."""
    order: int
    status: Status
    timeline: tuple[Played | Event, ...]
    survived: Explained
    held: tuple[Held, ...] = ()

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
