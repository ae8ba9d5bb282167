"""Changing the rules in the window: formulas, the question of when, written rules and the timeline."""

import pytest
from PySide6.QtCore import Qt

from manager.changes.by_rulebook.accounts import roll_on
from manager.changes.events import withdraw_event
from manager.changes.in_force.book import add_item, set_rulings
from manager.changes.in_force.dating import NEXT
from manager.changes.in_force.rulebooks import set_rulebook
from manager.fields.compound import Rising
from manager.journal.entries import RULE_CHANGED, EventRecorded, new_id
from manager.journal.steps import Change
from manager.rulebooks.files import read_document
from ui.desktop.widgets.forms.dialog import ask

ONWARD, ALWAYS = "What changes from then on", "What changes if it was always so"
INJURIES = """
format = 1
name = "Club"
base = "wdf"
tallies.rescues = {}
traits.limp = {}
tables.injury = { dice = "d6", rows = [{ on = "1-6", label = "Limp", add = { limp = 1 }, miss = 1 }] }
"""


def xp(user):
    return user.state.character("Vera").score


def marked(box):
    return [each.cursor.selectedText() for each in box.extraSelections()]


@pytest.fixture
def club(new_campaign):
    """Vera has survived two games at 5 XP each."""
    campaign = new_campaign("wdf")
    scores = {"attack": 3, "intelligence": 2, "hits": 4, "armour": 1, "defence": 0}
    campaign.add("Vera", **{"class": "Chosen"}, **scores | {"attack": 4, "defence": 1})
    campaign.apply(add_item("monsters", {"name": "Ghoul", **scores}))
    for _ in range(2):
        campaign.record_game({"Vera": "survived"})
    return campaign


def test_a_formula_is_completed_marked_and_tried_and_a_ladder_is_judged(user, club):
    user.open(club, "Rules")
    title = next(each.title for each in user.state.rulings if each.key == "monster-xp")
    user.click(f"Change {title}")
    box = user.find(title)
    for typed, stretch, reason in (
        ("2 * atack + 1", "atack", "Nothing here is called"),
        ("hits + 🙂", "🙂", "cannot stand in a formula"),
        ("hits + ", "+", "stops short"),
    ):
        user.type(title, typed)
        assert (marked(box), reason in user.reads()) == ([stretch], True)
    user.type(title, "10 * ")
    user.press("int", Qt.Key.Key_Return)
    assert (box.toPlainText(), marked(box)) == ("10 * intelligence", [])
    assert "Ghoul" in user.reads()
    assert "20 XP" in user.reads()
    user.press(Qt.Key.Key_Return)
    user.click("Apply")
    assert user.state.book.rulings["monster-xp"] == "10 * intelligence"
    assert user.state.book.in_game(2).rulings["monster-xp"] != "10 * intelligence"
    assert "10 * intelligence\nFrom game 3\nPublished: (attack" in user.reads()

    ladders = []
    ask(user.window, "Ladder", [Rising("steps", "Steps")], ladders.append, {"steps": [1, 3, 7]})
    assert "3 numbers, rising by +2, +4" in user.reads()
    user.type("Steps", "1, 5, 4")
    assert "4 follows 5" in user.reads()
    user.type("Steps", "2 4")
    user.click("Save")
    assert ladders == [{"steps": [2, 4]}]


def test_a_ladder_is_not_told_as_one_large_number(club):
    key = next(each.key for each in club.state.rulings if isinstance(each.other, Rising))
    assert club.apply(set_rulings({key: "50,120,250"}, NEXT)).change.label.endswith(
        ": 50, 120, 250, from game 3"
    )
    label = club.apply(withdraw_event(club.state.book.changes[0].id)).change.label
    assert label == "Took back a change of rule: XP for each level: 50, 120, 250"


def test_an_injury_stands_above_the_ledger_and_is_named_once(user, club, tmp_path):
    (file := tmp_path / "club.toml").write_text(INJURIES)
    club.apply(set_rulebook(read_document(file)))
    label = club.apply(roll_on("injury", club.state.character("Vera").id, [2])).change.label
    assert label == "Vera rolled 2 on Injury: Limp (misses 1 game)"
    user.open(club)
    page = user.reads()
    assert page.index("Skills") < page.index("Club\n\nRescues") < page.index("Limp") < page.index("XP ledger")


