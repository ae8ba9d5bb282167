import random
import re
from dataclasses import replace
from shutil import copyfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.changes.play import play_scenario
from manager.games.necropolis.play.pairing import hunts_kept
from manager.games.necropolis.stalking import solo
from manager.games.necropolis.stalking.catalogue import PLANS, ROACHES, edit_plan, hand_to
from manager.games.necropolis.stalking.hunt import (
    Details,
    Did,
    Stance,
    advance,
    knows_hunt_move,
    latest_hunt,
    seen_by_players,
)
from manager.games.necropolis.stalking.moves import Moves, hunt_move
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.sizes import read_size
from manager.games.necropolis.stalking.tactics import Tactics, straggler
from manager.games.necropolis.stalking.temperaments import Temperament
from manager.games.necropolis.stalking.terrain import Feature, Kind
from manager.sharing.copies import Copy
from manager.sharing.merge.merging import Merge
from tests.benchmarks.chases import chases
from tests.support.night import evensong
from tests.support.solo import begin_on, hunt_on
from tests.support.tabletop import Tabletop, as_it_ended

WAITING, STRAGGLER, PACK = Temperament
GRID = Plan.on(read_size("72x48"))


def played(hunt, turns=1):
    for _ in range(turns):
        for move in list(Tactics(hunt, hunt.solo, diagonal=False).turn()):
            hunt = advance(hunt, *move)
        hunt = advance(hunt, Did.TURN_ENDED, Details())
    return hunt


def out(hunt):
    return {hunter.letter: hunter.point for hunter in hunt.standing(Stance.REVEALED)}


@pytest.fixture(scope="module")
def states(tmp_path_factory):
    """By whether steps may be diagonal."""
    campaign = Campaign.create(tmp_path_factory.mktemp("solo") / "rules.gravebook", "necropolis")
    straight = campaign.state
    campaign.rule("stalk-steps", "diagonal")
    return {False: straight, True: campaign.state}


