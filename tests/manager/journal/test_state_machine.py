"""Any run of entries, corrections, undos and reopenings, in every game, against a plain record of it."""

from collections import Counter
from itertools import count
from shutil import copyfile

import pytest
from hypothesis import settings
from hypothesis.stateful import run_state_machine_as_test

from manager.campaign import Campaign
from manager.changes.in_force import rulebooks
from manager.games import GAMES, OWN_GAME
from tests.manager.journal.machines import WithActions, WithARulebook, WithGames, WithPicks
from tests.support import doings

MACHINES = {
    "necropolis": WithPicks,
    "wdf": WithPicks,
    "fallout": WithGames,
    "nomicnecron": WithActions,
    OWN_GAME: WithARulebook,
}


@pytest.mark.parametrize("system", [*GAMES, OWN_GAME])
def test_the_journal_keeps_its_promises(system, new_campaign, tmp_path):
    blank, runs, checks = new_campaign(system).path, count(), Counter()
    if system == OWN_GAME:
        Campaign.open(blank).apply(rulebooks.set_rulebook(doings.ashfall_for(system)))

    def machine():
        return MACHINES[system](copyfile(blank, tmp_path / f"{next(runs)}.gravebook"), checks)

    examples = max(1, settings.default.max_examples // (12 if system == "fallout" else 4))
    with doings.seeded_ids():
        run_state_machine_as_test(machine, settings=settings(max_examples=examples, stateful_step_count=30))
    print(f"Compared with the truth {checks.total()} times, {checks[True]} of them with something held.")
    assert checks[True] and checks[False]
