import pytest

from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.sight import in_sight
from manager.games.necropolis.stalking.sizes import read_size
from manager.games.necropolis.stalking.terrain import Feature

NINE = Plan.on(read_size("36x36"))
ALL = set(range(1, 10))
ROUND_THE_MIDDLE = ((15, 15), (21, 15), (21, 21), (15, 21))


@pytest.mark.parametrize(
    ("outline", "point", "seen"),
    [
        (((12, 0), (12, 36)), 1, {1, 4, 7}),
        (((18, 0), (18, 36)), 5, ALL),
        (ROUND_THE_MIDDLE, 2, ALL - {5, 8}),
        (ROUND_THE_MIDDLE, 1, ALL - {5, 9}),
        (ROUND_THE_MIDDLE, 5, {5}),
    ],
    ids=["behind a wall", "on a wall", "across a building", "corner to corner", "from inside"],
)
def test_terrain_hides_what_lies_beyond_its_edge(outline, point, seen):
    piece = Feature(kind="building", outline=outline, blocks_sight=True)
    plan = NINE.changed(terrain=[piece])
    assert in_sight(plan, point) == seen
    assert all(point in in_sight(plan, other) for other in seen)
    assert in_sight(NINE.changed(terrain=[piece.model_copy(update={"blocks_sight": False})]), point) == ALL
