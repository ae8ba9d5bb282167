import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.games.necropolis.stalking.catalogue import MAGGOTS, ROACHES, add_plan, edit_plan
from manager.games.necropolis.stalking.hunt import Did, Stance, latest_hunt, replay_hunts, seen_by_players
from manager.games.necropolis.stalking.moves import Moves
from manager.games.necropolis.stalking.plan import Plan, Stalker
from manager.games.necropolis.stalking.sizes import read_size
from manager.journal.entries import MoveMade

PLAN = Plan.on(read_size("48x48")).changed(
    opponents=[1],
    blocked=[15],
    nest=4,
    stalkers=[Stalker(letter="A", kind=ROACHES, point=11), Stalker(letter="B", kind=MAGGOTS, point=12)],
)


class Gm:
    def __init__(self, campaign):
        self.campaign = campaign
        self.plan = campaign.apply(add_plan("Cellar", PLAN)).change.subject
        self.begin()

    def __getattr__(self, move):
        return lambda *a, **k: self.campaign.play(self.plan, getattr(Moves(self.plan), move)(*a, **k))

    @property
    def moves(self):
        return self.campaign.moves(self.plan)

    @property
    def hunt(self):
        return latest_hunt(self.moves)


@pytest.fixture
def gm(new_campaign):
    return Gm(new_campaign())


def test_a_stalker_steps_once_a_turn_to_a_free_point_beside_it(gm):
    for point, reason in (
        (12, "one to a point"),
        (15, "impassable"),
        (6, "not one step"),
        (99, "off the grid"),
    ):
        with pytest.raises(Refusal, match=reason):
            gm.step("A", point)
    gm.step("A", 10)
    for again in (lambda: gm.step("A", 9), lambda: gm.reveal("A"), lambda: gm.stay("A")):
        with pytest.raises(Refusal, match="has had its turn"):
            again()
    gm.step("B", 11)
    gm.end_turn()
    gm.step("A", 9)
    assert [hunter.point for hunter in gm.hunt.hunters.values()] == [9, 11]


def test_a_hunt_outlives_a_change_of_ruling_or_plan(gm):
    gm.campaign.rule("stalk-steps", "diagonal")
    gm.step("A", 6)
    before = gm.hunt
    gm.campaign.rule("stalk-steps", "orthogonal")
    gm.campaign.apply(edit_plan(gm.plan, lambda plan: Plan.on(read_size("12x12")), "Shrank"))
    assert latest_hunt(Campaign.open(gm.campaign.path).moves(gm.plan)) == before


def test_a_revealed_stalker_vanishes_only_unseen_and_on_a_free_point(gm):
    with pytest.raises(Refusal, match="is hidden"):
        gm.vanish("A", 7, in_sight=False)
    gm.reveal("A")
    assert [(hunter.point, hunter.kind) for hunter in latest_hunt(gm.moves).standing(Stance.REVEALED)] == [
        (11, ROACHES)
    ]
    with pytest.raises(Refusal, match="can see it"):
        gm.vanish("A", 7, in_sight=True)
    with pytest.raises(Refusal, match="one to a point"):
        gm.vanish("A", 12, in_sight=False)
    gm.vanish("A", 7, in_sight=False)
    assert gm.hunt.hidden_on(7).letter == "A"
    assert not latest_hunt(gm.moves).standing(Stance.REVEALED)
    assert "7" not in str(seen_by_players(gm.hunt).notes)


@pytest.mark.parametrize(("die", "first", "found"), [(7, "", []), (8, "", ["A"]), (10, "B", ["B"])])
def test_a_look_of_eight_or_more_finds_one(gm, die, first, found):
    gm.look([11, 12], [die], first=first)
    assert [hunter.letter for hunter in gm.hunt.standing(Stance.REVEALED)] == found


def test_a_rolled_look_keeps_its_die(gm):
    gm.look([11], rng=random.Random(5))
    assert gm.moves[-1].values == {"sight": [11], "die": random.Random(5).randint(1, 10), "stalker": "A"}


def test_players_cannot_tell_a_failed_look_from_an_empty_one(gm):
    failed = gm.look([11], [7]).change.label, seen_by_players(gm.hunt)
    gm.campaign.undo()
    gm.step("A", 10)
    assert (gm.look([2, 3], [10]).change.label, seen_by_players(gm.hunt)) == failed
    assert all(move.secret for move in gm.moves)


def test_the_nest_is_seen_only_once_it_is_found(gm):
    assert seen_by_players(gm.hunt).plan.nest is None
    gm.find_nest()
    assert seen_by_players(gm.hunt).plan.nest == 4


def test_each_hunt_is_kept_turn_by_turn(gm):
    with pytest.raises(Refusal, match="already running"):
        gm.begin()
    gm.step("A", 10)
    gm.end_turn()
    gm.step("A", 9)
    gm.end()
    with pytest.raises(Refusal, match="No hunt is running"):
        gm.end_turn()
    gm.begin()
    assert [[turn.hunters["A"].point for turn in hunt] for hunt in replay_hunts(gm.moves)] == [
        [11, 10, 9],
        [11, 11],
    ]


_POINTS = st.integers(-1, 18)
_VALUES = st.fixed_dictionaries(
    {"stalker": st.sampled_from(["A", "B", "Z", ""])},
    optional={"point": _POINTS | st.none(), "sight": st.lists(_POINTS, max_size=2), "plan": st.just({})},
)


@given(st.lists(st.tuples(st.sampled_from([*Did, "unknown"]), _VALUES), min_size=10, max_size=40))
def test_odd_moves_never_break_the_fold(odd):
    moves = [(Did.BEGAN, {"plan": PLAN.model_dump(mode="json")}), *odd]
    hunt = latest_hunt(MoveMade(scope="plan", kind=kind, values=values) for kind, values in moves)
    points = [hunter.point for hunter in hunt.standing(Stance.HIDDEN)]
    assert len(set(points)) == len(points)
    assert set(points) <= set(range(1, 17)) - {15}
