"""A character as they stand. Each game subclasses this, and works its figures out from the career."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from manager.basics.names import name_key
from manager.fields.field import Option, Values
from manager.rules.career import Career, Status
from manager.rules.catalogues import Book
from manager.rules.held import Held
from manager.sheet.blocks import Block


@dataclass(frozen=True)
class Offer:
    """One kind of pick, with every option: those that cannot be taken say why."""

    title: str
    open: int
    options: tuple[Option, ...]

    @property
    def spendable(self) -> int:
        return self.open if any(not option.barred for option in self.options) else 0


class Character(ABC):
    def __init__(self, career: Career, book: Book) -> None:
        self.career = career
        self.book = book
        self.id = career.id
        self.name = career.name
        self.values = career.values
        self.status = career.status
        self.held: tuple[Held, ...] = career.held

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
    def to_choose(self) -> int:
        """Picks worth a badge. Those with nothing legal to be spent on do not nag."""
        return sum(offer.spendable for offer in self.offers()) if self.active else 0

    def columns(self) -> dict[str, Any]:
        """Every character field as it stands now: a roster row, and what the edit form starts from."""
        return {**self.values, "status": self.status.value, "games-survived": self.games_survived}

    def report(self) -> dict[str, Any]:
        """For `show --json`. Keys, once released, stay."""
        shared = {key: self.values[key] for key in ("name", "player", "crew", "role", "notes", "equipment")}
        return {**shared, "status": self.status.value, "games_survived": self.games_survived}

    @abstractmethod
    def facts(self) -> Mapping[str, str]:
        """The game's figures in words, by label. A preview names those that a change moves."""

    @abstractmethod
    def blocks(self) -> tuple[Block, ...]:
        """The game's part of the sheet, starting with a `Figures`."""

    @property
    @abstractmethod
    def summary(self) -> str:
        """The line under the name in the roster."""

    @property
    def subtitle(self) -> str:
        """What they are, in the game's terms: "Chosen, level 4"."""
        return ""

    @property
    def score(self) -> int:
        """What the roster shows and ranks by: see `GameSystem.score_title`."""
        return self.games_survived

    @property
    def roster_note(self) -> str:
        """The roster's last column: "in 2 games"."""
        return ""

    @property
    def nearness(self) -> float | None:
        """How much of the way to the next reward is done, from 0 to 1, if there is one."""
        return None

    @property
    def prompt(self) -> str:
        """Why there is something to choose."""
        return ""

    def offers(self) -> tuple[Offer, ...]:
        return ()

    def earned(self) -> Mapping[str, str]:
        """By game id, what that game brought: "earned a skill"."""
        return {}

    def progress(self) -> Mapping[str, int]:
        """By game id, the score after that game, where it is worth a chart of its own."""
        return {}

    def next_result(self) -> Values:
        """What the game form starts from."""
        return {}

    def fills(self, check: str) -> Mapping[str, Values]:
        """The inputs that this character gives a check, under a name for each way: a weapon, say."""
        return {}
