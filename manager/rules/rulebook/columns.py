"""The columns that a rulebook adds: to the roster, to a crew, and to the game form."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from manager.basics import limits
from manager.basics.immutable import immutable
from manager.basics.names import name_key
from manager.basics.numbers import read_flag
from manager.dice.formulas.parsing import Formula
from manager.fields.compound import Counts
from manager.fields.field import Field, Option
from manager.fields.simple import Choice, Whole
from manager.rulebooks import parts
from manager.rulebooks.parts import Of, RulebookPart, constant
from manager.rulebooks.rulebook import Rulebook
from manager.rules.rulebook.storage import TALLY_PREFIX, RulebookColumns

_SECTION = "Rulebook"


@immutable(kw_only=True)
class ValueColumn(Whole):
    """A value. Left empty, a newcomer gets the rulebook's `start`, and an edit changes nothing."""

    part: parts.Value

    def format(self, value: Any) -> str:
        return (
            self.part.shown(value) if value in range(1, len(self.part.scale) + 1) else super().format(value)
        )

    def _read(self, raw: Any) -> int:
        """Reads a number, which can also be given with its unit or as a word of its scale."""
        if isinstance(raw, str):
            words = [name_key(word) for word in self.part.scale]
            word = name_key(raw)
            raw = words.index(word) + 1 if word in words else raw.strip().removesuffix(self.part.unit)
        return super()._read(raw)


@immutable(kw_only=True)
class TallyColumn(Whole):
    """A tally in one game. A tick box is stored as a number too, since its `max` can change."""

    part: parts.Tally
    default: Any = 0

    def _read(self, raw: Any) -> int:
        if self.part.is_tick_box and not str(raw).strip().isdigit():
            raw = 1 if read_flag(raw) else 0
        return super()._read(raw)


def columns_of(rulebook: Rulebook) -> RulebookColumns:
    return RulebookColumns(
        account_columns(rulebook, Of.CHARACTER),
        account_columns(rulebook, Of.CREW),
        _tally_columns(rulebook, Of.CHARACTER),
        _tally_columns(rulebook, Of.CREW),
    )


@lru_cache(maxsize=16)
def account_columns(rulebook: Rulebook, of: Of) -> tuple[Field, ...]:
    """All that a user can give for a character or a crew. Each says how the holder stands now."""
    columns: list[Field] = []
    if of is Of.CHARACTER and (kinds := rulebook.all(parts.Kind)):
        columns.append(Choice("kind", "Kind", options=_options(kinds), changing=True, section=_SECTION))
    columns += map(_value_column, rulebook.all(parts.Value, of))
    if traits := rulebook.all(parts.Trait, of):
        columns.append(Counts("traits", "Traits", options=_options(traits), noun="trait", section=_SECTION))
    if tallies := rulebook.all(parts.Tally, of):
        columns.append(_counts("tallies", "Tallies", "tally", tallies))
    if earned := earned_parts(rulebook, of):
        columns.append(_counts("due", "Due", "pick or table", earned))
    rows = (row for table in rulebook.all(parts.Table, of) for row in table.rows)
    if any(row.miss for row in rows):
        columns.append(Whole("misses", "Games to miss", default=0, section=_SECTION))
    return tuple(columns)


def _tally_columns(rulebook: Rulebook, of: Of) -> tuple[TallyColumn, ...]:
    """A character's go in their result, under `TALLY_PREFIX`. A crew's go in the game, under their keys."""
    prefix = TALLY_PREFIX if of is Of.CHARACTER else ""
    return tuple(
        TallyColumn(
            prefix + tally.key,
            tally.label,
            part=tally,
            maximum=min(_bound(tally.max, limits.POINTS), limits.POINTS),
            aliases=(tally.key,),
            help=tally.text,
        )
        for tally in rulebook.all(parts.Tally, of)
    )


def earned_parts(rulebook: Rulebook, of: Of) -> list[parts.Pick | parts.Table]:
    """The tables and picks that can be due, in the order in which they are made after a game."""
    both: list[parts.Pick | parts.Table] = [*rulebook.all(parts.Table, of), *rulebook.all(parts.Pick, of)]
    return [part for part in both if part.earned]


def _value_column(value: parts.Value) -> ValueColumn:
    return ValueColumn(
        value.key,
        value.label,
        part=value,
        minimum=_bound(value.min, -limits.RESULT),
        maximum=_bound(value.max, limits.RESULT),
        limit=limits.RESULT,
        help=value.text.partition("\n")[0],
        section=_SECTION,
    )


def _bound(formula: Formula | None, otherwise: int) -> int:
    number = constant(formula)
    return otherwise if number is None else number


def _counts(key: str, label: str, noun: str, of: Sequence[RulebookPart]) -> Counts:
    return Counts(key, label, options=_options(of), noun=noun, most=limits.RESULT, in_forms=False)


def _options(of: Sequence[RulebookPart]) -> tuple[Option, ...]:
    return tuple(Option(part.key, part.label, part.text) for part in of)
