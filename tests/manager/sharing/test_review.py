"""Going through a player's copy: each change in full, and what declining one does in every copy."""

from itertools import count

import pytest

from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.changes import games, play
from manager.replay.history import history
from manager.sharing.merge.merging import Merge, read_copy
from manager.sharing.players import export_for_each_player, export_players
from tests.support.merging import merge, plan


@pytest.fixture
def copied(tmp_path):
    numbers = count()

    def copy(campaign, name=None):
        export_players(campaign, path := tmp_path / (name or f"copy {next(numbers)}.gravebook"))
        return Campaign.open(path)

    return copy


@pytest.fixture
def gm(new_campaign):
    campaign = new_campaign("necropolis")
    campaign.add("Ada", player="Sam", weapons="Blunt", equipment="Rope")
    campaign.add("Bram", player="Jo")
    return campaign


def review(gm, player):
    reviewed = Merge(gm, read_copy(player.path, beside=gm)).review
    reviewed.work_out()
    return reviewed


def rows(reviewed, number):
    details = reviewed.details(reviewed.proposals[number - 1])
    return {(row.about, row.label): (*row.was.lines, *row.now.lines) for row in details.rows}


def ada(campaign):
    return campaign.state.character("Ada").report()


def test_each_change_is_there_in_full(gm, copied):
    player = copied(gm)
    player.edit("Ada", weapons="Blunt; Machinegun: 6 Lethal, 24in", equipment="Rope and a tank")
    player.edit("Ada", notes="A slip")
    player.undo()
    player.record_game({"Ada": "survived", "Bram": "died"}, title="Fog", date="2027-01-05")
    player.pick("Ada", "Dodge")
    reviewed = review(gm, player)
    assert [each.title for each in reviewed.proposals] == [
        "Edited Ada",
        "Recorded game 1, Fog",
        "Ada took Dodge",
    ]
    edit, game = rows(reviewed, 1), rows(reviewed, 2)
    assert edit["Ada", "equipment"] == ("Rope", "Rope and a tank")
    assert (
        "Machinegun" not in edit["Ada", "weapons"][0] and "Machinegun: 6 Lethal" in edit["Ada", "weapons"][1]
    )
    assert game["Game 1, Fog", "date"] == ("None", "5 Jan 2027")
    assert game["Bram", "status"] == ("Active", "Dead")
    assert rows(reviewed, 3)["Ada", "skills"] == ("None", "Dodge")
    assert reviewed.likely_player == "Sam"
    remarks = [reviewed.remark(each, "Sam") for each in reviewed.proposals]
    assert remarks == ["", "Not Sam’s own: it touches Jo’s Bram.", ""]


def test_the_file_name_says_whose_copy_it_is_and_taking_a_character_over_stands_out(gm, copied):
    player = copied(gm, "ash_Jo’s copy.gravebook")
    player.edit("Ada", player="Jo")
    reviewed = review(gm, player)
    assert reviewed.likely_player == "Jo"
    assert "Sam’s Ada" in reviewed.remark(reviewed.proposals[0], "Jo")


def test_what_is_touched_is_named_once_and_under_its_player(gm, copied):
    gm.add("Cleo", player="Sam")
    player = copied(gm)
    player.edit("Ada", name="Idiot")
    player.record_game({"Idiot": "died", "Cleo": "died"})
    reviewed = review(gm, player)
    renaming, game = (reviewed.remark(each, "Jo") for each in reviewed.proposals)
    assert renaming == "Not Jo’s own: it touches Sam’s Ada."
    assert game.count("Sam’s") == 1 and "Idiot" in game and "Cleo" in game


def test_a_copy_made_for_a_player_is_theirs_whatever_it_is_called_and_touches(gm, tmp_path):
    gm.add("Cleo", player="jo?")
    files = export_for_each_player(gm, tmp_path)
    assert [Campaign.open(each).journal.made_for for each in files] == ["Jo", "jo?", "Sam"]
    jo = Campaign.open(files[0].rename(tmp_path / "Sam.gravebook"))
    jo.edit("Ada", notes="Smells")
    assert review(gm, jo).likely_player == "Jo"
    merge(gm, jo)
    merge(jo, Campaign.open(files[2]))
    assert (gm.journal.made_for, jo.journal.made_for) == ("", "Jo")

    Campaign.open(files[2]).edit("Ada", role="Scout")
    with pytest.raises(Refusal, match="Merge it first"):
        export_for_each_player(gm, tmp_path)
    assert not files[0].exists()
    with pytest.raises(Refusal, match="Nobody"):
        export_players(gm, files[0], player="Nobody")


def test_a_player_is_shown_what_the_gm_declined_once(gm, copied):
    player = copied(gm)
    player.edit("Ada", equipment="Machinegun")
    merge(gm, player, decline=[1])
    gm.edit("Bram", role="Cook")
    reviewed = review(player, following := copied(gm))
    assert [each.title for each in reviewed.proposals] == ["The GM declined: Edited Ada", "Edited Bram"]
    assert rows(reviewed, 1) == {("Ada", "equipment"): ("Machinegun", "Rope")}
    assert rows(reviewed, 2) == {("Bram", "role"): ("None", "Cook")}
    merge(player, following)
    gm.edit("Bram", role="Scout")
    assert [each.title for each in review(player, copied(gm)).proposals] == ["Edited Bram"]


