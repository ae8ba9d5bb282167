"""Changes of rule from a game on, through all that can then happen to a campaign."""

from shutil import copyfile

import pytest

from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.changes import games
from manager.changes.events import withdraw_event
from manager.changes.in_force.book import edit_item, remove_item, save_item
from manager.changes.in_force.dating import move_rule_change
from manager.journal.entries import RULE_CHANGED, EventRecorded
from manager.journal.steps import Change
from manager.sharing.players import export_players
from manager.sharing.season import begin_season
from tests.support.merging import merge

SCORES = {"attack": 3, "intelligence": 2, "hits": 4, "armour": 1, "defence": 0}


@pytest.fixture
def club(new_campaign):
    """Hazel has survived three games."""
    campaign = new_campaign("wdf")
    campaign.add("Hazel", **{"class": "witch"}, **SCORES)
    for _ in range(3):
        campaign.record_game({"Hazel": "survived"})
    return campaign


def by_game(campaign, key="survival-xp"):
    """The figure in each game, and in the next."""
    state = campaign.state
    return [int(state.book.in_game(number).rulings[key]) for number in range(1, len(state.games) + 2)]


def first_change(campaign):
    return campaign.state.book.changes[0].id


def test_a_correction_changes_the_earliest_value_field_by_field(club):
    club.apply(save_item("monsters", "Ghoul", SCORES))
    club.apply(edit_item("monsters", "Ghoul", {"armour": 4}, when=3))
    effect = club.apply(edit_item("monsters", "Ghoul", {"armour": 2, "hits": 6}))
    assert effect.change.warnings == (
        "This corrects the earliest rule. The change from game 3 still stands.",
    )
    ghoul, book = club.state.item("monsters", "Ghoul")[0], club.state.book
    in_games = (book.in_game(number).items["monsters"][ghoul] for number in (2, 3))
    assert [(each["armour"], each["hits"]) for each in in_games] == [(2, 6), (4, 6)]
    club.apply(remove_item("monsters", "Ghoul"))
    assert not club.state.book.changes


def test_a_change_is_moved_taken_back_and_undone(club):
    club.rule("survival-xp", 9, start=3)
    club.rule("survival-xp", 1, start="next")
    assert (by_game(club), club.report()["characters"][0]["xp"]) == ([5, 5, 9, 1], 19)
    club.apply(move_rule_change(first_change(club), 2))
    assert by_game(club) == [5, 9, 9, 1]
    gone = first_change(club)
    club.apply(withdraw_event(gone))
    assert by_game(club) == [5, 5, 5, 1]
    with pytest.raises(Refusal, match="has been taken back"):
        club.apply(move_rule_change(gone, 1))
    club.undo()
    club.undo()
    assert by_game(club) == by_game(Campaign.open(club.path)) == [5, 5, 9, 1]
    for start in (0, 5, "soon"):
        with pytest.raises(Refusal, match=r"no game|neither"):
            club.rule("survival-xp", 2, start=start)


def test_a_change_follows_the_game_before_it(club):
    club.rule("survival-xp", 9, start=3)
    club.apply(games.record_game({"Hazel": {"outcome": "survived"}}, before=1))
    assert by_game(club) == [5, 5, 5, 9, 9]
    club.apply(games.move_game(3, 2))
    assert by_game(club) == [5, 5, 9, 9, 9]
    club.apply(games.delete_game(2))
    assert by_game(club) == [5, 9, 9, 9]
    assert club.report()["characters"][0]["xp"] == 23


def test_a_written_rule_comes_lapses_and_goes_with_its_change(club):
    def written():
        return [len(club.state.book.in_game(number).items["written-rules"]) for number in (1, 2, 3, 4)]

    club.apply(save_item("written-rules", "No running", {}, 2))
    club.apply(remove_item("written-rules", "No running", 4))
    assert written() == [0, 1, 1, 0]
    club.apply(withdraw_event(first_change(club)))
    assert written() == [0, 0, 0, 0]


def test_changes_travel_to_players_through_a_merge_and_into_the_next_season(club, tmp_path):
    other = Campaign.open(copyfile(club.path, tmp_path / "other.gravebook"))
    club.rule("survival-xp", 9, start=2)
    other.rule("clue-xp", 7, start=3)
    merge(club, other)
    export_players(club, tmp_path / "players.gravebook")
    for copy in (club, Campaign.open(tmp_path / "players.gravebook")):
        assert (by_game(copy), by_game(copy, "clue-xp")) == ([5, 9, 9, 9], [5, 5, 7, 7])

    club.rule("survival-xp", 2, start=4)
    other.rule("survival-xp", 3, start=4)
    with pytest.raises(Refusal):
        merge(club, other)
    merge(club, other, "theirs")
    assert by_game(club)[-1] == 3

    season = begin_season(club, tmp_path / "next.gravebook")
    assert (by_game(season), season.state.book.changes) == ([3], ())
    assert season.report()["characters"][0]["xp"] == club.report()["characters"][0]["xp"]


def test_something_newer_inside_a_change_is_named_and_stops_writing(club):
    values = {"rulings": {"fog": "thick", "survival-xp": "9"}}
    event = EventRecorded(id="newer", kind=RULE_CHANGED, values=values, after=club.state.games[0].id)
    club.apply(lambda state: Change("From a newer release", (event,)))
    reopened = Campaign.open(club.path)
    assert by_game(reopened) == [5, 9, 9, 9]
    assert "A part of the change of rule from game 2" in reopened.report()["held"][0]
    with pytest.raises(Refusal, match=r"newer version.*fog=thick"):
        reopened.rule("clue-xp", 1)
