"""A player's first weeks, by clicks and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFrame

from manager import Campaign
from tests.support.driving import LEFT
from tests.support.pdfs import Document

ENTER, TAB, DOWN, ESCAPE = Qt.Key.Key_Return, Qt.Key.Key_Tab, Qt.Key.Key_Down, Qt.Key.Key_Escape


def names(user):
    return [row for row in user.rows("Roster") if row]


def save_pdf(user, path):
    user.qtbot.waitUntil(lambda: user.view.ready, timeout=60_000)
    user.will_choose(path)
    user.click("Save PDF")
    return Document(path)


def test_one_character_needs_only_typing_and_enter(user):
    user.click("New campaign")
    user.press("Alone", ENTER)
    user.press(ENTER, "Ash", ENTER)
    user.shortcut("Ctrl+R")
    user.press("First night", ENTER, ENTER)
    user.press(ENTER, ENTER)
    assert "Took Hardened" in user.reads()
    user.type("Search the roster", "Nobody")
    user.press(ENTER, ENTER)
    assert user.dialog is None


def test_from_nothing_to_printed_sheets_and_a_grid(user, tmp_path):
    user.click("New campaign")
    user.press("Low Water", ENTER)
    user.click("Recruit a character")
    for name in ("Ash", "Birch", "Cedar", "Elm", "Fir"):
        user.press(name)
        user.click("Recruit, and add another")
    user.press("Gorse", ENTER)

    user.click("Record a game")
    user.press("First night", ENTER)
    assert user.reads().count("Survived · earned a skill") == 6
    user.click("Choose a skill for Ash")
    user.select("Choices", "Hardened")
    user.click("Take it")
    user.click("Done")
    for title, keys in (("Second night", "sd"), ("Third night", "")):
        user.click("Record a game")
        user.press(title, TAB, TAB, keys, ENTER)
        user.click("Done")
    user.select("Roster", "Ash")
    user.press(ENTER, DOWN, ENTER)

    user.menu("File", "Close campaign")
    user.will_choose(tmp_path / "Low Water.gravebook")
    user.click("Open")
    assert names(user)[-2:] == ["Fallen", "Birch"]
    user.click("Print sheet")
    (sheet,) = save_pdf(user, tmp_path / "ash.pdf").pages
    for words in ("Ash", "3 + 3 from Hardened", "Yellow becomes Green", '12"', "3 more games", "Third night"):
        assert words in sheet.text
    user.click("All")
    assert save_pdf(user, tmp_path / "all.pdf").bookmarks == ["Ash", "Cedar", "Elm", "Fir", "Gorse"]

    user.go("Stalking")
    user.click("New plan")
    user.type("Name", "The Marsh")
    user.press(ENTER)
    user.click("Print the kit")
    kit = save_pdf(user, tmp_path / "kit.pdf")
    assert kit.says("The Marsh")
    assert all({"1", "16"} <= {word.text for word in page.words} for page in kit.pages[:2])


def test_the_game_form_starts_from_the_last_line_up_and_works_by_keyboard(user, sample):
    user.open(sample())
    user.menu("Campaign", "Record a game")
    user.press("Ten", TAB, TAB, "s", "s", "a", "d", "a", ENTER)
    results = {
        user.state.characters[who].name: r["outcome"] for who, r in user.state.games[-1].results.items()
    }
    assert results == {"Marta Saltmarsh": "survived", "Sister Agnes": "died", "Old Tobias": "survived"}
    assert "Survived · earned a skill" in user.reads()
    user.press(ENTER)
    assert user.dialog is None
    user.menu("Edit", "Undo “Recorded game 10, Ten”")
    assert len(user.state.games) == 9


def test_a_recruit_found_in_the_game_joins_from_the_form(user, sample):
    user.open(sample())
    user.click("Record a game")
    user.click("Add a recruit found in this game")
    user.press("Stowaway", ENTER)
    user.click("Record")
    assert user.state.character("Stowaway").games_survived == 1


def test_the_picker_says_why_a_skill_is_greyed(user, sample):
    user.open(sample())
    user.click("Choose a skill")
    user.select("Choices", "Sprint")
    sprint = user.find("Choices").lines[-1]
    assert (sprint.dimmed, "Sprint stops at Green" in sprint.text) == (True, True)
    assert not user.find("Take it").isEnabled()


def test_a_refused_form_keeps_what_was_typed(user, sample):
    user.open(sample())
    user.click("+ Character")
    user.type("Name", "corporal hale")
    user.type("Role", "Ghost")
    user.press(ENTER)
    assert "Try “Corporal Hale II”" in user.reads()
    user.press(ESCAPE)
    assert user.find("Role").text() == "Ghost"
    user.press(ESCAPE)
    assert user.dialog is None


def test_a_veteran_joins_with_skills_and_weapons(user, new_campaign):
    user.open(new_campaign())
    user.click("Recruit a character")
    user.type("Name", "Ash")
    user.choose("Movement", "Blue")
    user.type("Games survived", 3)
    for _ in range(2):
        user.choose("Add to Skills", "Sprint")
    user.menu("Pistol", of="Add a weapon")
    user.type("Shots", 6)
    user.click("Recruit")
    (ash,) = user.state.report()["characters"]
    assert (ash["movement"], ash["weapons"][0]["lethal"], ash["weapons"][0]["shots"]) == ("green", 3, 6)


def test_searching_and_sorting_keep_crews_together(user, sample):
    roster = user.open(sample())
    header = roster.table.horizontalHeader()
    point = header.rect().center()
    point.setX(header.sectionViewportPosition(1) + 20)
    QTest.mouseClick(header.viewport(), LEFT, pos=point)
    assert names(user)[:5] == [
        "The Harbour Crew",
        "Ines Lanternwick",
        "Marta Saltmarsh",
        "Old Tobias",
        "Chapel Road",
    ]
    user.type("Search the roster", "RAPID")
    assert names(user) == ["Fallen", "Corporal Hale"]
    assert "right behind us" in user.reads()


@pytest.mark.parametrize("item", ["Retire", "Duplicate", "Remove"])
def test_what_is_done_to_a_character_can_be_undone(user, sample, item):
    user.open(sample())
    before = names(user)
    user.menu(item, of="More for Marta Saltmarsh")
    assert names(user) != before
    user.click("Undo")
    assert names(user) == before


def test_a_figure_explains_itself(user, sample):
    user.open(sample())
    assert "Hardened, after game 1" in user.find("Okay slots 6", QFrame).toolTip()


def test_the_welcome_view_opens_samples_and_recent_files(user):
    user.click("Necropolis sample")
    path = user.session.campaign.path
    user.menu("File", "Close campaign")
    user.select("Recent campaigns", "Necropolis sample")
    assert user.session.campaign.path == path
    assert Campaign.open(path).report()["games"] == 9
