"""The kinds of part that a rulebook is made of. Wherever a number may stand, there is a formula."""

from collections.abc import Iterator, Mapping
from dataclasses import field
from enum import StrEnum
from functools import cached_property
from typing import ClassVar

from manager.basics.english import capital
from manager.basics.immutable import immutable
from manager.dice.formulas.parsing import Formula, parse
from manager.dice.formulas.working import Named, Scope, work_out

Amounts = Mapping[str, Formula]
"""By the key of a value, trait, item, pick or table. `crew.KEY` reaches from a character to their crew."""

CREW_PREFIX = "crew."


class Of(StrEnum):
    """Whose a part is."""

    CHARACTER = "character"
    CREW = "crew"


class Show(StrEnum):
    """How a number appears on a sheet."""

    TILE = "tile"
    TRACK = "track"
    HIDDEN = "hidden"


def label_from(key: str) -> str:
    """The label of a part that is given none: `lasting_injury` reads "Lasting injury"."""
    return capital(key.replace("_", " ").strip())


@immutable(kw_only=True)
class RulebookPart:
    """What every part has."""

    SECTION: ClassVar[str]
    NOUN: ClassVar[str]

    key: str
    """An award or a limit that has none has its position here: "1", "2" and so on."""
    label: str
    text: str = ""
    of: Of = Of.CHARACTER

    @property
    def id(self) -> str:
        """What it is stored under, and called in a list of problems."""
        return f"{self.SECTION}.{self.key}"

    def formulas(self) -> Iterator[tuple[str, Formula]]:
        """Each of its formulas, with the key of the part that it stands under."""
        for key, held in vars(self).items():
            if isinstance(held, Formula):
                yield key, held
            elif isinstance(held, Mapping):
                yield from ((key, formula) for formula in held.values())


@immutable(kw_only=True)
class Shown(RulebookPart):
    """A part that is a number on a sheet."""

    show: Show = Show.TILE
    scale: tuple[str, ...] = ()
    """The words for 1, 2, 3 and so on."""
    unit: str = ""
    """What follows the number: the " of inches, or the + of a roll that is needed."""

    def shown(self, number: int) -> str:
        if 1 <= number <= len(self.scale):
            return self.scale[number - 1]
        sign = "−" if number < 0 else ""
        return f"{sign}{abs(number):,}{self.unit}"


@immutable(kw_only=True)
class Value(Shown):
    """A number that is entered, and then changed by play."""

    SECTION, NOUN = "values", "value"
    start: Formula = field(default_factory=lambda: parse("0"))
    min: Formula | None = None
    max: Formula | None = None


@immutable(kw_only=True)
class Figure(Shown):
    """A number that is worked out, and never edited."""

    SECTION, NOUN = "figures", "figure"
    formula: Formula


@immutable(kw_only=True)
class Tally(Shown):
    """A column in the game form. Its number is the total so far."""

    SECTION, NOUN = "tallies", "tally"
    max: Formula | None = None
    """For one game. A most of 1 makes a tick box."""

    @property
    def is_tick_box(self) -> bool:
        return self.max is not None and self.max.text == "1"


@immutable(kw_only=True)
class Kind(RulebookPart):
    """A type of character."""

    SECTION, NOUN = "kinds", "kind"
    start: Amounts = field(default_factory=dict)
    price: Formula | None = None


@immutable(kw_only=True)
class Item(RulebookPart):
    """An entry in the armoury, and what holding it changes."""

    SECTION, NOUN = "items", "item"
    price: Formula | None = None
    money: bool = False
    changes: Amounts = field(default_factory=dict)


@immutable(kw_only=True)
class Trait(RulebookPart):
    """A skill, an injury or an advance."""

    SECTION, NOUN = "traits", "trait"
    group: str = ""
    limit: Formula = field(default_factory=lambda: parse("1"))
    needs: Formula | None = None
    costs: Amounts = field(default_factory=dict)
    changes: Amounts = field(default_factory=dict)
    add: Amounts = field(default_factory=dict)
    """What picking it adds, once and for good. Its `changes` last only while it is had."""
    show: Show = Show.TILE


