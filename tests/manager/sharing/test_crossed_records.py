"""Games, shares and orders that were recorded in two copies at once."""

import random
from datetime import UTC, datetime

import pytest

from manager.changes import games
from manager.fields.shares import Shares
from manager.rules.career import Game
from manager.rules.shared_deeds import deeds_in
from manager.sharing.merge.conflicts import Keep, preferring
from manager.sharing.merge.likeness import Pairing
from tests.support.merging import merge, plan

JOIN = preferring(None, join=True)


@pytest.fixture
def pair(new_campaign, fork):
    def made(system="necropolis", names=("Ada", "Bram"), **columns):
        ours = new_campaign(system)
        for name in names:
            ours.add(name, **columns)
        return ours, fork(ours)

    return made


def test_dates_order_the_new_games_of_both_copies(pair, fork):
    ours, theirs = pair()
    ours.record_game({"Ada": "died"}, title="February", date="2027-02-01")
    ours.record_game({"Bram": "survived"}, title="April", date="2027-04-01")
    for role in ("Cook", "Thief", "Scout"):
        theirs.edit("Bram", role=role)
    theirs.record_game({"Ada": "survived"}, title="Undated")
    theirs.record_game({"Ada": "survived"}, title="January", date="2027-01-01")
    theirs.pick("Ada", "Dodge")
    theirs.record_game({"Bram": "survived"}, title="March", date="2027-03-01")
    earlier = fork(ours)
    for copy, other in ((ours, theirs), (theirs, earlier)):
        assert not merge(copy, other).conflicts
        assert [game.title for game in copy.state.games] == [
            "Undated",
            "January",
            "February",
            "March",
            "April",
        ]
        assert (copy.report()["held"], copy.state.character("Ada").report()["skills"]) == ([], {"Dodge": 1})


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("Low Tide", "Low tide!", True),
        ("The Low-Tide", "low tide", True),
        ("Café Noir", "Cafe noir.", True),
        ("Low Tide", "Low Tyde", True),
        ("Low Tide", "Low Tide at the docks", True),
        ("Low Tide", "High Tide", False),
        ("Night 1", "Night 2", False),
        ("Low Tide", "Low Tide II", False),
        ("☠", "★", False),
    ],
)
def test_titles_that_are_spelt_differently(one, other, alike):
    results = {"ada": {"outcome": "survived"}}
    ours, theirs = Game("a", 1, one, "2027-01-01", "", "", results), Game("b", 1, other, "", "", "", results)
    assert bool(Pairing([ours], [theirs]).twins()) == alike


def test_two_records_of_a_game_are_joined(pair):
    ours, theirs = pair(names=("Ada", "Bram", "Cleo"))
    ours.record_game({"Ada": "survived", "Cleo": "survived"}, title="Low Tide", ending="Fled")
    theirs.record_game({"Bram": "survived", "Cleo": "died"}, title="Low tide!", date="2027-01-01")
    for copy, notes in ((ours, "We ran."), (theirs, "They ran.")):
        copy.apply(games.amend_game(1, {}, {"notes": notes}))
    theirs.pick("Bram", "Dodge")
    (asked,) = plan(ours, theirs, JOIN).unsettled
    assert (asked.title, asked.theirs.lines) == ("Game 1, Low Tide: the result of Cleo", ("Died",))
    merge(ours, theirs, preferring(Keep.THEIRS, join=True))
    (game,) = ours.state.games
    assert (game.date, game.ending, sorted(game.notes.split("\n\n"))) == (
        "2027-01-01",
        "Fled",
        ["They ran.", "We ran."],
    )
    assert [each["games_survived"] for each in ours.report()["characters"]] == [1, 1, 0]
    assert not merge(theirs, ours).conflicts and theirs.report() == ours.report()
    assert ours.report()["held"] == []


def test_two_halves_with_only_a_date_in_common_can_be_joined_and_need_not_be(pair):
    ours, theirs = pair()
    ours.record_game({"Ada": "survived"}, date="2027-01-01")
    theirs.record_game({"Bram": "survived"}, date="2027-01-01")
    for keep, sizes in ((None, [1, 1]), ("theirs", [1, 1]), (JOIN, [2])):
        planned = plan(ours, theirs, keep)
        assert not planned.unsettled and len(planned.optional) == 1
        assert [len(game.results) for game in planned.effect.after.games] == sizes


@pytest.fixture
def heroes(sample, fork):
    """Four heroes in a last game, and ways to enter and to read who shared a kill."""
    ours = sample("wdf")
    model = next(each for each in ours.state.characters.values() if each.active)
    for name in "ABCD":
        ours.add(name, **{"class": model.report()["class"]})
    ours.record_game(dict.fromkeys("ABCD", "survived"))
    field = next(field for field in ours.state.result_fields if isinstance(field, Shares))

    def share(copy, shares, **more):
        results = {who: {"outcome": "survived", field.key: text, **more} for who, text in shares.items()}
        copy.apply(games.amend_game(len(copy.state.games), results))

    def deeds(copy):
        found = deeds_in(copy.state.games[-1].results, field)
        return sorted(
            ("".join(sorted(map(copy.state.holder_name, each.sharers))), each.among) for each in found
        )

    return ours, share, deeds


def test_a_shared_kill_adds_up_after_a_merge(heroes, fork):
    origin, share, deeds = heroes
    ours, theirs = fork(origin), fork(origin)
    share(ours, dict.fromkeys("AB", "Vampire (1/2)"))
    share(theirs, dict.fromkeys("CD", "Vampire (1/2)"))
    merge(ours, theirs)
    assert deeds(ours) == [("AB", 2), ("CD", 2)]

    share(origin, dict.fromkeys("AB", "Vampire (1/2)"))
    ours, theirs = fork(origin), fork(origin)
    share(ours, dict.fromkeys("ABC", "Vampire (1/3)"))
    share(theirs, {"B": "Vampire (1/2)"}, clues=2)
    assert "worked out again" in merge(ours, theirs, "theirs").effect.change.warnings[0]
    assert deeds(ours) == [("ABC", 3)]
    assert not merge(theirs, ours).conflicts and deeds(theirs) == deeds(ours)


def act(campaign, action, day, **inputs):
    at = datetime(2024, 1, day, tzinfo=UTC)
    campaign.apply(lambda state: state.system.act(state, action, inputs, None, at, random.Random(day)))


@pytest.mark.parametrize(
    ("action", "day", "said"),
    [
        ("hourglass", 4, "lapsed. The Hourglass was turned in a copy that lacked it."),
        ("idle", 2, "is held. Ada is idle"),
        ("idle", 4, "will lapse at the next Hourglass"),
    ],
)
def test_no_order_comes_to_nothing_without_a_word(pair, action, day, said):
    one, other = pair("nomicnecron")
    act(one, "possess", 3, who="Ada", location="dungeon")
    act(other, action, day, **({"who": "Ada"} if action == "idle" else {}))
    for ours, theirs in ((one, other), (other, one)):
        (warning,) = plan(ours, theirs).effect.change.warnings
        assert warning.startswith(f"Ada’s Order of 3 Jan 2024 {said}")
    merge(one, other)
    other.edit("Bram", notes="Later")
    assert not plan(one, other).effect.change.warnings


def test_two_hourglasses_show_their_times(pair):
    ours, theirs = pair("nomicnecron")
    act(ours, "hourglass", 2)
    act(theirs, "hourglass", 3)
    (conflict,) = plan(ours, theirs).conflicts
    assert conflict.ours.lines == ("The Hourglass turned (2 Jan 2024, 00:00 UTC)",)
    assert "3 Jan 2024" in conflict.theirs.lines[0]
