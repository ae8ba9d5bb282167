"""From a formula's text to its terms.

The parser is written by hand because Python's own reads `class` as a keyword and `2d6` as an error. It also
means that nothing a user writes is ever run as code.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeGuard

from manager.basics import limits
from manager.basics.english import plural
from manager.basics.immutable import immutable
from manager.basics.names import quoted, suggestion
from manager.dice.formulas.terms import Call, Chain, Name, Number, Pool, Term, all_terms
from manager.dice.formulas.words import Mistake, Sort, Word, words_in


class Function(NamedTuple):
    """How a function is written, and how many arguments it takes. None is any number."""

    example: str
    least: int = 1
    most: int | None = 1


FUNCTIONS = {
    "min": Function("min(a, b)", 1, None),
    "max": Function("max(a, b)", 1, None),
    "abs": Function("abs(x)"),
    "floor": Function("floor(x)"),
    "ceil": Function("ceil(x)"),
    "round": Function("round(x)"),
    "if": Function("if(test, yes, no)", 3, 3),
    "steps": Function("steps(x, list)", 2, 2),
    "at": Function("at(list, n)", 2, 2),
    "sum": Function("sum(x)"),
    "count": Function("count(test)"),
}
OVER_MEMBERS = ("sum", "count")
COMPARISONS = ("<", "<=", "==", "!=", ">=", ">")


def is_over_members(term: Term) -> TypeGuard[Call]:
    """Whether a term is a sum or a count over a crew's members."""
    return isinstance(term, Call) and term.function in OVER_MEMBERS


@immutable
class Formula:
    """A formula that is well formed. Whether its names exist is for `manager.dice.formulas.vocabulary`."""

    text: str
    term: Term

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(self.names_in_order)

    @cached_property
    def names_in_order(self) -> tuple[str, ...]:
        """Each name once, in the order of the text."""
        return tuple(dict.fromkeys(term.name for term in all_terms(self.term) if isinstance(term, Name)))

    @cached_property
    def rolls_dice(self) -> bool:
        return any(isinstance(term, Pool) for term in all_terms(self.term))

    @cached_property
    def goes_over_members(self) -> bool:
        return any(map(is_over_members, all_terms(self.term)))

    @cached_property
    def needs_only_its_names(self) -> bool:
        return not (self.rolls_dice or self.goes_over_members)

    def text_of(self, term: Term) -> str:
        return self.text[term.start : term.end]


@lru_cache(maxsize=8192)
def parse(text: str) -> Formula:
    """Reads a formula, or raises a `Mistake` that says where it goes wrong."""
    if len(text) > limits.FORMULA:
        problem = f"A formula of {len(text):,} characters is past the limit of {limits.FORMULA}."
        raise Mistake(problem, limits.FORMULA, len(text))
    return Formula(text, _Parser(text).whole())


