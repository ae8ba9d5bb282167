import io

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from manager.campaign import Campaign
from manager.games.necropolis.stalking.catalogue import saved_plan
from tests.support.driving import LEFT
from tests.support.photos import SLANT, is_straight, slanted_photo
from tests.ui.desktop.necropolis.test_layout_tools import spot
from tests.ui.desktop.necropolis.test_stalking_view import click, plan, stage

Key, Modifier = Qt.Key, Qt.KeyboardModifier


def drag(widget, start, end, held=Modifier.NoModifier):
    QTest.mousePress(widget, LEFT, held, start)
    QTest.mouseMove(widget, end)
    QTest.mouseRelease(widget, LEFT, held, end)


def test_terrain_is_drawn_changed_and_removed_by_mouse_and_keyboard(user, sample):
    user.open(sample(), "Stalking")
    board, before = user.find("Board"), plan(user).terrain
    user.click("Terrain")

    def newest():
        return plan(user).terrain[-1]

    drag(board, spot(user, 14, 20), spot(user, 22, 26))
    assert (newest().kind, newest().bounds, newest().blocks_sight) == ("building", (14, 20, 8, 6), True)
    drag(board, spot(user, 18, 23), spot(user, 2, 23))
    assert "The building is off the table" in user.reads()
    drag(board, spot(user, 18, 23), spot(user, 16, 23))
    drag(board, spot(user, 20, 26) + QPoint(11, 11), spot(user, 24, 28) + QPoint(11, 11))
    assert newest().bounds == (12, 20, 12, 8)
    QTest.mouseDClick(board, LEFT, pos=spot(user, 18, 20))
    drag(board, spot(user, 18, 20), spot(user, 18, 17))
    assert newest().outline == ((12, 20), (18, 17), (24, 20), (24, 28), (12, 28))
    QTest.mouseClick(board, Qt.MouseButton.RightButton, pos=spot(user, 18, 17))
    QTest.keyClick(board, Key.Key_Down, Modifier.ShiftModifier)
    QTest.keyClick(board, Key.Key_Left, Modifier.ControlModifier)
    QTest.keyClick(board, "]")
    assert newest().bounds.depth == pytest.approx(10.57, abs=0.01)
    user.menu("Edit", "Undo")
    QTest.keyClick(board, Key.Key_Space)
    user.type("Name", "Mill <b>")
    user.type("Width (in)", "70")
    user.click("Save")
    assert "The building “Mill <b>” is off the table" in user.reads()
    user.type("Width (in)", "10")
    user.click("Save")
    assert board.accessibleDescription().startswith('Mill <b> · Building · blocks sight · 10" × 8"')

    user.click("Players’ window")
    screen = user.view.players.area.board
    seen = screen.grab().toImage()
    user.activate(user.window)
    user.choose("Kind to draw", "Objective")
    user.click("Secret")
    drag(board, spot(user, 14, 23), spot(user, 18, 27), Modifier.ShiftModifier)
    assert (newest().kind, newest().secret, newest().blocks_sight) == ("objective", True, False)
    assert screen.grab().toImage() == seen
    QTest.keyClick(board, Key.Key_Delete)
    assert screen.grab().toImage() == seen
    QTest.mouseClick(board, Qt.MouseButton.RightButton, pos=spot(user, 17, 25))
    assert screen.grab().toImage() != seen
    assert plan(user).terrain == before
    QTest.keyClick(board, Key.Key_Insert)
    user.choose("Kind", "Wall")
    user.type("Depth (in)", "0")
    user.click("Add")
    assert newest().outline == ((33, 21), (39, 21))


def test_a_look_starts_from_what_the_terrain_leaves_in_sight(user, sample):
    user.open(sample(), "Stalking")
    stage(user, "Run")
    user.click("Begin the hunt")
    user.click("A look")
    board = user.find("Board")
    click(user, 10)
    assert {9, 10} <= board.scene.ticked
    assert not {11, 12, 20} & board.scene.ticked
    click(user, 11, 9)
    assert board.scene.ticked & {9, 11} == {11}
    user.choose("A success finds", "A · 2 Blood Roaches")
    user.type("Your own d10", 9)
    user.click("Look")
    assert "A look found 2 Blood Roaches at point 11" in user.reads()
    user.click("End the hunt")
    stage(user, "Replay")
    user.click("Show it to the players")
    assert "Bell" not in [piece.name for piece in user.view.players.area.board.scene.plan.terrain]


def test_secret_terrain_is_revealed_for_the_rest_of_one_hunt(user, sample):
    user.open(sample(), "Stalking")
    stage(user, "Run")
    user.click("Begin the hunt")
    user.click("Players’ window")

    def players_see_the_bell():
        return "Bell" in [piece.name for piece in user.view.players.area.board.scene.plan.terrain]

    assert not players_see_the_bell()
    user.menu("Bell", of="Reveal terrain")
    assert players_see_the_bell()
    assert "The objective “Bell” was revealed." in user.reads(user.view.players)
    assert "later edits" not in user.reads()
    user.menu("Edit", "Undo")
    assert not players_see_the_bell()
    user.menu("Bell", of="Reveal terrain")
    user.click("End the hunt")
    user.click("Begin the hunt")
    assert not players_see_the_bell()


def test_a_photo_is_straightened_by_its_corners_and_can_be_straightened_afresh(user, sample, tmp_path):
    user.open(sample(), "Stalking")
    user.will_choose(slanted_photo(tmp_path))
    user.click("Add a photo")
    user.click("Straighten")
    picker = user.find("The table’s corners")
    QTest.keyClick(picker, Key.Key_Right)
    assert picker.accessibleDescription() == "Far left: 1% across, 0% down"
    for start, end in zip(picker.corners, SLANT, strict=True):
        drag(picker, picker.scale.place_of(start).toPoint(), picker.scale.place_of(end).toPoint())
    preview, corners = user.find("Preview").grab().toImage(), picker.corners
    far_left = preview.pixelColor(14, preview.height() // 2 - 30)
    assert far_left.red() > 200 > far_left.green()
    user.click("Straighten")
    campaign = Campaign.open(user.session.campaign.path)
    shown = campaign.picture(saved_plan(campaign.state, "The Drowned Chapel").photo)
    assert is_straight(Image.open(io.BytesIO(shown)))
    user.click("Straighten")
    assert user.find("The table’s corners").corners == corners


def test_a_kit_with_no_campaign_prints_its_straightened_photo(user, tmp_path):
    user.click("Print a stalking kit")
    user.click("Next")
    user.will_choose(slanted_photo(tmp_path))
    user.click("Add a photo")
    user.click("Straighten")
    user.find("The table’s corners").set_corners(SLANT)
    user.click("Straighten")
    user.click("Preview and print")
    assert is_straight(Image.open(io.BytesIO(user.dialog._kit.photo)))
