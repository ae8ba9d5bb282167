"""Entering results, winners and wounds in the game form."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from manager.changes.games import Victory, record_game
from manager.changes.holdings.crews import move_character, save_crew
from tests.support.game_form import (
    DOWN,
    ENTER,
    ESCAPE,
    NEXT_CREW,
    ROSTER,
    ROWS,
    TAB,
    correct,
    every_game,
    outcomes,
    record,
    things,
    verdict,
    write,
)
from tests.support.tabletop import Tabletop
from ui.desktop.dialogs.game.cells import choice_boxes


@every_game
def test_six_results_and_a_winner_take_a_key_each(user, club):
    record(user, club)
    assert user.rows("Results") == ROWS
    assert "<b>W</b> won" in user.reads()
    user.press("sdsassw", ENTER)
    assert outcomes(user) == dict.fromkeys(("Zed", "Di", "Cy", "Ed"), "survived") | {"Bo": "died"}
    assert verdict(user) == [["Dogs"], []]
    assert things(user, "Bo") == {"Petrol": 2, "Rope ladder": 1}


def test_the_order_ignores_the_standings_the_last_line_up_and_a_new_name(user, club):
    club.apply(record_game({"Ed": {}, "Di": {}}, victory=Victory(["Dogs"])))
    club.apply(save_crew("Rats", {"name": "Vermin"}))
    club.add("Al", crew="Ants")
    club.add("Loner")
    record(user, club)
    assert user.rows("Results") == ["Vermin", *ROWS[1:], "Ants", "Al", "No crew", "Loner"]
    user.press(ENTER)
    assert (outcomes(user), verdict(user)) == ({"Di": "survived", "Ed": "survived"}, [[], []])


def test_with_no_crews_there_are_no_headings_and_no_keys_for_them(user, new_campaign):
    campaign = new_campaign()
    campaign.add("Ash")
    record(user, campaign)
    user.press("wc=")
    assert user.rows("Results") == ["Ash"]
    assert "crew" not in user.reads()
    user.press(ENTER)
    assert outcomes(user) == {"Ash": "survived"}


def test_one_key_sends_a_crew_away_with_its_win_and_brings_it_back_as_it_was(user, club):
    record(user, club)
    user.press("dcc", NEXT_CREW, "wc", ENTER)
    assert outcomes(user) == {"Zed": "died", "Bo": "survived", "Di": "survived"}
    assert verdict(user) == [[], []]


def test_a_draw_for_one_of_two_crews_is_a_draw_for_both(user, club):
    record(user, club)
    user.press("=", ENTER)
    assert sorted(verdict(user)[1]) == ["Dogs", "Rats"]


def test_a_draw_is_entered_by_key_and_by_click(user, club):
    record(user, club)
    user.press("=")
    grid, place = user.find("Results"), ROWS.index("Dogs")
    boxes = choice_boxes(grid.results.rows[place], grid.visualRect(grid.results.index(place, 1)))
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=boxes["drew"].center())
    user.press(ENTER)
    assert sorted(verdict(user)[1]) == ["Dogs", "Rats"]


def test_a_correction_groups_by_the_crews_of_that_day_and_changes_the_winner(user, club):
    club.apply(record_game({name: {} for name in ROSTER}, victory=Victory(["Rats"])))
    club.apply(move_character("Zed", {"crew": "Dogs"}))
    user.open(club)
    correct(user)
    assert user.rows("Results") == ROWS
    user.press("w", NEXT_CREW, "w", ENTER, ENTER)
    assert verdict(user) == [["Dogs"], []]


def test_wounds_that_carry_are_asked_for_and_a_refusal_points_at_the_cell(user, club):
    club.rule("wounds-between-games", "carry")
    record(user, club)
    user.press("s", *"9999999", DOWN, DOWN, ENTER)
    assert "Bo: Wounds" in user.reads()
    user.press("2", ENTER)
    assert user.state.character("Bo").wounds == 2


@pytest.mark.parametrize("club", ["fallout"], indirect=True)
def test_a_letter_after_a_number_sets_the_result_and_moves_on(user, club):
    record(user, club)
    write(user, "12s7wd")
    user.press(ENTER)
    zed, bo = (user.state.games[0].results[user.state.holder(who)] for who in ("Zed", "Bo"))
    assert (zed, bo) == ({"outcome": "survived", "hit-points": 12}, {"outcome": "died", "hit-points": 7})
    assert verdict(user) == [["Rats"], []]


def test_a_game_from_the_table_is_grouped_and_takes_a_winner(user, club):
    user.open(club, "Table")
    user.click("Start a game")
    user.press(ENTER)
    user.click("Record a game")
    user.click("End that game")
    assert user.rows("Results") == ROWS
    user.press(TAB, TAB, "w", ENTER)
    assert (len(outcomes(user)), verdict(user)) == (6, [["Rats"], []])


def test_a_stray_escape_loses_neither_a_list_nor_a_winner(user, club):
    user.open(club)
    user.click("Record a game")
    user.activate(user.dialog)
    user.press(TAB, TAB)
    write(user, "fPe")
    assert QApplication.activePopupWidget()
    user.press(ESCAPE, ESCAPE, "w", ESCAPE)
    assert "not saved yet" in user.reads()
    user.press(ENTER)
    assert (things(user, "Zed"), verdict(user)) == ({"Pe": 1}, [["Rats"], []])


def test_one_game_can_carry_wounds_and_a_correction_can_take_that_back(user, club):
    record(user, club)
    user.click("Wounds carry over")
    user.dialog.grid.setFocus()
    user.press("4", DOWN, ENTER)
    assert user.state.character("Zed").wounds == 4
    user.dialog.reject()
    correct(user)
    assert user.find("Wounds carry over").isChecked()
    assert not user.dialog.holds_typing()
    user.click("Wounds carry over")
    user.click("Preview…")
    user.dialog.submit()
    assert user.state.character("Zed").wounds == 0
    assert all(result == {"outcome": "survived"} for result in user.state.games[0].results.values())


@pytest.mark.parametrize(("clicks", "wounds"), [(0, None), (1, 4)])
def test_wounds_from_the_table_are_saved_only_if_the_game_carries_them(user, club, clicks, wounds):
    Tabletop(club, ["Zed"]).mark("Zed", 4)
    record(user, club)
    user.click("End that game")
    for _ in range(clicks):
        user.click("Wounds carry over")
    user.click("Record")
    assert user.state.games[0].results[user.state.holder("Zed")].get("wounds") == wounds
