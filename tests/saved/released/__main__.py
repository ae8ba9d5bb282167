"""Writes format-1/edges and format-1/copies. It runs against commit 0c530e8, and against no other.

Check that commit out, copy tests/saved over its own, and run `python -m tests.saved.released FOLDER` there.
It is kept to say what the files hold. They are never written again.
"""

import json
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from manager import Campaign
from tests.saved.released import copies, fallout, necropolis, nomicnecron, wdf
from tests.saved.released.steps import together
from tests.saved.standing import changes, standing

STEPS = {
    "necropolis": necropolis.steps,
    "wdf": wdf.steps,
    "fallout": fallout.steps,
    "nomicnecron": nomicnecron.steps,
}


def make_edges(game, path, scratch):
    campaign = Campaign.create(path, game, "Edges")
    for label, *intents in STEPS[game](campaign):
        campaign.apply(together(label, intents))
    campaign = Campaign.open(shutil.copy(path, scratch))
    stands, undone = standing(campaign), []
    record = {"stands": stands, "undone": undone}
    while label := campaign.undo():
        before, stands = stands, standing(campaign)
        undone.append({"step": label, "changes": list(changes(before, stands))})
    write(path.with_suffix(".json"), record, {"stands": 2, "undone": 3})


def write(path, record, depths):
    parts = (f"{json.dumps(key)}: {_laid_out(value, depths[key])}" for key, value in record.items())
    path.write_text("{\n" + ",\n".join(parts) + "\n}\n", "utf-8")


def _laid_out(value, depth):
    """JSON with a line for each thing at this depth, such as a character."""
    if depth and value and isinstance(value, dict):
        lines = (f"{json.dumps(key)}: {_laid_out(each, depth - 1)}" for key, each in value.items())
        return "{\n" + ",\n".join(lines) + "\n}"
    if depth and value and isinstance(value, list):
        return "[\n" + ",\n".join(_laid_out(each, depth - 1) for each in value) + "\n]"
    return json.dumps(value)


def main(folder):
    (folder / "edges").mkdir()
    with TemporaryDirectory() as scratch:
        os.environ["GRAVEBOOK_HOME"] = scratch
        for game in STEPS:
            make_edges(game, folder / "edges" / f"{game}.gravebook", Path(scratch))
            record = copies.make(game, folder / "copies" / game, Path(scratch))
            write(folder / "copies" / game / "merged.json", record, dict.fromkeys(record, 1) | {"stands": 2})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
