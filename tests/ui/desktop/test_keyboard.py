"""The window without a mouse."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog

ENTER, TAB, BACK, DOWN = Qt.Key.Key_Return, Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Down


def stops(user, count, key=TAB):
    names = []
    for _ in range(count):
        user.press(key)
        names.append(user.focus)
    return names


def tab_to(user, name):
    for _ in range(40):
        if user.focus == name:
            return
        user.press(TAB)
    pytest.fail(f"Tab never reaches {name!r}")


def test_enter_presses_the_button_that_has_the_focus(user):
    user.press(ENTER, "Low Water", ENTER)
    user.press(TAB, ENTER, "Ash")
    assert stops(user, 3, BACK) == ["Cancel", "Recruit", "Recruit, and add another"]
    user.press(ENTER, "Birch", ENTER)
    assert user.rows("Roster") == ["Ash", "Birch"]
    assert (user.dialog, user.focus) == (None, "Roster")


def test_tab_goes_from_a_list_to_its_pane_however_often_that_was_refilled(user, sample):
    user.open(sample())
    user.press(DOWN, DOWN)
    assert stops(user, 2) == ["Edit", "Print sheet"]
    assert stops(user, 5, BACK) == ["Edit", "Roster", "+ Character", "Search the roster", "Record a game"]


@pytest.mark.parametrize("view", ["Roster", "Games", "Bestiary", "Rules", "History"])
def test_tab_comes_round_to_the_side_bar(user, sample, view):
    user.open(sample(), view)
    user.press(TAB)
    tab_to(user, "Views")
    assert stops(user, 1) == ["Record a game"]


def test_new_rows_are_in_the_tab_order_where_they_stand(user, new_campaign):
    user.open(new_campaign())
    user.click("Recruit a character")
    user.dialog.resize(680, 400)
    tab_to(user, "Add to Skills")
    user.press(DOWN, DOWN, ENTER)
    assert user.dialog.form.values()["skills"] == {"sprint": "1"}
    assert stops(user, 2, BACK) == ["Sprint, how many", "Games survived"]
    user.menu("Pistol", of="Add a weapon")
    user.qtbot.waitUntil(lambda: not user.dialog.focusWidget().visibleRegion().isEmpty())
    assert stops(user, 7)[-3:] == ["Gun", "Remove the weapon", "Add a weapon"]


def test_the_next_recruit_starts_in_view(user, new_campaign):
    user.open(new_campaign())
    user.click("Recruit a character")
    user.dialog.resize(680, 400)
    user.press("Ash")
    tab_to(user, "Recruit, and add another")
    assert user.find("Name").visibleRegion().isEmpty()
    user.press(ENTER)
    user.qtbot.waitUntil(lambda: not user.find("Name").visibleRegion().isEmpty())


def test_the_focus_outlives_a_refreshed_pane(user, sample):
    user.open(sample())
    tab_to(user, "Edit")
    user.press(ENTER, "Marta the Younger", ENTER)
    assert "Marta the Younger" in user.reads()
    assert user.focus == "Edit"


def test_the_picks_after_a_game_follow_one_another(user, new_campaign):
    user.open(new_campaign())
    for name in ("Ash", "Birch"):
        user.click("+ Character")
        user.press(name, ENTER)
    user.click("Record a game")
    user.press(ENTER, TAB, ENTER, ENTER)
    assert "earned a skill · took Hardened" in user.reads()
    assert user.focus == "Choose a skill for Birch"
    user.press(ENTER, ENTER)
    assert user.focus == "Done"


def test_enter_in_a_cell_records_the_number_being_typed(user, sample):
    user.open(sample("wdf"))
    user.click("Record a game")
    user.press("Many clues", TAB, TAB, "1", "2", DOWN, "3", "4")
    grid = user.dialog.grid
    assert "175 XP" in grid.currentIndex().siblingAtColumn(grid.results.columnCount() - 1).data()
    user.press(ENTER)
    first, second, *_ = user.state.games[-1].results.values()
    assert (first["clues"], second["clues"]) == (12, 34)


def test_the_window_takes_the_keyboard_back_when_two_dialogs_close(user, sample, monkeypatch):
    user.open(sample(), "Games")
    user.click("Correct")
    user.press("Renamed", ENTER)
    taken = []
    monkeypatch.setattr(QApplication, "activeWindow", lambda: None)
    monkeypatch.setattr(user.window, "activateWindow", lambda: taken.append(user.window.findChild(QDialog)))
    user.click("Apply")
    user.qtbot.waitUntil(lambda: taken == [None])