class _Parser:
    """One method for each rank of sign, from the loosest, `or`, down to a single number or name."""

    def __init__(self, text: str) -> None:
        self._words = list(words_in(text))
        self._place = 0
        self._levels = 0

    def whole(self) -> Term:
        if self._words[0].sort is Sort.END:
            raise Mistake("The formula is empty.")
        term = self._either()
        if self._next.text == ")":
            raise self._mistake("This bracket was never opened.")
        if self._next.sort is not Sort.END:
            raise self._mistake(f"A sign such as + or * is missing before {quoted(self._next.text)}.")
        return term

    def _either(self) -> Term:
        return self._chain(("or",), self._both)

    def _both(self) -> Term:
        return self._chain(("and",), self._denial)

    def _denial(self) -> Term:
        return self._led_by_sign(self._denial) if self._next.text == "not" else self._comparison()

    def _comparison(self) -> Term:
        return self._chain(COMPARISONS, self._sum)

    def _sum(self) -> Term:
        return self._chain(("+", "-"), self._product)

    def _product(self) -> Term:
        return self._chain(("*", "/"), self._signed)

    def _signed(self) -> Term:
        return self._led_by_sign(self._signed) if self._next.text in ("+", "-") else self._single()

    def _single(self) -> Term:
        word = self._next
        if word.text == "(":
            return self._bracketed()
        if word.sort is Sort.END:
            raise self._mistake("The formula stops short: a number or a name must follow.")
        if word.sort is Sort.SIGN:
            raise self._mistake(f"A number or a name is missing before {quoted(word.text)}.")
        self._take()
        if word.sort is Sort.NUMBER:
            return Number(word.start, word.end, Fraction(word.text) if "." in word.text else int(word.text))
        if word.sort is Sort.DICE:
            count = word.text.partition("d")[0]
            return _pool(Number(word.start, word.start + len(count), int(count or 1)), word)
        return self._call(word) if self._next.text == "(" else Name(word.start, word.end, word.text)

    def _bracketed(self) -> Term:
        """A term in brackets. With a die straight after them, it is how many of that die to roll."""
        opening = self._take()
        within = self._deeper(self._either)
        term = Call(opening.start, self._close(opening).end, "(", (within,))
        counts_dice = self._next.sort is Sort.DICE and self._next.text.startswith("d")
        return _pool(term, self._take()) if counts_dice else term

    def _call(self, name: Word) -> Term:
        if name.text not in FUNCTIONS:
            advice = suggestion(name.text, FUNCTIONS.items())
            raise Mistake(f"There is no function called {quoted(name.text)}.{advice}", name.start, name.end)
        opening = self._take()
        arguments = [self._deeper(self._either)]
        while self._next.text == ",":
            self._take()
            arguments.append(self._deeper(self._either))
        call = Call(name.start, self._close(opening).end, name.text, tuple(arguments))
        function = FUNCTIONS[name.text]
        if function.most is not None and not function.least <= len(arguments) <= function.most:
            problem = f"{name.text} takes {plural(function.most, 'argument')}: write {function.example}."
            raise Mistake(problem, call.start, call.end)
        return call

    def _chain(self, signs: tuple[str, ...], read: Callable[[], Term]) -> Term:
        first = read()
        rest = []
        while self._next.text in signs:
            rest.append((self._take().text, read()))
        return Chain(first.start, rest[-1][1].end, first, tuple(rest)) if rest else first

    def _led_by_sign(self, read: Callable[[], Term]) -> Term:
        sign = self._take()
        term = self._deeper(read)
        return Call(sign.start, term.end, sign.text, (term,))

    def _deeper(self, read: Callable[[], Term]) -> Term:
        self._levels += 1
        if self._levels > limits.FORMULA_LEVELS:
            raise self._mistake(f"This is nested past the limit of {limits.FORMULA_LEVELS} levels.")
        term = read()
        self._levels -= 1
        return term

    def _close(self, opening: Word) -> Word:
        if self._next.sort is Sort.END:
            raise Mistake("This bracket is never closed.", opening.start, opening.end)
        if self._next.text != ")":
            raise self._mistake(f"A sign or a closing bracket is missing before {quoted(self._next.text)}.")
        return self._take()

    @property
    def _next(self) -> Word:
        return self._words[self._place]

    def _take(self) -> Word:
        self._place += 1
        return self._words[self._place - 1]

    def _mistake(self, problem: str) -> Mistake:
        return Mistake(problem, self._next.start, self._next.end)


def _pool(count: Term, die: Word) -> Pool:
    sides = int(die.text.partition("d")[2])
    if not 2 <= sides <= limits.SIDES:
        raise Mistake(f"A die has from 2 to {limits.SIDES:,} sides.", die.start, die.end)
    if isinstance(count, Number) and count.amount > limits.POOL:
        raise Mistake(f"A roll is limited to {limits.POOL} dice.", die.start, die.end)
    return Pool(count.start, die.end, count, sides)
