"""Stalk Points, and the steps between them. They count from 1: on an even grid, row by row."""

from collections import deque
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cached_property, lru_cache

from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.games.necropolis.stalking.links import Link, Position, circle_links
from manager.rules.in_force.rulings import Rulings

MOST_POINTS = 400
CLOSEST, WIDEST = 10, 12
"""The band of spacing that the rules ask for, in inches."""

_STRAIGHT = ((1, 0), (0, 1))
_SLANTED = ((-1, 1), (1, 1))


def outside_band(spacing: Fraction) -> Fraction:
    """How far a spacing is outside the band that the rules ask for, in inches."""
    return max(CLOSEST - spacing, spacing - WIDEST, Fraction(0))


def strips(side: Fraction) -> int:
    """How many strips to cut a side into, for the best spacing. Of equally good counts, the fewest."""
    return min(range(1, int(side / CLOSEST) + 2), key=lambda count: outside_band(side / count))


def steps_diagonally(rulings: Rulings) -> bool:
    return rulings["stalk-steps"] == "diagonal"


@immutable
class Grid:
    """The points of a plan, and which of them are a step apart."""

    columns: int
    rows: int
    blocked: frozenset[int] = frozenset()
    diagonal: bool = False
    """Whether an even grid has its diagonals too."""
    placed: tuple[Position, ...] | None = None
    """Where the points are, if they are not in columns and rows."""
    linked: tuple[Link, ...] = ()
    unlinked: tuple[Link, ...] = ()
    moving: int | None = None
    """The point that is being dragged, if any. It only makes the links quicker to work out."""

    @property
    def points(self) -> range:
        count = self.columns * self.rows if self.placed is None else len(self.placed)
        return range(1, count + 1)

    @property
    def links(self) -> tuple[Link, ...]:
        """Every link, ascending. An impassable point keeps its links, though nobody can step along them."""
        return _links(self)

    @property
    def ruled_links(self) -> frozenset[Link]:
        """The links before any is added or cut by hand."""
        if self.placed is None:
            return frozenset(self._even_links())
        return circle_links(self.placed, self.moving)

    def _even_links(self) -> Iterator[Link]:
        ways = _STRAIGHT + _SLANTED if self.diagonal else _STRAIGHT
        for point in self.points:
            column, row = self.cell(point)
            for across, down in ways:
                if other := self.point_at(column + across, row + down):
                    yield point, other

    @cached_property
    def _beside(self) -> dict[int, list[int]]:
        beside: dict[int, list[int]] = {point: [] for point in self.points}
        for one, other in self.links:
            beside[one].append(other)
            beside[other].append(one)
        return beside

    def cell(self, point: int) -> tuple[int, int]:
        """Column and row on an even grid, from 0."""
        row, column = divmod(point - 1, self.columns)
        return column, row

    def point_at(self, column: int, row: int) -> int | None:
        on_the_grid = 0 <= column < self.columns and 0 <= row < self.rows
        return row * self.columns + column + 1 if on_the_grid else None

    def require(self, point: int) -> None:
        if not self.points:
            raise Refusal(f"There is no point {point}: the plan has no points yet.")
        if point not in self.points:
            raise Refusal(f"Point {point} is off the grid, whose points run from 1 to {len(self.points)}.")

    def require_open(self, point: int) -> None:
        self.require(point)
        if point in self.blocked:
            raise Refusal(f"Point {point} is impassable.")

    def neighbours(self, point: int) -> list[int]:
        return [other for other in self._beside.get(point, ()) if other not in self.blocked]

    def steps_from(self, starts: Iterable[int]) -> dict[int, int]:
        """Each point's steps from the nearest start. A point with no open way there is left out."""
        steps = dict.fromkeys(starts, 0)
        waiting = deque(steps)
        while waiting:
            point = waiting.popleft()
            for other in self.neighbours(point):
                if other not in steps:
                    steps[other] = steps[point] + 1
                    waiting.append(other)
        return steps

    def cut_off(self) -> list[int]:
        """The open points that have no way to the largest group of open points."""
        waiting = [point for point in self.points if point not in self.blocked]
        groups: list[dict[int, int]] = []
        while waiting:
            groups.append(self.steps_from(waiting[:1]))
            waiting = [point for point in waiting if point not in groups[-1]]
        groups.sort(key=len, reverse=True)
        return sorted(point for group in groups[1:] for point in group)

    def needs_underline(self, point: int) -> bool:
        """Whether its marker, seen from across the table, could be taken for another."""
        turned = str(point)[::-1].translate(str.maketrans("69", "96"))
        reads_upside_down = set(turned) <= set("01689") and not turned.startswith("0")
        if not reads_upside_down or int(turned) == point:
            return False
        return point < 10 or int(turned) in self.points


@lru_cache(maxsize=16)
def _links(grid: Grid) -> tuple[Link, ...]:
    return tuple(sorted(grid.ruled_links.union(grid.linked).difference(grid.unlinked)))
