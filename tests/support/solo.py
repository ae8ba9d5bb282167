"""Hunts against Gravebook whose Stalkers start where a test wants them."""

from manager.games.necropolis.stalking.catalogue import ROACHES, saved_plan
from manager.games.necropolis.stalking.hunt import Details, Did, latest_hunt
from manager.games.necropolis.stalking.moves import hunt_move
from manager.games.necropolis.stalking.plan import Stalker, letters
from manager.games.necropolis.stalking.temperaments import Solo
from manager.journal.steps import Change


def _first_move(scope, plan, temperament, nearest, points, seed):
    stalkers = [Stalker(letter=a, kind=ROACHES, point=b) for a, b in zip(letters(), points, strict=False)]
    solo = Solo(temperament=temperament, seed=seed)
    return hunt_move(
        scope, Did.BEGAN, Details(plan=plan.changed(stalkers=stalkers), solo=solo, nearest=nearest)
    )


def hunt_on(plan, temperament, nearest, *points, seed=1):
    return latest_hunt([_first_move("plan", plan, temperament, nearest, points, seed)])


def begin_on(campaign, scope, temperament, *points, seed=1):
    plan = saved_plan(campaign.state, scope).plan
    move = _first_move(scope, plan, temperament, plan.opponents, points, seed)
    campaign.play(scope, lambda state, moves: Change("Began the hunt", (move,)))
