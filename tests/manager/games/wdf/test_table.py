import pytest

from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.changes.games import record_game
from manager.changes.in_force.book import add_item, edit_item, remove_item
from manager.changes.play import change_line_up
from tests.support.tabletop import Tabletop

SHADE = {"name": "Shade", "attack": 1, "intelligence": 5, "hits": 2, "armour": 0, "defence": 4}


class Game(Tabletop):
    def hits(self, name, left=None):
        if left is not None:
            self.mark(name, left, "hits")
        return self.marker(name, "hits")


@pytest.fixture
def game(campaign, recruit):
    recruit("Sage", "arcane-sage", xp=190, skills="Turn", intelligence=6)
    campaign.apply(add_item("monsters", SHADE))
    return Game(campaign, ["Ada", "Sage"])


@pytest.fixture
def haunted(game):
    game.do("", "Set out a monster", monster="Shade", visitation=True)
    game.do("Shade", "Possess", 3, 4, host="Ada")
    return game


def test_tallies_show_live_xp_and_become_the_result(game, campaign, shown):
    for label in ("Clue", "Kill Ghoul", "Kill Ghoul", "Capture Shade"):
        game.do("Sage", label)
    live = game["Sage"].blocks[-1].items[0]
    assert live.name == "+23 XP" and live.text.endswith("218 in all if they finish alive: level 3")
    game.hits("Ada", 0)
    game.campaign = Campaign.open(campaign.path)
    campaign.apply(record_game(game.results(), game_id=game.id))
    assert (shown("Sage")["xp"], shown()["status"]) == (218, "dead")


def test_a_tally_can_be_corrected(game):
    game.do("Ada", "Kill Ghoul")
    game.do("Ada", "Correct the tally", clues=3, kills={})
    assert next(iter(game.results().values())) == {
        "outcome": "survived",
        "clues": 3,
        "kills": {},
        "captures": {},
    }


def test_a_kill_takes_the_most_hurt_monster_off(game):
    game.do("", "Set out a monster", monster="Ghoul", count=3)
    game.hits("Ghoul 2", 0)
    assert [due.text for due in game.scene.due] == ["Ghoul 2 has no Hits left. Who killed it?"]
    assert game.do("Ada", "Kill Ghoul") == "Ada killed Ghoul 2"
    game.do("Ghoul 3", "Captured by", by="Sage")
    assert [piece.tags for piece in game.scene.groups[1].pieces] == [(), ("Killed",), ("Captured",)]
    assert not game.scene.due


def test_inside_a_host_it_has_the_hosts_scores(haunted):
    assert haunted["Ada"].tags == ("Possessed",)
    assert haunted["Shade"].blocks[0] == haunted["Ada"].blocks[0]
    assert "Combat" not in haunted["Ada"].note


def test_a_hostile_host_banishes_on_a_tie_and_a_willing_one_never_does(game):
    game.do("", "Set out a monster", monster="Shade")
    assert game.do("Shade", "Possess", 5, host="Sage", willing=True) == "Shade failed to possess Sage"
    game.do("Shade", "Possess", 2, 1, host="Sage")
    assert game["Shade"].tags == ("Banished",)


def test_exorcism_costs_a_hit_either_way(haunted):
    haunted.do("Sage", "Exorcise Ada", 3)
    assert (haunted.hits("Ada"), haunted["Ada"].tags) == (5, ("Possessed",))
    haunted.do("Sage", "Exorcise Ada", 2, distance=5)
    assert (haunted.hits("Ada"), haunted["Ada"].tags, haunted["Shade"].out) == (4, (), True)


def test_exorcism_needs_the_means_and_the_range(haunted, campaign):
    with pytest.raises(Refusal, match='reaches 5"'):
        haunted.do("Sage", "Exorcise Ada", 1, distance=6)
    campaign.edit("Sage", skills="Drive")
    with pytest.raises(Refusal, match="neither Turn nor Remove Curse"):
        haunted.do("Sage", "Exorcise Ada", 1)
    assert "overruled" in haunted.do("Sage", "Exorcise Ada", 6, overrule=True)
    campaign.edit("Sage", spells="Light, remove curse")
    assert "banished" in haunted.do("Sage", "Exorcise Ada", 1)


