"""A player's way through When Darkness Falls, in the real window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QTabBar, QTableView

from ui.desktop.dialogs.character import CharacterDialog

SCORES = ("Attack", "Intelligence", "Hits", "Armour", "Defence")
CLUES, KILLS, EARNS = 2, 3, 5


def type_scores(user, *figures):
    for label, figure in zip(SCORES, figures, strict=False):
        user.type(label, figure)


def recruit(user, name, hero_class, *scores):
    user.go("Roster")
    user.menu("Campaign", "Recruit")
    user.type("Name", name)
    user.choose("Class", hero_class)
    type_scores(user, *scores)
    user.click("Recruit")


def cell(user, row, column):
    grid = user.find("Results", QTableView)
    return grid, grid.model().index(row, column)


def click_cell(user, row, column):
    grid, index = cell(user, row, column)
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=grid.visualRect(index).center())
    user.settle()


def take(user, *choices):
    for choice in choices:
        user.select("Choices", choice)
        user.click("Take it")


def open_tab(user, title):
    user.go("Rules")
    tabs = user.find("Parts of the rules", QTabBar)
    place = [tabs.tabText(n) for n in range(tabs.count())].index(title)
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(place).center())
    user.settle()


def test_a_chosen_and_a_warlock_reach_level_five(user, new_campaign):
    user.open(new_campaign("wdf"))
    recruit(user, "Ada", "Chosen")
    assert "Attack, Intelligence, Hits, Armour and Defence are needed" in user.reads()
    type_scores(user, 4, 3, 6, 1, 2)
    user.click("Recruit")
    recruit(user, "Bea", "Witch", 2, 5, 4, 0, 2)
    recruit(user, "Cyrus", "Warlock")

    user.menu("Campaign", "Record")
    click_cell(user, 0, KILLS)
    user.click("New monster")
    user.type("Name", "Ghoul")
    type_scores(user, 5, 2, 4, 1, 2)
    assert "(5 + 2 + 4) ÷ 3 + 1 + 2 = 6⅔, rounded down to 6 XP" in user.reads()
    user.click("Save")
    user.type("Ghoul, how many", 120)
    user.click("Done")
    click_cell(user, 2, CLUES)
    user.press("140", Qt.Key.Key_Tab)
    earns = [cell(user, row, EARNS)[1].data() for row in range(3)]
    assert earns == ["earned 725 XP, reaching level 5", "earned 5 XP", "earned 705 XP, reaching level 5"]
    user.click("Record")

    user.click("Level up for Ada")
    assert "Already added: Attack +1 at level 2, Intelligence +1 at level 3 and Attack +1 at" in user.reads()
    assert user.find("Choose a score first").isVisible()
    user.select("Choices", "Gaze")
    assert not user.find("Take it").isEnabled()
    take(user, "Combat", "Back Flip", "Back Flip", "Leap")
    user.select("Choices", "Hits")
    assert not user.find("Take it").isEnabled()
    take(user, "Armour")
    user.click("Level up for Cyrus")
    take(user, "Gaze", "Arcane Knowledge")
    assert "Name the new spell" in user.reads()
    user.type("The new spell", "Hex")
    user.click("Take it")
    take(user, "Hot Date", "Throw", "Defence")
    user.click("Done")

    ada, _, cyrus = user.state.report()["characters"]
    assert list(ada["scores"].values()) == [6, 4, 6, 2, 2]
    assert list(cyrus["scores"].values()) == [4, 6, 4, 0, 3]
    assert cyrus["spells"] == "Hex"
    assert ada["skills"] == {"Combat": 2, "Sixth Sense": 1, "Focus": 1, "Back Flip": 2, "Leap": 1}

    user.go("Bestiary")
    user.menu("Cyrus", of="From the roster")
    assert "rounded down to 7 XP" in user.reads()
    user.click("Save")
    assert user.state.item("monsters", "Cyrus")[1]["intelligence"] == 6


def test_a_class_and_a_note_of_ones_own(user, campaign):
    user.open(campaign)
    open_tab(user, "Classes")
    user.click("+ Class")
    user.type("Name", "Hunter")
    user.choose("Top score", "Defence")
    for place, skill in enumerate(("Tracking", "Marksman")):
        user.click("Add a skill", nth=place)
        QTest.keyClicks(user.find("Skill", QLineEdit, nth=place), skill)
    user.type("An enhancement adds", "+1 clue")
    assert "New to this campaign: Tracking." in user.reads()
    user.click("Save")

    open_tab(user, "Skill notes")
    user.click("+ Skill")
    user.type("Name", "Tracking")
    user.type("What it does", "Follows a trail.")
    user.click("Save")

    recruit(user, "Bo", "Hunter", 3, 3, 5, 1, 4)
    user.menu("Award XP", of="More")
    user.choose("Figure", "XP")
    user.type("By", 100)
    user.type("Reason", "A fine backstory")
    user.click("Save")
    user.click("Level up")
    take(user, "Tracking")
    assert "+1 clue. Follows a trail." in user.reads()
    assert user.state.character("Bo").scores["defence"] == 5


def test_a_haunting_at_the_table_ends_in_a_filled_in_form(user, sample):
    user.open(sample("wdf"), "Table")
    user.click("Start a game")
    user.click("Start")
    user.open_cards()
    user.click("Set out a monster")
    user.choose("Monster", "Whispering")
    user.click("It is a Visitation")
    user.click("OK")
    user.click("Possess")
    user.choose("Host", "Wren")
    user.type("Real dice", "6, 1")
    user.click("Read the dice")
    assert "Whispering Visitation is inside Wren Nightingale" in user.reads()
    user.click("Clue", nth=1)
    user.click("Exorcise Wren Nightingale")
    user.type("Real dice", "1")
    user.click("Read the dice")
    assert "Banished" in user.reads()
    user.click("End game")
    second_under_the_crews_heading = 2
    assert cell(user, second_under_the_crews_heading, EARNS)[1].data() == "earned 10 XP"


def test_a_shared_kill_and_a_bonus_by_keyboard_then_a_witch_turns(user, campaign, recruit_witch):
    user.open(campaign)
    user.menu("Campaign", "Record")
    click_cell(user, 0, 0)
    user.press("k")
    user.choose("Monster", "Ghoul")
    user.click("Done")
    assert "two at least" in user.reads()
    user.click("Bea")
    user.click("Done")
    user.press("b")
    user.press("7", Qt.Key.Key_Tab, "Held the door", Qt.Key.Key_Return)
    assert [cell(user, row, 1)[1].data() for row in (1, 2)] == ["Ghoul among 2", "7 · Held the door"]
    assert [cell(user, row, EARNS)[1].data() for row in (0, 3)] == ["earned 15 XP", "earned 8 XP"]
    click_cell(user, 3, 0)
    user.press("a")
    assert cell(user, 0, EARNS)[1].data() == "earned 18 XP"
    user.press("s")
    user.click("Record")
    user.click("Done")
    user.go("Games")
    assert "Shared kills: Ghoul among 2" in user.reads()

    CharacterDialog(user.session, user.state.character("Bea").id).open()
    user.choose("Class", "Warlock")
    assert "That would make Intelligence 2 and Attack 5." in user.reads()
    user.click("Change the figures")
    user.click("Save")
    assert list(user.state.character("Bea").scores.values()) == [5, 2, 6, 1, 2]