def test_a_declined_change_is_not_offered_again_and_leaves_the_players_copy(gm, copied):
    player = copied(gm)
    player.edit("Ada", equipment="Machinegun")
    player.edit("Ada", role="Scout")
    label = merge(gm, player, decline=[1]).effect.change.label
    assert label == f"Merged 1 change from {player.path.name}, and declined 1 change"
    assert (ada(gm)["equipment"], ada(gm)["role"]) == ("Rope", "Scout")
    assert not plan(gm, player).effect.change

    player.edit("Ada", notes="Later")
    assert [each.title for each in review(gm, player).proposals] == ["Edited Ada"]
    assert not merge(gm, player).conflicts
    following = copied(gm)
    assert b"Machinegun" not in following.path.read_bytes()
    with pytest.raises(Refusal, match="Only the GM"):
        gm.edit("Bram", role="Cook")
        plan(player, copied(gm), decline=[1])
    gm.undo()
    assert not merge(player, following).conflicts
    assert player.report() == gm.report() and ada(player)["equipment"] == "Rope"
    assert "Declined: Edited Ada" in [line.text for line in history(player.journal, player.state)]
    assert not plan(gm, player).effect.change


@pytest.mark.parametrize("plain", [False, True], ids=["players' copy", "plain copy"])
def test_a_player_who_undoes_a_merge_loses_the_declined_change_in_the_next(gm, copied, fork, plain):
    hand_out = fork if plain else copied
    player = hand_out(gm)
    player.edit("Ada", equipment="Machinegun")
    merge(gm, player, decline=[1])
    merge(player, hand_out(gm))
    player.undo()
    assert ada(player)["equipment"] == "Machinegun"
    merge(player, hand_out(gm))
    assert ada(player)["equipment"] == "Rope"


def test_what_rests_on_a_declined_change_goes_with_it(gm, copied):
    player = copied(gm)
    player.add("Cleo")
    player.edit("Cleo", role="Queen")
    player.record_game({"Ada": "survived"})
    player.pick("Ada", "Dodge")
    player.edit("Ada", weapons="Blunt; Machinegun: 6 Lethal")
    player.edit("Ada", weapons="Blunt; Machinegun: 6 Lethal; Knife: 1 Lethal")
    player.edit("Bram", role="Cook")
    reasons = list(merge(gm, player, decline=[1, 3, 5]).declined.values())
    assert sorted(reason.partition(".")[0] for reason in reasons if reason) == [
        "It is not legal without what is declined",
        "It rests on “Edited Ada”, which is declined",
        "It rests on “Recruited Cleo”, which is declined",
    ]
    assert (gm.report()["held"], gm.report()["games"], len(gm.state.characters)) == ([], 0, 2)
    assert "Machinegun" not in str(ada(gm)) and gm.state.character("Bram").values["role"] == "Cook"


def test_what_is_later_built_on_a_declined_change_brings_it_back_in_neither_copy(gm, copied, fork):
    player = copied(gm)
    player.add("Cleo")
    player.record_game({"Ada": "survived"})
    merge(gm, player, decline=[1, 2])
    player.edit("Cleo", role="Queen")
    player.pick("Ada", "Dodge")
    early = fork(player)
    assert not merge(early, copied(gm)).conflicts and len(early.state.characters) == 2
    planned = merge(gm, player)
    assert not planned.conflicts and len(planned.declined) == 2
    assert "in an earlier merge" in str(planned.declined)
    merge(player, copied(gm))
    assert player.report() == gm.report() and gm.report()["held"] == []


def test_what_followed_a_declined_game_keeps_its_place(gm, copied):
    gm.record_game({"Bram": "survived"})
    player = copied(gm)
    player.record_game({"Ada": "survived"})
    player.edit("Bram", status="retired")
    merge(gm, player, decline=[1])
    bram = gm.state.character("Bram").report()
    assert (bram["status"], bram["games_survived"], gm.report()["held"]) == ("retired", 1, [])


def test_an_undo_can_be_declined_and_so_can_a_game_at_the_table(gm, copied):
    player = copied(gm)
    player.record_game({"Ada": "died"})
    merge(gm, player)
    player.undo()
    scope = player.apply(play.start_game(["Bram"], "Fog")).change.subject
    player.play(scope, play.next_turn(scope))
    assert rows(review(gm, player), 1)["Ada", "status"] == ("Dead", "Active")
    assert len(merge(gm, player, decline=[1, 2]).declined) == 3
    told = review(player, copied(gm))
    assert all(each.title.startswith("The GM declined: ") for each in told.proposals)
    assert rows(told, 2)["Ada", "status"] == ("Active", "Dead")
    merge(player, copied(gm))
    for copy in (gm, player):
        assert (ada(copy)["status"], copy.moves(scope)) == ("dead", [])


def test_undoing_the_merge_lets_the_gm_take_what_was_declined(gm, copied, fork):
    player = copied(gm)
    player.edit("Ada", role="Queen")
    sent, absent = fork(player), fork(player)
    merge(gm, sent, decline=[1])
    merge(player, copied(gm))
    gm.undo()
    gm.redo()
    merge(player, copied(gm))
    assert ada(player)["role"] == ada(gm)["role"] == ""
    gm.undo()
    merge(gm, sent)
    assert not plan(gm, player).effect.change
    for copy in (player, absent):
        merge(copy, copied(gm))
        assert ada(copy)["role"] == ada(gm)["role"] == "Queen"


def test_a_declined_correction_leaves_the_game_as_it_was(gm, copied):
    gm.record_game({"Ada": "died"})
    player = copied(gm)
    player.apply(games.amend_game(1, {"Ada": {"outcome": "survived"}}))
    assert rows(review(gm, player), 1)["Game 1", "the result of Ada"] == ("Died", "Survived")
    merge(gm, player, decline=[1])
    assert ada(gm)["status"] == "dead"
