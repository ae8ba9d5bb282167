"""Working a formula out. It never raises: what cannot be done gives 0 or a bound, and is flagged."""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from manager.basics import limits
from manager.dice.formulas.parsing import COMPARISONS, Formula, parse
from manager.dice.formulas.terms import Call, Chain, Exact, Name, Number, Pool, Term

Named = int | Sequence["Named"]
"""What a name can stand for: a number, a list of numbers, or a list of such lists."""

DIVIDED_BY_ZERO = "a division by zero counts as 0"
OUT_OF_RANGE = f"a result stops at ±{limits.RESULT:,}"
TOO_MANY_DICE = f"a roll stops at {limits.POOL} dice"
_EXACT = (int, Fraction)


class Scope:
    """Gives a formula its names, and where there are any, its members and its dice."""

    def named(self, name: str) -> Named:
        return 0

    def members(self) -> Iterable["Scope"]:
        return ()

    def roll(self, count: int, sides: int) -> int:
        return 0


class Given(Scope):
    """A scope of plain values, such as a monster's scores."""

    def __init__(self, values: Mapping[str, Named]) -> None:
        self._values = values

    def named(self, name: str) -> Named:
        return self._values.get(name, 0)


class Worked(NamedTuple):
    """A formula's result before it is rounded, with a few words on anything that went wrong on the way."""

    exact: Exact
    flags: tuple[str, ...] = ()

    @property
    def value(self) -> int:
        return floor(self.exact)


def work_out(formula: Formula, scope: Scope) -> Worked:
    return work_out_term(formula.term, scope)


def work_out_often(formula: Formula, scope: Scope) -> tuple[int, tuple[str, ...]]:
    """The value and the flags that `work_out` gives, for a formula that often meets the same numbers.

    It reads all of the formula's names, even those of an `if` that is not taken, and looks the result up.
    """
    if formula.needs_only_its_names:
        return _remembered(formula.text, *map(scope.named, formula.names_in_order))
    worked = work_out(formula, scope)
    return worked.value, worked.flags


@lru_cache(maxsize=4096)
def _remembered(text: str, *named: Named) -> tuple[int, tuple[str, ...]]:
    formula = parse(text)
    worked = work_out(formula, Given(dict(zip(formula.names_in_order, named, strict=True))))
    return worked.value, worked.flags


def work_out_term(term: Term, scope: Scope) -> Worked:
    flags: list[str] = []
    exact = _number(term, scope, flags)
    if not -limits.RESULT <= exact <= limits.RESULT:
        exact = limits.RESULT if exact > 0 else -limits.RESULT
        flags.append(OUT_OF_RANGE)
    return Worked(exact, tuple(dict.fromkeys(flags)) if flags else ())


def round_half_up(number: Exact) -> int:
    return floor(number + Fraction(1, 2))


_COMPARE: dict[str, Callable[[Exact, Exact], bool]] = dict(
    zip(
        COMPARISONS,
        (operator.lt, operator.le, operator.eq, operator.ne, operator.ge, operator.gt),
        strict=True,
    )
)
_OF_ONE_NUMBER: dict[str, Callable[[Exact], Exact]] = {
    "+": lambda number: number,
    "-": lambda number: -number,
    "not": lambda number: 0 if number else 1,
    "abs": lambda number: max(number, -number),
    "floor": floor,
    "ceil": ceil,
    "round": round_half_up,
}


def _number(term: Term, scope: Scope, flags: list[str]) -> Exact:
    if isinstance(term, Number):
        return term.amount
    if isinstance(term, Chain):
        return _chain(term, scope, flags)
    value = scope.named(term.name) if isinstance(term, Name) else _value(term, scope, flags)
    return value if isinstance(value, _EXACT) else 0


def _entries(term: Term, scope: Scope, flags: list[str]) -> Sequence[Named]:
    value = _value(term, scope, flags)
    return () if isinstance(value, _EXACT) else value


def _value(term: Term, scope: Scope, flags: list[str]) -> Named | Fraction:
    if isinstance(term, Name):
        return scope.named(term.name)
    if isinstance(term, Number):
        return term.amount
    if isinstance(term, Chain):
        return _chain(term, scope, flags)
    if isinstance(term, Pool):
        count = floor(_number(term.count, scope, flags))
        if count > limits.POOL:
            flags.append(TOO_MANY_DICE)
        return scope.roll(max(0, min(count, limits.POOL)), term.sides)
    return _call(term, scope, flags)


def _chain(chain: Chain, scope: Scope, flags: list[str]) -> Exact:
    """`and`, `or` and comparisons stop once they are decided, so what follows rolls no dice."""
    rank = chain.rest[0][0]
    total = _number(chain.first, scope, flags)
    if rank in ("and", "or"):
        others = (_number(term, scope, flags) for _, term in chain.rest)
        is_true = (total and all(others)) if rank == "and" else (total or any(others))
        return 1 if is_true else 0
    for sign, term in chain.rest:
        number = _number(term, scope, flags)
        if sign not in _COMPARE:
            total = _arithmetic(total, sign, number, flags)
        elif _COMPARE[sign](total, number):
            total = number
        else:
            return 0
    return 1 if rank in _COMPARE else total


def _arithmetic(left: Exact, sign: str, right: Exact, flags: list[str]) -> Exact:
    if sign == "+":
        return left + right
    if sign == "-":
        return left - right
    if sign == "*":
        return left * right
    if not right:
        flags.append(DIVIDED_BY_ZERO)
        return 0
    return Fraction(left, right)


def _call(call: Call, scope: Scope, flags: list[str]) -> Named | Fraction:
    first, *others = call.arguments
    match call.function:
        case "(":
            return _value(first, scope, flags)
        case "if":
            yes, no = others
            return _number(yes if _number(first, scope, flags) else no, scope, flags)
        case "min":
            return min([_number(term, scope, flags) for term in call.arguments])
        case "max":
            return max([_number(term, scope, flags) for term in call.arguments])
        case "steps":
            reached, entries = _number(first, scope, flags), _entries(others[0], scope, flags)
            return len([entry for entry in entries if isinstance(entry, int) and entry <= reached])
        case "at":
            entries, place = _entries(first, scope, flags), floor(_number(others[0], scope, flags))
            return entries[max(1, min(place, len(entries))) - 1] if entries else 0
        case "sum":
            return sum(_number(first, member, flags) for member in scope.members())
        case "count":
            return sum(1 for member in scope.members() if _number(first, member, flags))
    return _OF_ONE_NUMBER[call.function](_number(first, scope, flags))
