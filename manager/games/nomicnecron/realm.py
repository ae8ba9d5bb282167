"""The Necromancers and the Locations at one point of replay. Only replay changes them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime

from manager.basics import limits
from manager.games.nomicnecron.editions import BATTLEFIELD, EDITIONS, SHAMBLERS, TOWER, Location
from manager.games.nomicnecron.events import COHORT, Move
from manager.rules.career import Event
from manager.rules.rulings import Rulings
from manager.sheet.explained import Explained, Part, explain


class RunningTotal:
    """A figure that remembers how much of it each cause gave or took."""

    def __init__(self, value: int, reason: str, most: int = limits.POINTS) -> None:
        self.value = value
        self._most = most
        self._causes = Counter({reason: value})

    def add(self, amount: int, reason: str) -> None:
        amount = min(max(self.value + amount, 0), self._most) - self.value
        self.value += amount
        self._causes[reason] += amount

    def set(self, value: int, reason: str) -> None:
        self.add(value - self.value, reason)

    @property
    def explained(self) -> Explained:
        return explain(*(Part(amount, reason) for reason, amount in self._causes.items()))


@dataclass(eq=False)
class Standing:
    """How one Necromancer stands."""

    id: str
    name: str
    mana: RunningTotal
    knowledge: RunningTotal
    shamblers: dict[str, RunningTotal]
    location: Location
    stunned: bool
    active: bool
    reanimated: date | None = None
    """The day of their latest Reanimate."""

    @property
    def counts(self) -> list[int]:
        return [self.shamblers[kind].value for kind in SHAMBLERS]

    @property
    def cohort(self) -> str:
        return COHORT.format(self.counts)

    @property
    def attack(self) -> int:
        return self.shamblers["zombie"].value + self.shamblers["ghoul"].value

    @property
    def defense(self) -> int:
        return self.shamblers["skeleton"].value + self.shamblers["ghoul"].value

    def stronger_than(self, other: "Standing") -> bool:
        return other is not self and self.attack > other.defense


@dataclass
class Deed:
    """One line of the Reaper's log."""

    event: Event
    at: datetime | None
    text: str = ""
    """What follows the Necromancer's name."""
    held: str = ""
    report: list[str] = field(default_factory=list)
    """Public, unless the event is secret."""
    lapsed: list[str] = field(default_factory=list)
    """Private: the orders that an Hourglass could not carry out."""
    moves: dict[str, Move] = field(default_factory=dict)
    """What an Hourglass carried out."""

    @property
    def new_day(self) -> date | None:
        """The date, if this is the public record of a private order's day."""
        return self.at.date() if self.at and self.event.kind == "day" else None


class Realm:
    """Everybody and every Location, with the log of the actions that brought them there."""

    def __init__(self, rulings: Rulings, day_zero: date | None) -> None:
        self.rulings = rulings
        self.edition = EDITIONS.of(rulings)
        self.places = self.edition.places
        self.day_zero = day_zero
        self.everyone: dict[str, Standing] = {}
        self.corpses = {
            place.key: RunningTotal(place.corpses, "at first") for place in self.edition.locations
        }
        self.restocked: dict[str, date] = {}
        self.clock: datetime | None = None
        """The time of the latest public action."""
        self.closed = False
        """Whether the Battlefield has closed."""

        # These know of private orders, so nothing above may depend on them.
        self.log: list[Deed] = []
        self.orders: dict[str, Deed] = {}
        """Each Necromancer's latest order since the Hourglass."""
        self.latest: datetime | None = None
        """The time of the latest action, private and held ones included."""

    @property
    def active(self) -> list[Standing]:
        return [standing for standing in self.everyone.values() if standing.active]

    @property
    def today(self) -> date | None:
        return self.clock.date() if self.clock else None

    def company(self) -> defaultdict[str, list[Standing]]:
        """The active Necromancers, by Location."""
        present = defaultdict(list)
        for standing in self.active:
            present[standing.location.key].append(standing)
        return present

    def battlefield_day(self, day: date | None) -> int | None:
        """Which of the Battlefield's days this is, counting from its day zero."""
        return (day - (self.day_zero or day)).days if day else None

    def is_closed(self, place: Location, day: date | None) -> bool:
        if place.key != BATTLEFIELD:
            return False
        return self.closed or (self.battlefield_day(day) or 0) >= self.edition.battlefield.closes

    def place_of(self, standing: Standing, day: date) -> Location:
        """Where they are on a day that replay may not have reached."""
        return self.places[TOWER] if self.is_closed(standing.location, day) else standing.location

    def reach(self, day: date) -> list[str]:
        """Closes the Battlefield if this day does, and reports who had to leave."""
        if self.closed or not self.is_closed(self.places[BATTLEFIELD], day):
            return []
        self.closed = True
        leaving = [standing for standing in self.everyone.values() if standing.location.key == BATTLEFIELD]
        for standing in leaving:
            standing.location = self.places[TOWER]
        return [f"The Battlefield has closed, so {standing.name} is in the Tower." for standing in leaving]
