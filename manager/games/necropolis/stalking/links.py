"""The circle rule: two points are linked when no third lies in or on the circle with them as its diameter."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

Position = tuple[float, float]
"""Inches across from the GM's left, and inches from the far edge."""
Link = tuple[int, int]
"""Two point numbers, the lower first."""

ON_THE_CIRCLE = 0.001
"""How far outside a circle a point may lie, in inches, and still be on it."""


def link(one: int, other: int) -> Link:
    return (one, other) if one < other else (other, one)


def circle_links(positions: Sequence[Position], moving: int | None = None) -> frozenset[Link]:
    """The links between these points, which count from 1.

    Naming a point as `moving` changes no answer. It makes a drag quick, since the links among all
    the other points are then worked out only once.
    """
    # As complex numbers, the distance between two places is `abs(one - other)`.
    places = {point: complex(x, y) for point, (x, y) in enumerate(positions, 1)}
    if moving is None:
        return _links_among(tuple(places.items()))
    here = places.pop(moving)
    kept = [
        (one, other)
        for one, other in _links_among(tuple(places.items()))
        if not _encircled(here, places[one], places[other])
    ]
    new = [link(moving, other) for other in _linked_to(here, places, _left_to_right(places.values()))]
    return frozenset((*kept, *new))


@lru_cache(maxsize=16)
def _links_among(numbered: tuple[tuple[int, complex], ...]) -> frozenset[Link]:
    later = dict(numbered)
    everywhere = _left_to_right(later.values())
    links: list[Link] = []
    for point, here in numbered:
        del later[point]
        links += [(point, other) for other in _linked_to(here, later, everywhere)]
    return frozenset(links)


def _linked_to(here: complex, others: Mapping[int, complex], everywhere: Sequence[complex]) -> Iterator[int]:
    """The points among `others` that are linked to a place.

    Each near one rules out all that lie behind it.
    """
    waiting = sorted(others.items(), key=lambda other: abs(other[1] - here))
    while waiting:
        point, there = waiting.pop(0)
        if _is_clear(here, there, everywhere):
            yield point
        waiting = [other for other in waiting if not _encircled(there, here, other[1])]


def _is_clear(one: complex, other: complex, everywhere: Sequence[complex]) -> bool:
    middle, reach = (one + other) / 2, abs(one - other) / 2 + ON_THE_CIRCLE
    first = bisect_left(everywhere, middle.real - reach, key=_across)
    last = bisect_right(everywhere, middle.real + reach, key=_across)
    inside = (third for third in everywhere[first:last] if abs(third - middle) <= reach)
    return all(third in (one, other) for third in inside)


def _encircled(third: complex, one: complex, other: complex) -> bool:
    return abs(third - (one + other) / 2) <= abs(one - other) / 2 + ON_THE_CIRCLE


def _left_to_right(places: Iterable[complex]) -> list[complex]:
    return sorted(places, key=_across)


def _across(place: complex) -> float:
    return place.real
