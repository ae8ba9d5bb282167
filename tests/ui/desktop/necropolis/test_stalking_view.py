import pytest
from PIL import Image
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from manager.games.necropolis.stalking.catalogue import saved_plan
from tests.support.driving import LEFT
from tests.support.pdfs import Document

Key = Qt.Key


def middle(user, point):
    return user.find("Board").drawing.square(point).center().toPoint()


def click(user, *points):
    for point in points:
        QTest.mouseClick(user.find("Board"), LEFT, pos=middle(user, point))
        user.settle()


def stage(user, title):
    tabs = user.find("Stage")
    QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(["Prepare", "Run", "Replay"].index(title)).center())
    user.settle()


def plan(user, name="The Drowned Chapel"):
    return saved_plan(user.state, name).plan


def markers(board):
    return {marker.mark: marker.point for marker in board.scene.markers}


def look(user, points, die):
    user.click("A look")
    user.choose("The looker is nearest", "I will tick them myself")
    click(user, *points)
    user.type("Your own d10", die)
    user.click("Look")


@pytest.fixture
def view(user, sample):
    return user.open(sample(), "Stalking")


@pytest.fixture
def hunting(user, view):
    stage(user, "Run")
    user.click("Begin the hunt")
    return view


def test_a_plan_is_prepared_from_nothing(user, new_campaign):
    user.open(new_campaign(), "Stalking")
    user.click("New plan")
    user.type("Name", "Mill <b>&")
    user.type("Table", "0x48")
    user.click("Create")
    assert "outside the limits" in user.reads()
    user.type("Table", "120x120cm")
    assert "16 points, 30 cm apart" in user.reads()
    user.click("Create")
    click(user, 1)
    user.click("Block")
    click(user, 2)
    user.click("Nest")
    click(user, 16)
    user.click("Name")
    click(user, 3)
    user.type("Name", "Weir")
    user.click("Save")
    user.choose("Creature", "Ghoul")
    click(user, 3)
    made = plan(user, "Mill <b>&")
    assert (made.opponents, made.blocked, made.nest, made.names) == ((1,), (2,), 16, {3: "Weir"})
    assert user.rows("Stalkers") == ["A · Ghoul"]
    user.click("Deploy for me")
    user.type("Roach pairs", 9)
    user.click("Deploy")
    assert "Only 8 points" in user.reads()
    user.type("Roach pairs", 7)
    user.click("Deploy")
    assert sorted(markers(user.find("Board")).values()) == made.legal(diagonal=False)


def test_an_illegal_placing_says_why_and_can_be_overruled_and_undone(user, view):
    click(user, 8)
    assert "2 steps from the opponents" in user.reads()
    assert not plan(user).stalker_on(8)
    user.click("Place it anyway")
    assert "Stalker D is too near" in user.reads()
    user.menu("Edit", "Undo")
    assert markers(user.find("Board")) == {"A": 11, "B": 20, "C": 23}


def test_the_shade_follows_the_opponents_as_they_are_dragged(user, view):
    board = user.find("Board")
    QTest.mousePress(board, LEFT, pos=middle(user, 1))
    QTest.mouseMove(board, middle(user, 6))
    assert 24 in board.scene.shaded
    assert plan(user).opponents == (1,)
    QTest.mouseRelease(board, LEFT, pos=middle(user, 6))
    assert plan(user).opponents == (6,)


