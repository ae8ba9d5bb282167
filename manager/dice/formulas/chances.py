"""The exact chance of each result of a formula that rolls dice.

The terms of a sum are independent, so each is worked out alone and they are then added. That keeps a hundred
dice quick. What would still take too long is refused.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import floor, lcm

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.dice.formulas.explaining import summands
from manager.dice.formulas.parsing import Formula
from manager.dice.formulas.terms import TENS_AND_UNITS, Exact, Pool, Term, all_terms
from manager.dice.formulas.working import Named, Scope, work_out_term

_Weights = Mapping[Exact, Exact]
"""By each total, how likely it is beside the others."""

_MOST_BRANCHES = 30_000
_MOST_PAIRS = 500_000
_MOST_TOTALS = limits.POOL * limits.SIDES + 1
_TOO_MANY = "These dice can fall in too many ways for exact odds. They can still be rolled."


@dataclass
class _Allowance:
    """The work that is left for one formula, however many terms it has."""

    branches: int = _MOST_BRANCHES
    pairs: int = _MOST_PAIRS

    def spend(self, branches: int = 0, pairs: int = 0) -> None:
        self.branches -= branches
        self.pairs -= pairs
        if self.branches < 0 or self.pairs < 0:
            raise Refusal(_TOO_MANY)


def totals_of(dice: Formula, scope: Scope) -> _Weights:
    """By each total before it is rounded, how likely it is beside the others. `scope` gives the names."""
    totals: _Weights = {0: 1}
    allowance = _Allowance()
    for sign, term in summands(dice):
        factor = -1 if sign == "-" else 1
        is_one_run = all(type(total) is int for total in totals) and max(totals) - min(totals) < len(totals)
        if isinstance(term, Pool) and _is_plain(term) and is_one_run:
            totals = _with_pool(totals, _count(term, scope), term.sides, factor)
        else:
            spread = _spread(term, scope, allowance)
            allowance.spend(pairs=len(totals) * len(spread))
            totals = _added(totals, spread, factor)
    return totals


def chances_of(dice: Formula) -> dict[int, Fraction]:
    """The chance of each result, rounded down and rising, for dice that name nothing."""
    if sum(count * (pool.sides - 1) for pool, count in largest_pools(dice)) > limits.CHARTED:
        raise Refusal(_TOO_MANY)
    weights: dict[int, Exact] = defaultdict(int)
    for total, weight in totals_of(dice, Scope()).items():
        weights[max(-limits.RESULT, min(floor(total), limits.RESULT))] += weight
    whole = sum(weights.values())
    return {result: Fraction(weights[result], whole) for result in sorted(weights)}


def largest_pools(dice: Formula) -> Iterator[tuple[Pool, int]]:
    """Each pool of a formula that names nothing, with the most dice that it can ask for."""
    allowance = _Allowance()
    for pool in (term for term in all_terms(dice.term) if isinstance(term, Pool)):
        yield pool, max(0, floor(max(_spread(pool.count, Scope(), allowance))))


def _is_plain(pool: Pool) -> bool:
    return pool.sides != TENS_AND_UNITS and not _is_rolled(pool.count)


def _is_rolled(term: Term) -> bool:
    return any(isinstance(each, Pool) for each in all_terms(term))


def _count(pool: Pool, scope: Scope) -> int:
    return max(0, min(work_out_term(pool.count, scope).value, limits.POOL))


def _spread(term: Term, scope: Scope, allowance: _Allowance) -> _Weights:
    if isinstance(term, Pool) and not _is_rolled(term.count):
        return _pool(_count(term, scope), term.sides)
    spread: dict[Exact, Exact] = defaultdict(int)
    paths: list[tuple[tuple[int, ...], Fraction]] = [((), Fraction(1))]
    while paths:
        path, chance = paths.pop()
        try:
            spread[work_out_term(term, _Branch(scope, iter(path))).exact] += chance
        except _Undecided as undecided:
            allowance.spend(branches=len(undecided.pool))
            share = chance / sum(undecided.pool.values())
            paths += [((*path, int(total)), share * ways) for total, ways in undecided.pool.items()]
    # Whole weights multiply many times faster than fractions.
    scale = lcm(*(chance.denominator for chance in spread.values()))
    return {total: int(chance * scale) for total, chance in spread.items()}


def _added(first: _Weights, second: _Weights, factor: int = 1) -> _Weights:
    """The first plus so many times the second."""
    both: dict[Exact, Exact] = defaultdict(int)
    for total, weight in first.items():
        for other, other_weight in second.items():
            both[total + factor * other] += weight * other_weight
    return both


@lru_cache(maxsize=32)
def _pool(count: int, sides: int) -> _Weights:
    if sides == TENS_AND_UNITS:
        return _added(_pool(count, 6), _pool(count, 6), 10)
    return _with_pool({0: 1}, count, sides, 1)


def _with_pool(totals: _Weights, count: int, sides: int, factor: int) -> _Weights:
    """Consecutive whole totals, with a pool added, or with a `factor` of -1 taken away.

    Running sums add a die in one pass. A general convolution takes minutes over a hundred large dice.
    """
    if len(totals) + count * sides > _MOST_TOTALS:
        raise Refusal(_TOO_MANY)
    ways: Sequence[Exact] = [totals[total] for total in sorted(totals)]
    for _ in range(count):
        running = list(accumulate((*ways, *[0] * (sides - 1))))
        ways = [high - low for high, low in zip(running, (*[0] * sides, *running), strict=False)]
    lowest = int(min(totals)) + (count if factor > 0 else -count * sides)
    return dict(enumerate(ways, lowest))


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
