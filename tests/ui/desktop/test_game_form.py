import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from manager.changes.games import Victory, record_game
from manager.changes.holdings.crews import move_character, save_crew
from manager.changes.holdings.things import give
from tests.support.tabletop import Tabletop
from ui.desktop.dialogs.game.cells import choice_boxes

TAB, ENTER, ESCAPE = Qt.Key.Key_Tab, Qt.Key.Key_Return, Qt.Key.Key_Escape
UP, DOWN, NEXT_CREW = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageDown
NEWCOMER = {
    "necropolis": {},
    "wdf": {"class": "Chosen", "attack": 4, "intelligence": 3, "hits": 6, "armour": 1, "defence": 2},
    "fallout": {},
}
ROSTER = {"Zed": "Rats", "Ann": "Dogs", "Bo": "Rats", "Cy": "Dogs", "Di": "Rats", "Ed": "Dogs"}
ROWS = ["Rats", "Zed", "Bo", "Di", "Dogs", "Ann", "Cy", "Ed"]
every_game = pytest.mark.parametrize("club", NEWCOMER, indirect=True)


@pytest.fixture
def club(new_campaign, request):
    system = getattr(request, "param", "necropolis")
    campaign = new_campaign(system)
    for name, crew in ROSTER.items():
        campaign.add(name, crew=crew, **NEWCOMER[system])
    campaign.apply(give("Petrol x2; Rope ladder", None, "Bo"))
    return campaign


def record(user, campaign=None):
    """Opens the form, and goes to its grid."""
    if campaign:
        user.open(campaign)
    user.click("Record a game")
    user.activate(user.dialog)
    user.press("Night", TAB, TAB)


def correct(user, number=1):
    user.go("Games")
    user.select("Games", f"{number}.")
    user.click("Correct")
    user.activate(user.dialog)
    user.press(TAB, TAB)


def write(user, text):
    """Key by key, because the focus moves."""
    user.press(*text)


def outcomes(user, number=-1):
    results = user.state.games[number].results
    return {user.state.characters[who].name: result["outcome"] for who, result in results.items()}


def things(user, who):
    return {thing.name: thing.count for thing in user.state.things(user.state.holder(who))}


def verdict(user):
    game = user.state.games[-1]
    return [[user.state.holder_name(crew) for crew in crews] for crews in (game.won, game.drew)]


def shift(user, key):
    QTest.keyClick(user.find("Results"), key, Qt.KeyboardModifier.ShiftModifier)
    user.settle()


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


def test_a_game_from_the_table_is_grouped_and_takes_a_winner(user, club):
    user.open(club, "Table")
    user.click("Start a game")
    user.press(ENTER)
    user.click("Record a game")
    user.click("End that game")
    assert user.rows("Results") == ROWS
    user.press(TAB, TAB, "w", ENTER)
    assert (len(outcomes(user)), verdict(user)) == (6, [["Rats"], []])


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
