import os
import random
import shutil
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from manager import Campaign, Refusal, safety
from manager.basics import platforms
from manager.store.alchemy import lend
from manager.store.connections import connect
from manager.store.models import StepRow
from tests.support.damage import rewrite, scribble, sql

SPOILERS = {
    "is empty": lambda path: path.write_bytes(b""),
    "not a Gravebook": lambda path: path.write_text("name,player\n" * 20),
    "not a Gravebook campaign": lambda path: sql(path, "PRAGMA application_id = 7"),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "is damaged": scribble,
    "damaged": lambda path: sql(path, "UPDATE step SET counter = 'soon' WHERE seq = 3"),
    "newer version": lambda path: sql(path, "PRAGMA user_version = 99"),
    "altered": lambda path: sql(path, "CREATE TRIGGER t AFTER INSERT ON step BEGIN DELETE FROM entry; END"),
}


@pytest.mark.parametrize("message", SPOILERS)
def test_each_kind_of_bad_file_has_its_message_and_is_left_untouched(sample, gravebook, message):
    path = sample().path
    SPOILERS[message](path)
    spoiled = path.read_bytes()
    assert message in gravebook.refused("add", path, "Ash")
    assert message in gravebook.refused("check", path)
    assert path.read_bytes() == spoiled


def test_a_mistyped_name_makes_no_file(gravebook, tmp_path):
    assert "There is no file" in gravebook.refused("show nothing.gravebook")
    assert list(tmp_path.iterdir()) == []


def test_odd_characters_in_a_path_are_literal(tmp_path):
    path = tmp_path / "what%20now #1 ż.gravebook"
    Campaign.create(path, "necropolis").add("Robert'); DROP TABLE step;--")
    assert Campaign.open(path).report()["characters"][0]["name"] == "Robert'); DROP TABLE step;--"
    assert list(tmp_path.iterdir()) == [path]


def test_an_id_cannot_steer_where_backups_go(sample, home):
    path = sample().path
    rewrite(path, "UPDATE campaign SET id = '../../elsewhere'")
    Campaign.open(path).add("Ash")
    assert [backup.parent.parent for backup in home.parent.glob(f"{home.name}/**/*.gravebook")] == [
        home / "backups"
    ]


@pytest.mark.parametrize("what", ["file", "folder"])
def test_a_read_only_campaign_is_shown_and_printed_and_not_changed(gravebook, tmp_path, what):
    if what == "folder" and not platforms.current().folders_can_be_read_only:
        pytest.skip("Windows writes to a folder that is marked read-only")
    (tmp_path / "shelf").mkdir()
    path = Campaign.sample(tmp_path / "shelf" / "c.gravebook", "necropolis").path
    (path if what == "file" else path.parent).chmod(stat.S_IRUSR | stat.S_IXUSR)
    assert "read-only" in gravebook.refused("add", path, "Ash")
    assert "Old Tobias" in gravebook("show", path)
    gravebook("print", path, "sheets", "-o", "sheets.pdf")
    if what == "folder":
        assert "read-only" in gravebook.refused("new shelf/d.gravebook --system necropolis")
    path.parent.chmod(stat.S_IRWXU)


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on file size")
def test_a_full_disk_loses_nothing(sample):
    campaign = sample()
    campaign.add("Ash")
    before = campaign.report()
    size = campaign.path.stat().st_size
    script = f"from resource import *; setrlimit(RLIMIT_FSIZE, ({size}, {size})); import ui.__main__ as m"
    command = [
        sys.executable,
        "-B",
        "-c",
        f"{script}; exit(m.main())",
        "add",
        campaign.path,
        "Birch",
        "notes=" + "x" * 40_000,
    ]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert (ran.returncode, "the disk is full" in ran.stderr) == (1, True), ran.stderr
    assert Campaign.open(campaign.path).report() == before


def test_check_finds_an_entry_that_cannot_be_read(sample, gravebook):
    path = sample().path
    assert "is sound" in gravebook("check", path)
    sql(path, "UPDATE entry SET payload = '{' WHERE step = 9")
    assert "1 entry and 0 pictures cannot be read" in gravebook.refused("check", path)


def test_the_migrations_make_the_declared_tables(new_campaign):
    with closing(connect(new_campaign().path)) as plain:
        connection = lend(plain)
        assert compare_metadata(MigrationContext.configure(connection), StepRow.metadata) == []


