"""Each kind of conflict: it is asked, it is settled as chosen, and it does not come back."""

import random
from datetime import UTC, datetime

import pytest

from manager.basics.errors import Refusal
from manager.changes import characters, events, games, play
from manager.changes.in_force import book
from manager.play.board import Board
from manager.play.system import tracker_of
from manager.sharing.merge.conflicts import Keep
from tests.support.merging import merge, plan

DMITRI, KID, MARTA = "Dmitri Deadbolt", "The Kid", "Marta Saltmarsh"
LIVED = {"outcome": "survived"}


@pytest.fixture
def pair(sample, fork):
    ours = sample()
    return ours, fork(ours)


def settle(ours, theirs, keep):
    """Gives the one conflict."""
    (conflict,) = plan(ours, theirs).unsettled
    with pytest.raises(Refusal, match="Settle 1 conflict"):
        merge(ours, theirs)
    merge(ours, theirs, keep)
    assert not plan(ours, theirs).effect.change
    assert not merge(theirs, ours).conflicts
    assert not plan(ours, theirs).effect.change
    assert ours.report() == theirs.report()
    return conflict


def row(campaign, name):
    return campaign.state.character(name).report()


def titles(campaign):
    return [game.title for game in campaign.state.games]


def test_edits_of_different_fields_both_stand(pair):
    ours, theirs = pair
    ours.edit(KID, notes="Ours")
    theirs.edit(KID, equipment="Theirs")
    assert not merge(ours, theirs).conflicts
    assert (row(ours, KID)["notes"], row(ours, KID)["equipment"]) == ("Ours", "Theirs")


@pytest.mark.parametrize("keep", ["ours", "theirs"])
@pytest.mark.parametrize("busier", [0, 1])
def test_two_edits_of_one_field(pair, keep, busier):
    pair[busier].edit(MARTA, notes="A step ahead")
    for copy, text in zip(pair, ("ours", "theirs"), strict=True):
        copy.edit(KID, notes=text)
    conflict = settle(*pair, keep)
    assert (conflict.title, conflict.ours.lines, conflict.theirs.lines) == (
        "The Kid: notes",
        ("ours",),
        ("theirs",),
    )
    assert row(pair[0], KID)["notes"] == keep


def test_an_edit_that_was_put_back_does_not_beat_a_real_one(pair):
    ours, theirs = pair
    theirs.edit(KID, role="Scout")
    for role in ("Oops", "Lookout"):
        ours.edit(KID, role=role)
    assert not merge(ours, theirs).conflicts
    assert row(ours, KID)["role"] == "Scout"


@pytest.mark.parametrize(("keep", "kept"), [("ours", "Cook"), ("theirs", "Thief")])
def test_a_name_taken_in_both(pair, keep, kept):
    pair[0].add("Bo", role="Cook")
    pair[1].add("BO", role="Thief")
    assert "taken in both" in settle(*pair, keep).title
    assert row(pair[0], "bo")["role"] == kept != row(pair[0], "bo ii")["role"]


def test_a_house_skill_named_in_both(pair):
    for copy, limit in zip(pair, (1, 2), strict=True):
        copy.apply(book.add_item("house-skills", {"name": "Swim", "limit": limit}))
    settle(*pair, "theirs")
    skills = pair[0].state.book.items["house-skills"].values()
    assert {skill["name"]: skill["limit"] for skill in skills} == {"Swim": 2, "Swim II": 1}


@pytest.mark.parametrize(("keep", "skill"), [("ours", "Dodge"), ("theirs", "Jink")])
def test_one_pick_spent_in_both(pair, keep, skill):
    pair[0].pick(DMITRI, "Dodge")
    pair[1].pick(DMITRI, "Jink")
    assert settle(*pair, keep).theirs.lines == ("Dmitri Deadbolt took Jink",)
    assert (row(pair[0], DMITRI)["skills"], pair[0].report()["held"]) == ({skill: 1}, [])


def test_the_same_pick_in_both_counts_once_and_says_so(pair):
    for copy in pair:
        copy.pick(DMITRI, "Hardened")
    assert "counts once" in merge(*pair).effect.change.warnings[0]
    assert (row(pair[0], DMITRI)["skills"], pair[0].report()["held"]) == ({"Hardened": 1}, [])


def test_a_losing_pick_with_room_of_its_own_stays(sample, fork):
    ours = sample()
    ours.add("Vet", games_survived=3)
    theirs = fork(ours)
    ours.pick("Vet", "Dodge")
    theirs.pick("Vet", "Dodge")
    theirs.pick("Vet", "Jink")
    settle(ours, theirs, "ours")
    assert row(ours, "Vet")["skills"] == {"Dodge": 1, "Jink": 1}


