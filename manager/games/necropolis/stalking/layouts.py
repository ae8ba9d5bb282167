"""Changing where a plan's points are, and how they are linked. Marks follow their points."""

import math

from manager.basics.errors import Refusal
from manager.games.necropolis.stalking.links import Position, link
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.shapes import kept_on


def add_point(plan: Plan, position: Position) -> Plan:
    """The plan with one more point, which takes the next number."""
    return _onto(plan, Plan.at(plan.table, [*plan.positions.values(), position]), _same_numbers(plan))


def move_point(plan: Plan, point: int, position: Position) -> Plan:
    plan.grid().require(point)
    if position == plan.positions[point]:
        return plan
    positions = plan.positions | {point: position}
    return _onto(plan, Plan.at(plan.table, list(positions.values())), _same_numbers(plan))


def mid_drag(plan: Plan, point: int, position: Position) -> Plan:
    """The plan with a point in passing, which is only to be drawn. Nothing is refused until it is let go."""
    positions = plan.positions | {point: position}
    return plan.model_copy(update={"columns": 0, "rows": 0, "placed": tuple(positions.values())})


def remove_point(plan: Plan, point: int) -> Plan:
    """Takes a point away with all that is on it. Each later point's number goes down by one."""
    plan.grid().require(point)
    left = {other: position for other, position in plan.positions.items() if other != point}
    numbers = {old: new for new, old in enumerate(left, 1)}
    return _onto(plan, Plan.at(plan.table, list(left.values())), numbers)


def set_link(plan: Plan, one: int, other: int, *, linked: bool, diagonal: bool) -> Plan:
    """Adds or cuts a link. It is kept as made by hand only if the rule says otherwise."""
    grid, pair = plan.grid(diagonal), link(one, other)
    grid.require(one)
    grid.require(other)
    if one == other:
        raise Refusal(f"Point {one} cannot be linked to itself.")
    added, cut = {*plan.linked} - {pair}, {*plan.unlinked} - {pair}
    by_rule = pair in grid.ruled_links
    if linked and not by_rule:
        added.add(pair)
    if by_rule and not linked:
        cut.add(pair)
    return plan.changed(linked=sorted(added), unlinked=sorted(cut))


def resize(plan: Plan, empty: Plan) -> Plan:
    """Gives a plan the table and the points of an empty one.

    From one even grid to another, marks keep their column and row. Otherwise each goes to the nearest
    new point. A mark with nowhere to go is dropped. Terrain that would be off the table is moved onto it.
    """
    return _onto(plan, empty, _new_numbers(plan, empty))


def lost_in_resize(plan: Plan, empty: Plan) -> list[int]:
    """The marked points that `resize` would drop."""
    numbers = _new_numbers(plan, empty)
    return [point for point in _marked(plan) if point not in numbers]


def _marked(plan: Plan) -> list[int]:
    marked = {*plan.names, *plan.blocked, *plan.opponents, *(s.point for s in plan.stalkers), plan.nest}
    ends = {point for pair in (*plan.linked, *plan.unlinked) for point in pair}
    return sorted(point for point in marked | ends if point)


def _same_numbers(plan: Plan) -> dict[int, int]:
    return {point: point for point in plan.grid().points}


def _new_numbers(plan: Plan, empty: Plan) -> dict[int, int]:
    """For each marked point, the point of `empty` that takes its marks. No two share one."""
    if plan.is_even and empty.is_even:
        old, new = plan.grid(), empty.grid()
        return {point: to for point in _marked(plan) if (to := new.point_at(*old.cell(point)))}
    were, free = plan.positions, empty.positions
    numbers: dict[int, int] = {}
    for point in _marked(plan):
        if free:
            _, numbers[point] = min((math.dist(were[point], there), to) for to, there in free.items())
            del free[numbers[point]]
    return numbers


def _onto(plan: Plan, empty: Plan, numbers: dict[int, int]) -> Plan:
    """The plan on the table and points of `empty`. What is on a point that has no new number is dropped."""

    def points(old: tuple[int, ...]) -> list[int]:
        return sorted(numbers[point] for point in old if point in numbers)

    def links(old: tuple[tuple[int, int], ...]) -> list[tuple[int, int]]:
        return sorted(link(numbers[a], numbers[b]) for a, b in old if a in numbers and b in numbers)

    return plan.changed(
        table=empty.table,
        columns=empty.columns,
        rows=empty.rows,
        placed=empty.placed,
        linked=links(plan.linked),
        unlinked=links(plan.unlinked),
        names={numbers[point]: name for point, name in plan.names.items() if point in numbers},
        blocked=points(plan.blocked),
        opponents=points(plan.opponents),
        stalkers=[
            s.model_copy(update={"point": numbers[s.point]}) for s in plan.stalkers if s.point in numbers
        ],
        nest=numbers.get(plan.nest) if plan.nest else None,
        terrain=[kept_on(empty.table, piece) for piece in plan.terrain],
    )
