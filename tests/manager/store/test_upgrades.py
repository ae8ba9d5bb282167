"""A file in an older format is read as it stands, and upgraded by its first change."""

import json
import shutil

import pytest

from manager import Campaign, Refusal, safety
from manager.games import GAMES
from manager.journal import entries
from manager.store import header, schema
from tests.saved.next_format import next_format
from tests.support.damage import add_step, format_of, old_campaign

NOTICE = "Your players will need Gravebook 0.2 or later"


@pytest.fixture
def old(tmp_path):
    return old_campaign(tmp_path)


@pytest.mark.parametrize(
    "command",
    [
        "show {}",
        "show {} --json --after 2",
        "log {}",
        "check {}",
        "rule {}",
        "backups {}",
        "print {} sheets -o out.pdf",
        "export {} workbook -o out.xlsx",
        "export {} journal -o out.json",
        "export {} players -o out.gravebook",
        "restore {} -o out.gravebook",
        "rule {} hotwire=one-roll --dry-run",
        "rename {} Saved",
    ],
)
def test_looking_changes_nothing(old, gravebook, home, command):
    before = old.read_bytes(), old.stat().st_mtime_ns
    gravebook(command.format(old.name))
    assert (old.read_bytes(), old.stat().st_mtime_ns) == before
    assert not (home / "backups").exists()


def test_a_refused_change_does_not_upgrade(old, gravebook):
    before = old.read_bytes()
    gravebook.refused("pick", old, "Nobody", "Dodge")
    assert (old.read_bytes(), Campaign.open(old).backups.all()) == (before, [])


def test_a_read_only_file_is_shown(old, gravebook):
    old.chmod(0o444)
    assert "Saved" in gravebook("show", old)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("command", ["rename {} Later", "undo {}", "redo {}"])
def test_the_first_change_backs_up_upgrades_and_says_so(game, command, gravebook, tmp_path):
    path = old_campaign(tmp_path, game)
    steps = Campaign.open(path).whole_steps()
    assert NOTICE in gravebook.run(command.format(path.name)).err
    upgraded = Campaign.open(path)
    (backup,) = upgraded.backups.all()
    assert (backup.occasion, format_of(backup.path), format_of(path)) == ("upgrade", 1, 2)
    assert upgraded.whole_steps()[:-1] == Campaign.open(backup.path).whole_steps() == steps
    assert safety.check(upgraded).endswith(("games.", "Necromancers."))
    assert gravebook.run("rename", path, "Later still").err == ""


def test_backups_are_listed_restored_and_rescued_from_without_being_upgraded(old, gravebook, home, tmp_path):
    campaign = Campaign.open(old)
    campaign.add("Newcomer")
    (backup,) = campaign.backups.all()
    before = backup.path.read_bytes()
    assert "before an upgrade" in gravebook("backups", old)
    gravebook("restore", backup.path, "-o", "restored.gravebook")
    old.unlink()
    safety.save_copy(campaign, tmp_path / "rescued.gravebook")
    assert (backup.path.read_bytes(), format_of("restored.gravebook")) == (before, 1)
    assert list(home.glob("backups/*/*")) == [backup.path]


def test_the_other_copy_in_a_merge_is_only_read(old, gravebook, tmp_path):
    ours = Campaign.open(shutil.copy(old, tmp_path / "ours.gravebook"))
    ours.add("Newcomer")
    before = old.read_bytes()
    gravebook("merge", ours.path, old)
    assert (old.read_bytes(), len(ours.backups.all())) == (before, 1)


def test_without_a_backup_there_is_no_upgrade(old, gravebook, home):
    (home / "backups").write_text("A file is in the way.")
    before = old.read_bytes()
    assert "needs a backup before it is upgraded" in gravebook.refused("add", old, "Newcomer")
    assert old.read_bytes() == before


def test_an_open_campaign_goes_on_after_another_has_upgraded_its_file(old):
    first, second = Campaign.open(old), Campaign.open(old)
    first.add("Newcomer")
    second.add("Latecomer")
    assert first.report() == second.report()
    assert (bool(first.upgrade_notice), bool(second.upgrade_notice)) == (True, False)


def test_the_format_1_release_would_refuse_an_upgraded_file_as_newer(old, monkeypatch):
    Campaign.open(old).add("Newcomer")
    monkeypatch.setattr(header, "FORMAT_VERSION", 1)
    with pytest.raises(Refusal, match="saved by a newer version"):
        Campaign.open(old)


@pytest.fixture
def later_release(monkeypatch, tmp_path):
    def install(**script):
        monkeypatch.setattr(schema, "SCRIPTS", next_format(tmp_path, **script))
        monkeypatch.setattr(header, "FORMAT_VERSION", header.FORMAT_VERSION + 1)

    return install


@pytest.mark.parametrize("default", ["'calm'", "sa.text('-1')", "sa.false()"])
def test_a_migration_can_add_a_column_with_a_default(old, later_release, default):
    later_release(default=default)
    campaign = Campaign.open(old)
    campaign.add("Newcomer")
    assert (Campaign.open(old).report(), format_of(old)) == (campaign.report(), 3)
    assert "is sound" in safety.check(campaign)


@pytest.mark.parametrize(
    "script", [{"then": "op.execute('DELETE FROM step')"}, {"default": "sa.text('(1 + random())')"}]
)
def test_a_migration_that_would_spoil_the_file_rolls_back_whole(old, later_release, script):
    before = old.read_bytes()
    later_release(**script)
    campaign = Campaign.open(old)
    with pytest.raises(Refusal, match="could not be upgraded, and is as it was"):
        campaign.add("Newcomer")
    assert (old.read_bytes(), campaign.upgrade_notice) == (before, "")
    assert [backup.occasion for backup in campaign.backups.all()] == ["upgrade"]


def test_an_old_payload_is_upgraded_step_by_step_as_it_is_read(
    new_campaign, gravebook, monkeypatch, tmp_path
):
    path = new_campaign().path
    add_step(path, "campaign-renamed", {"words": ["Dead", "Water"]})
    before = path.read_bytes()
    upgrades = (lambda old: {"title": " ".join(old["words"])}, lambda old: {"name": old["title"]})
    monkeypatch.setattr(entries.CampaignRenamed, "UPGRADES", upgrades)
    assert (Campaign.open(path).report()["name"], path.read_bytes()) == ("Dead Water", before)

    # The campaign's first step has a version 1 that lacks `words`: that is damage, and no error.
    assert len(Campaign.open(path).report()["held"]) == 1
    gravebook("export", path, "journal", "-o", "journal.json")
    written = json.loads((tmp_path / "journal.json").read_text())["steps"][-1]["entries"]
    assert written == [{"kind": "campaign-renamed", "version": 3, "data": {"name": "Dead Water"}}]
