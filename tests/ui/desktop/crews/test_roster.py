"""Sorting and searching the roster, its menus, its guests, and wounds."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from manager.changes.characters import add_character, edit_character
from manager.changes.games import record_game
from manager.changes.holdings.things import give
from tests.support.driving import LEFT
from ui.desktop.views.roster.model import NAME, SCORE
from ui.desktop.widgets.blocks.drawn import TrackWidget


def sort_by(user, column):
    header = user.view.table.horizontalHeader()
    QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionViewportPosition(column) + 20, 10))
    user.settle()
    return header


def menu_at(user, text, reason=QContextMenuEvent.Reason.Mouse):
    table = user.view.table
    point = table.visualRect(table.model().index(user.rows("Roster").index(text), 0)).center()
    target = table.viewport() if reason == QContextMenuEvent.Reason.Mouse else table
    QApplication.sendEvent(target, QContextMenuEvent(reason, point, target.mapToGlobal(point)))
    menu = QApplication.activePopupWidget()
    texts = [action.text() for action in menu.actions()] if menu else []
    if menu:
        menu.close()
    return texts


def click_slot(user, name, number):
    track = user.find(name, TrackWidget)
    track.setFocus()
    QTest.mouseClick(track, LEFT, pos=track.slot_box(number).center().toPoint())
    user.settle()


def tooltip(user, name):
    return user.view.model.index(user.rows("Roster").index(name), 0).data(Qt.ItemDataRole.ToolTipRole)


def test_names_sort_as_a_person_would(user, new_campaign):
    campaign = new_campaign()
    for name in ("Unit 10", "Zed", "Unit 2", "Łucja", "Unit 1"):
        campaign.apply(add_character({"name": name}))
    user.open(campaign)
    sort_by(user, NAME)
    assert user.rows("Roster") == ["Łucja", "Unit 1", "Unit 2", "Unit 10", "Zed"]


def test_the_sorted_header_has_room_for_its_arrow(club):
    header = sort_by(club, SCORE)
    assert header.sortIndicatorSection() == SCORE
    assert header.sectionSize(SCORE) >= header.sectionSizeHint(SCORE)


@pytest.mark.parametrize(
    ("search", "rows"),
    [
        ("lucja", ["Rats", "Cy"]),
        ("petrol", ["Dogs", "Bo", "Rats"]),
        ("shotgun", ["Dogs", "Ash"]),
        ("rope", ["Rats", "Cy"]),
    ],
)
def test_a_search_ignores_accents_and_finds_who_holds_a_thing(club, search, rows):
    club.type("Search the roster", "petrol")
    club.session.apply(give({"Petrol": 1}, None, "Bo"))
    club.session.apply(give({"Petrol": 2}, None, "Rats"))
    club.session.apply(edit_character("Ash", {"weapons": "Shotgun"}))
    club.session.apply(edit_character("Cy", {"equipment": "A coil of rope"}))
    club.type("Search the roster", search)
    assert club.rows("Roster") == rows


def test_the_history_is_searched_without_accents(club):
    club.session.apply(add_character({"name": "Łucja"}))
    club.go("History")
    club.type("Search the history", "lucja")
    assert club.rows("History") == ["Recruited Łucja"]


def test_the_actions_are_searched_without_accents(user, sample):
    user.open(sample("nomicnecron"), "Map")
    user.session.apply(edit_character("Osric the Pale", {"name": "Łucja"}))
    user.type("Search the actions", "lucja")
    assert any("Łucja" in row for row in user.rows("Actions"))


def test_a_right_click_is_about_the_row_under_the_pointer(club):
    club.session.apply(edit_character("Bo", {"status": "retired"}))
    assert "Remove the crew" in menu_at(club, "Rats")
    assert {"Retire", "Remove"}.isdisjoint(menu_at(club, "Rats"))
    assert menu_at(club, "Retired") == []
    assert "Bring back" in menu_at(club, "Bo")
    assert "Retire" in menu_at(club, "Rats", QContextMenuEvent.Reason.Keyboard)


def test_a_guest_is_marked_leaves_after_a_game_and_can_be_kept(club):
    club.session.apply(add_character({"name": "Gil", "crew": "Rats", "guest": True}))
    assert club.rows("Roster")[-3:] == ["Rats", "Cy", "Gil"]
    assert "Guest" in tooltip(club, "Gil")
    club.session.apply(record_game({"Gil": {}}, {"title": "Fog"}))
    assert club.rows("Roster")[-2:] == ["Past guests", "Gil"]
    club.select("Roster", "Gil")
    assert "A guest, who played game 3, Fog." in club.reads()
    club.click("Keep for good")
    assert club.rows("Roster")[-3:] == ["Rats", "Cy", "Gil"]
    assert "Guest" not in tooltip(club, "Gil")


def test_the_track_sets_wounds_and_the_roster_shows_them(club):
    click_slot(club, "Injury", 3)
    club.press(Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Left)
    assert club.state.character("Ash").wounds == 4
    assert "4 wounds, Impaired" in tooltip(club, "Ash")
    click_slot(club, "Injury", 9)
    assert "would be death" in club.reads()
    assert club.state.character("Ash").wounds == 4


def test_the_track_of_the_past_neither_asks_for_clicks_nor_takes_them(club):
    assert "move the marker" in club.reads()
    club.session.look_back(1)
    club.settle()
    click_slot(club, "Injury", 3)
    assert "move the marker" not in club.reads()
    assert (club.dialog, club.state.character("Ash").wounds) == (None, 0)


def test_the_track_sets_hit_points(user, sample):
    user.open(sample("fallout"))
    who = user.view.model.holder(user.view.table.currentIndex())
    click_slot(user, "Hit Points", 7)
    user.press(Qt.Key.Key_Left)
    assert user.state.characters[who].hit_points == 6
