"""What a player sees around the edges of the main job."""

import re
import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QListView

from manager import Campaign
from manager.changes.characters import add_character
from manager.changes.games import amend_game
from tests.support.driving import LEFT
from ui.desktop import preferences
from ui.desktop.views.roster.model import Heading
from ui.desktop.widgets.controls import Passage
from ui.desktop.widgets.theme import LIGHT, font

ENTER, TAB = Qt.Key.Key_Return, Qt.Key.Key_Tab


def test_a_character_never_keeps_the_height_of_a_heading(user, sample):
    table = user.open(sample()).table
    for search in ("fallen", "", "e", ""):
        user.type("Search the roster", search)
        heights = {
            (isinstance(row, Heading), table.rowHeight(i)) for i, row in enumerate(user.view.model.rows)
        }
        assert heights <= {(True, 36), (False, 58)}


def test_the_roster_gives_spare_room_to_the_names(user, new_campaign):
    table = user.open(new_campaign()).table
    user.click("Recruit a character")
    user.press("Ash", ENTER)
    before = table.columnWidth(0)
    user.click("Record a game")
    user.press(ENTER, ENTER)
    assert table.columnWidth(0) < before


def test_recording_offers_to_end_the_game_on_the_table(user, new_campaign):
    user.open(new_campaign())
    user.click("Recruit a character")
    user.press("Ash", ENTER)
    user.go("Table")
    user.click("Start a game")
    user.press(ENTER)
    user.click("Record a game")
    user.press("The Long Pier")
    user.click("End that game")
    assert "still on the table" not in user.reads()
    user.press(ENTER, ENTER)
    assert [game.title for game in user.state.games] == ["The Long Pier"]
    assert "No game on the table" in user.reads(user.go("Table"))


def test_a_held_result_is_not_listed_as_survived(user, new_campaign):
    user.open(new_campaign())
    user.click("Recruit a character")
    user.press("Ash", ENTER)
    for title in ("One", "Two"):
        user.click("Record a game")
        user.press(title, ENTER, ENTER)
    user.go("Games")
    user.select("Games", "1.")
    user.press(ENTER, TAB, TAB, "d", ENTER, ENTER)
    assert [line.text for line in user.view.list.lines[:2]] == ["0 survived · 1 held", "0 survived · 1 died"]


def test_the_sample_is_reset_and_what_was_tried_in_it_is_kept(user):
    user.click("Necropolis sample")
    began = user.rows("Roster")
    for name in ("Ash", "Birch"):
        user.click("+ Character")
        user.press(name, ENTER)
        user.menu("Campaign", "Reset the sample")
        assert user.rows("Roster") == began
    kept = [Campaign.open(path).state.characters.values() for path in preferences.recent_files()[1:]]
    assert [list(characters)[-1].name for characters in kept] == ["Birch", "Ash"]


def test_only_a_sample_can_be_reset(user, new_campaign):
    user.open(new_campaign())
    menu = user.window.menuBar().actions()[2].menu()
    menu.aboutToShow.emit()
    assert [action.isVisible() for action in menu.actions() if "sample" in action.text()] == [False]


def test_a_long_path_in_a_message_wraps_and_is_copied_as_it_is(user, tmp_path):
    path = tmp_path / f"{'Long' * 40}.gravebook"
    user.open(path)
    message = user.dialog.findChild(Passage)
    assert user.dialog.width() < 600
    assert message.document().size().height() <= message.viewport().height()
    for key in (Qt.Key.Key_A, Qt.Key.Key_C):
        QTest.keyClick(message, key, Qt.KeyboardModifier.ControlModifier)
    assert str(path) in QApplication.clipboard().text()


def test_times_are_spelled_one_way(user, sample):
    moment = r"\d{1,2} [A-Z][a-z]{2} \d{4}, \d\d:\d\d"
    user.open(sample(), "History").session.campaign.backups.make("closing")
    assert re.match(moment, user.find("History").model().index(0, 1).data())
    user.menu("File", "Backups")
    assert re.match(moment, user.rows("Backups")[0])


def test_the_side_bar_keeps_its_dark_ground_out_of_qts_own_file_dialog(user):
    dialog = QFileDialog(user.window, options=QFileDialog.Option.DontUseNativeDialog)
    dialog.show()
    picture = dialog.findChild(QListView, "sidebar").grab().toImage()
    assert picture.pixelColor(10, picture.height() - 20) == QColor(LIGHT.surface)


def test_the_first_window_fits_the_screen(user):
    assert user.window.height() < user.window.screen().availableSize().height()


def test_no_word_of_a_figure_is_cut_on_a_small_screen(user, sample):
    user.window.resize(1024, 700)
    user.open(sample("wdf"))
    label = next(label for label in user.view.findChildren(QLabel) if label.text() == "Intelligence")
    assert label.width() >= label.fontMetrics().horizontalAdvance("Intelligence")


def test_undo_does_not_take_back_a_step_that_the_menu_never_named(user, sample):
    campaign = sample()
    user.open(campaign)
    campaign.apply(add_character({"name": "Ash"}))
    user.menu("Edit", "Undo")
    assert "Ash" in user.rows("Roster")
    assert "changed elsewhere" in user.reads()


def test_the_past_follows_a_correction_made_elsewhere(user, sample):
    campaign = sample()
    user.open(campaign, "Games")
    user.select("Games", "2.")
    user.click("The roster then")
    campaign.apply(amend_game(campaign.state.games[1].id, {}, {"title": "Renamed"}))
    user.qtbot.waitUntil(lambda: "after game 2, Renamed" in user.reads())


def test_a_changed_font_stays_with_whoever_changed_it(user):
    font(12, bold=True).setStrikeOut(True)
    assert not font(12, bold=True).strikeOut()


def test_undoing_back_to_a_games_moves_keeps_them_all(user, sample):
    user.open(sample(), "History")
    user.select("History", "Moves in")
    assert "undoes the 1 step after it" in user.reads()


def test_a_form_whose_rows_grow_stays_on_the_screen(user, new_campaign):
    tabs = user.open(new_campaign("wdf"), "Rules").tabs.tabBar()
    QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(2).center())
    user.click("+ Class")
    for _ in range(15):
        user.click("Add a skill")
    assert user.dialog.height() < user.window.screen().availableSize().height()


@pytest.mark.parametrize("gives_up", [False, True])
def test_a_slow_campaign_shows_progress_at_launch_and_can_be_cancelled(
    user, new_campaign, monkeypatch, gives_up
):
    path, seen, read = new_campaign().path, threading.Event(), Campaign.open_in_a_hurry

    def look():
        assert user.dialog.windowTitle() == "Opening the campaign"
        if gives_up:
            user.dialog.secondary.click()
        seen.set()

    monkeypatch.setattr(Campaign, "open_in_a_hurry", lambda path: seen.wait(10) and read(path))
    monkeypatch.setattr("ui.desktop.app.window._PATIENCE_AT_LAUNCH_MS", 0)
    user.window.takeCentralWidget().deleteLater()
    QTimer.singleShot(0, look)
    user.open(path)
    assert seen.is_set() and user.dialog is None
    assert user.find("New campaign") if gives_up else user.state.name == "Test"
