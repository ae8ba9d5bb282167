"""Shaping a piece of terrain. Each function gives a new piece, which a plan may still refuse."""

import cmath
import math
from collections.abc import Iterable

from manager.basics.errors import Refusal
from manager.games.necropolis.stalking.links import Position
from manager.games.necropolis.stalking.sizes import TableSize
from manager.games.necropolis.stalking.terrain import Bounds, Feature, Kind

_SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))
_DIAMOND = ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5))
_OVAL = tuple(
    (0.5 + math.sin(math.tau * hour / 12) / 2, 0.5 - math.cos(math.tau * hour / 12) / 2) for hour in range(12)
)
_FIRST_SHAPES: dict[Kind, tuple[Position, ...]] = {
    Kind.BUILDING: _SQUARE,
    Kind.WALL: ((0, 0), (1, 1)),
    Kind.WATER: _OVAL,
    Kind.WOODS: _OVAL,
    Kind.OBJECTIVE: _DIAMOND,
    Kind.DEPLOYMENT: _SQUARE,
}
"""In shares of the way from where a drag starts to where it ends."""


def first_outline(kind: Kind, start: Position, end: Position) -> tuple[Position, ...]:
    """The usual shape of this kind, between two opposite corners."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    return _rounded((x + a * across, y + b * down) for a, b in _FIRST_SHAPES[kind])


def moved(piece: Feature, across: float, down: float) -> Feature:
    return _outlined(piece, ((x + across, y + down) for x, y in piece.outline))


def fitted(piece: Feature, bounds: Bounds) -> Feature:
    """The piece, stretched to fill a rectangle. A wall that ran straight across or down may come to slant."""
    old = piece.bounds
    if not (old.width and old.depth):
        return _outlined(piece, first_outline(piece.kind, bounds.corners[0], bounds.corners[2]))
    across, down = bounds.width / old.width, bounds.depth / old.depth
    return _outlined(
        piece,
        (
            (bounds.left + (x - old.left) * across, bounds.far + (y - old.far) * down)
            for x, y in piece.outline
        ),
    )


def grown(piece: Feature, across: float, down: float) -> Feature:
    """Wider and deeper by so much, from its far left corner. A wall has its last end moved."""
    if piece.is_line:
        x, y = piece.outline[-1]
        return with_corner_at(piece, 1, (x + across, y + down))
    left, far, width, depth = piece.bounds
    return fitted(piece, Bounds(left, far, max(0, width + across), max(0, depth + down)))


def turned(piece: Feature, degrees: float) -> Feature:
    """Clockwise, round the middle of its corners."""
    corners = [complex(x, y) for x, y in piece.outline]
    middle, turn = sum(corners) / len(corners), cmath.rect(1, math.radians(degrees))
    places = (middle + (corner - middle) * turn for corner in corners)
    return _outlined(piece, ((place.real, place.imag) for place in places))


def with_corner_at(piece: Feature, corner: int, position: Position) -> Feature:
    return _outlined(piece, (*piece.outline[:corner], position, *piece.outline[corner + 1 :]))


def with_corner_after(piece: Feature, corner: int, position: Position) -> Feature:
    return _outlined(piece, (*piece.outline[: corner + 1], position, *piece.outline[corner + 1 :]))


def without_corner(piece: Feature, corner: int) -> Feature:
    if len(piece.outline) <= 3:
        raise Refusal(f"{piece.subject} has no corner to spare.")
    return _outlined(piece, (*piece.outline[:corner], *piece.outline[corner + 1 :]))


def kept_on(table: TableSize, piece: Feature) -> Feature:
    """The piece, moved no further than it must be to lie on a table, and shrunk only if it is larger."""
    bounds, (table_width, table_depth) = piece.bounds, map(float, table.inches)
    width, depth = min(bounds.width, table_width), min(bounds.depth, table_depth)
    left, far = min(bounds.left, table_width - width), min(bounds.far, table_depth - depth)
    wanted = Bounds(left, far, width, depth)
    return piece if math.dist(wanted, bounds) < 0.001 else fitted(piece, wanted)


def _outlined(piece: Feature, corners: Iterable[Position]) -> Feature:
    return piece.model_copy(update={"outline": _rounded(corners)})


def _rounded(corners: Iterable[Position]) -> tuple[Position, ...]:
    """Short figures keep the journal small, since each edit stores the whole plan."""
    return tuple((round(float(x), 4), round(float(y), 4)) for x, y in corners)
