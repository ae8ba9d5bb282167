"""Founding, editing, joining and removing crews, and moving characters between them."""

import pytest
from PIL import Image
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from manager.changes.holdings.things import give
from manager.games import GAMES
from tests.support.driving import LEFT
from tests.support.pdfs import Document
from ui.desktop.views.things.dragging import thing_as_mime
from ui.desktop.widgets.lists import Line

ENTER, UP, DOWN, TAB = Qt.Key.Key_Return, Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Tab


def played(user):
    return {crew.name: crew.played for crew in user.state.crews}


def test_two_spellings_of_a_crew_have_one_heading(club):
    assert club.rows("Roster") == ["Dogs", "Ash", "Bo", "Rats", "Cy"]


def test_a_heading_opens_the_crews_page(club):
    club.select("Roster", "Rats")
    assert club.rows("Members") == ["Cy"]
    assert "Lost Low Tide" in club.reads()
    assert "Game 1, Low Tide" in club.find("Lost 1").toolTip()
    club.select("Members", "Cy")
    assert club.find("More for Cy")


def test_the_keyboard_reaches_a_crew_and_renames_it(club):
    club.press(UP)
    assert club.rows("Members") == ["Ash", "Bo"]
    club.press(ENTER)
    club.type("Name", "<b>Hounds & Co")
    club.press(ENTER)
    assert club.rows("Roster")[0] == "<b>Hounds & Co"
    assert club.find("More for <b>Hounds & Co")
    club.menu("Edit", "Undo")
    assert club.find("More for Dogs")


@pytest.mark.parametrize("system", GAMES)
def test_a_crew_is_founded_empty_and_can_be_removed(user, new_campaign, system):
    user.open(new_campaign(system))
    user.click("New crew")
    user.press("Night Shift", TAB, "Ann")
    user.type("Notes", "They hold the depot.")
    user.click("Add")
    assert user.rows("Roster") == ["Night Shift"]
    assert all(words in user.reads() for words in ("Played by Ann", "They hold the depot.", "Nobody has"))
    user.menu("Remove the crew", of="More for Night Shift")
    assert user.rows("Roster") == []
    assert "Recruit somebody" in user.reads()


@pytest.mark.parametrize("system", GAMES)
def test_every_sample_crew_has_a_page(user, sample, system):
    user.open(sample(system))
    assert user.state.crews
    for crew in user.state.crews:
        user.select("Roster", crew.name)
        assert set(user.rows("Members")) == {character.name for character in crew.characters}


def test_a_crew_gets_a_picture(club, tmp_path):
    Image.new("RGB", (200, 240), "teal").save(tmp_path / "flag.png")
    club.will_choose(tmp_path / "flag.png")
    club.select("Roster", "Dogs")
    club.click("Edit")
    club.click("Choose a portrait")
    club.press(ENTER)
    club.click("Save")
    assert club.session.picture(club.state.crew("Dogs").picture)
    assert club.find("Portrait of Dogs").grab().toImage().pixelColor(40, 50).red() < 20


def test_a_recruit_from_a_crews_page_joins_it(club):
    club.select("Roster", "Rats")
    club.click("Recruit into Rats")
    club.press("Di", ENTER)
    assert club.rows("Roster")[-3:] == ["Rats", "Cy", "Di"]


def test_founding_refuses_a_name_in_use(club):
    club.menu("Campaign", "New crew")
    club.press("DOGS", ENTER)
    assert "“Dogs” is already a crew." in club.reads()


def test_a_crew_in_use_is_not_removed(club):
    club.select("Roster", "Rats")
    club.menu("Remove the crew", of="More for Rats")
    assert "Join it to another crew" in club.reads()
    assert "Rats" in played(club)


