"""Whether a limit is met, and if not, by how much."""

from fractions import Fraction
from itertools import pairwise

from manager.dice.formulas.parsing import COMPARISONS
from manager.dice.formulas.terms import Call, Chain, Term, inside
from manager.dice.formulas.working import Scope, work_out, work_out_term
from manager.rulebooks.parts import Limit
from manager.rules.rulebook.statement import Breach


def breach_of(limit: Limit, scope: Scope) -> Breach | None:
    if work_out(limit.must, scope).value:
        return None
    return Breach(limit.id, limit.sentence, float(_gap(limit.must.term, scope)))


def _gap(term: Term, scope: Scope) -> int | Fraction:
    """How far a condition is from holding: 0 if it holds, and at least 1 if not.

    A crew that needs three members is nearer with each recruit. One with two leaders is farther with a third.
    """
    if work_out_term(term, scope).value:
        return 0
    if isinstance(term, Call) and term.function == "(":
        return _gap(term.arguments[0], scope)
    sign = term.rest[0][0] if isinstance(term, Chain) else ""
    if sign in ("and", "or"):
        gaps = [_gap(each, scope) for each in inside(term)]
        return sum(gaps) if sign == "and" else min(gaps)
    if sign in COMPARISONS:
        sides = [work_out_term(each, scope).exact for each in inside(term)]
        return 1 + sum(max(left - right, right - left) for left, right in pairwise(sides))
    return 1
