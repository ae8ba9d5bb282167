"""Where points lie on the table: the usual layouts, what is refused, and what is only warned of."""

import math
import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache

from manager.basics.english import listed
from manager.basics.errors import Refusal
from manager.basics.names import clean, quoted
from manager.games.necropolis.stalking.grid import CLOSEST, MOST_POINTS, WIDEST, Grid, outside_band
from manager.games.necropolis.stalking.links import Position, circle_links
from manager.games.necropolis.stalking.sizes import TableSize, Unit

_ON_TOP = 0.01
"""Points that are nearer than this, in inches, are on top of each other."""
_ROUNDING = 1e-6
_LEEWAY = 0.5
"""How far spacing may be outside the band, in inches, with no warning."""
_MOST_NAMED = 6
_FEWEST_IN_A_RING = 3
_LENGTH = re.compile(r"[-+]?([0-9]{1,12}([.,][0-9]{0,20})?|[.,][0-9]{1,20})")


@lru_cache(maxsize=8)
def even_positions(table: TableSize, columns: int, rows: int) -> tuple[Position, ...]:
    """The middle of each cell, row by row."""
    width, depth = table.inches
    across = [float(width * (2 * column + 1) / (2 * columns)) for column in range(columns)]
    down = [float(depth * (2 * row + 1) / (2 * rows)) for row in range(rows)]
    return tuple((x, y) for y in down for x in across)


def ring_positions(table: TableSize, count: int, radius: float) -> list[Position]:
    """A ring round the middle of the table, clockwise from its farthest point. The radius is in inches."""
    if count < 1:
        raise Refusal("A ring needs at least one point.")
    if count > MOST_POINTS:
        raise Refusal(f"A ring of {count:,} is past the limit of {MOST_POINTS} points.")
    if radius <= 0:
        raise Refusal("A ring needs a radius of more than 0.")
    x, y = (float(side / 2) for side in table.inches)
    angles = (math.tau * step / count for step in range(count))
    return [(round(x + radius * math.sin(a), 9), round(y - radius * math.cos(a), 9)) for a in angles]


def points_for_ring(radius: float) -> int:
    """How many points space a ring best, chosen as an even grid's are: of equally good counts, the fewest."""
    most = min(int(math.tau * radius / CLOSEST) + 1, MOST_POINTS)

    def miss(count: int) -> Fraction:
        return outside_band(Fraction(round(2 * radius * math.sin(math.pi / count), 6)))

    return min(range(_FEWEST_IN_A_RING, most + 1), key=miss, default=_FEWEST_IN_A_RING)


def ring_radius(table: TableSize, positions: Sequence[Position]) -> float | None:
    """The radius in inches, if the points are a ring as `ring_positions` makes it."""
    if len(positions) < _FEWEST_IN_A_RING:
        return None
    radius = float(table.inches[1] / 2) - positions[0][1]
    if radius <= 0:
        return None
    pairs = zip(positions, ring_positions(table, len(positions), radius), strict=True)
    return radius if all(math.dist(*pair) < _ON_TOP for pair in pairs) else None


def read_length(text: str, unit: Unit) -> float:
    """Reads a figure that is in this unit, and gives it in inches."""
    figure = clean(text)
    if not _LENGTH.fullmatch(figure):
        raise Refusal(f"{quoted(text)} is not a distance. Write it like 12 or 7.5.")
    return float(Fraction(figure.replace(",", ".")) * unit.inches)


def require_room(table: TableSize, positions: Sequence[Position]) -> None:
    """Refuses, by its number, a point that is past the limit, off the table or on top of another."""
    if len(positions) > MOST_POINTS:
        raise Refusal(f"Point {MOST_POINTS + 1} is past the limit of {MOST_POINTS} points.")
    sides = [float(side) for side in table.inches]
    for point, position in enumerate(positions, 1):
        if not all(-_ROUNDING <= at <= side + _ROUNDING for at, side in zip(position, sides, strict=True)):
            raise Refusal(f"Point {point} is off the table, which is {table.label}.")
        for earlier, taken in enumerate(positions[: point - 1], 1):
            if math.dist(position, taken) < _ON_TOP:
                raise Refusal(f"Point {point} is on top of point {earlier}.")


def next_towards(positions: Mapping[int, Position], start: int, across: int, down: int) -> int | None:
    """The point that an arrow key leads to: a near one that way, and best of all one straight ahead."""
    x, y = positions[start]
    effort = {}
    for point, (other_x, other_y) in positions.items():
        ahead = (other_x - x) * across + (other_y - y) * down
        aside = abs((other_x - x) * down + (other_y - y) * across)
        if ahead > _ROUNDING:
            effort[point] = ahead + 2 * aside
    return min(effort, key=effort.__getitem__, default=None)


def snapped(position: Position, unit: Unit) -> Position:
    """The nearest position that is easy to find with a tape measure: to half an inch, or a centimetre."""
    notch = unit.nudge / 2
    x, y = (round(inches / notch) * notch for inches in position)
    return x, y


def position_words(table: TableSize, position: Position) -> str:
    across, down = (table.unit.short(Fraction(inches)) for inches in position)
    return f"{across} from the left, {down} from the far edge"


def badly_spaced(positions: Sequence[Position]) -> dict[int, float]:
    """The points whose nearest neighbour is far from the advised spacing, each with that distance."""
    nearest: dict[int, float] = {}
    for one, other in circle_links(positions):
        apart = math.dist(positions[one - 1], positions[other - 1])
        for point in (one, other):
            nearest[point] = min(apart, nearest.get(point, apart))
    least, most = CLOSEST - _LEEWAY - _ROUNDING, WIDEST + _LEEWAY + _ROUNDING
    return {point: apart for point, apart in sorted(nearest.items()) if not least <= apart <= most}


def spacing_warning(table: TableSize, positions: Sequence[Position]) -> str:
    odd = badly_spaced(positions)
    if not odd:
        return ""
    lengths = (CLOSEST, WIDEST, min(odd.values()), max(odd.values()))
    closest, widest, least, most = (table.unit.short(Fraction(inches)) for inches in lengths)
    apart = least if least == most else f"{least} to {most}"
    subject = "Every point is" if len(odd) == len(positions) else _points_are(list(odd))
    return (
        f"{subject} {apart} from the nearest point: "
        f"that spacing is outside the {closest} to {widest} that the rules ask for."
    )


def cut_off_warning(grid: Grid) -> str:
    points = grid.cut_off()
    return f"{_points_are(points)} cut off from the rest." if points else ""


def _points_are(points: Sequence[int]) -> str:
    if len(points) == 1:
        return f"Point {points[0]} is"
    named = [str(point) for point in points]
    if len(named) > _MOST_NAMED + 1:
        named[_MOST_NAMED:] = [f"{len(named) - _MOST_NAMED} more"]
    return f"Points {listed(named)} are"
