import stat
import sys

import pytest
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication

from manager import Campaign
from manager.files.writing import move
from manager.games import GAMES
from manager.play.board import in_play
from tests.support.damage import format_of, old_campaign, scribble
from ui.crashes import log_path
from ui.desktop.dialogs.errors import catch_errors


def test_the_window_notices_another_writer(user, sample):
    campaign = sample()
    user.open(campaign)
    campaign.add("Stranger")
    user.qtbot.waitUntil(lambda: "Stranger" in user.rows("Roster"))


def test_the_last_pick_cannot_be_spent_in_two_places(user, sample):
    campaign = sample()
    user.open(campaign)
    user.click("Choose a skill")
    campaign.pick("Marta Saltmarsh", "Pilot")
    user.click("Take it")
    assert "has no pick to spend" in user.reads()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.unlink(), "moved or deleted"),
        (lambda path: path.chmod(stat.S_IRUSR), "read-only"),
        (lambda path: Campaign.create(path.with_name("other"), "wdf").path.replace(path), "replaced"),
    ],
)
def test_a_form_outlives_its_file_and_is_saved_in_a_copy(user, sample, tmp_path, spoil, message):
    campaign = sample()
    user.open(campaign)
    user.qtbot.waitUntil(campaign.backups.up_to_date)
    user.click("Record a game")
    user.type("Title", "Not lost")
    spoil(campaign.path)
    user.click("Record")
    assert message in user.reads()
    user.will_choose(tmp_path / "copy.gravebook")
    user.click("Save a copy")
    user.click("Record")
    assert Campaign.open(tmp_path / "copy.gravebook").state.games[9].title == "Not lost"


def test_a_damaged_file_offers_its_latest_backup(user, sample, tmp_path):
    campaign = sample()
    user.open(campaign)
    user.menu("Duplicate", of="More for Marta Saltmarsh")
    user.menu("File", "Close campaign")
    scribble(campaign.path)
    user.open(campaign)
    assert "is damaged" in user.reads()
    user.will_choose(tmp_path / "restored.gravebook")
    user.click("Restore that backup")
    assert "Marta Saltmarsh II" in user.rows("Roster")


def test_the_backups_dialog_restores_to_a_new_file(user, sample, tmp_path):
    user.open(sample())
    user.menu("Remove", of="More for Marta Saltmarsh")
    user.menu("File", "Backups")
    assert "7 characters, 9 games" in user.find("Backups").lines[0].text
    user.will_choose(tmp_path / "restored")
    user.click("Restore to a new file")
    assert user.session.campaign.path.name == "restored.gravebook"
    assert "Marta Saltmarsh" in user.rows("Roster")


def test_an_unexpected_error_is_shown_and_logged_and_the_window_goes_on(user, sample, monkeypatch):
    user.open(sample())
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    catch_errors(user.window)
    monkeypatch.setattr(Campaign, "apply", lambda *args: 1 / 0)
    user.menu("Remove", of="More for Marta Saltmarsh")
    user.click("Copy the details")
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    assert "ZeroDivisionError" in log_path().read_text()
    user.click("Carry on")
    assert "The Drowned Chapel" in user.reads(user.go("Games"))


def test_an_error_in_closing_a_dialog_is_shown_and_does_not_end_the_program(user, sample, monkeypatch):
    user.open(sample())
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    catch_errors(user.window)
    user.menu("Campaign", "Rename")
    monkeypatch.setattr(user.dialog, "holds_typing", lambda: 1 / 0)
    # Posted, so that it comes from Qt's own loop, as a person's does.
    QApplication.postEvent(user.dialog, QCloseEvent())
    loop = QEventLoop()
    QTimer.singleShot(0, loop.quit)
    loop.exec()
    assert user.dialog.windowTitle() == "Something went wrong"


def test_an_old_campaign_is_upgraded_by_its_first_change_and_not_by_looking(user, tmp_path):
    path = old_campaign(tmp_path)
    before = path.read_bytes()
    user.open(path)
    for view in user.rows("Views"):
        user.go(view)
    user.qtbot.waitUntil(user.session.campaign.backups.up_to_date)
    assert path.read_bytes() == before
    user.menu("Edit", "Redo")
    assert "players will need Gravebook 0.2" in user.reads()
    user.click("Got it")
    assert ("players will need" not in user.reads(), format_of(path)) == (True, 2)


@pytest.mark.parametrize("game", GAMES)
def test_every_view_opens_under_the_usual_notice_once_the_file_has_moved(user, tmp_path, game):
    path = old_campaign(tmp_path, game)
    user.open(path)
    user.qtbot.waitUntil(user.session.campaign.backups.up_to_date)
    moves = {table: user.session.moves(table) for table in in_play(user.state)}
    move(path, tmp_path / "moved.gravebook")
    for view in user.rows("Views"):
        user.go(view)
    user.qtbot.waitUntil(lambda: "moved or deleted" in user.reads())
    assert {table: user.session.moves(table) for table in moves} == moves
    if moves:
        assert "Still going" in user.reads(user.go("Table"))
