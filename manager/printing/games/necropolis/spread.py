"""Spreading points over sheets, so that each has a round spot of its own that is whole on one sheet.

The table is drawn to scale. A spot that would overlap another, or hang over an edge, is moved aside. So two
points that are very close cost a nudge, and not a board of fifty sheets.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise, product
from math import ceil, cos, dist, sin, tau

from manager.basics.immutable import immutable
from manager.printing.games.necropolis.page import Box, Place

_ENLARGEMENT = 1.07
"""From one scale that is tried to the next."""
_NUDGE_COST = 2.5
"""Moving every spot by a whole pitch is as bad as this many times the sheets again."""
_GAP_COST, _MOST_GAP_COST = 0.25, 3
"""In sheets, for each part of the table that is left out because no point is on it."""
_CUTS_TRIED = 24
_NUDGES = [
    (cos(tau * turn / 24) * reach / 6, sin(tau * turn / 24) * reach / 6)
    for reach in (1, 2, 3, 4, 5, 6.01, 8, 10, 12.1)
    for turn in range(24)
]
"""Where else a spot may go, in pitches, the nearest first."""

Cell = tuple[int, int]
"""A sheet's column and row."""


@immutable
class Spots:
    """How much room a point needs."""

    radius: float
    pitch: float
    """The least distance between the middles of two spots."""


@immutable
class Spread:
    """A table on paper. Places are in points from its far left corner, as if the sheets were joined."""

    scale: float
    """Points on paper to an inch of the table."""
    across: Sequence[float]
    down: Sequence[float]
    """The edges of the sheets, from the table's first edge to its last."""
    homes: Mapping[int, Place]
    """Where each point truly is."""
    places: Mapping[int, Place]
    """Where its spot is."""
    stretch: float = 1
    """How much larger the scale is down the page than across it."""

    @cached_property
    def sheets(self) -> list[Cell]:
        """The sheets that have a point on them, row by row."""
        return sorted({self.cell_at(place) for place in self.places.values()}, key=lambda cell: cell[::-1])

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.across[-1], self.down[-1])

    @property
    def cells(self) -> int:
        return (len(self.across) - 1) * (len(self.down) - 1)

    def cell_at(self, place: Place) -> Cell:
        return _strip(self.across, place[0]), _strip(self.down, place[1])

    def part(self, cell: Cell) -> Box:
        """The part of the table that a sheet shows."""
        column, row = cell
        left, top = self.across[column], self.down[row]
        return Box(left, top, self.across[column + 1] - left, self.down[row + 1] - top)

    def on_the_table(self, cell: Cell) -> Box:
        """A sheet's part, in inches."""
        (x, y, width, height), across, down = self.part(cell), self.scale, self.scale * self.stretch
        return Box(x / across, y / down, width / across, height / down)

    def points_on(self, cell: Cell) -> list[int]:
        return [point for point in sorted(self.places) if self.cell_at(self.places[point]) == cell]

    def paper_cost(self) -> float:
        return len(self.sheets) + min(_MOST_GAP_COST, _GAP_COST * (self.cells - len(self.sheets)))

    def cost(self, spots: Spots) -> float:
        """The paper that it takes, weighed against how far its spots have been moved."""
        moved = sum(dist(self.homes[point], place) for point, place in self.places.items())
        return self.paper_cost() * (1 + _NUDGE_COST * moved / spots.pitch / max(1, len(self.places)))


def on_one_sheet(positions: Mapping[int, Place], table: Place, room: Box, spots: Spots) -> Spread | None:
    """The table as large as the room allows, or None if its points are too crowded there."""
    return _at_scale(positions, table, room, spots, _filling(table, room), in_gaps=False)


def best_spread(positions: Mapping[int, Place], table: Place, room: Box, spots: Spots) -> Spread:
    """Enlarges the table from one sheet upwards, until more paper can no longer pay."""
    best: Spread | None = None
    scale = _filling(table, room)
    while True:
        tried = (_at_scale(positions, table, room, spots, scale, in_gaps=each) for each in (True, False))
        found = [spread for spread in tried if spread]
        for spread in found:
            if best is None or spread.cost(spots) <= best.cost(spots):
                best = spread
        if best and found and all(_is_waste(spread, best, spots) for spread in found):
            return best
        scale *= _ENLARGEMENT


