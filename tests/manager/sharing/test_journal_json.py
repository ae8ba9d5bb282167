import json
from pathlib import Path

import pytest

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.journal.entries import KINDS, Unreadable
from manager.journal.steps import Change
from manager.sharing.journal_json import export_journal, read_journal
from manager.sharing.merge.merging import import_journal


@pytest.fixture
def exported(sample, tmp_path):
    source, path = sample(), tmp_path / "journal.json"
    source.add("Zoë 李")
    export_journal(source, path)
    return source, path


def take(campaign, path):
    return campaign.apply(import_journal(campaign, path))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_import_is_one_undo_however_the_file_was_saved(exported, new_campaign, encoding):
    (source, path), target = exported, new_campaign()
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    target.rule("sprint", _other_choice(target, "sprint"))
    empty = target.report()
    take(target, path)
    assert (target.report(), target.state.book) == (source.report(), source.state.book)
    target.undo()
    assert target.report() == empty
    take(target, path)
    assert target.report() == source.report()


def _other_choice(campaign, key):
    return next(ruling for ruling in campaign.state.system.rulings if ruling.key == key).options[1].key


def test_entries_of_a_newer_version_are_exported_whole_and_not_imported(exported, new_campaign):
    (source, path), target = exported, new_campaign()
    future = Unreadable(kind="omen-read", version=3, payload='{"sign": "crows"}', secret=True)
    source.apply(lambda state: Change("Read an omen", (future,)))
    export_journal(source, path)
    assert read_journal(path).state.ledger.unreadable == [future]
    with pytest.raises(Refusal, match=r"newer version of Gravebook.*omen-read"):
        take(target, path)


def test_it_needs_an_empty_campaign_of_the_same_game(exported, new_campaign):
    _, path = exported
    with pytest.raises(Refusal, match="for Necropolis, and this one is for When Darkness Falls"):
        take(new_campaign("wdf", "Other"), path)
    busy = new_campaign()
    busy.add("Bo")
    with pytest.raises(Refusal, match="only into an empty campaign"):
        take(busy, path)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda d: d.update(format="other"), "not a Gravebook journal"),
        (lambda d: d.update(version=3), "newer Gravebook"),
        (lambda d: d["steps"][2].update(counter="3"), r"steps\[2\]\.counter"),
        (lambda d: d["steps"].append(d["steps"][0]), "two steps have the id"),
        (lambda d: d["steps"][0]["entries"][0]["data"].clear(), "entry of step 1, name: field required"),
        (lambda d: d["pictures"].update({"0" * 64: "AAAA"}), "does not match its digest"),
    ],
)
def test_damage_is_named(exported, new_campaign, damage, cause):
    (_, path), target = exported, new_campaign()
    document = json.loads(path.read_bytes())
    damage(document)
    path.write_text(json.dumps(document))
    with pytest.raises(Refusal, match=cause):
        take(target, path)
    assert target.journal.undoable is None


def test_a_file_cut_short_or_past_the_limit(exported, new_campaign, monkeypatch):
    (_, path), target = exported, new_campaign()
    path.write_bytes(path.read_bytes()[:500])
    with pytest.raises(Refusal, match="cut short"):
        take(target, path)
    monkeypatch.setattr(limits, "JOURNAL_BYTES", 100)
    with pytest.raises(Refusal, match="larger than the limit"):
        take(target, path)


def test_the_manual_describes_the_format(new_campaign, tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "developing" / "file-format.md").read_text("utf-8")
    target = new_campaign()
    assert all(f"`{kind}`" in page for kind in KINDS)
    (tmp_path / "example.json").write_text(page.split("```json")[1].split("```")[0])
    take(target, tmp_path / "example.json")
    assert (target.state.name, target.report()["characters"][0]["name"]) == ("Dead Water", "The Kid")


def test_a_time_in_another_zone_is_the_same_time(exported, new_campaign):
    (_, path), target = exported, new_campaign()
    document = json.loads(path.read_text("utf-8"))
    document["steps"][-1]["at"] = "2026-11-14 23:30:00+05:30"
    path.write_text(json.dumps(document))
    take(target, path)
    assert target.journal.by_id[document["steps"][-1]["id"]].at == "2026-11-14T18:00:00Z"
