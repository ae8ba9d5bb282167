"""Previews, cancelling them, and the ways to settle what is held."""

from threading import Event

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from manager.campaign import Campaign
from ui.desktop.widgets import jobs


def previewed(user):
    return [(line.title, line.text, line.note) for line in user.find("What changes").lines]


def lower_games_survived(user, count):
    user.click("Edit")
    user.type("Games survived", count)
    user.click("Save")


def menu_item(user, text):
    return next(action for action in user.window.findChildren(QAction) if action.text() == text)


@pytest.fixture
def veteran(new_campaign):
    campaign = new_campaign()
    campaign.add("Unit 7: Rex", games_survived=3, skills="Sprint; Hardened")
    return campaign


@pytest.fixture
def holding(veteran):
    """The veteran's pick of Hardened is held, until they survive one more game."""
    veteran.edit("Unit 7: Rex", games_survived=2)
    assert len(veteran.state.held) == 1
    return veteran


@pytest.fixture
def cancelling(user, monkeypatch):
    """Makes the next replay last until the user has clicked Cancel, and lists the dialogs cancelled."""
    titles, clicked, replay = [], Event(), Campaign._try
    timer = QTimer(user.window, interval=5)

    def slow(campaign, change):
        assert clicked.wait(30), "no progress dialog appeared"
        return replay(campaign, change)

    def click_cancel():
        if isinstance(dialog := QApplication.activeModalWidget(), jobs._ProgressDialog):
            timer.stop()
            titles.append(dialog.windowTitle())
            QTest.mouseClick(user.find("Cancel", QAbstractButton, dialog), Qt.MouseButton.LeftButton)
            clicked.set()

    def begin():
        monkeypatch.setattr(Campaign, "_try", slow)
        timer.timeout.connect(click_cancel)
        timer.start()
        return titles

    return begin


def test_cancel_while_applying_saves_nothing_and_apply_still_works(user, veteran, cancelling):
    before = veteran.report()
    user.open(veteran)
    lower_games_survived(user, 1)
    cancelled = cancelling()
    user.click("Apply")
    assert cancelled == ["Applying the correction"]
    assert user.state.report() == veteran.report() == before
    user.click("Apply")
    assert len(veteran.report()["held"]) == 1


def test_cancel_while_working_out_an_edit_leaves_the_form_as_typed(user, veteran, cancelling):
    before = veteran.report()
    user.open(veteran)
    cancelled = cancelling()
    lower_games_survived(user, 5)
    assert cancelled == ["Working out what changes"]
    assert user.dialog.form.edited() == {"games-survived": "5"}
    assert veteran.report() == before


def test_cancel_while_working_out_a_ruling_shows_no_preview(user, veteran, cancelling):
    user.open(veteran, "Rules")
    cancelled = cancelling()
    user.click("Sprint: once only")
    assert cancelled == ["Working out what changes"]
    assert user.dialog is None
    assert user.state.house_rules == ()


def test_cancel_while_working_out_an_item_leaves_its_form_open(user, veteran, cancelling):
    user.open(veteran, "Bestiary")
    before = user.state.book
    user.click("Edit")
    user.type("Name", "Renamed")
    cancelled = cancelling()
    user.click("Save")
    assert cancelled == ["Working out what changes"]
    assert user.dialog.form.edited() == {"name": "Renamed"}
    assert user.state.book == before


@pytest.mark.parametrize("skills", ["Sprint; Hardened", "Hardened; Hardened"])
def test_each_newly_held_pick_of_a_veteran_is_previewed(user, new_campaign, skills):
    campaign = new_campaign()
    campaign.add("Vera", games_survived=3, skills=skills)
    user.open(campaign)
    for count, skill in zip((1, 0), reversed(skills.split("; ")), strict=True):
        lower_games_survived(user, count)
        held = [title for title, _, note in previewed(user) if note == "held"]
        assert held == [f"Vera’s pick of {skill}"]
        user.click("Apply")
    assert "2 to settle" in user.reads()


def test_a_name_with_a_colon_is_headed_in_full(user, veteran):
    user.open(veteran)
    lower_games_survived(user, 1)
    (title, text, _), (held, _, _) = previewed(user)
    assert (title, held) == ("Unit 7: Rex", "Unit 7: Rex’s pick of Hardened")
    assert text.startswith("Games survived from 3 to 1")


def test_a_game_that_makes_a_held_pick_legal_says_so(user, holding):
    user.open(holding)
    user.click("Record a game")
    results = user.dialog.results
    assert results.index(0, results.columnCount() - 1).data() == "held pick of Hardened takes effect"
    user.click("Record")
    assert "Survived · held pick of Hardened takes effect" in user.reads()
    assert "earned a skill" not in user.reads()
    assert user.state.held == ()


def test_the_held_notice_stays_put_away_until_something_new_is_held(user, holding):
    user.open(holding)
    user.click("Put away")
    assert "1 to settle" not in user.reads()
    user.open(holding)
    assert "1 to settle" not in user.reads()
    user.menu("Campaign", "Settle what is held")
    assert "Unit 7: Rex’s pick of Hardened" in user.reads()
    user.click("Done")
    lower_games_survived(user, 0)
    user.click("Apply")
    assert "2 to settle" in user.reads()


def test_what_was_settled_and_is_held_again_counts_as_new(user, holding):
    user.open(holding)
    user.click("Put away")
    user.shortcut("Ctrl+Z")
    assert not menu_item(user, "Settle what is &held…").isEnabled()
    lower_games_survived(user, 2)
    user.click("Apply")
    assert "1 to settle" in user.reads()


def test_a_held_pick_is_let_stand_after_a_preview(user, holding):
    user.open(holding)
    user.click("Settle")
    user.click("Let it stand")
    assert "slots from 3/3/3 to 6/3/3" in previewed(user)[0][1].lower()
    assert len(user.state.held) == 1
    user.click("Apply")
    assert "Nothing is held now." in user.reads()
    assert holding.report()["characters"][0]["skills"] == {"Sprint": 1, "Hardened": 1}


def test_a_game_played_after_a_death_is_let_stand(user, new_campaign):
    campaign = new_campaign()
    campaign.add("Ada")
    for _ in range(3):
        campaign.record_game({"Ada": "survived"})
    user.open(campaign, "Games")
    user.select("Games", "1.")
    user.click("Correct")
    user.find("Results").setFocus()
    user.press("d", Qt.Key.Key_Return)
    user.click("Apply")
    user.click("Settle")
    user.click("Let it stand")
    user.click("Apply")
    assert "Nothing is held now." in user.reads()
    ada = user.state.character("Ada")
    assert (ada.active, ada.games_survived) == (True, 2)


def test_a_view_refreshes_only_for_what_it_shows(user, veteran, monkeypatch):
    roster, refreshed = user.open(veteran), []
    monkeypatch.setattr(roster, "refresh", lambda: refreshed.append(user.state.name))
    user.menu("Campaign", "Rename the campaign")
    user.type("Name", "Low Water")
    user.click("Rename")
    assert (user.window.windowTitle(), refreshed) == ("Low Water – Gravebook", [])
    lower_games_survived(user, 5)
    assert refreshed == ["Low Water"]
