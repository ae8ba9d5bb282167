import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.support.driving import LEFT
from tests.ui.desktop.necropolis.test_stalking_view import click, markers, middle, plan, stage

Key = Qt.Key


def spot(user, x, y):
    area, table = user.find("Board").drawing.area, user.find("Board").scene.plan.table
    across, down = area.width() * x / table.width, area.height() * y / table.depth
    return QPoint(round(area.left() + across), round(area.top() + down))


def drag(user, point, to):
    board = user.find("Board")
    QTest.mousePress(board, LEFT, pos=middle(user, point))
    QTest.mouseMove(board, to)
    QTest.mouseRelease(board, LEFT, pos=to)


def test_a_grid_is_reshaped_by_mouse_and_keyboard_and_hunted_along_its_links(user, sample):
    user.open(sample(), "Stalking")
    board = user.find("Board")
    user.click("Points")
    drag(user, 2, middle(user, 3))
    assert "Point 3 is on top of point 2" in user.reads()
    drag(user, 2, spot(user, 18, -2))
    assert "Point 2 is off the table" in user.reads()
    assert board.scene.plan.is_even
    drag(user, 2, spot(user, 20, 3))
    QTest.keyClick(board, Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    assert plan(user).positions[2] == (20, 4)
    user.menu("Edit", "Undo")
    assert plan(user).positions[2] == (20, 3)
    QTest.keyClick(board, Key.Key_Delete)
    assert (markers(board), plan(user).names[2]) == ({"A": 10, "B": 19, "C": 22}, "Jetty")
    QTest.mouseClick(board, LEFT, pos=spot(user, 12, 24))
    assert plan(user).positions[24] == (12, 24)
    user.click("Links")
    click(user, 10, 11)
    drag(user, 10, middle(user, 23))
    stage(user, "Run")
    user.click("Begin the hunt")
    assert user.find("Board").scene.steps == [4, 9, 16, 23]
    click(user, 23)
    assert markers(user.find("Board"))["A"] == 23


def test_a_plan_starts_from_nothing_and_becomes_a_ring(user, new_campaign):
    user.open(new_campaign(), "Stalking")
    user.click("New plan")
    user.type("Name", "Lair")
    user.choose("Layout", "None yet: I will place them")
    user.click("Create")
    assert "no points yet" in user.reads()
    for key in (Key.Key_Delete, Key.Key_Left, Key.Key_Space):
        QTest.keyClick(user.find("Board"), key)
    user.type("From the left (in)", "7.5")
    user.type("From the far edge (in)", "30")
    user.click("Add")
    assert plan(user, "Lair").positions == {1: (7.5, 30)}
    user.click("Table and points")
    user.choose("Layout", "A ring")
    user.click("Save")
    assert len(plan(user, "Lair").positions) == 11 and "spacing" not in user.reads()
    user.click("Table and points")
    user.type("Points in the ring", 24)
    user.click("Save")
    user.click("Table and points")
    assert user.find("Points in the ring").text() == "24"
    user.click("Cancel")
    assert "Every point is 5.5" in user.reads()
    assert plan(user, "Lair").grid().neighbours(1) == [2, 24]
    QTest.keyClick(user.find("Board"), Key.Key_PageUp)
    assert user.find("Board").accessibleDescription().startswith("Point 24.")
    disc = user.find("Board").drawing.square(1).width()
    user.click("Points")
    table = plan(user, "Lair").table
    QTest.mouseClick(user.find("Board"), LEFT, pos=spot(user, table.width / 2, table.depth / 2))
    assert len(plan(user, "Lair").grid().neighbours(25)) == 24
    assert user.find("Board").drawing.square(1).width() == pytest.approx(disc, abs=2)
