"""A formula as a tree of terms. Each term knows the stretch of text that it was read from."""

from collections.abc import Iterator
from fractions import Fraction

from manager.basics.immutable import immutable

Exact = int | Fraction

TENS_AND_UNITS = 66
"""A d66 is two d6, read as tens and units."""


@immutable(slots=True)
class _Placed:
    """Where a term stands in the text."""

    start: int
    end: int


@immutable(slots=True)
class Number(_Placed):
    """A number, as it was written."""

    amount: Exact


@immutable(slots=True)
class Name(_Placed):
    """A named number or list, such as `xp` or `crew.scrap`."""

    name: str


@immutable(slots=True)
class Pool(_Placed):
    """So many dice, added up."""

    count: "Term"
    sides: int


@immutable(slots=True)
class Call(_Placed):
    """One of the functions. `not` and a leading `-` are calls too, and round brackets call `(`."""

    function: str
    arguments: tuple["Term", ...]


@immutable(slots=True)
class Chain(_Placed):
    """Terms that are joined by signs of one rank, as in `a + b - c`. It is flat, however long it is."""

    first: "Term"
    rest: tuple[tuple[str, "Term"], ...]


Term = Number | Name | Pool | Call | Chain


def inside(term: Term) -> tuple[Term, ...]:
    """The terms that this one is made of."""
    match term:
        case Pool():
            return (term.count,)
        case Call():
            return term.arguments
        case Chain():
            return term.first, *(other for _, other in term.rest)
    return ()


def all_terms(term: Term) -> Iterator[Term]:
    """This term and every one within it, in the order of the text."""
    yield term
    for each in inside(term):
        yield from all_terms(each)
