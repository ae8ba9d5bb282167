"""A character as they stand. Each game subclasses this, and works its figures out from the career."""

from collections.abc import Mapping
from dataclasses import field
from functools import cached_property
from typing import Any

from manager.basics.immutable import immutable
from manager.basics.names import name_key
from manager.fields.field import Field, Option, Values
from manager.rules.career import Career, Status
from manager.rules.held import Held
from manager.rules.in_force.book import Book
from manager.sheet.blocks import Track


@immutable
class Offer:
    """One kind of pick, with every option: those that cannot be taken say why."""

    title: str
    open: int
    """How many such picks are earned and not yet spent."""
    options: tuple[Option, ...]
    note: str = ""
    """What came with these picks and needs no choosing."""
    asks: Mapping[str, Field] = field(default_factory=dict)
    """By option, a question to go with it. The answer is added to the character field of the same key."""

    @property
    def spendable(self) -> int:
        """The open picks, or 0 if every option is barred."""
        return self.open if any(not option.barred for option in self.options) else 0


@immutable
class Suggestion:
    """Columns that would usually change along with an edit, and a sentence on why. The user decides."""

    text: str
    values: Values


@immutable
class Health:
    """Wounds or Hit Points, where a game keeps count of them between games."""

    key: str
    """The character field that holds the count. The number of a slot in the track is a value for it."""
    track: Track
    most: int
    """The highest count that they can have while they live."""


class Character:
    """The figures that every game has. A `CharacterSheet` puts them into words and blocks."""

    def __init__(self, career: Career, book: Book) -> None:
        self.career = career
        self.book = book
        self.id = career.id
        self.name = career.name
        self.values = career.values
        self.status = career.status
        self.statement = career.statement
        self.held: tuple[Held, ...] = career.held
        self.cut: tuple[Held, ...] = ()
        """Counts that a shorter track has cut to fit. They are not held, but entering one is refused."""

    @cached_property
    def name_key(self) -> str:
        return name_key(self.name)

    @property
    def games_survived(self) -> int:
        return self.career.survived.value

    @property
    def active(self) -> bool:
        return self.status is Status.ACTIVE

    @property
    def guest(self) -> bool:
        """Whether they joined for one game only. After it, a guest is listed with the retired."""
        return bool(self.values.get("guest"))

    @property
    def to_choose(self) -> int:
        """How many picks the roster's badge shows. Those with nothing legal to be spent on are left out."""
        return sum(offer.spendable for offer in self.offers()) if self.active else 0

    def columns(self) -> dict[str, Any]:
        """Every character field as it stands now: a roster row, and what the edit form starts from."""
        own = {**self.values, "status": self.status.value, "games-survived": self.games_survived}
        return own | self.statement.columns() if self.statement else own

    def columns_as_veteran(self) -> dict[str, Any]:
        """What they join a new season with, which has only today's rules."""
        return self.columns()

    def report(self) -> dict[str, Any]:
        """The character in `show --json`. Programs rely on the keys, so a released one never goes."""
        shared = {key: self.values[key] for key in ("name", "player", "crew", "role", "notes", "equipment")}
        return {
            **shared,
            "status": self.status.value,
            "games_survived": self.games_survived,
            "guest": self.guest,
            "items": dict(self.values["carries"]),
        }

    @cached_property
    def numbers(self) -> Mapping[str, int]:
        """The game's own numbers, for a rulebook's figures: see `GameSystem.numbers`."""
        return {key: value for key, value in self.report().items() if isinstance(value, int)}

    @property
    def score(self) -> int:
        """What the roster shows and ranks by: see `GameSystem.score_title`."""
        return self.games_survived

    @property
    def nearness(self) -> float | None:
        """How much of the way to the next reward is done, from 0 to 1, if there is one."""
        return None

    @property
    def injury(self) -> str:
        """How badly they are hurt, where the roster's columns do not say: "4 wounds, Impaired"."""
        return ""

    def health(self) -> Health | None:
        return None

    def offers(self) -> tuple[Offer, ...]:
        """Each kind of pick that the game has, as it stands for this character."""
        return ()

    def suggestion(self, changed: Values) -> Suggestion | None:
        """What else to change, if these columns are changed."""
        return None

    def progress(self) -> Mapping[str, int]:
        """By game id, the score after that game, where it is worth a chart of its own."""
        return {}

    def next_result(self) -> Values:
        """The values that this character's row in the game form starts with."""
        return {}
