import shutil

import pytest

from manager import Campaign, Refusal
from manager.changes.characters import duplicate_character, edit_character, remove_character
from manager.changes.events import change_event, withdraw_event
from manager.changes.games import amend_game, delete_game, move_game, record_game
from manager.changes.held import let_stand
from manager.journal.entries import Unreadable
from manager.journal.steps import Change
from manager.replay.replay import all_events


@pytest.fixture
def campaign(new_campaign):
    """Ash has survived three games and spent both picks. Birch played in the first."""
    campaign = new_campaign()
    campaign.add("Ash")
    campaign.add("Birch")
    campaign.record_game({"Ash": "survived", "Birch": "survived"}, title="One")
    campaign.pick("Ash", "Hardened")
    campaign.record_game({"Ash": "survived"}, title="Two")
    campaign.record_game({"Ash": "survived"}, title="Three")
    campaign.pick("Ash", "Jink")
    return campaign


def ash(campaign, after=None):
    return campaign.report(after)["characters"][0]


def test_a_death_in_the_past_holds_what_followed_until_it_is_corrected(campaign):
    before = campaign.report()
    effect = campaign.apply(amend_game(2, {"Ash": {"outcome": "died"}}))
    assert effect.sentences[0].startswith("Ash: dead instead of active; games survived from 3 to 1")
    assert [held.what for held in campaign.state.held] == ["Ash’s result in game 3", "Ash’s pick of Jink"]
    assert ash(campaign)["skills"] == {"Hardened": 1}
    assert (
        "Ash’s pick of Jink is no longer held."
        in campaign.apply(amend_game(2, {"Ash": {"outcome": "survived"}})).sentences
    )
    assert campaign.report() == before


def test_a_held_pick_returns_when_it_is_earned_again(campaign):
    campaign.apply(delete_game(2))
    assert len(campaign.report()["held"]) == 1
    campaign.record_game({"Ash": "survived"})
    assert (campaign.report()["held"], ash(campaign)["skills"]) == ([], {"Hardened": 1, "Jink": 1})


def test_a_held_pick_blocks_no_later_one(new_campaign):
    campaign = new_campaign()
    campaign.add("Ash", games_survived=1)
    campaign.pick("Ash", "Sprint")
    campaign.edit("Ash", movement="green")
    campaign.pick("Ash", "Dodge")
    assert (ash(campaign)["skills"], len(campaign.report()["held"])) == ({"Dodge": 1}, 1)


def test_events_fall_back_to_the_game_before_a_deleted_one(campaign):
    campaign.apply(delete_game(3))
    assert [event.after for event in all_events(campaign.state)] == [1, 2]


def test_inserting_and_moving_renumber_the_games(campaign):
    campaign.add("Cedar")
    campaign.apply(record_game({"Cedar": {}}, {"title": "Zero"}, before=1))
    campaign.apply(move_game(4, 2))
    assert [game.title for game in campaign.state.games] == ["Zero", "Three", "One", "Two"]
    assert [c["games_survived"] for c in campaign.report(1)["characters"]] == [0, 0, 1]


def test_the_past_has_its_own_picks_and_kit_and_todays_names(campaign):
    campaign.edit("Ash", name="Ashen", equipment="A lamp")
    campaign.add("Cedar")
    then = ash(campaign, after=1)
    assert (then["name"], then["equipment"], then["skills"], then["games_survived"]) == (
        "Ashen",
        "",
        {"Hardened": 1},
        1,
    )
    assert len(campaign.report(2)["characters"]) == 2
    with pytest.raises(Refusal, match="no game 4"):
        campaign.report(4)


def test_a_past_pick_can_be_changed_or_taken_back(campaign):
    first, second = all_events(campaign.state)
    campaign.apply(change_event(first.id, {"choice": "Pilot"}))
    with pytest.raises(Refusal, match="already has Pilot"):
        campaign.apply(change_event(second.id, {"choice": "Pilot"}))
    campaign.apply(withdraw_event(second.id))
    assert (ash(campaign)["skills"], ash(campaign)["picks_open"]) == ({"Pilot": 1}, 1)


