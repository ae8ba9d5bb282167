"""Guests in the game form."""

import pytest

from tests.support.game_form import ENTER, ESCAPE, ROWS, correct, every_game, outcomes, record, things, write


def add_guest(user, name):
    user.click("Add a guest, for this game only")
    user.press(name, ENTER)


@every_game
def test_a_guest_is_saved_with_the_game_and_is_not_offered_again(user, club):
    record(user, club)
    add_guest(user, "Kit")
    if club.state.system.key == "wdf":
        assert "needed" in user.reads()
        user.choose("Class", "Chosen")
        for score in ("Attack", "Intelligence", "Hits", "Armour", "Defence"):
            user.type(score, 3)
        user.press(ENTER)
    assert user.rows("Results")[3:6] == ["Di", "Kit", "Dogs"]
    assert len(user.state.characters) == 6
    user.press(ENTER, ESCAPE)
    assert outcomes(user)["Kit"] == "survived"
    record(user)
    assert user.rows("Results") == ROWS
    user.click("Cancel")
    user.menu("Edit", "Undo “Recorded game 1, Night”")
    assert len(user.state.characters) == 6


def test_a_guest_who_is_marked_absent_is_not_added(user, club):
    record(user, club)
    add_guest(user, "Kit")
    user.press("a", ENTER)
    assert (len(user.state.games), len(user.state.characters)) == (1, 6)


@pytest.mark.parametrize("correcting", [False, True])
def test_a_past_guest_plays_again_when_asked_for(user, club, correcting):
    club.add("Kit", guest=True)
    club.record_game({"Kit": "survived", "Zed": "survived"})
    club.record_game({"Zed": "survived"})
    user.open(club)
    correct(user, 2) if correcting else record(user)
    assert "Kit" not in user.rows("Results")
    user.click("Add a guest, for this game only")
    user.menu("Kit", of="A past guest")
    user.press(ENTER, ENTER)
    kit = user.state.character("Kit")
    assert (outcomes(user)["Kit"], kit.games_survived, kit.active, user.state.held) == (
        "survived",
        2,
        False,
        (),
    )


def test_an_inserted_game_takes_a_guest_a_winner_and_loot(user, club):
    club.record_game({"Zed": "survived"})
    user.open(club, "Games")
    user.select("Games", "1.")
    user.menu("Insert", of="More for this game")
    user.activate(user.dialog)
    add_guest(user, "Kit")
    write(user, "wfTin")
    user.press(ENTER, ENTER, ENTER)
    assert (outcomes(user, 0)["Kit"], things(user, "Kit")) == ("survived", {"Tin": 1})
    assert user.state.crew("Rats").record["won"] == 1