@immutable(kw_only=True)
class Pick(RulebookPart):
    """Lets the traits whose group is its key be chosen."""

    SECTION, NOUN = "picks", "pick"
    earned: Formula | None = None


@immutable(kw_only=True)
class Row:
    """What one range of totals on a table does. The effects follow in the order of these fields."""

    on: tuple[int, int]
    """The lowest total and the highest."""
    label: str = ""
    text: str = ""
    add: Amounts = field(default_factory=dict)
    set: Amounts = field(default_factory=dict)
    kind: str = ""
    status: str = ""
    miss: Formula | None = None
    roll: str = ""

    def formulas(self) -> Iterator[Formula]:
        yield from (*self.add.values(), *self.set.values())
        if self.miss:
            yield self.miss

    @property
    def totals(self) -> str:
        low, high = self.on
        if high == OPEN_END:
            return f"{low}+"
        return str(low) if low == high else f"{low}–{high}"

    @property
    def name(self) -> str:
        return self.label or self.totals


OPEN_END = 10**9
"""The highest total of a row such as "11+"."""


@immutable(kw_only=True)
class Table(RulebookPart):
    """A roll with effects."""

    SECTION, NOUN = "tables", "table"
    dice: Formula
    earned: Formula | None = None
    rows: tuple[Row, ...]

    def formulas(self) -> Iterator[tuple[str, Formula]]:
        yield from super().formulas()
        yield from (("rows", formula) for row in self.rows for formula in row.formulas())

    def row_for(self, total: int) -> Row:
        """The row that holds this total, or else the nearest."""
        return min(self.rows, key=lambda row: max(row.on[0] - total, total - row.on[1], 0))


@immutable(kw_only=True)
class Award(RulebookPart):
    """What follows each game, for whoever played it."""

    SECTION, NOUN = "awards", "award"
    add: Amounts


@immutable(kw_only=True)
class Limit(RulebookPart):
    """A condition that a character or a crew must meet."""

    SECTION, NOUN = "limits", "limit"
    must: Formula
    says: str = ""

    @property
    def sentence(self) -> str:
        return self.says or f"{self.label}: {self.must.text} must hold."


Entries = tuple["Formula | Entries", ...]


@immutable(kw_only=True)
class List(RulebookPart):
    """Numbers, or lists of them, for `steps` and `at`."""

    SECTION, NOUN = "lists", "list"
    entries: Entries

    @cached_property
    def numbers(self) -> Named:
        return _numbers_in(self.entries)

    @property
    def depth(self) -> int:
        return 2 if isinstance(self.entries[0], tuple) else 1

    def formulas(self) -> Iterator[tuple[str, Formula]]:
        rows = (entry if isinstance(entry, tuple) else (entry,) for entry in self.entries)
        yield from (("entries", each) for row in rows for each in row if isinstance(each, Formula))


SECTIONS: dict[str, type[RulebookPart]] = {
    kind.SECTION: kind for kind in (List, Kind, Value, Tally, Item, Award, Pick, Trait, Table, Figure, Limit)
}
"""Each kind of part, by the name of its section in a file, in the order in which they are written."""
IN_A_ROW = (Award.SECTION, Limit.SECTION)
"""The sections that are lists in a file, and whose parts need no key."""


def _numbers_in(entry: "Formula | Entries") -> Named:
    if isinstance(entry, Formula):
        return constant(entry) or 0
    return tuple(map(_numbers_in, entry))


def constant(formula: Formula | None) -> int | None:
    """The number that a formula always comes to, or None if it names anything or is not there."""
    if formula is None:
        return None
    can_vary = formula.names or formula.rolls_dice or formula.goes_over_members
    return None if can_vary else work_out(formula, Scope()).value