def test_the_board_is_worked_by_keyboard(user, view):
    board = user.find("Board")
    board.setFocus()
    user.press(*[Key.Key_Right] * 4, Key.Key_Space)
    QTest.keyClick(board, Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert plan(user).stalker_on(6).letter == "D"
    assert board.accessibleDescription().startswith("Point 6: D, 2 Blood Roaches. ")
    user.press(Key.Key_Delete, "w", Key.Key_Space)
    assert (plan(user).stalker_on(6), plan(user).nest) == (None, 6)
    fitted = board.width()
    user.press("+")
    assert board.width() > fitted
    user.click("Fit the board")
    assert board.width() == fitted


def test_a_plan_is_copied_with_its_photo_then_resized_renamed_and_removed(user, view, tmp_path):
    Image.new("RGB", (90, 60), "blue").save(tmp_path / "table.png")
    user.will_choose(tmp_path / "table.png")
    user.click("Add a photo")
    user.menu("Duplicate", of="More")
    assert user.find("Plan").currentText() == "The Drowned Chapel II"
    colour = user.find("Board").grab().toImage().pixelColor((middle(user, 8) + middle(user, 15)) / 2)
    assert colour.blue() > colour.red() + 100
    user.click("Table and points")
    user.type("Rows", 3)
    assert "20 and 23 falls off" in user.reads()
    user.click("Save")
    user.menu("Rename", of="More")
    user.type("Name", "Shallows")
    user.click("Save")
    assert (plan(user, "Shallows").rows, plan(user).rows) == (3, 4)
    user.menu("Remove", of="More")
    assert user.find("Plan").currentText() == "The Drowned Chapel"


def test_a_hunt_is_run_and_found_again_after_closing(user, hunting):
    assert user.find("Board").scene.steps == [5, 10, 12, 17]
    click(user, 1)
    assert "not one step" in user.reads()
    click(user, 10)
    user.click("Stay")
    user.click("Reveal")
    assert "All have moved" in user.reads()
    click(user, 18)
    user.click("Yes, it can be seen")
    user.click("Vanish")
    assert "cannot vanish" in user.reads()
    user.click("No, it is out of sight")
    user.click("Vanish")
    user.click("Next turn")
    path = user.session.campaign.path
    user.menu("File", "Close campaign")
    user.open(path, "Stalking")
    assert "Turn 3" in user.reads(), "the sample's game at the table was in turn 2"
    assert markers(user.find("Board")) == {"A": 10, "B": 20, "C": 18}


def test_the_players_see_only_what_is_revealed(user, hunting):
    user.click("Players’ window")
    players = hunting.players
    look(user, [11], 7)
    failed = players.grab().toImage()
    assert "A look found nothing" in user.reads(players)
    user.menu("Edit", "Undo")
    click(user, 10)
    look(user, [1, 2], 10)
    assert players.grab().toImage() == failed
    look(user, [20], 8)
    assert markers(players.area.board) == {"SM": 20}
    user.go("Roster")
    user.menu("Edit", "Undo")
    assert markers(players.area.board) == {}


def test_one_key_hides_the_board_and_loses_nothing(user, hunting):
    user.click("A look")
    click(user, 11)
    user.press(Key.Key_Escape, Key.Key_Escape)
    assert not hunting.run.board.isVisible()
    assert "Roach" not in user.reads()
    user.press(Key.Key_Space)
    assert "In sight: 11" in user.reads()
    user.click("Players’ window")
    QTest.keyClick(hunting.players, Key.Key_Escape)
    assert not hunting.run.board.isVisible()


def test_an_ended_hunt_is_replayed_for_the_players(user, hunting):
    click(user, 10)
    user.click("Next turn")
    stage(user, "Replay")
    assert not user.find("Show it to the players").isEnabled()
    stage(user, "Run")
    user.click("End the hunt")
    stage(user, "Replay")
    user.click("Show it to the players")
    board = hunting.players.area.board
    assert markers(board)["A"] == 11
    user.click("Forward")
    assert markers(board)["A"] == 10
    assert "stepped from 11 to 10" in user.reads(hunting.players)
    stage(user, "Prepare")
    assert markers(board) == {}


def save_pdf(user, path, preview):
    user.qtbot.waitUntil(lambda: preview.ready, timeout=60_000)
    user.will_choose(path)
    user.click("Save PDF")
    return Document(path)


def test_a_saved_plan_goes_to_the_print_view(user, view, tmp_path):
    user.click("Print the kit")
    assert save_pdf(user, tmp_path / "kit.pdf", user.view).says("2 Swamp Maggots")


def test_a_kit_is_printed_with_no_campaign(user, tmp_path):
    user.click("Print a stalking kit")
    user.choose("Table", '60"')
    user.click("Next")
    click(user, 1, 2)
    user.click("Undo")
    user.click("Stalker")
    click(user, 5)
    user.click("Preview and print")
    kit = save_pdf(user, tmp_path / "kit.pdf", user.dialog.preview)
    assert kit.says('60" × 44" table')
    assert kit.says("2 Blood Roaches")
    user.click("Players’ copy")
    assert not save_pdf(user, tmp_path / "players.pdf", user.dialog.preview).says("Roach")


def test_a_revealed_stalker_reaches_the_table_view_and_dies_there_too(user, hunting):
    user.select("Stalkers in the hunt", "B")
    user.click("Reveal")
    user.go("Table")
    assert "Swamp Maggot" in user.reads()
    user.go("Stalking")
    user.select("Stalkers in the hunt", "B")
    user.click("Killed")
    assert markers(user.find("Board")) == {"A": 11, "C": 23}
    user.go("Table")
    assert "2 Swamp Maggots died" in user.reads()


def test_the_wheel_zooms_on_what_is_under_the_pointer(user, view):
    area, board = view.prepare.area, user.find("Board")
    pointer, fitted = QPointF(board.mapToParent(middle(user, 17))), board.width()
    for _ in range(16):
        quarter, held = QPoint(0, 30), Qt.KeyboardModifier.ControlModifier
        buttons, phase = Qt.MouseButton.NoButton, Qt.ScrollPhase.NoScrollPhase
        turn = QWheelEvent(pointer, pointer, QPoint(), quarter, buttons, held, phase, False)
        QApplication.sendEvent(area.viewport(), turn)
    assert board.width() == pytest.approx(fitted * 1.25**4, rel=0.02)
    assert board.drawing.point_at(board.mapFromParent(pointer)) == 17


def test_the_largest_table_fits_the_smallest_window(user, view):
    user.window.resize(1024, 700)
    user.click("New plan")
    user.type("Name", "Vast")
    user.type("Table", "240x240")
    assert "20 columns and 20 rows" in user.reads()
    user.click("Create")
    assert view.prepare.area.viewport().rect().contains(user.find("Board").geometry())


def test_a_double_click_reveals_one_stalker(user, hunting):
    place = user.find("Reveal").mapTo(user.window, QPoint(9, 9))
    QTest.mouseDClick(user.window.windowHandle(), LEFT, pos=place)
    user.settle()
    assert [marker.mark for marker in user.find("Board").scene.markers if marker.revealed] == ["A"]


def test_a_revealed_nest_reaches_the_players_and_the_table(user, view):
    user.click("Nest")
    click(user, 18)
    stage(user, "Run")
    user.click("Begin the hunt")
    user.click("Players’ window")
    assert view.players.area.board.scene.plan.nest is None
    ending = user.find("End the hunt").geometry()
    user.click("Reveal the nest")
    assert view.players.area.board.scene.plan.nest == 18
    assert (user.find("End the hunt").geometry().left(), user.focus) == (ending.left(), "Board")
    user.go("Table")
    user.click("Bring on the hounds")
    user.type("How many", 3)
    user.click("OK")
    assert "3 wild hounds joined the antagonists" in user.reads()
    assert "came out on point" not in user.reads()