def test_the_retired_play_only_once_brought_back(campaign):
    campaign.edit("Birch", status="retired")
    with pytest.raises(Refusal, match="Birch is retired"):
        campaign.record_game({"Birch": "survived"})
    campaign.apply(amend_game(2, {"Birch": {}}))
    campaign.edit("Birch", status="active")
    campaign.record_game({"Birch": "survived"})
    assert campaign.state.character("Birch").games_survived == 3


def test_a_duplicate_is_a_fresh_recruit(campaign):
    campaign.edit("Ash", crew="Ferrymen", weapons="Blade")
    campaign.apply(duplicate_character("Ash"))
    copy = campaign.report()["characters"][-1]
    assert (copy["name"], copy["crew"], copy["games_survived"], copy["skills"]) == (
        "Ash II",
        "Ferrymen",
        0,
        {},
    )


def test_undo_and_redo_outlive_a_restart(campaign):
    before = campaign.report()
    campaign.apply(remove_character("Ash"))
    removed = campaign.report()
    assert Campaign.open(campaign.path).undo() == "Removed Ash"
    assert Campaign.open(campaign.path).report() == before
    assert Campaign.open(campaign.path).redo() == "Removed Ash"
    assert campaign.report() == removed


def test_undo_goes_back_to_any_point_and_stops_at_the_beginning(campaign):
    campaign.undo_through(campaign.journal.undo_stack[0].id)
    assert (campaign.report()["characters"], campaign.undo()) == ([], None)
    assert campaign.redo() == "Recruited Ash"
    campaign.add("Cedar")
    assert campaign.redo() is None


def test_an_entry_from_the_future_is_held_and_kept(campaign):
    strange = Unreadable(kind="haunting", version=7, payload='{"ghost": 1}')
    campaign.apply(lambda state: Change("Haunted", (strange,)))
    reopened = Campaign.open(campaign.path)
    assert "cannot read" in reopened.report()["held"][0]
    assert reopened.whole_steps()[-1].entries == (strange,)


def test_undoing_and_redoing_past_a_merge_keeps_the_other_copys_undo(campaign, gravebook, tmp_path):
    Campaign.open(shutil.copy(campaign.path, tmp_path / "copy.gravebook")).undo()
    gravebook("merge", campaign.path, "copy.gravebook")
    merged = campaign.report()
    for turn in (campaign.undo, campaign.undo, campaign.redo, campaign.redo):
        turn()
    assert ash(campaign)["skills"] == {"Hardened": 1}
    assert campaign.report() == Campaign.open(campaign.path).report() == merged


def test_a_count_is_set_rightly_after_it_was_cut_off_at_zero(campaign):
    campaign.edit("Ash", games_survived=0)
    campaign.apply(delete_game(1))
    campaign.edit("Ash", games_survived=3)
    assert ash(campaign)["games_survived"] == 3


def test_a_retirement_follows_the_game_that_it_fell_back_to(new_campaign):
    campaign = new_campaign(name="Anchors")
    for name in ("Ash", "Birch"):
        campaign.add(name)
    for _ in range(2):
        campaign.record_game({"Ash": "survived", "Birch": "survived"})
    campaign.edit("Ash", status="retired")
    campaign.record_game({"Birch": "survived"})
    campaign.apply(delete_game(2))
    campaign.apply(move_game(1, 2))
    for each in (campaign, Campaign.open(campaign.path)):
        assert (ash(each)["status"], ash(each)["games_survived"], each.report()["held"]) == ("retired", 1, [])
        assert each.report(after=1)["characters"][0]["status"] == "active"


def test_letting_a_veterans_pick_stand_tells_of_the_skill_once(new_campaign):
    campaign = new_campaign()
    campaign.add("Ash", games_survived=1, skills="Jink")
    campaign.edit("Ash", games_survived=0)
    [held] = campaign.state.held
    assert campaign.preview(let_stand(held)).sentences == [
        "Ash: skills from none to Jink.",
        "Ash’s pick of Jink is no longer held.",
    ]


def test_an_edited_field_is_called_new_only_where_no_figure_tells_of_it(new_campaign):
    campaign = new_campaign("wdf")
    campaign.add("Ash", attack=3, intelligence=3, hits=3, armour=3, defence=3, **{"class": "Chosen"})
    edit = edit_character("Ash", {"xp": 1, "notes": "Limps"})
    assert campaign.preview(edit).sentences == ["Ash: XP from 0 to 1; new notes."]
