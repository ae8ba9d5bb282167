"""The Necromancers and the Locations at one point of replay. Only replay changes them."""

from collections import Counter, defaultdict
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import NamedTuple

from manager.basics import limits
from manager.basics.english import capital
from manager.games.nomicnecron.editions import BATTLEFIELD, SHAMBLERS, TOWER
from manager.games.nomicnecron.events import COHORT, Move
from manager.games.nomicnecron.figures import figures_of
from manager.games.nomicnecron.locations import Place, places_of, removed
from manager.games.nomicnecron.rulings import FIRST_ACTION
from manager.rules.career import Event, Status
from manager.rules.in_force.book import Book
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

    def copy(self) -> "RunningTotal":
        twin = RunningTotal(self.value, "", self._most)
        twin._causes = self._causes.copy()
        return twin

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
    location: Place
    stunned: bool
    status: Status
    """Only a rulebook makes anybody dead or retired."""
    reanimated: date | None = None
    """The day of their latest Reanimate."""
    reanimates: int = 0
    """How many they made on that day."""

    def copy(self) -> "Standing":
        shamblers = {kind: count.copy() for kind, count in self.shamblers.items()}
        return replace(self, mana=self.mana.copy(), knowledge=self.knowledge.copy(), shamblers=shamblers)

    @property
    def active(self) -> bool:
        return self.status is Status.ACTIVE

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
    lapse: str = ""
    """Private: why this order lapsed, if it did."""
    moves: dict[str, Move] = field(default_factory=dict)
    """What an Hourglass carried out."""

    @property
    def new_day(self) -> date | None:
        """The date, if this is the public record of a private order's day."""
        return self.at.date() if self.at and self.event.kind == "day" else None


class Remark(NamedTuple):
    """A line of the log that is no action: a newcomer's aid, or what a change of rule did."""

    subject: str
    """The id of the newcomer, or of the change."""
    place: int
    """How many deeds came before it."""
    text: str


class Realm:
    """Everybody and every Location, with the log of the actions that brought them there."""

    def __init__(self, book: Book, first_day: date | None) -> None:
        """`book` is the latest rules. The realm begins under the earliest."""
        self.latest_book = book
        self.first_day = first_day
        self._amended = {key for change in book.changes for key in change.rulings}
        self.follow(book.eras[0])
        self.everyone: dict[str, Standing] = {}
        self.corpses = {key: RunningTotal(place.corpses, "at first") for key, place in self.places.items()}
        self.restocks: Counter[tuple[str, date]] = Counter()
        """How many Restocks there were, by the Location's key and the Monday that follows their week."""
        self.clock: datetime | None = None
        """The time of the latest public action."""
        self.closed = False
        """Whether the Battlefield has closed."""

        # These know of private orders, so nothing above may depend on them.
        self.log: list[Deed] = []
        self.notes: list[Remark] = []
        self.orders: dict[str, Deed] = {}
        """Each Necromancer's latest order since the Hourglass."""
        self.latest: datetime | None = None
        """The time of the latest action, private and held ones included."""
        self.day_records: list[int] = []
        """Where in the log each deed with a `new_day` is."""
        self.begun = date.max
        """The first day of any public deed."""
        self.days_of_orders: tuple[date, date] | None = None
        """The first and the last day on which a legal private order was given."""

    def fork(self) -> "Realm":
        """A copy that replay can go on changing. It shares the deeds that can no longer change."""
        fork = copy(self)
        fork.everyone = {who: standing.copy() for who, standing in self.everyone.items()}
        fork.corpses = {key: total.copy() for key, total in self.corpses.items()}
        fork.restocks, fork.log = self.restocks.copy(), self.log.copy()
        fork.notes, fork.day_records = self.notes.copy(), self.day_records.copy()
        fork.orders = {who: replace(order) for who, order in self.orders.items()}
        for who, order in self.orders.items():
            place = next(place for place in reversed(range(len(self.log))) if self.log[place] is order)
            fork.log[place] = fork.orders[who]
        return fork

    def record(self, deed: Deed) -> None:
        """Adds a deed to the log, once it has been judged."""
        self.log.append(deed)
        if deed.at is None:
            return
        day = deed.at.date()
        if deed.new_day:
            self.day_records.append(len(self.log) - 1)
        else:
            self.latest = max(deed.at, self.latest or deed.at)
        if not deed.event.secret:
            self.begun = min(day, self.begun)
        elif not deed.held:
            first, last = self.days_of_orders or (day, day)
            self.days_of_orders = min(first, day), max(last, day)

    def follow(self, book: Book) -> None:
        """Takes up these rules. What that does to Necromancers and Corpses is for `amending`."""
        self.book = book
        self.rulings = book.rulings
        self.figures = figures_of(book.rulings)
        self.places = places_of(book)
        ruled = book.rulings["battlefield-day-zero"]
        self.day_zero = self.first_day if ruled == FIRST_ACTION else date.fromisoformat(ruled)

    def place(self, key: str) -> Place:
        return self.places.get(key) or removed(key)

    def reason(self, words: str, ruling: str) -> str:
        """The cause of a gain or a cost. If its figure is ever amended, this says which one was used."""
        if ruling not in self._amended:
            return words
        since = self.book.since(ruling)
        when = since.words if since else "by the first rule"
        return f"{words}, at {self.rulings[ruling]} each {when}"

    def has_reanimated(self, standing: Standing, day: date | None) -> bool:
        """Whether they have used up this day's Reanimates."""
        return standing.reanimated == day and standing.reanimates >= self.figures.reanimates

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

    def is_closed(self, place: Place, day: date | None) -> bool:
        if place.closed or not place.exists:
            return True
        return place.key == BATTLEFIELD and self.has_run_out(day)

    def has_run_out(self, day: date | None) -> bool:
        """Whether the Battlefield's own days are over."""
        return self.closed or self.is_past_closing(day)

    def is_past_closing(self, day: date | None) -> bool:
        """Whether this is the Battlefield's closing day or a later one, by the rules in force."""
        return (self.battlefield_day(day) or 0) >= self.figures.battlefield.closes

    def place_of(self, standing: Standing, day: date) -> Place:
        """Where they are on a day that replay may not have reached."""
        return self.places[TOWER] if self.is_closed(standing.location, day) else standing.location

    def reach(self, day: date) -> list[str]:
        """Closes the Battlefield if this day does, and reports who had to leave."""
        if self.closed or not self.has_run_out(day):
            return []
        self.closed = True
        return self.clear_out(day)

    def clear_out(self, day: date) -> list[str]:
        """Sends everybody in a closed Location to the Tower, and reports it."""
        tower, report = self.places[TOWER], []
        for standing in self.everyone.values():
            if self.is_closed(standing.location, day):
                report.append(
                    f"{capital(standing.location.the)} has closed, so {standing.name} is {tower.within}."
                )
                standing.location = tower
        return report
