"""Campaigns saved by every release keep opening, whole."""

import json
import shutil
from pathlib import Path

import pytest

from manager import Campaign, safety
from manager.core.entries import KINDS
from manager.store.header import FORMAT_VERSION
from manager.systems import GAMES
from tests.saved.shown import shown

HERE = Path(__file__).parent
SAVED = sorted(HERE.glob("format-*/*.gravebook"))


def as_far_as(expected, found):
    """A later release may show more keys than were saved, and never other values."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: as_far_as(expected[key], found[key]) for key in expected if key in found}
    if isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        return list(map(as_far_as, expected, found))
    return found


@pytest.mark.parametrize("saved", SAVED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_saved_campaign_shows_what_it_showed(saved, tmp_path):
    campaign = Campaign.open(shutil.copy(saved, tmp_path))
    expected = json.loads(saved.with_suffix(".json").read_text())
    assert as_far_as(expected, shown(campaign)) == expected
    assert "newer version" not in safety.check(campaign)
    assert campaign.redo() == "Renamed the campaign to Undone"


def test_the_current_format_has_a_file_of_each_game_with_every_kind_of_entry(tmp_path):
    for game in GAMES:
        campaign = Campaign.open(
            shutil.copy(HERE / f"format-{FORMAT_VERSION}" / f"{game}.gravebook", tmp_path)
        )
        kinds = {entry.KIND for step in campaign.whole_steps() for entry in step.entries}
        unused = () if campaign.state.system.plays_games else ("game-", "item-", "move-")
        assert kinds == {kind for kind in KINDS if not kind.startswith(unused)}, game
        events = {event.kind for event in campaign.state.ledger.events.values()}
        assert {kind.key for kind in campaign.state.system.event_kinds if not kind.bookkeeping} <= events | {
            "status"
        }