def test_a_figure_changes_from_a_game_and_the_change_is_moved_and_taken_back(user, club):
    user.open(club, "Rules")
    title = next(each.title for each in user.state.rulings if each.key == "survival-xp")
    user.click(f"Change {title}")
    user.type(title, 10)
    user.click("Preview")
    assert user.find("From the next game").isChecked()
    assert (user.rows(ONWARD), user.rows(ALWAYS)) == ([title, "No character changes."], [title, "Vera"])
    user.choose("Starts", "Game 2")
    assert user.rows(ONWARD) == [title, "Vera"]
    user.click("Apply")
    assert xp(user) == 15
    assert "5 until game 1 · 10 from game 2\nPublished: 5" in user.reads()

    user.click(f"{title}: back to published")
    assert "That was already the rule at first" in user.reads()
    user.click("Apply")
    assert "5 until game 1 · 10 from game 2 · 5 from game 3" in user.reads()
    user.session.look_back(1)
    user.settle()
    assert "5 from game 3" not in user.reads()
    user.click("Back to today")

    user.go("Games")
    assert [row[:2] for row in user.rows("Games")] == ["Ch", "2.", "Ch", "1.", "Be"]
    user.select("Games", "1.")
    user.click(f"Move: {title}: 10")
    user.choose("Starts", "Game 1")
    user.click("Preview")
    user.click("Apply")
    assert xp(user) == 20
    user.select("Games", "Before")
    user.click(f"Take back: {title}: 10")
    user.click("Apply")
    assert xp(user) == 10


def test_a_new_name_is_a_correction_beside_a_score_that_changes_from_now(user, club):
    user.open(club, "Bestiary")
    user.click("Edit")
    user.type("Name", "Ghast")
    user.type("Armour", 4)
    user.click("Save")
    user.click("Apply")
    user.click("Edit")
    user.type("Hits", 9)
    user.click("Save")
    user.click("It was always so")
    user.click("Apply")
    eras = [each for book in user.state.book.eras for each in book.items["monsters"].values()]
    assert [(each["name"], each["armour"], each["hits"]) for each in eras] == [
        ("Ghast", 1, 9),
        ("Ghast", 4, 9),
    ]


def test_a_written_rule_is_added_moved_ended_and_removed(user, club):
    bite = "A <b>bite</b> infects on a 1"
    user.open(club, "Rules")
    user.click("+ Written rule")
    user.press(bite, Qt.Key.Key_Return)
    assert f"{bite}\nFrom game 3" in user.reads()
    for start, span in (("It was always so", "From the start"), ("Game 2", "From game 2")):
        user.menu("Move its start", of=f"More for {bite}")
        user.choose("Starts", start)
        user.click("Preview")
        user.click("Apply")
        assert f"{bite}\n{span}" in user.reads()
    user.menu("End it", of=f"More for {bite}")
    user.click("Apply")
    assert ("From game 2 · dropped from game 3" in user.reads(), user.state.house_rules) == (True, ())
    user.click(f"Bring back: {bite}")
    user.click("Apply")
    user.menu("Remove", of=f"More for {bite}")
    assert (bite in user.reads(user.view), user.state.book.changes) == (False, ())


def test_the_timeline_of_an_empty_campaign_shows_a_change_of_rule(user, new_campaign):
    campaign = new_campaign("wdf")
    campaign.apply(set_rulings({"clue-xp": 7}, 1))
    user.open(campaign, "Games")
    assert user.rows("Games") == ["Change of rule", "Before the first game"]
    assert "From game 1" in user.reads()

    damaged = EventRecorded(id=new_id(), kind=RULE_CHANGED, values={"rulings": {"clue-xp": "many"}})
    user.session.apply(lambda state: Change("Damage", (damaged,)))
    user.settle()
    user.click("Settle")
    user.click("Take back: XP for a clue: many")
    user.click("Apply")
    assert "Nothing is held now." in user.reads()


def test_a_game_of_dated_actions_asks_for_a_time_and_applies_only_what_was_shown(user, sample):
    user.open(sample("nomicnecron"), "Rules")
    user.click("Moves: At once")
    assert user.find("From now").isChecked()
    user.type("Starts", "soon")
    user.click("Apply")
    assert "“soon” is not a time" in user.reads()
    user.type("Starts", "2 Jan 2024, 18:30")
    user.click("Apply")
    assert "At once from 2 Jan 2024, 18:30" in user.find(ONWARD).lines[0].text
    user.click("Apply")
    assert user.state.book.since("moves").at == "2024-01-02T18:30:00Z"

    user.view.tabs.setCurrentIndex(2)
    user.settle()
    user.click("+ Location")
    user.press("Crypt", Qt.Key.Key_Return)
    user.click("Apply")
    assert (user.dialog, "Added the Location Crypt" in user.reads(user.view)) == (None, True)
