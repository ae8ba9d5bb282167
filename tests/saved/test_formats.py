"""Campaigns saved by every release keep opening, whole."""

import json
import shutil
from pathlib import Path

import pytest

from manager import Campaign, safety
from manager.games import GAMES
from manager.journal.entries import RULE_CHANGED
from manager.rules.rulebook.storage import RULEBOOK_EVENT_KEYS
from manager.sharing.journal_json import export_journal
from manager.store.header import FORMAT_VERSION
from tests.saved.comparing import differences
from tests.saved.shown import MAY_GROW, shown

HERE = Path(__file__).parent
SAVED = sorted(HERE.glob("format-*/*.gravebook"))


@pytest.mark.parametrize("saved", SAVED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_saved_campaign_shows_what_it_showed(saved, tmp_path):
    campaign = Campaign.open(shutil.copy(saved, tmp_path))
    expected = json.loads(saved.with_suffix(".json").read_text("utf-8"))
    assert list(differences(expected, shown(campaign), MAY_GROW)) == []
    assert "newer version" not in safety.check(campaign)
    assert campaign.redo() == "Renamed the campaign to Undone"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("folder", sorted(HERE.glob("format-*")), ids=lambda folder: folder.name)
def test_each_format_has_a_file_of_each_game_with_every_kind_that_it_had(folder, game, tmp_path):
    kinds = json.loads((folder / "kinds.json").read_text("utf-8"))[game]
    campaign = Campaign.open(shutil.copy(folder / f"{game}.gravebook", tmp_path))
    assert {entry.KIND for step in campaign.whole_steps() for entry in step.entries} == set(kinds["entries"])
    assert {event.kind for event in campaign.state.ledger.events.values()} >= set(kinds["events"])


@pytest.mark.parametrize("name", ["own-game", "necropolis-with-a-rulebook"])
def test_the_files_with_a_rulebook_have_each_of_its_events(name):
    events = json.loads((HERE / "format-2" / f"{name}.json").read_text("utf-8"))["events"]
    assert {kind for kind, _, _ in events} >= {*RULEBOOK_EVENT_KEYS, RULE_CHANGED}


def test_a_journal_has_its_files_format_so_that_an_older_release_refuses_it(tmp_path):
    campaign = Campaign.open(shutil.copy(HERE / "format-1" / "necropolis.gravebook", tmp_path))

    def version():
        export_journal(campaign, tmp_path / "journal.json")
        return json.loads((tmp_path / "journal.json").read_text("utf-8"))["version"]

    assert version() == 1
    campaign.add("Newcomer")
    assert version() == FORMAT_VERSION > 1
