import math
import random
from itertools import combinations, product

import pytest

from manager.basics.errors import Refusal
from manager.games.necropolis.stalking import edits, layouts
from manager.games.necropolis.stalking.catalogue import ROACHES
from manager.games.necropolis.stalking.links import circle_links
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.positions import (
    points_for_ring,
    ring_positions,
    ring_radius,
    spacing_warning,
)
from manager.games.necropolis.stalking.sizes import read_size

TABLE = read_size("48x48")


def by_the_words(points):
    """The circle rule, with no short cut."""
    for (a, one), (b, other) in combinations(enumerate(points, 1), 2):
        middle, radius = ((one[0] + other[0]) / 2, (one[1] + other[1]) / 2), math.dist(one, other) / 2
        if not any(math.dist(p, middle) <= radius + 0.001 for p in points if p not in (one, other)):
            yield a, b


def test_the_circle_rule_gives_the_adjacency_of_every_full_grid():
    shapes = [*product(range(1, 8), repeat=2), (20, 20), (1, 100), (40, 3)]
    for place, (columns, rows) in enumerate(shapes):
        plan = Plan.on(read_size(("72x48", "60x44", "120x90cm")[place % 3]), columns, rows)
        beside = {(p, p + 1) for p in plan.positions if p % columns}
        below = {(p, p + columns) for p in range(1, columns * (rows - 1) + 1)}
        assert circle_links(list(plan.positions.values())) == set(plan.grid().links) == beside | below


def test_a_ring_of_24_links_neighbours_and_deployment_goes_round_it():
    ring = Plan.at(TABLE, ring_positions(TABLE, 24, 20)).changed(opponents=[1])
    assert (ring.positions[1], ring.positions[7]) == ((24, 4), (44, 24))
    assert set(ring.grid(diagonal=True).links) == {(1, 24), *((p, p + 1) for p in range(1, 24))}
    assert ring.legal(False) == list(range(5, 22))
    across = layouts.set_link(ring, 13, 1, linked=True, diagonal=False)
    assert across.legal(False) == [*range(5, 11), *range(16, 22)]
    assert layouts.set_link(across, 1, 13, linked=False, diagonal=False) == ring
    assert across.public() == across


def test_the_quick_ways_agree_with_the_rule_on_random_layouts():
    rng = random.Random(7)
    for _ in range(25):
        points = list({(rng.randrange(12) * 4, rng.randrange(12) * 4) for _ in range(rng.randint(1, 25))})
        moving = rng.randint(1, len(points))
        assert circle_links(points) == circle_links(points, moving) == set(by_the_words(points))
    assert (1, 2) not in circle_links([(0, 0), (10, 0), (5, 5.0009)])
    assert (1, 2) in circle_links([(0, 0), (10, 0), (5, 5.0011)])


def test_marks_and_links_follow_their_points_when_numbers_shift():
    plan = Plan.on(TABLE).changed(
        names={2: "Well", 9: "Mill"}, opponents=[1, 3], blocked=[7], nest=15, linked=[(2, 12), (4, 13)]
    )
    plan = layouts.set_link(plan, 15, 16, linked=False, diagonal=False)
    plan = edits.place_stalker(plan, 16, ROACHES, diagonal=False, overrule=True)
    after = layouts.remove_point(plan, 2)
    assert (after.names, after.opponents, after.blocked, after.nest) == ({8: "Mill"}, (1, 2), (6,), 14)
    assert (after.stalkers[0].point, after.linked, after.unlinked) == (15, ((3, 12),), ((14, 15),))
    assert after.positions[15] == plan.positions[16]
    assert edits.clear_point(after, 14).unlinked == after.unlinked
    back = layouts.resize(after, Plan.on(TABLE))
    assert back == plan.changed(names={9: "Mill"}, linked=[(4, 13)])
    assert layouts.lost_in_resize(Plan.on(TABLE).changed(nest=3), Plan.at(TABLE, [])) == [3]
    with pytest.raises(Refusal, match="Point 401 is past the limit"):
        layouts.add_point(Plan.on(TABLE, 20, 20), (0, 0))


def test_a_point_that_is_cut_off_or_badly_spaced_is_named():
    row = Plan.at(TABLE, [(0, 0), (12, 0), (24, 0), (44, 0)])
    assert row.warnings(False)[0].startswith('Point 4 is 20" from the nearest point')
    assert row.changed(unlinked=[(1, 2)]).warnings(False)[0] == "Point 1 is cut off from the rest."
    assert row.changed(blocked=[3]).warnings(False)[0] == "Point 4 is cut off from the rest."
    assert layouts.move_point(row, 4, (36.5, 0)).warnings(False) == ()


def test_a_ring_of_any_size_gets_points_that_need_no_warning():
    table = read_size("240x240")
    for radius in (half / 2 for half in range(11, 240, 7)):
        ring = ring_positions(table, points_for_ring(radius), radius)
        assert not spacing_warning(table, ring)
        assert ring_radius(table, ring) == pytest.approx(radius)
        assert ring_radius(table, [*ring, (120, 120)]) is None
    assert [points_for_ring(radius) for radius in (-1, 1, 21, 10**9)] == [3, 3, 11, 400]
