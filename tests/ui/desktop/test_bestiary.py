"""Monsters, by clicks."""

import pytest
from PySide6.QtCore import Qt

ENTER, TAB, RIGHT = Qt.Key.Key_Return, Qt.Key.Key_Tab, Qt.Key.Key_Right


def type_scores(user, *scores):
    for name, score in zip(("Attack", "Intelligence", "Hits", "Armour", "Defence"), scores, strict=True):
        user.type(name, score)


def xp(user):
    (vera,) = user.state.characters.values()
    return vera.score


@pytest.fixture
def hunter(user, new_campaign):
    """Vera has killed three vampires, worth 13 XP each, in a game that is worth 5. Nobody has met a rat."""
    user.open(new_campaign("wdf"))
    user.click("Recruit a character")
    user.press("Vera")
    user.choose("Class", "Chosen")
    type_scores(user, 4, 2, 3, 1, 3)
    user.click("Recruit")
    user.click("Record a game")
    user.press("The Crypt", TAB, TAB, RIGHT, RIGHT, " ", ENTER, "Vampire")
    type_scores(user, 6, 5, 6, 3, 5)
    user.press(ENTER, "3", ENTER, ENTER, ENTER)
    user.go("Bestiary")
    user.click("+ Monster")
    user.press("Rat")
    type_scores(user, 1, 1, 1, 0, 1)
    user.click("Save")
    return user


def test_a_monster_made_in_the_game_form_is_counted_at_once(hunter):
    assert xp(hunter) == 44


def test_monsters_are_searched(hunter):
    hunter.type("Search", "VAMP")
    assert hunter.rows("Monsters") == ["Vampire"]
    hunter.type("Search", "wolf")
    assert "Nothing matches" in hunter.reads()
    hunter.type("Search", "")
    assert hunter.rows("Monsters") == ["Vampire", "Rat"]


def test_editing_a_monster_corrects_past_awards(hunter):
    hunter.select("Monsters", "Vampire")
    hunter.click("Edit")
    hunter.type("Armour", 5)
    assert "15 XP" in hunter.reads()
    hunter.click("Save")
    for name in ("What changes from then on", "What changes if it was always so"):
        assert hunter.rows(name)[0] == "Vampire"
        said = hunter.find(name).model().index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole)
        assert "Armour from 3 to 5; XP from 13 to 15." in said
    hunter.click("It was always so")
    assert ("Vera" in hunter.rows("What changes if it was always so"), xp(hunter)) == (True, 44)
    hunter.click("Apply")
    assert xp(hunter) == 50


def test_a_duplicate_is_a_monster_of_its_own(hunter):
    hunter.select("Monsters", "Vampire")
    hunter.click("Duplicate")
    hunter.click("Edit")
    hunter.type("Name", "Elder vampire")
    hunter.type("Armour", 9)
    hunter.click("Save")
    hunter.click("It was always so")
    hunter.click("Apply")
    assert (hunter.rows("Monsters"), xp(hunter)) == (["Vampire", "Rat", "Elder vampire"], 44)


def test_only_a_monster_that_nobody_has_killed_is_removed(hunter):
    hunter.click("Remove")
    assert hunter.rows("Monsters") == ["Vampire"]
    hunter.click("Remove")
    assert "The Crypt" in hunter.reads()
    hunter.click("OK")
    hunter.click("Undo")
    assert hunter.rows("Monsters") == ["Vampire", "Rat"]