@pytest.mark.parametrize(("face", "tags"), [(1, ("Banished",)), (6, ("Needs a host",))])
def test_an_exorcism_that_takes_the_last_hit(haunted, face, tags):
    haunted.hits("Ada", 1)
    haunted.do("Sage", "Exorcise Ada", face)
    assert (haunted.hits("Ada"), haunted["Shade"].tags) == (0, tags)


def test_it_has_one_turn_to_find_a_new_host(haunted, campaign):
    haunted.hits("Ada", 0)
    haunted.next_turn()
    assert "this turn" in haunted.scene.due[0].text
    haunted.next_turn()
    assert haunted["Shade"].tags == ("Banished",)
    campaign.undo()
    haunted.do("Shade", "Possess", 6, 1, host="Sage")
    haunted.next_turn()
    assert (haunted["Sage"].tags, haunted.scene.due) == (("Possessed",), ())


def test_many_hits_are_counted_without_a_track(game, campaign):
    campaign.apply(edit_item("monsters", "Ghoul", {"hits": 500}))
    game.do("", "Set out a monster", monster="Ghoul")
    game.do("Ghoul", "Set Hits", hits=300)
    assert game.do("Ghoul", "Lose a Hit") == "Ghoul is down to 299 Hits"


def test_the_table_outlives_its_hosts_and_monsters(haunted, campaign):
    haunted.do("Sage", "Kill Ghoul")
    campaign.apply(change_line_up(haunted.id, ["Sage"]))
    campaign.apply(remove_item("monsters", "Ghoul"))
    assert haunted["Shade"].tags == ("Visitation",)
    assert "no longer in the bestiary" in haunted.scene.due[0].text
    assert [result["kills"] for result in haunted.results().values()] == [{}]


def test_a_visitation_in_a_host_shows_its_skills_and_cannot_be_killed(haunted):
    haunted.campaign.apply(edit_item("monsters", "Shade", {"skills": "Gaze x2", "notes": "Chills."}))
    assert haunted["Ada"].blocks[1].items[1].text == "Gaze ×2 · Chills."
    for name, label, values in (("Ada", "Kill Shade", {}), ("Shade", "Killed by", {"by": "Sage"})):
        with pytest.raises(Refusal, match="Shade is inside Ada"):
            haunted.do(name, label, **values)
    with pytest.raises(Refusal, match="Ada"):
        haunted.do("Shade", "Killed by", by="Ada", overrule=True)
    assert [option.label for option in haunted.button("Ada", "Attack").fields[0].options] == ["Sage"]
    assert "Ada is still possessed by Shade" in haunted.tracker.loose_ends(haunted.board)[0]
    assert not haunted.due


def test_a_visitation_with_no_host_tests_each_turn(game):
    game.do("", "Set out a monster", monster="Shade", visitation=True)
    game.do("Shade", "Test to remain")
    assert not game.due
    game.next_turn()
    assert "must test to remain" in game.due
    game.do("Shade", "Test to remain", outcome="failed")
    assert game["Shade"].tags == ("Banished",)


def test_kills_go_to_the_attacker_or_to_those_who_shared_them(game, campaign, shown):
    game.do("", "Set out a monster", monster="Shade", count=3)
    assert game.do("Sage", "Attack") == "Sage attacked Shade for 1 Hit: Shade is down to 1 Hit"
    assert game.do("Sage", "Attack", 2, damage="d3") == "Sage killed Shade"
    with pytest.raises(Refusal, match="two or more"):
        game.do("Shade 2", "Shared kill", Ada=True)
    for name in ("Shade 2", "Shade 3"):
        game.do(name, "Shared kill", Ada=True, Sage=True)
    game.do("Ada", "Take back the shared kill")
    game.do("Shade 3", "Take off")
    assert not game["Shade 2"].out and game["Ada"].blocks[-1].items[0].name == "+3 XP"
    campaign.apply(record_game(game.results(), game_id=game.id))
    assert shown("Sage")["xp"] == 190 + 6 + 3 + 5
