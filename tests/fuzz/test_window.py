"""Random clicks and keys over every view. A failure names the file that lists them."""

import os
import random
from itertools import product

import pytest

from manager.campaign import Campaign
from manager.games import GAMES, SAMPLES
from manager.rulebooks.files import read_document
from manager.rulebooks.shipped import TALLOWMERE
from tests.fuzz.at_random import stand_ins
from tests.fuzz.at_random.visit import SITUATIONS, Visit
from tests.support.doings import seeded_ids
from tests.support.lengths import is_long
from ui.crashes import log_path
from ui.desktop import preferences

SEED = os.environ.get("GRAVEBOOK_SEED", "0")
ACTIONS_IN_A_VIEW = int(os.environ.get("GRAVEBOOK_ACTIONS", "60")) if is_long() else 3
ROOMY_VIEWS = {"Stalking": 12, "Table": 4, "Map": 4, "Rules": 4}
"""These have so much in them that a long run gives them this many times the actions."""
COMMANDS = (
    *[("File", "Import", "Spreadsheet"), ("File", "Import", "Journal"), ("Share", "Merge a copy")] * 3,
    ("File", "Import", "Pasted cells"),
    ("File", "Export", "Spreadsheet"),
    ("File", "Backups"),
    ("Edit", "Go to anything"),
    ("Share", "Keep the page up to date"),
    ("Share", "Copy for chat"),
    ("Share", "A copy for each player"),
    ("Campaign", "Begin the next season"),
)
"""The dialogs that no view opens, which chance alone would seldom reach."""
LONG = [
    *product(SAMPLES, ["sample", "empty"], SITUATIONS[:1]),
    *product(SAMPLES, ["sample"], SITUATIONS[1:]),
    *product(["necropolis"], ["empty"], SITUATIONS[1:]),
]
SHORT = [("necropolis", "sample", "moved away"), ("fallout", "empty", "as usual")]


def _campaign(path, game, contents):
    if contents == "sample":
        return Campaign.sample(path, game)
    return (
        Campaign.create(path, game)
        if game in GAMES
        else Campaign.from_rulebook(path, read_document(TALLOWMERE))
    )


@pytest.fixture
def terminal(capfd):
    """The real standard error, which is still seen if the process is ended."""
    with capfd.disabled():
        descriptor = os.dup(2)
    yield descriptor
    os.close(descriptor)


@pytest.mark.parametrize(("game", "contents", "situation"), LONG if is_long() else SHORT)
def test_nothing_breaks(user, monkeypatch, tmp_path, terminal, game, contents, situation):
    seed = f"{SEED} {game} {contents} {situation}"
    rng, folder, diary = random.Random(seed), tmp_path / "documents", tmp_path / "actions.txt"
    folder.mkdir()
    preferences.remember("folder", str(folder))
    stand_ins.confine(monkeypatch, folder, rng)
    stand_ins.load_the_dice(monkeypatch, seed)
    with seeded_ids(seed), diary.open("w", encoding="utf-8") as pen:
        campaign = _campaign(folder / "Campaign.gravebook", game, contents)
        stand_ins.furnish(folder, campaign, rng)
        visit = Visit(user, campaign.path, situation, rng, pen, terminal)
        visit.catch_errors(monkeypatch)
        print(f"Each action is in {diary}")
        for view in visit.views():
            visit.wander(view, ACTIONS_IN_A_VIEW * (ROOMY_VIEWS.get(view, 1) if is_long() else 1))
        for command in COMMANDS if is_long() else ():
            visit.try_command(command, ACTIONS_IN_A_VIEW)
    assert not visit.errors, visit.errors[0]
    assert not log_path().exists(), log_path().read_text(encoding="utf-8")


def test_the_menus_have_every_command_that_a_long_run_tries(user, sample):
    user.open(sample())
    assert all(user.menu_item(*command).menu() is None for command in COMMANDS)
