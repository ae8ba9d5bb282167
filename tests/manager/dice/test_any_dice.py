from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from manager.basics.errors import Refusal
from manager.dice.any_dice import ANY_DICE
from manager.games import GAMES, find_system


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("2d6+1", (6, 6)),
        ("3 - 2d4 + d3", (4, 4, 3)),
        ("d4 / 2 + D6 - d3", (4, 6, 3)),
        ("2 × (d4 + 2) + d6", (4, 6)),
        ("max(d20, d20)", (20, 20)),
        ("d66 + d2", (6, 6, 2)),
        ("7", ()),
    ],
)
def test_the_odds_are_those_of_every_throw(text, sides):
    throws = list(product(*(range(1, each + 1) for each in sides)))
    seen = Counter(ANY_DICE.roll({"roll": text}, {}, faces).result for faces in throws)
    assert ANY_DICE.odds({"roll": text}, {}) == {n: Fraction(ways, len(throws)) for n, ways in seen.items()}


def test_at_the_limits_and_past_them():
    assert ANY_DICE.odds({"roll": "50d20 - 50d20"}, {})[950] == Fraction(1, 20**100)
    assert ANY_DICE.odds({"roll": "(d2)d2"}, {})[2] == Fraction(3, 8)
    assert len(ANY_DICE.roll({"roll": "100d1000"}, {}).dice) == 100
    for text, problem in {
        "100d1000": "can still be rolled",
        "+".join(["2*d100"] * 28): "can still be rolled",
        "60d6 + 41d6": "101 dice is past the limit of 100",
        "(d200)d6": "limit of 100",
        "2d6 + luck": "not a number, or dice",
        "2d6 +": "stops short",
    }.items():
        with pytest.raises(Refusal, match=problem):
            ANY_DICE.odds({"roll": text}, {})


def test_every_game_has_it_on_the_command_line(gravebook):
    assert all(find_system(game).check("dice") is ANY_DICE for game in GAMES)
    for words in ("2d6+1", "wdf 2d6 + 1", "fallout dice roll=2d6+1"):
        assert gravebook.json(f"roll {words} --dice 3,5")["result"] == 9
    assert gravebook.json("odds 'max(d6,d6)'")["odds"]["6"] == "11/36"
    assert "cannot show 7" in gravebook.refused("roll d6 --dice 7")
