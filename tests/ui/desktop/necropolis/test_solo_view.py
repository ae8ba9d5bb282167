import re
from shutil import copyfile

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLineEdit, QWidget

from manager.campaign import Campaign
from manager.changes.play import start_game
from manager.games.necropolis.stalking.catalogue import PLANS, edit_plan
from manager.games.necropolis.stalking.hunt import latest_hunt
from manager.games.necropolis.stalking.temperaments import Temperament
from manager.games.necropolis.stalking.terrain import Feature, Kind
from tests.support.driving import LEFT
from tests.support.night import evensong
from tests.support.solo import begin_on
from tests.ui.desktop.necropolis.test_stalking_view import click, markers, middle, stage

Key = Qt.Key


def test_a_hunt_is_played_against_gravebook(user, tmp_path):
    campaign = evensong(tmp_path / "night.gravebook")
    plan = next(iter(campaign.state.book.items[PLANS.key]))
    wall = Feature(kind=Kind.WALL, outline=((24, 0), (24, 48)), blocks_sight=True)
    campaign.apply(edit_plan(plan, lambda it: it.changed(terrain=[wall]), "Built"))
    user.open(campaign, "Stalking")
    stage(user, "Run")
    user.choose("The Stalkers are played by", "Gravebook, hunting")
    user.click("Begin the hunt")
    user.type("You start nearest", "8 17")
    user.type("Roach pairs", 1)
    user.click("Begin")
    assert "far enough from the opponents" in user.reads()
    user.type("You start nearest", "1")
    user.type("Maggot pairs", 0)
    user.click("Begin")
    board = user.find("Board")
    assert markers(board) == {"You": 1}

    click(user, 1, 2)
    user.press("3")
    QTest.mousePress(board, LEFT, pos=middle(user, 2))
    QTest.mouseRelease(board, LEFT, pos=middle(user, 7))
    assert user.find("You are nearest").text() == "7, 7, 7"
    user.press("l")
    assert user.find("Points in sight").text() == "1, 2, 7, 8, 13, 14, 19, 20"
    click(user, 13, 14, 19, 20)
    user.click("Look")
    assert "A look found nothing." in user.reads() and markers(board) == {"×3": 7}
    user.type("You are nearest", "7 x")
    user.click("Next turn")
    assert "You are nearest:" in user.reads() and "Turn 1\n" in user.reads()
    user.type("You are nearest", "7")
    user.press(Key.Key_Return)
    assert "Nothing stirred." in user.reads()
    board.setFocus()
    user.press(*"nnnnnnn")
    assert "2 Blood Roaches came out at point" in user.reads() and markers(board)["A"] in (1, 8, 13)
    user.click("Vanish")
    user.type("It has reached point", 24)
    user.click("No, it is out of sight")
    user.click("Vanish")
    assert markers(board) == {"You": 7}

    stage(user, "Replay")
    assert "The hunt is still on" in user.reads()
    stage(user, "Run")
    user.click("End the hunt")
    user.click("Replay the last hunt")
    start = latest_hunt(user.session.moves(plan)).plan.stalkers[0].point
    assert markers(user.find("Board")) == {"You": 1, "A": start}
    user.menu("Edit", "Undo")
    assert "The hunt is still on" in user.reads()


def everything_in(user, window):
    """All that is written or read out, and each board's pixels."""
    said = [user.reads(window)]
    for widget in window.findChildren(QWidget):
        if not widget.isVisible():
            continue
        said += widget.toolTip(), widget.accessibleName(), widget.accessibleDescription(), widget.isEnabled()
        if isinstance(widget, QAbstractButton | QLineEdit):
            said.append(widget.text())
        if isinstance(widget, QAbstractItemView) and (model := widget.model()):
            roles = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole
            said += (model.index(row, 0).data(role) for row in range(model.rowCount()) for role in roles)
        if widget.accessibleName() == "Board":
            said += (widget.scene.describe(point) for point in widget.scene.plan.positions)
            picture = widget.grab().toImage()  # Its bits last only as long as it does.
            said.append(hash(bytes(picture.constBits())))
    return re.sub(r"\d\d?:\d\d", "", "\n".join(map(str, said)))


def test_two_hunts_that_differ_only_in_hidden_positions_show_the_same(user, tmp_path):
    base = evensong(tmp_path / "base.gravebook")
    base.apply(start_game(["Ada"], "Dusk"))
    plan = next(iter(base.state.book.items[PLANS.key]))

    def shown(folder, seed, *points):
        (tmp_path / folder).mkdir()
        campaign = Campaign.open(copyfile(base.path, tmp_path / folder / "night.gravebook"))
        begin_on(campaign, plan, Temperament.STRAGGLER, 2, *points, seed=seed)
        view = user.open(campaign, "Stalking")
        user.activate(user.window)
        user.click("A look")
        click(user, 22, 4)
        seen = [everything_in(user, view)]
        user.click("Look")
        seen.append(everything_in(user, view))
        user.click("Next turn")
        user.click("Players’ window")
        seen.append(everything_in(user, user.window).replace(str(campaign.path), ""))
        view.players.close()
        for tab in ("Prepare", "Replay"):
            stage(user, tab)
            seen.append(everything_in(user, view))
        seen += (everything_in(user, user.go(name)) for name in ("Table", "History"))
        user.shortcut("Ctrl+K")
        user.press("point")
        seen += everything_in(user, user.front), user.session.campaign.journal.undo_stack[-1].label
        user.press(Key.Key_Escape)
        return seen, next(move.values["die"] for move in user.session.moves(plan) if move.kind == "looked")

    (failed, low), (empty, high) = shown("one", 1, 22, 18), shown("two", 5, 24, 12)
    assert low < 8 <= high
    for one, other in zip(failed, empty, strict=True):
        assert one == other
    assert "came out at point 2" in failed[2] and "came out at point 2" in failed[5]