def _is_waste(larger: Spread, best: Spread, spots: Spots) -> bool:
    """Growing on the same sheets is never a waste: it fills them."""
    return larger.cells > best.cells and larger.paper_cost() >= best.cost(spots)


def _filling(table: Place, room: Box) -> float:
    return min(room.width / table[0], room.height / table[1])


def _at_scale(
    positions: Mapping[int, Place], table: Place, room: Box, spots: Spots, scale: float, *, in_gaps: bool
) -> Spread | None:
    homes = {point: (x * scale, y * scale) for point, (x, y) in positions.items()}
    # A long, thin table still needs the depth of one spot.
    width, depth = (max(side * scale, spots.pitch) for side in table)
    across = _edges(sorted(x for x, _ in homes.values()), width, room.width, spots, in_gaps=in_gaps)
    down = _edges(sorted(y for _, y in homes.values()), depth, room.height, spots, in_gaps=in_gaps)
    places = _Seating(across, down, spots).seat(homes)
    return None if places is None else Spread(scale, across, down, homes, places)


def _edges(points: list[float], length: float, room: float, spots: Spots, *, in_gaps: bool) -> list[float]:
    """Cuts a side into strips that fit the room, through as few spots as can be.

    With `in_gaps`, a cut between the spots is worth an extra strip.
    """
    edges = [0.0]
    while (left := length - edges[-1]) > room + 0.01:
        strips = ceil(left / room)
        fewest = left - (strips - 1) * room
        shortest = room / 2 if in_gaps else max(fewest, room / 3)
        longest = min(room, left - room / 3)
        widths = [shortest + (longest - shortest) * step / _CUTS_TRIED for step in range(_CUTS_TRIED + 1)]
        widths += [gap - edges[-1] for gap in _gaps(points, edges[-1] + shortest, edges[-1] + longest)]
        ranked = (
            (
                _cut_through(points, edges[-1] + width, spots),
                width < fewest,
                abs(width - left / strips),
                width,
            )
            for width in widths
        )
        edges.append(edges[-1] + min(ranked)[-1])
    return [*edges, length]


def _gaps(points: list[float], start: float, stop: float) -> Iterator[float]:
    middles = ((one + other) / 2 for one, other in pairwise(points) if other > one)
    return (middle for middle in middles if start <= middle <= stop)


def _cut_through(points: list[float], edge: float, spots: Spots) -> float:
    """How far in all the spots would have to move, to clear this edge."""
    reach = spots.pitch / 2
    near = points[bisect_left(points, edge - reach) : bisect_right(points, edge + reach)]
    return round(sum(reach - abs(point - edge) for point in near), 3)


def _strip(edges: Sequence[float], at: float) -> int:
    return min(max(bisect_right(edges, at) - 1, 0), len(edges) - 2)


class _Seating:
    """Gives each point the free place that is nearest to its home."""

    def __init__(self, across: Sequence[float], down: Sequence[float], spots: Spots) -> None:
        self._across, self._down, self._pitch = across, down, spots.pitch
        self._taken: dict[Cell, list[Place]] = defaultdict(list)
        """The places around each square of one pitch, so that few need comparing."""

    def seat(self, homes: Mapping[int, Place]) -> dict[int, Place] | None:
        """A place for each point, or None if so many must move that the table would look different."""
        places, waiting = {}, []
        for point, home in homes.items():
            if place := self._take(*home):
                places[point] = place
            else:
                waiting.append(point)
            if len(waiting) > max(2, len(homes) / 3):
                return None
        for point in waiting:
            x, y = homes[point]
            tries = (self._take(x + right * self._pitch, y + down * self._pitch) for right, down in _NUDGES)
            if (place := next(filter(None, tries), None)) is None:
                return None
            places[point] = place
        return places

    def _take(self, x: float, y: float) -> Place | None:
        place = self._whole(self._across, x), self._whole(self._down, y)
        column, row = int(place[0] // self._pitch), int(place[1] // self._pitch)
        for other in self._taken[column, row]:
            if dist(place, other) < self._pitch - 0.01:
                return None
        for square in product((column - 1, column, column + 1), (row - 1, row, row + 1)):
            self._taken[square].append(place)
        return place

    def _whole(self, edges: Sequence[float], at: float) -> float:
        """The nearest place along one side where a spot is clear of its sheet's edges."""
        strip = _strip(edges, at)
        return min(max(at, edges[strip] + self._pitch / 2), edges[strip + 1] - self._pitch / 2)
