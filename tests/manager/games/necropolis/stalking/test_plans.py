import random
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from manager.basics.errors import Refusal
from manager.changes.in_force import book
from manager.games.necropolis.creatures import CREATURES
from manager.games.necropolis.stalking import edits, layouts
from manager.games.necropolis.stalking.catalogue import MAGGOTS, PLANS, ROACHES, edit_plan, saved_plan
from manager.games.necropolis.stalking.grid import Grid, strips
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.sizes import read_size
from manager.journal.entries import ItemSaved
from manager.journal.steps import Change

CHAPEL = "The Drowned Chapel"


def table(size="48x48", **marks):
    return Plan.on(read_size(size)).changed(**marks)


@pytest.mark.parametrize(
    ("size", "grid", "apart"),
    [
        ("48x48", (4, 4), '12" apart'),
        ("72x48", (6, 4), '12" apart'),
        ("60x44", (5, 4), '12" × 11" apart'),
        ("120x90cm", (4, 3), "30 cm apart"),
        ("152.4x304.8cm", (5, 10), "30.5 cm apart"),
        ("240x12", (20, 1), '12" apart'),
    ],
)
def test_the_rules_choose_the_layout(size, grid, apart):
    plan = table(size)
    assert (plan.columns, plan.rows) == grid
    assert plan.summary.endswith(apart)
    assert not plan.spacing_warning


def test_a_tie_takes_the_fewest_strips():
    assert [strips(Fraction(side)) for side in ("60", "44/3", "14.7", "26.4", "26.5")] == [5, 1, 2, 2, 3]


def test_a_miss_of_over_half_an_inch_is_said():
    assert not table("25x48").spacing_warning
    assert '13"' in table("26x48").spacing_warning


@pytest.mark.parametrize(
    "text",
    [
        "72X48",
        '72" × 48"',
        "72″x48″",
        "6x4ft",
        "6' x 4'",
        "6 by 4 Feet",
        "6ft*48in",
        "182,88x121,92 cm",
        "７２ｘ４８",
    ],
)
def test_a_size_reads_however_it_is_typed(text):
    size = read_size(text)
    assert size.inches == (72, 48)
    assert read_size(size.label) == size


def test_metres_and_millimetres_become_centimetres():
    assert read_size("1.8x1.2m") == read_size("1,800x1200mm") == read_size("180x120cm")


def test_deployment_is_four_steps_from_every_opponent():
    assert table(opponents=[1]).legal(diagonal=False) == [8, 11, 12, 14, 15, 16]
    assert table(opponents=[1, 4]).legal(diagonal=False) == [14, 15]
    assert table(opponents=[1]).legal(diagonal=True) == []
    assert "No point is legal" in table(opponents=[1]).warnings(diagonal=True)[0]


def test_distances_go_round_what_is_impassable():
    assert table(opponents=[1], blocked=[2]).legal(diagonal=False) == [3, 4, 8, 11, 12, 14, 15, 16]
    assert table(opponents=[1], blocked=[2, 5]).legal(diagonal=False) == [3, 4, *range(6, 17)]


def test_only_nearness_can_be_overruled():
    plan = table(opponents=[1], blocked=[16])
    with pytest.raises(edits.TooNear, match="3 steps from the opponents"):
        edits.place_stalker(plan, 4, ROACHES, diagonal=False)
    plan = edits.place_stalker(plan, 4, ROACHES, diagonal=False, overrule=True)
    assert plan.warnings(diagonal=False) == ("Stalker A is too near the opponents.",)
    for point, reason in ((4, "one to a point"), (16, "impassable"), (17, "off the grid")):
        with pytest.raises(Refusal, match=reason):
            edits.place_stalker(plan, point, MAGGOTS, diagonal=False, overrule=True)


@given(st.sets(st.integers(1, 48), min_size=1, max_size=2), st.integers(), st.booleans())
def test_deploying_at_random_is_legal(opponents, seed, diagonal):
    plan = table("96x72", opponents=sorted(opponents))
    legal = plan.legal(diagonal)
    full = edits.deploy(plan, [ROACHES] * len(legal), random.Random(seed), diagonal=diagonal)
    assert sorted(stalker.point for stalker in full.stalkers) == legal
    with pytest.raises(Refusal, match="No point is free and legal"):
        edits.deploy(full, [ROACHES], random.Random(seed), diagonal=diagonal)


def test_marks_keep_their_column_and_row_on_another_table():
    plan = table("72x48", opponents=[7], names={8: "Well", 6: "Gate"}, nest=24)
    assert layouts.lost_in_resize(plan, table()) == [6, 24]
    assert layouts.resize(plan, table()) == table(opponents=[5], names={6: "Well"})


def test_numbers_that_could_be_misread_are_underlined():
    def underlined(grid):
        return [point for point in grid.points if grid.needs_underline(point)]

    assert underlined(Grid(3, 2)) == [6]
    assert underlined(Grid(6, 4)) == [6, 9]
    assert underlined(Grid(10, 10)) == [6, 9, 16, 18, 19, 61, 66, 68, 81, 86, 89, 91, 98, 99]


def test_the_pairs_are_the_bestiarys_own_and_follow_a_renaming(sample):
    assert [CREATURES.published({})[k.creature]["name"] for k in (ROACHES, MAGGOTS)] == [
        ROACHES.name,
        MAGGOTS.name,
    ]
    campaign = sample()
    campaign.apply(book.edit_item(CREATURES.key, ROACHES.creature, {"name": "Crawler"}))
    assert saved_plan(campaign.state, CHAPEL).plan.stalkers[0].kind.label == "Crawler ×2"


def test_an_edit_is_secret_and_its_label_names_no_point(sample):
    campaign = sample()
    change = campaign.apply(edit_plan(CHAPEL, lambda plan: edits.toggle_nest(plan, 6), "Marked")).change
    assert [entry.secret for entry in change.entries] == [True]
    assert change.label == "Marked in The Drowned Chapel"


@pytest.mark.parametrize("odd", [None, 7, {"table": {"width": 0, "depth": 0}}, {"columns": 10**9}])
def test_an_unreadable_board_is_held(new_campaign, odd):
    campaign = new_campaign()
    entry = ItemSaved(catalogue=PLANS.key, id="odd", values={"name": "Odd", "board": odd}, secret=True)
    campaign.apply(lambda state: Change("Odd", (entry,)))
    assert not campaign.state.book.options(PLANS.key)
    assert len(campaign.state.held) == 1