def test_opposite_settlements_never_lose_both_sides(pair, fork):
    ours, theirs = pair
    for copy, skill, ending in ((ours, "Dodge", "Won"), (theirs, "Jink", "Lost")):
        copy.pick(DMITRI, skill)
        copy.record_game({KID: "survived"}, title="Fog", ending=ending)
    earlier = fork(ours)
    merge(ours, theirs, "ours")
    merge(theirs, earlier, "ours")
    assert merge(ours, theirs, "ours").conflicts
    assert row(ours, DMITRI)["skills"] == {"Dodge": 1}
    assert titles(ours).count("Fog") == 1


@pytest.mark.parametrize("keep", ["ours", "theirs"])
def test_an_edit_against_a_removal(pair, keep):
    ours, theirs = pair
    ours.apply(characters.remove_character(DMITRI))
    theirs.pick(DMITRI, "Dodge")
    conflict = settle(ours, theirs, keep)
    assert (conflict.ours.lines, conflict.theirs.lines) == (
        ("Removed",),
        ("Kept", "Dmitri Deadbolt took Dodge"),
    )
    skills = [each["skills"] for each in ours.report()["characters"] if each["name"] == DMITRI]
    assert skills == ([] if keep == "ours" else [{"Dodge": 1}])


def test_an_edit_against_an_undone_recruiting(sample, fork):
    ours = sample()
    ours.add("Bo", role="Cook")
    theirs = fork(ours)
    ours.undo()
    theirs.edit("Bo", notes="Mine")
    settle(ours, theirs, "theirs")
    assert (row(ours, "Bo")["role"], row(ours, "Bo")["notes"]) == ("Cook", "Mine")


def test_a_deleted_game_that_was_corrected_returns_to_its_place(pair):
    ours, theirs = pair
    before = titles(ours)
    ours.apply(games.delete_game(2))
    theirs.apply(games.amend_game(2, {KID: LIVED}))
    settle(ours, theirs, "theirs")
    assert (titles(ours), row(ours, KID)["games_survived"]) == (before, 1)


def test_what_followed_an_undone_game_keeps_its_place(sample, fork):
    ours = sample()
    ours.record_game({KID: "survived"})
    theirs = fork(ours)
    ours.undo()
    theirs.edit(MARTA, status="retired")
    merge(ours, theirs)
    assert (row(ours, MARTA)["status"], row(ours, MARTA)["games_survived"]) == ("retired", 7)
    assert ours.report()["held"] == []


@pytest.mark.parametrize(
    ("keep", "endings", "survived"),
    [("ours", ["Won"], 1), ("theirs", ["Lost"], 1), ("both", ["Lost", "Won"], 2)],
)
def test_two_records_of_one_game(pair, keep, endings, survived):
    ours, theirs = pair
    ours.record_game({KID: "survived"}, title="Fog", ending="Won")
    theirs.record_game({KID: "survived", MARTA: "survived"}, title="fog", ending="Lost")
    assert "The Kid survived" in settle(ours, theirs, keep).ours.lines
    assert sorted(game.ending for game in ours.state.games[9:]) == endings
    assert row(ours, KID)["games_survived"] == survived


@pytest.mark.parametrize(
    ("first", "second", "who", "alike"),
    [
        ({}, {}, KID, True),
        ({"title": "Fog"}, {}, KID, True),
        ({"title": "Fog", "date": "2027-01-01"}, {"title": "Mist", "date": "2027-01-01"}, KID, True),
        ({"title": "Fog", "date": "2027-01-01"}, {"title": "Fog", "date": "2027-01-02"}, KID, True),
        ({"title": "Fog"}, {"title": "Ash"}, KID, False),
        ({"date": "2027-01-01"}, {"date": "2027-02-01"}, KID, False),
        ({"date": "2027-01-01"}, {"date": "2027-01-01"}, MARTA, False),
    ],
)
def test_what_looks_like_one_game(pair, first, second, who, alike):
    pair[0].record_game({KID: "survived"}, **first)
    pair[1].record_game({who: "survived"}, **second)
    assert bool(plan(*pair).conflicts) == alike


def test_two_orders_of_play(pair):
    ours, theirs = pair
    ours.apply(games.move_game(1, 3))
    theirs.apply(games.move_game(2, 5))
    wanted = titles(theirs)
    assert settle(ours, theirs, "theirs").title == "The order of the games"
    assert titles(ours) == wanted


def test_one_figure_set_in_both_is_not_added_up(sample, fork):
    ours = sample("wdf")
    name, theirs = ours.report()["characters"][0]["name"], fork(ours)
    ours.edit(name, xp=2500)
    theirs.edit(name, xp=2600)
    settle(ours, theirs, "theirs")
    assert row(ours, name)["xp"] == 2600


