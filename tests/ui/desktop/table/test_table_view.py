import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QListWidget, QScrollArea, QTabBar

from manager.games import GAMES, find_system
from manager.games.necropolis.stalking.catalogue import PLANS
from manager.games.necropolis.stalking.moves import Moves
from ui.desktop.games.registry import GAME_PARTS
from ui.desktop.views.shared import TABLE
from ui.desktop.views.table.rows import PieceRow
from ui.desktop.widgets.dice import DieFace

LEFT = Qt.MouseButton.LeftButton
ANA = "<b>Ana</b> & Co"


@pytest.fixture
def playing(user, new_campaign):
    campaign = new_campaign()
    campaign.add(ANA, weapons="Pistol: 3 Lethal, 6 shots")
    campaign.add("Bo", weapons="Blunt")
    user.open(campaign, "Table")
    user.click("Start a game")
    user.type("Title", "Low Tide")
    user.click("Start")
    user.open_cards()
    return campaign


def card(user, name):
    return user.find(name, PieceRow, user.window)


def click_slot(user, name, slot, gauge="Injury"):
    track = user.find(gauge, within=card(user, name))
    QTest.mouseClick(track, LEFT, pos=track.slot_box(slot).center().toPoint())
    user.settle()


def open_checks(user):
    for tabs in user.view.findChildren(QTabBar):
        QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(1).center())
    user.settle()


def odds(user):
    return user.find("Odds").accessibleDescription()


def test_a_game_from_line_up_to_result(user, playing):
    user.click("Set out")
    user.click("OK")
    user.click("Take an attack", card(user, "Cluster 1"))
    assert odds(user).startswith("Choose under “Fill in from”")
    user.choose("Fill in from", f"{ANA}: Pistol")
    assert "Killed: 66% · 657/1000" in odds(user)
    user.type("Real dice", "8, 2")
    user.click("Read the dice")
    assert "needs 1 more d10" in user.reads()
    user.type("Real dice", "8, 2, 1")
    user.press(Qt.Key.Key_Return)
    assert f"{ANA} attacked Cluster 1: killed" in user.reads(user.view)
    assert [die.accessibleName()[-1] for die in user.view.findChildren(DieFace)] == ["8", "2", "1"]

    user.click("Next turn")
    user.click("Roll to rise")
    user.type("Real dice", "6")
    user.press(Qt.Key.Key_Return)
    assert "1 of 1 rose" in user.reads(user.dialog)
    user.click("Begin turn 2")
    click_slot(user, "Bo", 9)

    user.open(playing, "Table")
    assert "Turn 2" in user.reads(user.view)
    user.click("End game")
    user.click("Record")
    assert user.state.games[0].title == "Low Tide"
    assert [each.status for each in user.state.characters.values()] == ["active", "dead"]
    user.click("Done")
    user.find("Write it up")
    assert "No game on the table" in user.reads(user.go("Table"))


def test_a_barred_action_says_why_and_can_be_overruled(user, playing):
    click_slot(user, "Bo", 3)
    user.click("Heal")
    assert "Bo was injured in this turn" in user.reads()
    user.press(Qt.Key.Key_Return)
    assert "Impaired" in user.reads(card(user, "Bo"))
    assert user.dialog is None
    user.click("Heal")
    user.type("Real dice", "3")
    user.click("Overrule and read the dice")
    assert "Impaired" not in user.reads(card(user, "Bo"))
    user.menu("Edit", "Undo")
    assert "Impaired: walk only" in user.reads(card(user, "Bo"))


def test_focus_and_scroll_outlive_a_move(user, playing):
    user.click("Add a ghoul pack")
    user.click("OK")
    area = next(a for a in user.view.findChildren(QScrollArea) if a.isAncestorOf(card(user, "Bo")))
    bar, untouched = area.verticalScrollBar(), card(user, "Bo")
    bar.setValue(bar.maximum())
    place = bar.value()
    click_slot(user, "Ghoul 2", 1)
    user.press(Qt.Key.Key_Right, Qt.Key.Key_Right)
    assert "Ghoul 2 has 3 wounds" in user.reads(user.view)
    assert bar.value() == place > 0
    assert card(user, "Bo") is untouched
    user.press(Qt.Key.Key_Tab)
    assert user.window.focusWidget() is user.find("Attack", QAbstractButton, card(user, "Ghoul 2"))


