"""What was found, lost and left by the dead, in the game form."""

import pytest
from PySide6.QtCore import Qt

from tests.support.game_form import (
    DOWN,
    ENTER,
    ESCAPE,
    NEWCOMER,
    NEXT_CREW,
    ROWS,
    TAB,
    UP,
    correct,
    every_game,
    record,
    shift,
    things,
    write,
)


@every_game
def test_loot_is_completed_and_saved_in_the_games_own_step(user, club):
    before = club.report()
    record(user, club)
    write(user, "fpet")
    user.press(TAB)
    write(user, " x2; Rope")
    user.press(ENTER, "s")
    write(user, "lladd")
    user.press(DOWN, ENTER, ENTER)
    shift(user, Qt.Key.Key_F)
    write(user, "Scrap x40")
    user.press(ENTER, ENTER)
    assert [things(user, who) for who in ("Zed", "Bo", "Rats")] == [
        {"Petrol": 2, "Rope": 1},
        {"Petrol": 2},
        {"Scrap": 40},
    ]
    user.press(ESCAPE)
    user.menu("Edit", "Undo “Recorded game 1, Night”")
    assert user.state.report() == before


def test_loot_is_completed_and_counted_after_a_bare_number(user, club):
    record(user, club)
    write(user, "f20 pet")
    user.press(TAB)
    write(user, ", 3 flares")
    user.press(ENTER, ENTER)
    assert things(user, "Zed") == {"Petrol": 20, "flares": 3}


def test_a_correction_starts_from_the_loot_and_clearing_a_list_removes_it(user, club):
    record(user, club)
    write(user, "fTin x3")
    user.press(ENTER, ENTER, ESCAPE)
    correct(user)
    user.press("f")
    assert user.find("Found by Zed").text() == "Tin x3"
    user.type("Found by Zed", "")
    user.press(ENTER)
    assert user.rows("Results") == ROWS
    user.press(ENTER, ENTER)
    assert things(user, "Zed") == {}


@pytest.mark.parametrize(
    ("typed", "why"), [("Gun", "Bo has no Gun"), ("Petrol x3", "only 2"), ("Tin x9999999", "Lost by Bo: ")]
)
def test_a_refused_list_is_pointed_at_and_nothing_typed_is_lost(user, club, typed, why):
    record(user, club)
    write(user, "fTin")
    user.press(ENTER, "s")
    write(user, f"l{typed}")
    user.press(ENTER, NEXT_CREW, ENTER)
    assert why in user.reads()
    assert (user.focus, user.find("Lost by Bo").text()) == ("Lost by Bo", typed)
    user.type("Lost by Bo", "Petrol")
    user.press(ENTER, ENTER)
    assert (things(user, "Zed"), things(user, "Bo")) == ({"Tin": 1}, {"Petrol": 1, "Rope ladder": 1})


def test_the_button_starts_a_list_and_leaving_it_keeps_what_was_typed(user, club):
    record(user, club)
    user.menu("Found for the stash of Rats", of="Found or lost")
    write(user, "Tin")
    user.click("Record")
    assert things(user, "Rats") == {"Tin": 1}


def test_a_stray_key_on_a_list_keeps_it_and_a_click_away_moves_no_row(user, club):
    record(user, club)
    write(user, "fTin")
    assert "<b>Enter</b> ends the list" in user.reads()
    user.press(ENTER, DOWN, "x", ENTER, "s", "f")
    rows = user.rows("Results")
    user.find("Title").setFocus()
    assert user.rows("Results") == rows
    user.press(ENTER)
    assert things(user, "Zed") == {"Tin": 1}


def test_only_the_dead_who_have_things_are_asked_about(user, club):
    record(user, club)
    user.press("dd")
    assert user.rows("Results")[:5] == ["Rats", "Zed", "Bo", "Their things", "Di"]
    user.press(UP, "s")
    assert user.rows("Results") == ROWS


@pytest.mark.parametrize(
    ("club", "keys", "heir"),
    [
        *((game, "s", "Rats") for game in NEWCOMER),
        ("necropolis", "l", None),
        ("wdf", (DOWN, DOWN, DOWN, ENTER), "Di"),
        ("fallout", ("e", ENTER), "Ann"),
    ],
    indirect=["club"],
)
def test_a_bequest_is_made_and_is_taken_back_with_the_death(user, club, keys, heir):
    carried = {"Petrol": 2, "Rope ladder": 1}
    record(user, club)
    user.press("sdt", *keys, ENTER, ESCAPE)
    holding = {who: things(user, who) for who in ("Bo", "Di", "Ann", "Rats") if things(user, who)}
    assert holding == ({heir: carried} if heir else {})
    correct(user)
    user.press("ss", ENTER, ENTER)
    assert [things(user, who) for who in ("Bo", "Di", "Rats")] == [carried, {}, {}]
    assert user.state.held == ()


def test_a_bequest_follows_a_correction_to_what_the_dead_found(user, club):
    record(user, club)
    write(user, "fTin")
    user.press(ENTER, "dt", "s", ENTER, ESCAPE)
    assert things(user, "Rats") == {"Tin": 1}
    correct(user)
    user.press("f")
    user.type("Found by Zed", "Map")
    user.press(ENTER, ENTER, ENTER)
    assert (things(user, "Rats"), things(user, "Zed"), user.state.held) == ({"Map": 1}, {}, ())
