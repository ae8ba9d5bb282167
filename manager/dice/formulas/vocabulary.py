"""What a formula may name in one place, and the check that it names nothing else."""

from collections.abc import Iterator, Mapping
from dataclasses import field

from manager.basics.immutable import immutable
from manager.basics.names import quoted, suggestion
from manager.dice.formulas.parsing import FUNCTIONS, OVER_MEMBERS, Formula
from manager.dice.formulas.terms import Call, Name, Pool, Term, inside
from manager.dice.formulas.words import Mistake

_SHAPES = ("a number", "a list", "a list of lists")


@immutable
class Vocabulary:
    """The names that have a meaning in one place, and whether dice can be rolled there."""

    numbers: Mapping[str, str] = field(default_factory=dict)
    """By name, a few words on what it is, for a field that completes names."""
    lists: Mapping[str, int] = field(default_factory=dict)
    """By name, its depth: 1 for a list of numbers, and 2 for a list of lists."""
    dice: bool = False
    member: "Vocabulary | None" = None
    """What `sum` and `count` can name, where there are members to go over."""
    elsewhere: Mapping[str, str] = field(default_factory=dict)
    """For a name that has a meaning only in other places, a sentence that says so."""

    def mistakes_in(self, formula: Formula) -> list[Mistake]:
        """Every name that is unknown here, and every list or die that is out of place."""
        return list(self._mistakes(formula.term, 0, formula))

    def _mistakes(self, term: Term, depth: int, formula: Formula) -> Iterator[Mistake]:
        """`depth` is what the term must be: 0 for a number, 1 for a list, and 2 for a list of lists."""
        if isinstance(term, Call) and term.function == "(":
            yield from self._mistakes(term.arguments[0], depth, formula)
        elif isinstance(term, Call) and term.function == "at" and depth < len(_SHAPES) - 1:
            yield from self._mistakes(term.arguments[0], depth + 1, formula)
            yield from self._mistakes(term.arguments[1], 0, formula)
        elif problem := self._problem(term, depth, formula):
            yield Mistake(problem, term.start, term.end)
        elif isinstance(term, Call) and term.function == "steps":
            yield from self._mistakes(term.arguments[0], 0, formula)
            yield from self._mistakes(term.arguments[1], 1, formula)
        elif isinstance(term, Call) and term.function in OVER_MEMBERS and self.member:
            yield from self.member._mistakes(term.arguments[0], 0, formula)
        else:
            for each in inside(term):
                yield from self._mistakes(each, 0, formula)

    def _problem(self, term: Term, depth: int, formula: Formula) -> str:
        if isinstance(term, Name) and term.name not in self.numbers and term.name not in self.lists:
            return self._about_unknown(term.name)
        has = self.lists.get(term.name, 0) if isinstance(term, Name) else 0
        if has != depth:
            advice = " Read an entry of it with at(list, n)." if has > depth else ""
            return (
                f"{quoted(formula.text_of(term))} is {_SHAPES[has]}, and {_SHAPES[depth]} is needed.{advice}"
            )
        if isinstance(term, Pool) and not self.dice:
            return "Dice can be rolled only in a table: in its dice, and in its rows."
        if isinstance(term, Call) and term.function in OVER_MEMBERS and self.member is None:
            return f"{term.function} goes over a crew’s members, so it can stand only in a crew’s formula."
        return ""

    def _about_unknown(self, name: str) -> str:
        if name in self.elsewhere:
            return self.elsewhere[name]
        if name in FUNCTIONS:
            return f"{name} is a function: write {FUNCTIONS[name].example}."
        known = ((each, each) for each in (*self.numbers, *self.lists))
        return f"Nothing here is called {quoted(name)}.{suggestion(name, known)}"