def random_layout(rng):
    table = read_size("72x48")
    if rng.random() < 0.3:
        plan = Plan.on(table, rng.randint(2, 7), rng.randint(1, 5))
    else:
        places = [(x, y) for x in range(0, 73, 3) for y in range(0, 49, 3)]
        plan = Plan.at(table, rng.sample(places, rng.randint(2, 30)))
    points, links = list(plan.positions), plan.grid().links
    return plan.changed(
        blocked=rng.sample(points, len(points) // 8),
        unlinked=rng.sample(links, len(links) // 8),
        linked=[sorted(rng.sample(points, 2))],
    )


@given(st.integers(0, 2**32), st.sampled_from(Temperament), st.booleans())
def test_every_move_is_legal_on_any_layout(states, seed, temperament, diagonal):
    rng, state = random.Random(seed), states[diagonal]
    plan = random_layout(rng)
    points = [point for point in plan.positions if point not in plan.blocked]
    count = rng.randint(1, min(6, len(points)))
    setup = solo.Setup([rng.choice(points)], [ROACHES] * count, overrule=True, seed=seed)
    hunt = latest_hunt(
        [hunt_move("p", Did.BEGAN, solo.deployed(plan, temperament, setup, diagonal=diagonal))]
    )
    legal, starts = set(hunt.plan.legal(diagonal)), {hunter.point for hunter in hunt.hunters.values()}
    assert len(starts) == count and (starts <= legal or legal < starts)
    links = set(plan.grid(diagonal).links)
    for _ in range(8):
        acted = []

        def check(moves, hunt, acted=acted):
            for did, details in moves:
                hunter = hunt.hunters.get(details.stalker)
                if did in (Did.STAYED, Did.STEPPED, Did.REVEALED, Did.VANISHED):
                    assert hunter.stance is (Stance.REVEALED if did is Did.VANISHED else Stance.HIDDEN)
                    assert did is Did.VANISHED or hunter.letter not in acted
                    acted.append(hunter.letter)
                if did is Did.STEPPED:
                    assert tuple(sorted((hunter.point, details.point))) in links
                if did is Did.LOOKED and hunter:
                    assert details.die >= 8 and hunter.point in details.sight
                hunt = advance(hunt, did, details)
                hidden = [each.point for each in hunt.standing(Stance.HIDDEN)]
                assert len(hidden) == len(set(hidden)) and set(hidden) <= set(points)
            return hunt

        hunt = check([solo.looked(hunt, state, rng.sample(points, len(points) // 2))], hunt)
        for hunter in hunt.standing(Stance.REVEALED):
            point = rng.choice(points)
            if all(point != at and tuple(sorted((point, at))) not in links for at in hunt.vanished_on):
                hunt = check(solo.vanished(hunt, state, hunter.letter, point), hunt)
        hunt = check(solo.turn_played(hunt, state, rng.choices(list(plan.positions), k=3)), hunt)
        assert {hunter.letter for hunter in hunt.standing(Stance.HIDDEN)} <= set(acted)


def test_a_hunter_reaches_a_standing_group_sooner_than_a_random_walker():
    turns = chases(12)
    assert sum(turns[STRAGGLER.label]) * 2 < sum(turns["A random walker"]) > sum(turns[PACK.label]) * 2
    assert all(map(int.__le__, turns[STRAGGLER.label], turns["A random walker"]))


def test_the_straggler_is_whoever_is_most_alone():
    assert straggler([1, 1, 1, 2], GRID) == [2]
    assert straggler([1, 2, 7, 24], GRID) == [24]
    hunt = hunt_on(GRID, STRAGGLER, [2, 2, 2, 6], 3)
    assert (out(played(hunt, 2)), out(played(hunt, 3))) == ({}, {"A": 5})


def test_a_pack_holds_back_and_springs_together():
    hunt = hunt_on(GRID, PACK, [9], 10, 24)
    assert not out(played(hunt, 3))
    assert out(played(hunt, 6)).keys() == {"A", "B"}
    assert out(played(hunt_on(GRID, PACK, [9], 10, 11), 4)).keys() == {"A", "B"}


def test_one_that_lies_in_wait_settles_near_the_objective_and_springs_on_a_passer_by():
    bell = Feature(kind=Kind.OBJECTIVE, outline=((64, 40), (68, 44)))
    hunt = played(hunt_on(GRID.changed(terrain=[bell]), WAITING, [1], 6), 10)
    lair = hunt.hunters["A"].point
    assert GRID.grid().steps_from([24])[lair] <= 4 and played(hunt, 3).hidden_on(lair)
    assert out(played(replace(hunt, nearest=(lair - 1,)))) == {"A": lair}


def test_deploying_says_why_it_cannot():
    def deploy(start, count, **how):
        return solo.deployed(GRID, PACK, solo.Setup(start, [ROACHES] * count, **how), diagonal=False)

    for start, count, reason in (
        ([], 1, "where the opponents"),
        ([1], 0, "at least one"),
        ([8, 17], 3, "Only 1|No"),
    ):
        with pytest.raises(Refusal, match=reason):
            deploy(start, count)
    assert len(deploy([8, 17], 3, overrule=True).plan.stalkers) == 3
    assert len({deploy([1], 1, seed=seed).plan.stalkers[0].point for seed in range(40)}) >= 10


def test_vanishing_onto_a_hidden_stalker_looks_like_vanishing_anywhere(states):
    def told(hidden_on):
        hunt = hunt_on(GRID, PACK, [1], 2, 7, hidden_on)
        hunt = advance(advance(hunt, Did.REVEALED, Details(stalker="A")), Did.REVEALED, Details(stalker="B"))
        for move in solo.vanished(hunt, states[False], "A", 16):
            hunt = advance(hunt, *move)
        with pytest.raises(Refusal) as refusal:
            solo.vanished(hunt, states[False], "B", 15)
        return seen_by_players(hunt), str(refusal.value)

    assert told(16) == told(24)


def test_a_temperament_from_a_newer_release_is_noticed():
    move = hunt_move("p", Did.BEGAN, solo.deployed(GRID, PACK, solo.Setup([1], [ROACHES]), diagonal=False))
    newer = move.model_copy(update={"values": move.values | {"solo": {"temperament": "sly", "seed": 1}}})
    assert knows_hunt_move(move) and not knows_hunt_move(newer)


@pytest.fixture
def campaign(tmp_path):
    return evensong(tmp_path / "night.gravebook")


def plan_of(campaign):
    return next(iter(campaign.state.book.items[PLANS.key]))


def test_undoing_and_repeating_is_no_reroll_and_replay_decides_nothing(campaign, monkeypatch):
    plan = plan_of(campaign)
    begin_on(campaign, plan, STRAGGLER, 22, 18)
    moves = Moves(plan)
    with pytest.raises(Refusal, match="Gravebook plays"):
        campaign.play(plan, moves.step("A", 18))
    for move in (moves.end_turn([1, 8]), moves.look([3]), moves.end_turn(), moves.look([4], [10])):
        campaign.play(plan, move)
        first = campaign.moves(plan)
        campaign.undo()
        campaign.play(plan, move)
        assert campaign.moves(plan) == first
    campaign.undo()
    campaign.play(plan, moves.end_turn())
    campaign.play(plan, moves.look([24]))
    assert campaign.moves(plan)[-1].values["die"] == first[-1].values["die"] != 10
    hunt = latest_hunt(campaign.moves(plan))
    campaign.rule("stalk-steps", "diagonal")
    monkeypatch.delattr(Tactics, "turn")
    assert latest_hunt(Campaign.open(campaign.path).moves(plan)) == hunt


def test_a_scenario_is_played_against_gravebook_from_the_table(campaign):
    plan = plan_of(campaign)
    campaign.apply(hand_to(plan, PACK))
    campaign.apply(edit_plan(plan, lambda it: it.changed(opponents=()), "Cleared"))
    with pytest.raises(Refusal, match="where the opponents start"):
        campaign.apply(play_scenario("Evensong"))
    campaign.undo()
    wall = Feature(kind=Kind.WALL, outline=((12, 0), (12, 48)), blocks_sight=True, secret=True)
    campaign.apply(edit_plan(plan, lambda it: it.changed(terrain=[wall]), "Built"))
    game = Tabletop(campaign, scenario="Evensong")
    assert "which points you are nearest" in game.due and not hunts_kept(game.board, campaign.moves)
    look = game.button("Ada", "Look")
    assert not look.check and not look.fills
    with pytest.raises(Refusal, match="You are nearest: Point 25"):
        game.do("", "Say where", nearest="25")
    game.do("", "Say where", nearest="9, 9")
    assert "nearest" not in game.due
    for _ in range(9):
        game.next_turn()
    hunt = latest_hunt(campaign.moves(plan))
    assert (len(out(hunt)), hunt.turn, game.board.turn) == (3, 10, 10)
    assert {f"Blood Roach {n}" for n in (1, 2, 3, 4)} <= {piece.name for piece in game.scene.pieces}
    assert f"2 Swamp Maggots came out at {hunt.plan.place_name(out(hunt)['B'])}" in str(game.board.log)
    game.do("Swamp Maggot 1", "Vanish", point=24)
    campaign.play(plan, Moves(plan).end_turn([9]))
    campaign.play(plan, Moves(plan).end_turn([9]))
    assert latest_hunt(campaign.moves(plan)).hunters["B"].point != 24
    assert not any(action.label == "Reveal" for action in game["Swamp Maggot 1"].actions)
    for name in ("Swamp Maggot 1", "Swamp Maggot 2"):
        game.do(name, "Mark as dead")
    game.do("Swamp Maggot 1", "Put back")
    assert out(latest_hunt(campaign.moves(plan)))["B"] == 24
    campaign.apply(as_it_ended(game.board, game.tracker))
    assert len(hunts_kept(game.board, campaign.moves)[0]) == 13


def test_history_and_a_merge_tell_nothing_of_hidden_positions(campaign, tmp_path, gravebook):
    plan = plan_of(campaign)
    game = Tabletop(campaign, ["Ada"], "Dusk")

    def told(name, seed, *points):
        (tmp_path / name).mkdir()
        ours, theirs = (
            Campaign.open(copyfile(campaign.path, tmp_path / name / f"{n}.gravebook")) for n in "ab"
        )
        begin_on(ours, plan, PACK, *points, seed=seed)
        table = Tabletop(ours, table=game.id)
        table.do("Ada", "Look", sight="4 22")
        table.next_turn()
        ours.play(plan, Moves(plan).end_turn([2]))
        Tabletop(theirs, table=game.id).mark("Ada", 2)
        asked = []
        merge = Merge(theirs, Copy.read(ours.path)).plan(asked.append)
        printed = gravebook("log", ours.path)
        said = repr((printed, asked, merge.effect.change.label, table.board.log, ours.undo()))
        assert asked and "Began turn 3" in said
        die = next(move.values["die"] for move in ours.moves(plan) if move.kind == Did.LOOKED)
        return re.sub(r"[0-9a-f-]{32,36}|\d\d:\d\d[:.\d]*", "", said), die

    (failed, low), (empty, high) = told("one", 1, 22, 18), told("two", 5, 24, 12)
    assert failed == empty and low < 8 <= high
