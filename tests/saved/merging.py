"""The ways in which a release's copies of one campaign are brought together, all through public doors."""

import shutil

from manager import Campaign
from ui.cli.app import run

MERGES = {
    "the players’ copy": ("gm", "merge", "players.gravebook"),
    "the journal, merged": ("gm", "merge", "journal.json"),
    "the journal, imported": ("gm", "import", "journal.json"),
    "the players’ copy, after a change": ("changed", "merge", "players.gravebook"),
    "the journal, imported after a change": ("changed", "import", "journal.json"),
    "the journal, into an empty campaign": ("empty", "import", "journal.json"),
    "the changed file, into the players’ copy": ("players", "merge", "changed.gravebook"),
}


def merged(name, saved, folder):
    """The campaign after this merge, made from copies of the saved files in an empty folder."""
    into, command, other = MERGES[name]
    shutil.copytree(saved, folder, dirs_exist_ok=True)
    if into == "empty":
        Campaign.create(folder / "empty.gravebook", saved.name)
    if into == "changed" or other == "changed.gravebook":
        changed = Campaign.open(shutil.copy(folder / "gm.gravebook", folder / "changed.gravebook"))
        changed.edit("Bram", notes="Written since the copies were made.")
    path = folder / f"{into}.gravebook"
    assert run([command, str(path), str(folder / other)]) == 0
    return Campaign.open(path)
