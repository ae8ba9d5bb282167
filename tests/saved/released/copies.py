"""A GM's file, a players' copy with a player's changes, and the journal of the GM's other computer."""

import shutil

from manager import Campaign
from manager.systems.necropolis.stalking.catalogue import sample_plan
from tests.saved.merging import MERGES, merged
from tests.saved.standing import changes, standing
from ui.cli.app import run

_SCORES = {"attack": 3, "intelligence": 2, "hits": 4, "armour": 1, "defence": 2}
_COLUMNS = {
    "necropolis": {"games_survived": 2},
    "wdf": {"class": "techno-sage", "xp": 95, **_SCORES},
    "fallout": {"endurance": 6},
    "nomicnecron": {"mana": 20, "location": "library"},
}
_PICKS = {"necropolis": "Hardened", "wdf": "Hot Wire"}


def make(game, folder, scratch):
    """Gives how the GM's file stands, and what each merge changes in that."""
    folder.mkdir(parents=True)
    gm = Campaign.create(folder / "gm.gravebook", game, "Shared")
    for name in ("Ada", "Bram"):
        gm.add(name, **_COLUMNS[game])
    if game == "necropolis":
        gm.apply(sample_plan())
    if game == "nomicnecron":
        _run("act", gm.path, "travel", "who=Bram", "location=cellar", "--at", "2024-01-01T10:00")
    _run("export", gm.path, "players", "-o", folder / "players.gravebook")

    players = Campaign.open(folder / "players.gravebook")
    laptop = Campaign.open(shutil.copy(gm.path, scratch / f"laptop-{game}.gravebook"))
    for campaign, newcomer, action in ((players, "Cleo", "study"), (laptop, "Dov", "hourglass")):
        _play(campaign, game, action)
        campaign.add(newcomer, **_COLUMNS[game])
        campaign.edit("Ada", equipment=f"A lamp from {newcomer}: Łódź, 東京")
        campaign.edit("Ada", crew="Undone")
        campaign.undo()
    _run("export", laptop.path, "journal", "-o", folder / "journal.json")

    before, record = standing(gm), {}
    for number, name in enumerate(MERGES):
        (copy := scratch / f"{game}-{number}").mkdir()
        record[name] = list(changes(before, standing(merged(name, folder, copy))))
    return {"stands": before, **record}


def _play(campaign, game, action):
    if game == "nomicnecron":
        inputs = ["who=Ada"] if action == "study" else []
        _run("act", campaign.path, action, *inputs, "--at", "2024-01-02T10:00")
    else:
        campaign.record_game({"Ada": "survived"}, title="The Mill")
    if game in _PICKS:
        campaign.pick("Ada", _PICKS[game])


def _run(*arguments):
    assert run(list(map(str, arguments))) == 0
