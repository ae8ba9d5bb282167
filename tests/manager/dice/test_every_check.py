"""Rolling and the stated odds agree, for every check of every game, over every face of its dice."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest

from manager.basics.errors import Refusal
from manager.fields.simple import Choice, Flag, Whole
from manager.games import GAMES, find_system
from manager.rules.in_force.rulings import with_defaults

MOST_THROWS = 1_000
CHECKS = [(find_system(game), check) for game in GAMES for check in find_system(game).checks]


class Scripted(Random):
    """Lands on the given faces and then on ones, and notes each die that it is asked for."""

    def script(self, faces):
        self.faces, self.sides = list(faces), []
        return self

    def randint(self, low, high):
        self.sides.append(high)
        if len(self.faces) < len(self.sides):
            self.faces.append(1)
        return self.faces[len(self.sides) - 1]


def every_throw(check, inputs, rulings):
    """Counts through the faces like an odometer, whose later wheels may depend on the earlier ones."""
    ways, faces, dice = Counter(), [], Scripted()
    while True:
        result = check.roll(inputs, rulings, rng=dice.script(faces)).result
        ways[result] += Fraction(1, prod(dice.sides))
        faces = dice.faces
        while faces and faces[-1] == dice.sides[len(faces) - 1]:
            faces.pop()
        if not faces:
            return ways
        faces[-1] += 1


def small_values(field):
    match field:
        case Flag():
            return [False, True]
        case Choice():
            return [option.key for option in field.options]
        case Whole():
            return sorted({min(max(number, field.minimum), field.maximum) for number in (0, 1, 2, 4)})
    return [field.default]


def cases(system, check):
    """A seeded choice of inputs and rulings, with pools small enough to go through."""
    rng, keys = Random(check.key), [field.key for field in check.inputs]
    combinations = list(product(*map(small_values, check.inputs)))
    for values in rng.sample(combinations, min(len(combinations), 200)):
        inputs = dict(zip(keys, values, strict=True))
        rulings = with_defaults(system.rulings, {r.key: rng.choice(r.options).key for r in system.rulings})
        try:
            throws = prod(die.sides for die in check.roll(inputs, rulings, rng=rng).dice)
        except Refusal:
            continue
        yield throws, inputs, rulings


@pytest.mark.parametrize(("system", "check"), CHECKS, ids=[f"{s.key}-{c.key}" for s, c in CHECKS])
def test_rolling_every_face_gives_exactly_the_stated_odds(system, check):
    found = list(cases(system, check))
    fewest = min(throws for throws, _, _ in found)
    budget = max(3 * MOST_THROWS, fewest)
    for throws, inputs, rulings in found:
        if throws <= min(budget, max(MOST_THROWS, fewest)):
            budget -= max(throws, 100)
            odds = check.odds(inputs, rulings)
            assert every_throw(check, inputs, rulings) == odds, (inputs, rulings)
            assert sum(odds.values()) == 1
            assert all(isinstance(result, int) or result in check.words for result in odds)
