"""A rulebook that has been read: its parts, and what is looked up in them at every turn."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from functools import cached_property
from typing import Any, TypeVar

from manager.basics.immutable import immutable
from manager.dice.formulas.parsing import Formula
from manager.rulebooks.base import BaseGame
from manager.rulebooks.parts import (
    CREW_PREFIX,
    Amounts,
    Award,
    Item,
    Limit,
    Of,
    RulebookPart,
    Trait,
    Value,
    label_from,
)
from manager.rulebooks.problems import Problem

FORMAT = 1
"""The newest `format` that this release reads."""

P = TypeVar("P", bound=RulebookPart)


@immutable(eq=False)
class Rulebook:
    """A campaign's own rules. A part that has a problem is left out of `parts`."""

    base: BaseGame
    parts: tuple[RulebookPart, ...] = ()
    name: str = ""
    text: str = ""
    credit: str = ""
    licence: str = ""
    noun: str = ""
    """What the game calls a character."""
    score: str = ""
    """The key of the number that the roster shows and ranks by."""
    crew_start: Amounts = field(default_factory=dict)
    standings: tuple[str, ...] = ()
    """The keys of the crew's numbers that the standings rank by."""
    armoury_ids: Mapping[str, str] = field(default_factory=dict)
    """By an item's key, its id in the campaign's armoury."""
    problems: tuple[Problem, ...] = ()

    def all(self, kind: type[P], of: Of | None = None) -> Sequence[P]:
        """The parts of one kind, in their order. With `of`, only a character's or only a crew's."""
        return self._by_section.get((kind.SECTION, of), ())

    def part(self, key: str, kind: type[P]) -> P | None:
        """The part with this key, if it is of this kind."""
        part = self.by_key.get(key)
        return part if isinstance(part, kind) else None

    def label(self, key: str) -> str:
        """A part's label. One that has been removed is called by its key."""
        return self.by_key[key].label if key in self.by_key else label_from(key)

    @property
    def has_limits(self) -> bool:
        return bool(self.all(Limit))

    @cached_property
    def by_key(self) -> Mapping[str, RulebookPart]:
        """The parts that a formula can name."""
        return {part.key: part for part in self.parts if not isinstance(part, Award | Limit)}

    @cached_property
    def changers(self) -> Mapping[str, list[Trait | Item]]:
        """By the key of a value, or of a figure of the base game, the traits and items that change it."""
        found = defaultdict(list)
        for part in self.parts:
            if isinstance(part, Trait | Item):
                for key in part.changes:
                    found[key].append(part)
        return dict(found)

    @cached_property
    def only_counted(self) -> frozenset[str]:
        """The keys of the values that need no formula, since they have no bound and nothing changes them."""
        unbounded = (value.key for value in self.all(Value) if not (value.min or value.max))
        return frozenset(unbounded).difference(self.changers)

    @cached_property
    def names_used(self) -> frozenset[str]:
        return frozenset(name for _, _, formula in self.formulas() for name in formula.names)

    @cached_property
    def members_read_their_crew(self) -> bool:
        """Whether a character's numbers or options can change with their crew's. An award is done with."""
        lasting = (formula for part, _, formula in self.formulas() if not isinstance(part, Award))
        names = [name for formula in lasting for name in formula.names]
        names += [name for trait in self.all(Trait) for name in trait.costs]
        return any(name.startswith(CREW_PREFIX) for name in names)

    def formulas(self) -> Iterator[tuple[RulebookPart, str, Formula]]:
        """Each different formula of every part, with the key that it stands under."""
        for part in self.parts:
            distinct = {(key, formula.text): formula for key, formula in part.formulas()}
            yield from ((part, key, formula) for (key, _), formula in distinct.items())

    @cached_property
    def _by_section(self) -> Mapping[tuple[str, Of | None], list[Any]]:
        found = defaultdict(list)
        for part in self.parts:
            for of in (None, part.of):
                found[part.SECTION, of].append(part)
        return found