def test_the_line_up_changes_and_an_abandoned_game_comes_back_with_undo(user, playing):
    user.menu("Change the line-up", of="More for this game")
    user.click("Nobody")
    user.click("Save")
    assert "at least one character" in user.reads()
    user.select("Line-up", "Bo")
    user.press(Qt.Key.Key_Space)
    user.click("Save")
    assert [each.accessibleName() for each in user.view.findChildren(PieceRow)] == ["Bo"]
    user.menu("Abandon", of="More for this game")
    assert "No game on the table" in user.reads()
    user.menu("Edit", "Undo")
    assert "Low Tide" in user.reads(user.view)


def test_a_check_follows_the_table_and_the_rulings(user, playing):
    click_slot(user, ANA, 3)
    open_checks(user)
    user.choose("Fill in from", f"{ANA}: Pistol")
    user.type("Real dice", "8 10")
    user.press(Qt.Key.Key_Return)
    assert "Wounds: 6" in user.reads()
    assert "loses 1 die to being Impaired" in user.reads()
    user.type("Lethal dice", "101")
    assert "outside the limits" in odds(user)

    user.select("Checks", "Control roll")
    assert "51/100" in odds(user)
    playing.rule("car-hit", "6")
    user.session.catch_up()
    assert "Kept: 75% · 3/4" in odds(user)


@pytest.mark.parametrize("system", [key for key in GAMES if TABLE in GAME_PARTS[key].views])
def test_every_check_opens_and_rolls_or_says_what_it_needs(user, new_campaign, system):
    user.open(new_campaign(system), "Table")
    open_checks(user)
    assert user.find("Checks", QListWidget)
    for check in find_system(system).checks:
        user.select("Checks", check.title)
        before = user.reads(user.view)
        (settle,) = (
            b
            for b in user.view.findChildren(QAbstractButton)
            if b.isVisible() and b.property("role") == "primary"
        )
        user.click(settle.text())
        assert len(user.reads(user.view)) > len(before), check.key


def test_rounds_are_clicked_off(user, playing):
    click_slot(user, ANA, 6, "Pistol")
    user.press(Qt.Key.Key_Left)
    assert user.find("Pistol").accessibleDescription() == "4 of 6"
    user.click("Reload")
    assert user.find("Pistol").accessibleDescription() == "6 of 6"


def test_a_revealed_stalker_joins_the_antagonists(user, sample):
    campaign = sample()
    hunt = Moves(next(iter(campaign.state.book.items[PLANS.key])))
    for move in (hunt.begin(), hunt.reveal("A")):
        campaign.play(hunt.plan, move)
    user.open(campaign, "Table")
    assert "2 Blood Roaches came out of hiding" in user.reads()
    assert "0/3 Kill wounds" in user.reads(card(user, "Blood Roach 2"))
    assert "Revealed on point" not in user.reads()


def test_an_attacker_and_a_target_both_fill_in_one_check(user, sample):
    user.open(sample(), "Table")
    open_checks(user)
    user.choose("Fill in from", "Marta Saltmarsh: Wrench")
    user.choose("Fill in from", "Ines Lanternwick: Attacked in close combat")
    assert user.find("Real dice").placeholderText().startswith("1d10 Bash")


def test_many_results_share_bars_that_still_add_up(user, new_campaign):
    user.open(new_campaign("fallout"), "Table")
    open_checks(user)
    user.select("Checks", "Set a trap")
    user.type("Traps", "70")
    tens = [f"{first}–{first + 9}: 10% · 1/10" for first in range(0, 70, 10)]
    assert odds(user).split("; ") == ["Triggered: 30% · 3/10", *tens]


def test_a_new_card_comes_into_view_and_stays_put_when_another_grows(user, playing):
    user.window.resize(1024, 700)
    user.click("Set out")
    user.click("OK")
    user.click("Add a car")
    user.click("OK")
    car = card(user, "Car 1")
    user.qtbot.waitUntil(lambda: car.visibleRegion().boundingRect() == car.rect())
    place, height = car.mapToGlobal(QPoint()), card(user, ANA).height()
    user.click("Board", car)
    user.click("OK")
    user.qtbot.waitUntil(lambda: card(user, ANA).height() > height)
    assert card(user, "Car 1").mapToGlobal(QPoint()) == place


def test_the_keyboard_stays_on_a_button_that_turns_into_its_opposite(user, new_campaign):
    campaign = new_campaign("fallout")
    campaign.add("Ada")
    user.open(campaign, "Table")
    user.click("Start a game")
    user.click("Start")
    user.open_cards()
    user.click("Take cover")
    user.type("Cover bonus", 10)
    user.click("OK")
    assert user.focus == "Leave cover"