def test_a_pick_corrected_in_both(pair):
    pick = pair[0].state.character(MARTA).career.events("pick")[-1].id
    for copy, skill in zip(pair, ("Dodge", "Jink"), strict=True):
        copy.apply(events.change_event(pick, {"choice": skill}))
    settle(*pair, "ours")
    assert row(pair[0], MARTA)["skills"] == {"Hardened": 1, "Dodge": 1}


@pytest.mark.parametrize(("keep", "owner"), [("ours", DMITRI), ("theirs", "Vet")])
def test_a_pick_given_to_two_others(sample, fork, keep, owner):
    ours = sample()
    ours.add("Vet", games_survived=1)
    pick, theirs = ours.state.character(MARTA).career.events("pick")[-1].id, fork(ours)
    ours.apply(events.change_event(pick, {}, DMITRI))
    theirs.edit(KID, notes="A step ahead")
    theirs.apply(events.change_event(pick, {}, "Vet"))
    settle(ours, theirs, keep)
    assert [name for name in (DMITRI, "Vet") if row(ours, name)["skills"]] == [owner]


@pytest.mark.parametrize(("keep", "turns"), [(Keep.OURS, 1), (Keep.THEIRS, 2), (Keep.BOTH, 3)])
def test_one_table_played_in_both(sample, fork, keep, turns):
    ours = sample()
    scope = ours.apply(play.start_game([KID], "Fog")).change.subject
    theirs = fork(ours)
    for copy in (ours, theirs, theirs):
        copy.play(scope, play.next_turn(scope))
    settle(ours, theirs, keep.value)
    assert len(ours.moves(scope)) == len(theirs.moves(scope)) == turns


def wound(campaign, scope, name, slot=None):
    """Moves the marker, if given a slot, and says where it is."""

    def scene():
        return tracker_of(campaign.state.system).scene(Board(campaign.state, scope, campaign.moves(scope)))

    piece = next(piece.id for piece in scene().pieces if piece.name == name)
    if slot is not None:
        campaign.play(scope, play.mark(scope, piece, "injury", slot))
    return scene().gauge(piece, "injury").track.marker


@pytest.mark.parametrize(("keep", "wounds"), [("ours", [2, 0]), ("theirs", [0, 4]), ("both", [2, 4])])
def test_wounds_marked_in_both(sample, fork, keep, wounds):
    ours = sample()
    scope = ours.apply(play.start_game([KID, DMITRI], "Fog")).change.subject
    theirs = fork(ours)
    wound(ours, scope, KID, 2)
    wound(theirs, scope, DMITRI, 4)
    settle(ours, theirs, keep)
    for copy in (ours, theirs, fork(ours)):
        assert [wound(copy, scope, name) for name in (KID, DMITRI)] == wounds
    ours.undo()
    assert [wound(ours, scope, name) for name in (KID, DMITRI)] == [2, 0]


def test_a_move_that_two_other_copies_undid_can_be_kept(sample, fork):
    ours = sample()
    scope = ours.apply(play.start_game([KID, DMITRI], "Fog")).change.subject
    wound(ours, scope, KID, 2)
    theirs, third = fork(ours), fork(ours)
    theirs.undo()
    third.undo()
    merge(theirs, third)
    wound(ours, scope, DMITRI, 4)
    settle(ours, theirs, "ours")
    assert [wound(ours, scope, name) for name in (KID, DMITRI)] == [2, 4]


def test_necromancers_act_in_their_own_copies(new_campaign, fork):
    def act(campaign, action, day, **inputs):
        at = datetime(2024, 1, day, tzinfo=UTC)
        campaign.apply(lambda state: state.system.act(state, action, inputs, None, at, random.Random(1)))

    ours = new_campaign("nomicnecron")
    for name in ("Ash", "Bo"):
        ours.add(name, mana=20)
    theirs = fork(ours)
    act(ours, "possess", 3, who="Ash", location="dungeon")
    ours.edit("Bo", knowledge=2)
    theirs.edit("Bo", mana=5)
    act(theirs, "possess", 2, who="Bo", location="graveyard")
    assert not merge(ours, theirs).conflicts
    act(ours, "hourglass", 4)
    assert [(c["location"], c["mana"], c["knowledge"]) for c in ours.report()["characters"]] == [
        ("Dungeon", 30, 0),
        ("Graveyard", 15, 2),
    ]


def test_a_plan_is_not_applied_to_a_campaign_that_has_moved_on(pair):
    ours, theirs = pair
    theirs.edit(KID, notes="theirs")
    planned = plan(ours, theirs)
    ours.edit(KID, notes="ours")
    with pytest.raises(Refusal, match="changed meanwhile"):
        ours.apply(planned.intent)
