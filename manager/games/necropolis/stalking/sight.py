"""What can be seen from a point, as far as the terrain on the plan can tell."""

import math

from manager.games.necropolis.stalking.plan import Plan

_HAIR = 1e-6
"""A share of a line's length, so that rounding does not decide what touches."""

_Edge = tuple[complex, complex]


def sight_is_marked(plan: Plan) -> bool:
    """Whether any terrain blocks sight. Without any, the plan cannot say what a looker sees."""
    return any(feature.blocks_sight for feature in plan.terrain)


def in_sight(plan: Plan, point: int) -> frozenset[int]:
    """The points that can be seen from this one, itself included.

    A point is hidden when the straight line to it crosses or touches the edge of terrain that blocks sight.
    """
    plan.grid().require(point)
    seen = {number: complex(x, y) for number, (x, y) in plan.positions.items()}
    here = seen[point]
    for piece in plan.terrain:
        if piece.blocks_sight:
            edges = [(complex(*start), complex(*end)) for start, end in piece.edges]
            seen = {
                number: there
                for number, there in seen.items()
                if not any(_cuts(edge, here, there) for edge in edges)
            }
    return frozenset(seen)


def suggested_look(plan: Plan, point: int) -> list[int]:
    """The points in sight where a Stalker could be, the nearest first."""
    positions = plan.positions
    open_points = sorted(in_sight(plan, point).difference(plan.blocked))
    return sorted(open_points, key=lambda other: math.dist(positions[point], positions[other]))


def _cuts(edge: _Edge, here: complex, there: complex) -> bool:
    """Whether an edge lies between two places. One that either stands on does not."""
    start, end = edge
    slant = _cross(there - here, end - start)
    if abs(slant) < _HAIR:
        return False
    along_the_look = _cross(start - here, end - start) / slant
    along_the_edge = _cross(start - here, there - here) / slant
    return _HAIR < along_the_look < 1 - _HAIR and -_HAIR <= along_the_edge <= 1 + _HAIR


def _cross(one: complex, other: complex) -> float:
    return one.real * other.imag - one.imag * other.real