def test_moves_from_a_newer_version_are_no_damage_and_stay_in_their_game(sample, gravebook, tmp_path):
    path = sample().path
    rewrite(path, "UPDATE entry SET version = 9 WHERE scope IS NOT NULL")
    assert "from a newer version" in gravebook("check", path)
    safety.save_copy(Campaign.open(path), tmp_path / "copy")
    copy = Campaign.open(tmp_path / "copy")
    assert (copy.state.held, copy.whole_steps()) == ((), Campaign.open(path).whole_steps())


def test_a_merge_cannot_number_steps_past_what_can_be_read(sample, gravebook, tmp_path):
    path = sample().path
    Campaign.open(shutil.copy(path, tmp_path / "other")).add("Ash")
    rewrite(tmp_path / "other", f"UPDATE step SET counter = {2**62 - 1} WHERE label = 'Recruited Ash'")
    assert "impossibly high" in gravebook.refused("merge", path, "other")


def test_a_journal_with_damaged_moves_imports_as_it_reopens(sample, new_campaign, gravebook):
    path, target = sample().path, new_campaign().path
    rewrite(path, "UPDATE entry SET payload = '{' WHERE scope IS NOT NULL")
    gravebook("export", path, "journal", "-o", "journal.json")
    assert "held" not in gravebook("import", target, "journal.json")
    (listed,) = Campaign.open(target).report()["held"]
    assert "moves made at the table or in a hunt" in listed


def test_check_finds_every_flipped_bit_that_changes_the_campaign(sample, tmp_path):
    def contents(campaign):
        return campaign.id, campaign.state.report(), campaign.whole_steps()

    original = sample()
    data, expected, rng = original.path.read_bytes(), contents(original), random.Random(15)
    used = [place for place, byte in enumerate(data) if byte]
    path, found = tmp_path / "flipped.gravebook", 0
    for place in rng.sample(used, 200):
        path.write_bytes(data[:place] + bytes([data[place] ^ 1 << rng.randrange(8)]) + data[place + 1 :])
        try:
            campaign = Campaign.open(path)
            safety.check(campaign)
        except Refusal:
            found += 1
        else:
            assert contents(campaign) == expected, place
    # The other flips fell on free space, of which there is more or less with each build of SQLite.
    assert found > 100


def test_a_changed_letter_is_damage_and_is_neither_backed_up_nor_merged(sample, gravebook, tmp_path):
    campaign = sample()
    other = Path(shutil.copy(campaign.path, tmp_path / "other.gravebook"))
    other.write_bytes(other.read_bytes().replace(b'"name":"The Kid"', b'"name":"The Kit"'))
    for command in (("check", other), ("add", other, "Ash"), ("merge", campaign.path, other)):
        assert "has changed 1 saved step" in gravebook.refused(*command)
    assert campaign.backups.all() == []


def test_a_commit_waits_for_the_disk(new_campaign):
    with closing(connect(new_campaign().path)) as connection:
        settings = [
            connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")
        ]
    extra = 3
    assert settings == [extra, True]


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on file size")
def test_a_full_disk_in_a_workbook_export_is_a_plain_refusal(sample, tmp_path):
    script = "from resource import *; setrlimit(RLIMIT_FSIZE, (2000, 2000)); import ui.__main__ as m"
    arguments = ["export", sample().path, "workbook", "-o", tmp_path / "all.xlsx"]
    command = [sys.executable, "-B", "-c", f"{script}; exit(m.main())", *arguments]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (1, f"Cannot write {tmp_path / 'all.xlsx'}: the disk is full.\n")


@pytest.mark.parametrize("label", ["x'ff00ff'", "CAST(x'ff' AS TEXT)"])
def test_a_step_whose_label_is_not_text_is_damage(new_campaign, label):
    path = new_campaign().path
    sql(path, f"UPDATE step SET label = {label}")
    with pytest.raises(Refusal, match="damaged"):
        Campaign.open(path)


@pytest.mark.parametrize(
    "label", ['["a", 1]', "null", "12", 'A "b" \\u0041 \\', "Łucja 🧟\u2028\t\n", "a\0b"]
)
def test_a_steps_label_is_read_letter_for_letter(new_campaign, label):
    path = new_campaign().path
    rewrite(path, f"UPDATE step SET label = CAST(x'{label.encode().hex()}' AS TEXT) WHERE counter = 1")
    assert Campaign.open(path).journal.steps[0].label == label
