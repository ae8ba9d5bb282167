"""A later edition changes only the campaigns that move to it. The second editions here are made up."""

import shutil

import pytest

from manager.sharing.journal_json import export_journal
from manager.sharing.merge.merging import import_journal
from tests.support.contract import look_at, look_at_rules

CHANGES = "One number is different."
SECOND = {
    "necropolis": ("slots_per_hardened = 3", "slots_per_hardened = 4"),
    "wdf": ("number = 5, xp = 700", "number = 5, xp = 750"),
    "fallout": ("hit_points = 20", "hit_points = 25"),
    "nomicnecron": ("corpses = 50", "corpses = 60"),
}
SCORES = {"attack": 3, "intelligence": 3, "hits": 3, "armour": 1, "defence": 1}
RECRUITS = {
    "necropolis": {"games_survived": 1, "skills": "Hardened"},
    "wdf": {"class": "chosen", "xp": 720, **SCORES},
}
FIGURES = {
    "necropolis": (lambda report: report["characters"][0]["slots"]["okay"], 6, 7),
    "wdf": (lambda report: report["characters"][0]["level"], 5, 4),
    "fallout": (lambda report: report["characters"][0]["hit_points"], 35, 40),
    "nomicnecron": (lambda report: report["corpses"]["Battlefield"], 50, 60),
}


@pytest.fixture
def release(game, system, tmp_path, monkeypatch):
    """Call it to bring out the second edition."""

    def bring_out():
        editions = system.editions
        folder = shutil.copytree(editions.folder, tmp_path / "rules")
        text = (folder / "edition-1.toml").read_text("utf-8").replace(*SECOND[game])
        (folder / "edition-2.toml").write_text(f'changes = "{CHANGES}"\n{text}', "utf-8")
        monkeypatch.setattr(editions, "folder", folder)
        monkeypatch.setattr(editions, "numbers", ("1", "2"))
        monkeypatch.setattr(editions, "_read", {"1": editions.first})

    return bring_out


@pytest.fixture
def old(game, new_campaign):
    campaign = new_campaign(game, "Old")
    campaign.add("Vera", **RECRUITS.get(game, {}))
    return campaign


def test_an_old_campaign_changes_only_when_it_is_moved(game, old, release, gravebook):
    figure, first, second = FIGURES[game]
    assert "Edition" not in gravebook("rule", old.path)
    release()
    assert CHANGES in gravebook("rule", old.path)
    gravebook("rule", old.path, "edition=2", "--dry-run")
    assert figure(gravebook.json("show", old.path)) == first
    gravebook("rule", old.path, "edition=2")
    assert (figure(old.report()), old.state.house_rules) == (second, ())
    look_at(old.state)
    look_at_rules(old.state)
    assert old.undo() == "Moved to edition 2 of the tables"
    assert figure(old.report()) == first
    assert "Edition" in gravebook.refused("rule", old.path, "edition=3")


def test_a_new_campaign_starts_on_the_latest_and_takes_a_journals(old, release, new_campaign, game, tmp_path):
    release()
    new, journal = new_campaign(game, "New"), tmp_path / "journal.json"
    assert new.state.book.rulings["edition"] == "2"
    export_journal(old, journal)
    new.apply(import_journal(new, journal))
    assert (new.report(), new.state.book) == (old.report(), old.state.book)
    export_journal(new, tmp_path / "back.json")
    old.apply(import_journal(old, tmp_path / "back.json"))
    assert old.state.book.rulings["edition"] == "1"


def test_the_rules_view_offers_a_later_edition(game, old, release, user):
    figure, first, second = FIGURES[game]
    release()
    user.open(old, "Rules")
    assert CHANGES in user.reads()
    user.click("Preview the change")
    assert figure(user.state.report()) == first
    user.click("Apply")
    assert figure(user.state.report()) == second
    assert CHANGES not in user.reads()
