"""Campaigns that a release left on both sides of every threshold show exactly what they showed then."""

import json
import shutil
from pathlib import Path

import pytest

from manager import Campaign
from tests.saved.comparing import differences
from tests.saved.standing import MAY_GROW, changed, standing

EDGES = sorted(Path(__file__).parent.glob("format-*/edges/*.gravebook"))


@pytest.mark.parametrize("saved", EDGES, ids=lambda path: f"{path.parents[1].name}-{path.stem}")
def test_a_campaign_on_the_edges_stands_as_it_stood_after_every_step(saved, tmp_path):
    campaign = Campaign.open(shutil.copy(saved, tmp_path))
    record = json.loads(saved.with_suffix(".json").read_text("utf-8"))
    expected = record["stands"]
    assert list(differences(expected, standing(campaign), MAY_GROW)) == []
    for undone in record["undone"]:
        assert campaign.undo() == undone["step"]
        expected = changed(expected, undone["changes"])
        assert list(differences(expected, standing(campaign), MAY_GROW)) == [], f"before {undone['step']!r}"
    assert campaign.undo() is None
