import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from manager import Campaign, Refusal, safety
from manager.store.backups import Backup, surplus
from tests.support.damage import scribble

NOW = datetime(2026, 12, 25, 12, tzinfo=UTC)


def test_the_days_first_change_is_preceded_by_one_backup(sample, gravebook):
    campaign = sample()
    before = campaign.report()
    campaign.add("Ash")
    campaign.add("Birch")
    (backup,) = campaign.backups.all()
    assert "7 characters, 9 games" in gravebook("backups", campaign.path)
    gravebook("restore", backup.path, "-o", "again.gravebook")
    assert Campaign.open("again.gravebook").report() == before
    assert "never overwritten" in gravebook.refused("restore", backup.path, "-o", campaign.path)


def test_an_import_is_preceded_by_a_backup(sample, gravebook, tmp_path):
    campaign = sample()
    (tmp_path / "roster.csv").write_text("name\nAsh\n")
    gravebook("import", campaign.path, "roster.csv")
    assert [backup.occasion for backup in campaign.backups.all()] == ["import"]


def test_a_year_of_backups_thins_to_days_weeks_and_months():
    backups = []
    for hours in range(365 * 24, -1, -8):
        backups.insert(0, Backup(NOW - timedelta(hours=hours), "closing", Path(str(hours))))
        for backup in surplus(backups, lambda backup: True):
            backups.remove(backup)
    ages = [(NOW - backup.taken).days for backup in backups]
    assert len(backups) < 32
    assert set(range(6)) <= set(ages)
    assert (
        len({backup.taken.isocalendar()[:2] for backup in backups if NOW - backup.taken < timedelta(weeks=8)})
        >= 8
    )
    assert len({(backup.taken.year, backup.taken.month) for backup in backups}) == 13


def test_a_rotten_backup_never_pushes_out_a_good_one(sample):
    backups = sample().backups
    good = backups.make("day", NOW)
    for minutes in range(1, 9):
        scribble(backups.make("closing", NOW + timedelta(minutes=minutes)).path)
    assert backups.latest_sound() == good


def test_a_damaged_campaign_is_not_backed_up_and_offers_its_backup(sample, gravebook):
    campaign = sample()
    good = campaign.backups.make("day")
    scribble(campaign.path)
    with pytest.raises(Refusal, match="damaged"):
        campaign.backups.make("closing")
    assert campaign.backups.all() == [good]
    assert str(good.path) in gravebook.refused("show", campaign.path)
    assert str(good.path) in gravebook("backups", campaign.path)


def test_a_moved_campaign_keeps_its_backups(sample, tmp_path):
    campaign = sample()
    made = campaign.backups.make("day")
    assert Campaign.open(campaign.path.rename(tmp_path / "moved.gravebook")).backups.all() == [made]


def test_a_campaign_deleted_while_open_is_saved_whole(sample, tmp_path):
    campaign = sample()
    campaign.add("Ash")
    steps, report = campaign.whole_steps(), campaign.report()
    campaign.path.unlink()
    with pytest.raises(Refusal, match="moved or deleted"):
        campaign.add("Birch")
    assert safety.save_copy(campaign, tmp_path / "rescued.gravebook") == ""
    rescued = Campaign.open(tmp_path / "rescued.gravebook")
    assert (rescued.whole_steps(), rescued.report()) == (steps, report)


def test_an_older_copy_in_the_files_place_is_noticed(sample):
    campaign = sample()
    older = campaign.path.read_bytes()
    campaign.add("Ash")
    campaign.path.write_bytes(older)
    with pytest.raises(Refusal, match="replaced by another file"):
        campaign.add("Birch")
    assert campaign.state.character("Ash")


def test_a_copy_never_borrows_from_another_copys_backups(sample, gravebook, tmp_path):
    campaign = sample()
    gravebook("export", campaign.path, "players", "-o", "players.gravebook")
    players = Campaign.open("players.gravebook")
    players.backups.make("day")
    campaign.backups.make("day")
    assert [backup.elsewhere for backup in campaign.backups.all()] == [False, True]
    for name, original in (("a", campaign), ("b", players)):
        safety.save_copy(original, tmp_path / name)
        assert Campaign.open(tmp_path / name).whole_steps() == original.whole_steps()


def test_a_restored_file_is_not_ruined_by_a_dead_files_journal(sample, gravebook):
    campaign = sample()
    backup = campaign.backups.make("day")
    campaign.add("Ash", notes="x" * 40_000)
    journal = Path(f"{campaign.path}-journal")
    with closing(sqlite3.connect(campaign.path)) as writer:
        writer.executescript("PRAGMA cache_size = 1; BEGIN; UPDATE entry SET payload = payload || payload")
        hot = journal.read_bytes()
    campaign.path.unlink()
    journal.write_bytes(hot)
    gravebook("restore", backup.path, "-o", campaign.path)
    assert "7 characters" in gravebook("check", campaign.path)


@pytest.mark.parametrize("years", [10, -10])
def test_backups_are_ordered_by_what_they_hold_whatever_the_clock_said(sample, years):
    campaign = sample()
    now = datetime.now(UTC)
    campaign.backups.make("day", now)
    for number in range(14):
        campaign.add(f"Newcomer {number}")
        clock = now + timedelta(days=365 * years) if number < 7 else now
        made = campaign.backups.make("closing", clock + timedelta(minutes=number + 1))
        assert campaign.backups.latest_sound() == made
    rosters = [len(Campaign.open(backup.path).state.characters) for backup in campaign.backups.all()]
    assert rosters[:5] == [21, 20, 19, 18, 17]
    assert rosters == sorted(rosters, reverse=True)


def test_a_backup_from_the_future_is_not_taken_for_an_up_to_date_one(sample):
    campaign = sample()
    campaign.backups.make("day", datetime.now(UTC) + timedelta(days=900))
    assert campaign.backups.up_to_date()
    campaign.add("Ash")
    assert not campaign.backups.up_to_date()
    assert campaign.backups.has_today()


def test_work_since_a_restore_comes_before_the_longer_history_that_it_left(sample):
    campaign = sample()
    restored = campaign.path.read_bytes()
    for name in ("Ash", "Birch", "Cedar"):
        campaign.add(name)
    campaign.backups.make("closing")
    campaign.path.write_bytes(restored)
    Campaign.open(campaign.path).add("Dogwood")
    assert campaign.backups.make("closing") == campaign.backups.latest_sound()
