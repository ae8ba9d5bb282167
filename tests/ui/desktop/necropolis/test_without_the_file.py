"""The board saves straight from a click or a key, with no dialog to catch a write that cannot be made."""

from contextlib import contextmanager

import pytest
from PySide6.QtTest import QTest

from tests.fuzz.at_random import hands
from tests.support.night import evensong
from tests.ui.desktop.necropolis.test_layout_tools import spot
from tests.ui.desktop.necropolis.test_stalking_view import middle, stage


@contextmanager
def without_the_file(user, campaign):
    """Nothing may be raised meanwhile, since PySide does not always recover from that in an event."""
    user.window.workspace.watch.close()
    campaign.path.unlink()
    with user.qtbot.captureExceptions() as raised:
        yield
    assert not raised
    assert "moved or deleted" in user.reads()


@pytest.mark.parametrize("tool", ["Points", "Terrain"])
def test_a_drag_that_cannot_be_saved_is_told_of_and_taken_back(user, sample, tool):
    campaign = sample()
    user.open(campaign, "Stalking")
    user.click(tool)
    board = user.find("Board")
    before = board.scene.plan
    start, end = middle(user, 2), spot(user, 22, 3)
    with without_the_file(user, campaign):
        hands.drag(board, start, end)
    assert board.scene.plan == before


def test_a_solo_turn_that_cannot_be_saved_is_told_of(user, tmp_path):
    campaign = evensong(tmp_path / "night.gravebook")
    user.open(campaign, "Stalking")
    stage(user, "Run")
    user.choose("The Stalkers are played by", "Gravebook, hunting")
    user.click("Begin the hunt")
    user.type("You start nearest", "1")
    user.click("Begin")
    with without_the_file(user, campaign):
        QTest.keyClick(user.find("Board"), "n")
