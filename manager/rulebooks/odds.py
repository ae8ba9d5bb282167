"""The exact chance of each row of a table.

The terms of a sum are independent, so each is worked out alone and they are then added. That keeps a hundred
dice quick. What would still take too long is refused.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import floor

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.dice.formulas.explaining import summands
from manager.dice.formulas.parsing import Formula
from manager.dice.formulas.terms import TENS_AND_UNITS, Exact, Pool, Term, all_terms
from manager.dice.formulas.working import Named, Scope, work_out_term
from manager.rulebooks import parts

_Weights = Mapping[Exact, Exact]
"""By each total, how likely it is beside the others."""

_MOST_BRANCHES = 30_000
_MOST_PAIRS = 500_000
_TOO_MANY = "These dice can fall in too many ways for exact odds. They can still be rolled."


def row_chances(table: parts.Table, dice: Formula, scope: Scope) -> list[Fraction]:
    """A chance for each row, when these dice are rolled on the table. `scope` gives their names."""
    totals: _Weights = {0: 1}
    for sign, term in summands(dice):
        totals = _added(totals, _spread(term, scope), -1 if sign == "-" else 1)
    by_row: dict[tuple[int, int], Exact] = defaultdict(int)
    row = table.rows[0]
    for total in sorted(totals):
        is_in_the_last_row = row.on[0] <= total <= row.on[1]
        row = row if is_in_the_last_row else table.row_for(floor(total))
        by_row[row.on] += totals[total]
    whole = sum(by_row.values())
    return [Fraction(by_row[row.on], whole) for row in table.rows]


def _spread(term: Term, scope: Scope) -> _Weights:
    if isinstance(term, Pool) and not any(isinstance(each, Pool) for each in all_terms(term.count)):
        return _pool(max(0, min(work_out_term(term.count, scope).value, limits.POOL)), term.sides)
    spread: dict[Exact, Exact] = defaultdict(int)
    paths: list[tuple[tuple[int, ...], Fraction]] = [((), Fraction(1))]
    branches = 0
    while paths:
        path, chance = paths.pop()
        try:
            spread[work_out_term(term, _Branch(scope, iter(path))).exact] += chance
        except _Undecided as undecided:
            branches += len(undecided.pool)
            if branches > _MOST_BRANCHES:
                raise Refusal(_TOO_MANY) from None
            share = chance / sum(undecided.pool.values())
            paths += [((*path, int(total)), share * ways) for total, ways in undecided.pool.items()]
    return spread


def _added(first: _Weights, second: _Weights, factor: int = 1) -> _Weights:
    """The first plus so many times the second."""
    if len(first) * len(second) > _MOST_PAIRS:
        raise Refusal(_TOO_MANY)
    both: dict[Exact, Exact] = defaultdict(int)
    for total, weight in first.items():
        for other, other_weight in second.items():
            both[total + factor * other] += weight * other_weight
    return both


@lru_cache(maxsize=32)
def _pool(count: int, sides: int) -> _Weights:
    """Running sums add a die in one pass. A general convolution takes minutes over a hundred large dice."""
    if sides == TENS_AND_UNITS:
        return _added(_pool(count, 6), _pool(count, 6), 10)
    ways: Sequence[int] = [1]
    for _ in range(count):
        running = list(accumulate((*ways, *[0] * (sides - 1))))
        ways = [high - low for high, low in zip(running, (*[0] * sides, *running), strict=False)]
    return dict(enumerate(ways, count))


class _Undecided(Exception):
    """Stops a formula at a pool whose total is not yet chosen."""

    def __init__(self, pool: _Weights) -> None:
        self.pool = pool


class _Branch(Scope):
    """Answers with the totals chosen so far, and stops at the first pool beyond them."""

    def __init__(self, scope: Scope, totals: Iterator[int]) -> None:
        self._scope, self._totals = scope, totals

    def named(self, name: str) -> Named:
        return self._scope.named(name)

    def roll(self, count: int, sides: int) -> int:
        total = next(self._totals, None)
        if total is None:
            raise _Undecided(_pool(count, sides))
        return total
