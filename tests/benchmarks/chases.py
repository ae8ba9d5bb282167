"""Counts the turns that a Stalker takes to come within reach of a group that stands still."""

import random
import sys
from statistics import fmean, median

from manager.games.necropolis.stalking.catalogue import ROACHES
from manager.games.necropolis.stalking.hunt import Details, Did, advance, latest_hunt
from manager.games.necropolis.stalking.moves import hunt_move
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.sizes import read_size
from manager.games.necropolis.stalking.solo import Setup, deployed
from manager.games.necropolis.stalking.tactics import REACH, Tactics
from manager.games.necropolis.stalking.temperaments import Temperament

MOST_TURNS = 200
HUNTERS = Temperament.STRAGGLER, Temperament.PACK


def layouts(count):
    """Each has 24 to 60 points on a 96 × 72" table, the group on one, and a legal point to deploy on."""
    rng, table = random.Random(1), read_size("96x72")
    places = [(x, y) for x in range(0, 97, 4) for y in range(0, 73, 4)]
    while count:
        plan = Plan.at(table, rng.sample(places, rng.randint(24, 60))).changed(opponents=[1])
        if set(plan.legal(diagonal=False)) & plan.grid().steps_from([1]).keys():
            count -= 1
            yield plan


def chases(count):
    """By who chases, the turns on each layout. All start from the same point."""
    turns = {name: [] for name in (*(each.label for each in HUNTERS), "A random walker")}
    for seed, plan in enumerate(layouts(count)):
        grid, rng = plan.grid(), random.Random(seed)
        goal = {point for point, steps in grid.steps_from([1]).items() if steps <= REACH}
        for temperament in HUNTERS:
            first = deployed(plan, temperament, Setup([1], [ROACHES], seed=seed), diagonal=False)
            turns[temperament.label].append(_hunted(latest_hunt([hunt_move("", Did.BEGAN, first)]), goal))
        point, taken = first.plan.stalkers[0].point, 0
        while point not in goal and taken < MOST_TURNS:
            point, taken = rng.choice(grid.neighbours(point)), taken + 1
        turns["A random walker"].append(taken)
    return turns


def _hunted(hunt, goal):
    while hunt.hunters["A"].point not in goal and hunt.turn <= MOST_TURNS:
        for move in Tactics(hunt, hunt.solo, diagonal=False).turn():
            hunt = advance(hunt, *move)
        hunt = advance(hunt, Did.TURN_ENDED, Details())
    return hunt.turn - 1


def main(count=500):
    print("| Who chases | Mean turns | Median | Most |\n|---|---|---|---|")
    for name, turns in chases(count).items():
        print(f"| {name} | {fmean(turns):.1f} | {median(turns):g} | {max(turns)} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
