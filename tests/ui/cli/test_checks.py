"""Listing a game's checks, each with its rule in a sentence."""

import pytest

from manager.games import GAMES


@pytest.mark.parametrize("command", ["roll", "odds"])
@pytest.mark.parametrize("system", GAMES)
def test_every_games_checks_are_listed_without_a_campaign(gravebook, command, system):
    lines = gravebook(f"{command} {system}").splitlines()
    listed = [line.split()[0] for line in lines if not line.startswith(" ")]
    assert listed == list(gravebook.json(f"{command} {system}")["checks"])


def test_the_list_quotes_the_rulings_that_a_roll_would_follow(gravebook):
    assert 'from within 5"' in gravebook("roll wdf")
    assert 'from within 7"' in gravebook("roll wdf --rule exorcism-inches=7")
    gravebook("new night.gravebook --system wdf")
    gravebook("rule night.gravebook exorcism-inches=9")
    assert 'from within 9"' in gravebook("roll night.gravebook")
    assert 'from within 7"' in gravebook("odds night.gravebook --rule exorcism-inches=7")
