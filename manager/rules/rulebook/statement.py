"""What a rulebook makes of one character or one crew. `manager.accounts` works it out."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from manager.basics.english import when
from manager.basics.immutable import immutable

if TYPE_CHECKING:
    from manager.dice.formulas.parsing import Formula
    from manager.dice.formulas.working import Scope
    from manager.dice.rolling import Dice
    from manager.fields.field import Option
    from manager.rulebooks.parts import Of, Pick, Row, Table
    from manager.rulebooks.rulebook import Rulebook
    from manager.rules.held import Held
    from manager.rules.rulebook.opening import Opening
    from manager.sheet.blocks import Figure
    from manager.sheet.explained import Part

PICKED = "Picked"
"""The reason of the gain that is a picked trait."""


class Cause(NamedTuple):
    """Why and when something is gained or lost."""

    reason: str
    after: int
    """The number of the game that it came in, or that it followed."""
    game: str = ""
    event: str = ""
    """The id of the game or of the event that brought it. With neither, it came on joining."""

    @property
    def words(self) -> str:
        return f"{self.reason}, {f'in game {self.after}' if self.game else when(self.after)}"


@immutable(slots=True)
class Gain:
    """One change to a value, a tally, a trait or an item, as far as its bounds allowed."""

    key: str
    amount: int
    cause: Cause


class Rolled(NamedTuple):
    """What one table came to. A row can lead on to another table, so one roll may give several."""

    table: Table
    total: int
    row: Row
    effects: tuple[str, ...]
    """In a few words each: "+1 XP", "misses 2 games"."""

    @property
    def further_effects(self) -> str:
        """The effects that the row's name does not tell: the row Limp need not say "+1 Limp"."""
        return ", ".join(effect for effect in self.effects if effect != f"+1 {self.row.name}")

    def __str__(self) -> str:
        effects = f" ({self.further_effects})" if self.further_effects else ""
        return f"{self.total} on {self.table.label}: {self.row.name}{effects}"


class Breach(NamedTuple):
    """A limit that is broken."""

    limit: str
    """The limit's id in the rulebook."""
    says: str
    gap: float
    """How far it is from being met, so that a change which makes it worse can be told from one that helps."""


class Statement(ABC):
    """One character's or one crew's numbers under the rulebook in force, with their reasons."""

    holder: str
    of: Of
    rulebook: Rulebook
    kind: str
    """The key of a character's kind, or nothing."""
    misses: int
    """How many of their crew's next games a character must miss."""
    gains: Sequence[Gain]
    flags: Sequence[str]
    """Sentences on what could not be done in full, such as upkeep that was not all paid."""

    @abstractmethod
    def number(self, name: str) -> int:
        """What a name comes to in this holder's formulas."""

    @abstractmethod
    def scope(self) -> Scope:
        """All those names, for working out or explaining any formula."""

    @abstractmethod
    def result_of(self, formula: Formula) -> int: ...

    @abstractmethod
    def figure(self, key: str) -> Figure:
        """A value, a figure or a tally as a tile, with the parts that explain it."""

    @abstractmethod
    def gained(self, key: str) -> list[Part]:
        """The gains under one key, with one part for each reason."""

    @property
    @abstractmethod
    def values(self) -> Mapping[str, int]:
        """Every value, figure and tally total, by key."""

    @property
    @abstractmethod
    def traits(self) -> Mapping[str, int]:
        """By key, how many times each trait is had. Those that are not had are left out."""

    @property
    @abstractmethod
    def due(self) -> Mapping[str, int]:
        """By key, the picks and rolls that are earned and not yet made. Those with none are left out."""

    @abstractmethod
    def options(self, pick: Pick) -> tuple[Option, ...]:
        """Every trait of a pick. Those that cannot be taken now say why."""

    @abstractmethod
    def try_roll(self, table: Table, dice: Dice) -> list[Rolled]:
        """What a roll would come to now. It changes nothing, and refuses dice that do not fit."""

    @property
    @abstractmethod
    def breaches(self) -> Sequence[Breach]: ...

    @abstractmethod
    def difference_to(self, key: str, wanted: int) -> int:
        """What must be added to a value for it to read as `wanted`, with all that changes it."""

    @abstractmethod
    def columns(self) -> dict[str, Any]:
        """The rulebook's roster columns, or a crew's, as they stand now."""

    @abstractmethod
    def opening(self) -> Opening:
        """What the holder takes into a new season."""


class Statements(Protocol):
    """The outcome of a rulebook's pass, for the whole campaign."""

    @property
    def held(self) -> Sequence[Held]: ...

    @property
    def rolls(self) -> Mapping[str, Sequence[Rolled]]:
        """By event id, what each roll that counts came to."""

    def of(self, holder: str) -> Statement:
        """A character's or a crew's, by id. A crew that does not exist yet has that of a new crew."""


def statement_report(statement: Statement | None) -> dict[str, Any]:
    """The keys of `show --json` that both a character and a crew have, even with no rulebook."""
    if statement is None:
        return {"values": {}, "traits": {}, "due": {}}
    traits: dict[str, int] = {}
    for key, count in statement.traits.items():
        label = statement.rulebook.label(key)
        traits[label] = traits.get(label, 0) + count
    return {"values": dict(statement.values), "traits": traits, "due": dict(statement.due)}