def test_joining_is_previewed_and_leaves_one_crew(club):
    club.select("Roster", "Rats")
    club.menu("Join to another crew", of="More for Rats")
    club.click("Preview")
    assert club.find("What changes").lines[0] == Line("", "Cy", "Crew from Rats to Dogs.")
    assert len(club.state.crews) == 2
    club.click("Apply")
    assert club.rows("Members") == ["Ash", "Bo", "Cy"]
    club.click("New crew")
    club.press("Rats", ENTER)
    assert "“Rats” is now part of Dogs." in club.reads()


@pytest.mark.parametrize(
    ("when", "games", "story"),
    [("From now on", 0, True), ("From after game 1", 1, True), ("It was always so", 2, False)],
)
def test_a_move_takes_along_only_the_games_after_it(club, when, games, story):
    club.menu("Move to another crew", of="More for Ash")
    club.type("Crew", "Crows")
    club.choose("When", when)
    club.click("Move")
    if games:
        club.click("Apply")
    assert played(club) == {"Dogs": 2, "Rats": 2, "Crows": games}
    assert ("Moved from Dogs to Crows" in club.reads()) is story


def test_a_character_passes_to_another_player_who_is_renamed(club):
    club.menu("Move to another crew", of="More for Ash")
    club.type("Player", "luc")
    club.press(DOWN, ENTER)
    assert "Passed from Ann to Łucja" in club.reads()
    club.menu("Rename the player Łucja", of="More for Ash")
    club.type("Name", "Lucy")
    club.press(ENTER)
    assert [c.values["player"] for c in club.state.characters.values()] == ["Lucy", "Ann", "Lucy"]


def drop(user, dragged, target):
    table = user.view.table
    point = QPointF(table.visualRect(table.model().index(user.rows("Roster").index(target), 0)).center())
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(point, Qt.DropAction.CopyAction, dragged, LEFT, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(table.viewport(), event)
    user.settle()


@pytest.mark.parametrize(("target", "crew"), [("Rats", "Rats"), ("Cy", "Dogs")])
def test_a_row_is_dropped_on_a_heading_and_nowhere_else(club, target, crew):
    model = club.view.model
    drop(club, model.mimeData([model.index(club.rows("Roster").index("Ash"), 0)]), target)
    assert club.state.character("Ash").values["crew"] == crew


@pytest.mark.parametrize("taker", ["Rats", "Cy"])
def test_a_thing_is_dropped_on_a_crew_or_a_character(club, taker):
    club.session.apply(give({"Rope": 1}, None, "Ash"))
    ash = club.state.holder("Ash")
    drop(club, thing_as_mime(club.session, ash, club.state.things(ash)[0].item), taker)
    assert [thing.name for thing in club.state.things(club.state.holder(taker))] == ["Rope"]
    assert f"Rope to {taker}" in club.reads(club.view)


def printed(user):
    user.qtbot.waitUntil(lambda: user.view.ready, timeout=60_000)
    return Document(user.view.preview.made.printed).text


def test_a_crews_page_and_the_standings_print(club):
    club.select("Roster", "Rats")
    club.click("Print page")
    assert "Cy" in printed(club)
    assert "Ash" not in printed(club)
    club.go("Overview")
    club.choose("As of", "After game 1")
    club.click("Print the standings")
    for words in ("standings", "dogs", "łucja", "after game 1"):
        assert words in printed(club).lower()


def test_suggested_players_do_not_cover_the_crew(club):
    club.menu("Campaign", "Recruit")
    club.press("Di", TAB, "a")
    assert QApplication.activePopupWidget() is None
    club.click("Player: Ann")
    club.click("Crew: Rats")
    club.click("Recruit")
    assert [club.state.character("Di").values[key] for key in ("player", "crew")] == ["Ann", "Rats"]


def test_a_crew_made_while_recruiting_is_suggested_to_the_next_recruit(club):
    club.menu("Campaign", "Recruit")
    club.press("Di", TAB, TAB, "Crows")
    club.click("Recruit, and add another")
    club.press("Ed")
    club.type("Crew", "cr")
    club.press(DOWN, ENTER)
    assert club.rows("Roster")[-3:] == ["Crows", "Di", "Ed"]
