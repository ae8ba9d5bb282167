"""What was legal when it was stored stays readable, and a new name loses nothing."""

import pytest

from manager.basics.errors import Refusal
from manager.changes.in_force.book import add_item, edit_item
from manager.games import find_system
from manager.games.necropolis.stalking.catalogue import saved_plan
from manager.games.necropolis.stalking.hunt import latest_hunt, seen_by_players
from manager.journal.entries import CharacterJoined, ItemSaved, MoveMade, RulingSet
from manager.journal.steps import Change
from manager.replay.replay import replay
from tests.support.contract import look_at, look_at_rules

SCORES = {"attack": 3, "intelligence": 3, "hits": 3, "armour": 1, "defence": 1}


def test_values_past_a_forms_bounds_and_rows_without_a_column_are_read():
    values = {"name": "Mara", "slots": [20, 0, 3], "weapons": [{"name": "Axe", "range": 5000}]}
    entries = RulingSet(key="slots", value="13/3/3"), CharacterJoined(id="m", values=values)
    state = replay(find_system("necropolis"), entries)
    mara = state.character("Mara")
    assert (state.held, state.book.rulings["slots"], mara.slots.counts) == ((), "13/3/3", (20, 1, 3))
    assert (mara.values["weapons"][0]["range"], mara.values["weapons"][0]["gun"]) == (5000, False)
    look_at(state)
    look_at_rules(state)


def test_a_plan_and_a_hunt_that_could_not_be_made_today_are_kept():
    stalkers = [{"letter": letter, "kind": {}, "point": 7} for letter in "AB"]
    board = {"table": {"width": 300, "depth": 300}, "columns": 25, "rows": 25, "stalkers": stalkers}
    entry = ItemSaved(catalogue="stalking-plans", id="p", values={"name": "Moor", "board": board})
    plan = saved_plan(replay(find_system("necropolis"), [entry]), "Moor").plan
    assert plan.changed(nest=600).nest == 600
    with pytest.raises(Refusal, match="impassable"):
        plan.changed(blocked=[7])
    hunt = latest_hunt([MoveMade(scope="p", kind="hunt-began", values={"plan": board})])
    assert (list(hunt.hunters), seen_by_players(hunt).plan.columns) == (["A", "B"], 25)


@pytest.fixture
def thieves(new_campaign):
    """Two classes name a misspelt skill, one as format 1 stored it, and Vera has picked it."""
    campaign = new_campaign("wdf")
    values = {"name": "Thief", "learns": [{"name": "Lockpik", "enhancement": ""}]}
    campaign.apply(lambda state: Change("Added", (ItemSaved(catalogue="classes", id="t", values=values),)))
    campaign.apply(add_item("classes", {"name": "Spy", "learns": "lockpik"}))
    campaign.apply(add_item("skills", {"name": "Lockpik", "note": "Opens doors."}))
    campaign.add("Vera", **{"class": "Thief", "xp": 100, **SCORES})
    campaign.pick("Vera", "Lockpik")
    return campaign


def assert_mended(state):
    assert (state.report()["characters"][0]["skills"], state.held) == ({"Lockpick": 1}, ())
    assert state.item("skills", "Lockpick")[1]["note"] == "Opens doors."
    for name in ("Thief", "Spy"):
        (row,) = state.item("classes", name)[1]["learns"]
        assert (row["key"], row["name"]) == ("lockpik", "Lockpick")


def test_a_typo_mended_in_the_window_keeps_the_skill(thieves, user):
    user.open(thieves, "Rules").tabs.setCurrentIndex(2)
    user.settle()
    user.select("Classes", "Thief")
    user.click("Edit")
    user.type("Skill", "Lockpick")
    assert "Lockpik becomes Lockpick" in user.reads()
    user.click("Save")
    user.click("Apply")
    assert_mended(user.state)


def test_renaming_its_note_renames_the_skill(thieves):
    thieves.apply(edit_item("skills", "Lockpik", {"name": "Lockpick"}))
    assert_mended(thieves.state)


def test_a_known_skills_name_swaps_the_row(thieves):
    thieves.apply(edit_item("classes", "Spy", {"learns": [{"key": "lockpik", "name": "hot wire"}]}))
    (row,) = thieves.state.item("classes", "Spy")[1]["learns"]
    assert (row["key"], row["name"]) == ("hot-wire", "Hot Wire")
    assert thieves.report()["characters"][0]["skills"] == {"Lockpik": 1}
