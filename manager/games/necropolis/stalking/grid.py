"""Stalk Points, and the steps between them. They count from 1, row by row, from the GM's far left."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from manager.basics.errors import Refusal
from manager.rules.rulings import Rulings

MOST_POINTS = 400
CLOSEST, WIDEST = 10, 12
"""The band of spacing that the rules ask for, in inches."""

_STRAIGHT = ((0, -1), (-1, 0), (1, 0), (0, 1))
_SLANTED = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def outside_band(spacing: Fraction) -> Fraction:
    """How far a spacing is outside the band that the rules ask for, in inches."""
    return max(CLOSEST - spacing, spacing - WIDEST, Fraction(0))


def strips(side: Fraction) -> int:
    """How many strips to cut a side into, for the best spacing. Of equally good counts, the fewest."""
    return min(range(1, int(side / CLOSEST) + 2), key=lambda count: outside_band(side / count))


def steps_diagonally(rulings: Rulings) -> bool:
    return rulings["stalk-steps"] == "diagonal"


@dataclass(frozen=True)
class Grid:
    """The points of a plan, and which of them are a step apart."""

    columns: int
    rows: int
    blocked: frozenset[int] = frozenset()
    diagonal: bool = False

    @property
    def points(self) -> range:
        return range(1, self.columns * self.rows + 1)

    def cell(self, point: int) -> tuple[int, int]:
        """Column and row, from 0."""
        row, column = divmod(point - 1, self.columns)
        return column, row

    def point_at(self, column: int, row: int) -> int | None:
        on_the_grid = 0 <= column < self.columns and 0 <= row < self.rows
        return row * self.columns + column + 1 if on_the_grid else None

    def require(self, point: int) -> None:
        if point not in self.points:
            raise Refusal(f"Point {point} is off the grid, whose points run from 1 to {len(self.points)}.")

    def require_open(self, point: int) -> None:
        self.require(point)
        if point in self.blocked:
            raise Refusal(f"Point {point} is impassable.")

    def neighbours(self, point: int) -> list[int]:
        column, row = self.cell(point)
        ways = _STRAIGHT + _SLANTED if self.diagonal else _STRAIGHT
        beside = (self.point_at(column + across, row + down) for across, down in ways)
        return sorted(other for other in beside if other and other not in self.blocked)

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

    def needs_underline(self, point: int) -> bool:
        """Whether its marker, seen from across the table, could be taken for another."""
        turned = str(point)[::-1].translate(str.maketrans("69", "96"))
        reads_upside_down = set(turned) <= set("01689") and not turned.startswith("0")
        if not reads_upside_down or int(turned) == point:
            return False
        return point < 10 or int(turned) in self.points
