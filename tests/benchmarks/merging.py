"""The merging budgets, in processor time."""

import gc
import random
import shutil
import time
from datetime import date, timedelta

from manager.campaign import Campaign
from manager.sharing.merge.conflicts import Keep, preferring
from manager.sharing.merge.merging import Merge, read_copy
from manager.sharing.players import export_players
from tests.benchmarks.campaigns import LINE_UP
from tests.benchmarks.measuring import Row
from tests.support.spreadsheets import bring

ROUNDS = 5
GAMES = 150


def budgets(campaigns):
    folder, large = campaigns.folder, campaigns.path("large")
    players, moved_on = folder / "players.gravebook", shutil.copy(large, folder / "moved on.gravebook")
    export_players(Campaign.open(large), players)
    Campaign.open(players).edit("Survivor 5", notes="Back from the marsh.")
    for name in ("Survivor 6", "Survivor 7"):
        Campaign.open(moved_on).edit(name, notes="Written since the copy was made.")
    short, long = (_imported_twice(folder, games) for games in (GAMES, 4 * GAMES))
    pairs = (large, players), (moved_on, players), short, long
    # They take turns, and each counts its best, since noise only ever adds.
    rounds = [[_merge(*pair, folder) for pair in pairs] for _ in range(ROUNDS)]
    (opening, one), (_, crossed), (_, few), (_, many) = (
        map(min, zip(*times, strict=True)) for times in zip(*rounds, strict=True)
    )
    return (
        Row("Merging one step, large", one, "opening it", opening, 3),
        Row("The same, after two steps of the GM’s", crossed, "opening it", opening, 3),
        Row(f"Merging one log imported twice, {4 * GAMES} games", many, f"{GAMES} games", few, 5),
    )


def _merge(ours, theirs, folder):
    """Milliseconds to open a spare of ours, and then from reading theirs to the saved merge."""
    spare = shutil.copy(ours, folder / "spare.gravebook")
    shutil.rmtree(folder / "backups", ignore_errors=True)
    gc.collect()
    began = time.process_time()
    campaign = Campaign.open(spare)
    opened = time.process_time()
    merge = Merge(campaign, read_copy(theirs, beside=campaign))
    merge.review.work_out()
    assert campaign.apply(merge.plan(preferring(Keep.OURS)).intent).change
    return (opened - began) * 1000, (time.process_time() - opened) * 1000


def _imported_twice(folder, games):
    """Two copies of a roster of 40, each of which has imported the same log."""
    rng, names = random.Random(games), [f"Survivor {number}" for number in range(40)]
    lines = ["game,title,date,character,outcome"]
    for game in range(1, games + 1):
        day = date(2020, 1, 1) + timedelta(game)
        lines += [f"{game},Night {game},{day},{name},survived" for name in rng.sample(names, LINE_UP)]
    ours = Campaign.create(folder / f"ours {games}.gravebook", "necropolis")
    bring(ours, "\n".join(("name", *names)))
    theirs = Campaign.open(shutil.copy(ours.path, folder / f"theirs {games}.gravebook"))
    for copy in (ours, theirs):
        bring(copy, "\n".join(lines))
        assert len(copy.state.games) == games
    return ours.path, theirs.path
