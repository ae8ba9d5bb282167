"""A formula's result in words: as one sum with its names filled in, or term by term."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from manager.basics.numbers import show_fraction
from manager.dice.formulas.parsing import Formula, is_over_members
from manager.dice.formulas.terms import Chain, Exact, Name, Number, Term, inside
from manager.dice.formulas.working import Scope, work_out_term

_PRINTED_SIGNS = str.maketrans({"*": "×", "/": "÷", "-": "−"})
_CRAMPED_SIGN = re.compile(r"(?<=[\w)\]])([+−×÷]) ?")
_LONGEST_FRACTION = 1000


class Addend(NamedTuple):
    """One term of a formula's outermost sum: how much it adds, and why."""

    amount: Exact
    reason: str


def show_exact(number: Exact) -> str:
    """Like "1,200", "4⅓" or "−½". An awkward fraction is cut to two decimals."""
    size = abs(Fraction(number))
    if size.denominator == 1:
        text = f"{size.numerator:,}"
    elif size.denominator > _LONGEST_FRACTION:
        text = f"about {float(size):,.2f}"
    else:
        text = show_fraction(size.numerator, size.denominator)
    return f"−{text}" if number < 0 else text


def printed(text: str) -> str:
    """A formula with the signs and the spaces that a rule book prints. It reads back as the same formula."""
    return _CRAMPED_SIGN.sub(r" \1 ", text.translate(_PRINTED_SIGNS))


def filled_in(formula: Formula, scope: Scope, term: Term | None = None) -> str:
    """The formula, or one term of it, with a number in place of each name: "(3 + 2 + 4) ÷ 3"."""
    term = term or formula.term
    pieces, place = [], term.start
    for each in _to_fill_in(term, scope):
        number = work_out_term(each, scope).exact
        shown = f"({show_exact(number)})" if number < 0 else show_exact(number)
        pieces += [formula.text[place : each.start], shown]
        place = each.end
    return printed("".join(pieces) + formula.text[place : term.end])


def summands(formula: Formula) -> list[tuple[str, Term]]:
    """The terms of the formula's outermost sum, each with its sign."""
    whole = formula.term
    if isinstance(whole, Chain) and whole.rest[0][0] in ("+", "-"):
        return [("+", whole.first), *whole.rest]
    return [("+", whole)]


def addends(formula: Formula, scope: Scope, worded: Callable[[Term], str] | None = None) -> list[Addend]:
    """Each of the `summands`, with its words and its numbers. The formula must roll no dice."""
    found = []
    for sign, term in summands(formula):
        amount = work_out_term(term, scope).exact
        words = worded(term) if worded else printed(formula.text_of(term))
        found.append(Addend(-amount if sign == "-" else amount, _reason(words, formula, term, scope)))
    return found


def _reason(words: str, formula: Formula, term: Term, scope: Scope) -> str:
    if isinstance(term, Number):
        return "always"
    needs_its_numbers = _to_fill_in(term, scope) not in ([], [term])
    return f"{words}, which is {filled_in(formula, scope, term)}" if needs_its_numbers else words


def _to_fill_in(term: Term, scope: Scope) -> list[Term]:
    """The names of numbers, and each sum over members as a whole. A list keeps its name."""
    if isinstance(term, Name):
        return [term] if isinstance(scope.named(term.name), int) else []
    if is_over_members(term):
        return [term]
    return [found for each in inside(term) for found in _to_fill_in(each, scope)]
