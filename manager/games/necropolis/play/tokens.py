"""What a Necropolis table remembers. Kinds and field names are stored in the journal."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from manager.basics import limits
from manager.play.board import Count, Token

STAKE_ACTIONS = 4
MOST_LOST_ACTIONS = 60

Models = Annotated[int, Field(ge=0, le=limits.POOL)]
Bracket = Annotated[int, Field(ge=0, le=5)]


class Condition(Token):
    """How a character stands in this game, under their id."""

    KIND = "condition"
    wounds: Count | None = None
    """Until something happens, they have the wounds that they came with."""
    hurt_in: Count = 0
    healed_in: Count = 0
    """The turns of their last injury and their last heal roll."""
    spent: dict[str, Count] = Field(default_factory=dict)
    """Rounds fired since each weapon was loaded, by its name."""
    carving: Count = 0
    """Actions spent on the stake that they are making."""
    stakes: Count = 0
    unaware: bool = False


class Cluster(Token):
    """Zombies that move together."""

    KIND = "cluster"
    number: Count = 0
    standing: Models = 0
    knocked_down: Models = 0
    down: Models = 0
    """KO'd or killed, and able to rise."""
    aware: bool = False
    rolled_in: Count = 0
    """The turn of its last roll to rise."""
    risen: Models = 0
    """How many rose at that roll."""
    creature: str = "zombie"
    """Their id in the bestiary."""

    @property
    def name(self) -> str:
        return f"Cluster {self.number}"

    @property
    def active(self) -> int:
        """How many are standing or only knocked down."""
        return self.standing + self.knocked_down


class Antagonist(Token):
    """One model from the bestiary."""

    KIND = "antagonist"
    creature: str = ""
    name: str = ""
    number: Count = 0
    pack: Count = 0
    wounds: Count = 0
    markers: Count = 0
    """A hound's or a bug's kill wounds in this combat."""
    lost_actions: Annotated[int, Field(ge=0, le=MOST_LOST_ACTIONS)] = 0
    dead: bool = False
    advance: Literal["", "advances", "holds"] = ""
    loosed: bool = False
    stalker: str = ""
    """The id of its `Joined`, in an old game."""

    @property
    def title(self) -> str:
        return f"{self.name} {self.number}"


class Joined(Token):
    """What old games have in place of `Emerged`. It is only read, since its id tells a Stalker's letter."""

    KIND = "stalker-joined"


class Emerged(Token):
    """A Stalker or a nest that is on the table. Its id is "plan/hunt/letter" or "plan/hunt/nest"."""

    KIND = "emerged"
    SECRET = True
    models: tuple[str, ...] = ()


class Hunted(Token):
    """A hunt that is part of this game. Its id is "plan/hunt"."""

    KIND = "hunted"
    SECRET = True
    plan: str = ""
    number: Count = 0
    """Which of the plan's hunts it is, from 1."""
    photo: str = ""


class Arrival(Token):
    """Antagonists that a Call Out has drawn, and that have yet to come on."""

    KIND = "arrival"
    count: Models = 0
    edge: str = ""


class Gunshot(Token):
    """The latest gunshot, which unaware zombies walk toward."""

    KIND = "gunshot"
    turn: Count = 0
    by: str = ""


class Car(Token):
    """A car on the table: its engine, its speed, its damage and who is in it."""

    KIND = "car"
    name: str = "Car"
    started_in: Count = 0
    """The turn, or 0 while the engine is off."""
    successes: Count = 0
    speed: Bracket = 0
    control_dice: Annotated[int, Field(ge=0, le=limits.POOL)] = 0
    """The dice of a control roll that damage or a veer has made due."""
    out_of_control: bool = False
    veered_in: Count = 0
    """The turn of its last veer since it lost control."""
    ruined: bool = False
    """It never drives again, and may still be rolling."""
    wrecked: bool = False
    occupants: tuple[str, ...] = ()
    """The first drives."""
    crashed_at: Bracket = 0
    shaken: tuple[str, ...] = ()
    """Those who have yet to roll for the crash."""


TOKENS = (Antagonist, Arrival, Car, Cluster, Condition, Emerged, Gunshot, Hunted, Joined)


def next_number(taken: Iterable[int]) -> int:
    return max(taken, default=0) + 1
