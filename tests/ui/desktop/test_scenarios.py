"""A game night in the window."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QScrollArea

from manager.changes.characters import add_character
from manager.notebook.scenarios import planned
from ui.desktop.session.navigation import GAMES
from ui.desktop.widgets import room


def test_plan_record_copy_and_play(user, new_campaign):
    campaign = new_campaign("necropolis")
    for name, crew in (("Marta", "Harbour"), ("Ines", "Harbour"), ("Kid", "")):
        campaign.apply(add_character({"name": name, "crew": crew}))
    user.open(campaign, GAMES)
    user.click("Plan a game")
    user.type("Briefing", "Ring **it**")
    user.type("Objectives", "Get out")
    user.type("Secrets", "Cracked")
    user.choose("Add to the line-up", "Everybody")
    user.click("Take Kid out")
    user.choose("Add to Creatures", "Blood Roach")
    user.type("Loot", "Rum")
    user.type("Or a new plan", "72x48")
    user.click("Save")
    assert "Title is needed" in user.reads()
    user.type("Title", "Crypt")
    user.click("Save")
    (crypt,) = planned(user.state)
    assert (len(crypt.creatures), crypt.values["loot"], crypt.plan_in_words[0]) == (1, {"Rum": 1}, "Crypt")
    assert user.rows("Games") == ["Crypt"] and "Ring it" in user.reads()

    user.click("Record the result")
    user.choose("Get out", "Met by Harbour")
    user.click("Record")
    user.dialog.finish()
    user.settle()
    game = user.state.games[0]
    assert (game.title, game.scenario, len(game.results)) == ("Crypt", crypt.id, 2)
    assert list(game.objectives) == ["Get out"] and "Ring it" in user.reads()

    user.click("Copy to play again")
    assert user.rows("Games")[:2] == ["Crypt II", "1.  Crypt"]
    user.click("Edit")
    user.click("All of it is GM only")
    user.click("Save")
    user.click("Reveal")
    user.click("Play")
    user.find("End game")
    user.go(GAMES)
    user.find("Continue")
    user.menu("Remove", of="More for this scenario")
    assert "is on the table" in user.reads()


@pytest.mark.parametrize("screen", [(1024, 700), (800, 560)])
def test_the_form_never_scrolls_sideways(user, sample, monkeypatch, screen):
    monkeypatch.setattr(room, "screen_room", lambda widget: QSize(*screen))
    user.open(sample(), GAMES)
    user.select("Games", "The Bell")
    user.click("Edit")
    assert user.dialog.width() <= screen[0]
    assert {area.horizontalScrollBar().maximum() for area in user.dialog.findChildren(QScrollArea)} == {0}
