"""The line that each link takes across the board, and where it leaves a sheet."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from itertools import pairwise
from math import dist
from typing import NamedTuple

from manager.printing.games.necropolis.page import Box, Place

_BOWS = (0.7, -0.7, 1.3, -1.3, 2, -2)
"""How far a link may bow to one side, in the widths of a spot."""
_PIECES = 14


class Edge(Enum):
    """A side of a sheet. The value is the step in columns and rows to the sheet beyond it."""

    TOP = 0, -1
    LEFT = -1, 0
    RIGHT = 1, 0
    BOTTOM = 0, 1

    @property
    def upright(self) -> bool:
        return self in (Edge.LEFT, Edge.RIGHT)


class Exit(NamedTuple):
    """Where a link leaves a sheet, and the point that it leads to."""

    edge: Edge
    along: float
    to: int


def routes(
    links: Iterable[tuple[int, int]], places: Mapping[int, Place], radius: float, whole: Box
) -> dict[tuple[int, int], list[Place]]:
    """Each link from rim to rim. One that would pass under a third spot, and seem to join it, bows round."""
    found = {}
    for one, other in links:
        start, end = places[one], places[other]
        middle, reach = _between(start, end, 0.5), dist(start, end) / 2
        others = (place for point, place in places.items() if point not in (one, other))
        near = [place for place in others if dist(place, middle) < reach + 3 * radius]
        line = [start, end]
        if _passes_under(line, near, radius):
            bows = (_bowed(start, end, bow * 2 * radius) for bow in _BOWS)
            on_the_table = (bow for bow in bows if all(map(whole.holds, bow)))
            line = min([line, *on_the_table], key=lambda each: _passes_under(each, near, radius))
        found[one, other] = _from_the_rim(_from_the_rim(line, radius)[::-1], radius)[::-1]
    return found


def all_clear(
    found: Mapping[tuple[int, int], list[Place]], places: Mapping[int, Place], radius: float
) -> bool:
    """Whether no route is left passing under a spot that it does not join."""
    return not any(
        _passes_under(line, [place for point, place in places.items() if point not in ends], radius)
        for ends, line in found.items()
    )


def exit_of(line: list[Place], part: Box, to: int) -> Exit | None:
    """Where a line that starts on this part of the table first leaves it."""
    for inside, beyond in pairwise(line):
        if not part.holds(beyond):
            share, edge = min(_crossings(inside, beyond, part), key=lambda crossing: crossing[0])
            x, y = _between(inside, beyond, share)
            return Exit(edge, y if edge.upright else x, to)
    return None


def within(line: list[Place], part: Box) -> Iterator[tuple[Place, Place]]:
    """The pieces of a line that lie on this part of the table."""
    for start, end in pairwise(line):
        first = max((1 - share for share, _ in _crossings(end, start, part)), default=0)
        last = min((share for share, _ in _crossings(start, end, part)), default=1)
        if first < last and part.holds(_between(start, end, (first + last) / 2)):
            yield _between(start, end, first), _between(start, end, last)


def _crossings(start: Place, end: Place, part: Box) -> Iterator[tuple[float, Edge]]:
    """Each edge that the end is beyond, with the share of the way at which the line meets it."""
    for edge, begins, ends in (
        (Edge.LEFT, part.x - start[0], part.x - end[0]),
        (Edge.RIGHT, start[0] - part.right, end[0] - part.right),
        (Edge.TOP, part.y - start[1], part.y - end[1]),
        (Edge.BOTTOM, start[1] - part.bottom, end[1] - part.bottom),
    ):
        if ends > 0:
            yield (begins / (begins - ends) if begins < 0 else 0), edge


def _between(start: Place, end: Place, share: float) -> Place:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _bowed(start: Place, end: Place, bow: float) -> list[Place]:
    """A curve whose middle is this far to one side. It is steep at its ends, to clear their neighbours."""
    length = dist(start, end)
    right, down = (end[1] - start[1]) / length, (start[0] - end[0]) / length
    line = []
    for share in (piece / _PIECES for piece in range(_PIECES + 1)):
        (x, y), aside = _between(start, end, share), bow * (1 - abs(2 * share - 1) ** 3)
        line.append((x + right * aside, y + down * aside))
    return line


def _passes_under(line: list[Place], spots: list[Place], radius: float) -> int:
    return sum(any(_away(spot, *piece) < radius + 1 for piece in pairwise(line)) for spot in spots)


def _away(place: Place, start: Place, end: Place) -> float:
    """The distance from a place to the nearest part of a straight piece."""
    along = (place[0] - start[0]) * (end[0] - start[0]) + (place[1] - start[1]) * (end[1] - start[1])
    return dist(place, _between(start, end, min(1, max(0, along / dist(start, end) ** 2))))


def _from_the_rim(line: list[Place], radius: float) -> list[Place]:
    """The line without the stretch that lies in the spot where it starts."""
    first = next(index for index, place in enumerate(line) if dist(place, line[0]) > radius)
    inner, outer = dist(line[first - 1], line[0]), dist(line[first], line[0])
    return [_between(line[first - 1], line[first], (radius - inner) / (outer - inner)), *line[first:]]
