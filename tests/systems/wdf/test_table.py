import pytest

from manager.campaign import Campaign
from manager.changes.book import add_item, edit_item, remove_item
from manager.changes.games import record_game
from manager.changes.table import act, change_line_up, mark, next_turn, start_game
from manager.core.errors import Refusal
from manager.core.tracker_board import Board

SHADE = {"name": "Shade", "attack": 1, "intelligence": 5, "hits": 2, "armour": 0, "defence": 4}


class Game:
    def __init__(self, campaign):
        self.campaign = campaign
        self.id = campaign.apply(start_game(["Ada", "Sage"])).change.subject

    @property
    def board(self):
        return Board(self.campaign.state, self.id, self.campaign.moves(self.id))

    @property
    def scene(self):
        return self.campaign.state.system.tracker.scene(self.board)

    @property
    def results(self):
        return self.campaign.state.system.tracker.results(self.board)

    def piece(self, name):
        return next(piece for piece in self.scene.pieces if piece.name == name)

    def do(self, name, label, *faces, overrule=False, **values):
        owner = self.piece(name) if name else self.scene.groups[1]
        key = next(action.key for action in owner.actions if action.label == label)
        move = act(self.id, name and owner.id, key, values, faces=faces or None, overrule=overrule)
        return self.campaign.play(self.id, move).change.label

    def hits(self, name, left=None):
        if left is not None:
            self.campaign.play(self.id, mark(self.id, self.piece(name).id, "hits", left))
        return self.piece(name).gauges[0].track.marker

    def next_turn(self):
        self.campaign.play(self.id, next_turn(self.id))


@pytest.fixture
def game(campaign, recruit):
    recruit("Sage", "arcane-sage", xp=190, skills="Turn", intelligence=6)
    campaign.apply(add_item("monsters", SHADE))
    return Game(campaign)


@pytest.fixture
def haunted(game):
    game.do("", "Set out a monster", monster="Shade", visitation=True)
    game.do("Shade", "Possess", 3, 4, host="Ada")
    return game


def test_tallies_show_live_xp_and_become_the_result(game, campaign, shown):
    for label in ("Clue", "Kill Ghoul", "Kill Ghoul", "Capture Shade"):
        game.do("Sage", label)
    live = game.piece("Sage").blocks[-1].items[0]
    assert live.name == "+23 XP" and live.text.endswith("218 in all if they finish alive: level 3")
    game.hits("Ada", 0)
    game.campaign = Campaign.open(campaign.path)
    campaign.apply(record_game(game.results, game_id=game.id))
    assert (shown("Sage")["xp"], shown()["status"]) == (218, "dead")


def test_a_tally_can_be_corrected(game):
    game.do("Ada", "Kill Ghoul")
    game.do("Ada", "Correct the tally", clues=3, kills={})
    assert next(iter(game.results.values())) == {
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
    assert haunted.piece("Ada").tags == ("Possessed",)
    assert haunted.piece("Shade").blocks[0] == haunted.piece("Ada").blocks[0]
    assert "Combat" not in haunted.piece("Ada").note


def test_a_hostile_host_banishes_on_a_tie_and_a_willing_one_never_does(game):
    game.do("", "Set out a monster", monster="Shade")
    assert game.do("Shade", "Possess", 5, host="Sage", willing=True) == "Shade failed to possess Sage"
    game.do("Shade", "Possess", 2, 1, host="Sage")
    assert game.piece("Shade").tags == ("Banished",)


def test_exorcism_costs_a_hit_either_way(haunted):
    haunted.do("Sage", "Exorcise Ada", 3)
    assert (haunted.hits("Ada"), haunted.piece("Ada").tags) == (5, ("Possessed",))
    haunted.do("Sage", "Exorcise Ada", 2, distance=5)
    assert (haunted.hits("Ada"), haunted.piece("Ada").tags, haunted.piece("Shade").out) == (4, (), True)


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
    assert (haunted.hits("Ada"), haunted.piece("Shade").tags) == (0, tags)


def test_it_has_one_turn_to_find_a_new_host(haunted, campaign):
    haunted.hits("Ada", 0)
    haunted.next_turn()
    assert "this turn" in haunted.scene.due[0].text
    haunted.next_turn()
    assert haunted.piece("Shade").tags == ("Banished",)
    campaign.undo()
    haunted.do("Shade", "Possess", 6, 1, host="Sage")
    haunted.next_turn()
    assert (haunted.piece("Sage").tags, haunted.scene.due) == (("Possessed",), ())


def test_many_hits_are_counted_without_a_track(game, campaign):
    campaign.apply(edit_item("monsters", "Ghoul", {"hits": 500}))
    game.do("", "Set out a monster", monster="Ghoul")
    game.do("Ghoul", "Set Hits", hits=300)
    assert game.do("Ghoul", "Lose a Hit") == "Ghoul is down to 299 Hits"


def test_the_table_outlives_its_hosts_and_monsters(haunted, campaign):
    haunted.do("Sage", "Kill Ghoul")
    campaign.apply(change_line_up(haunted.id, ["Sage"]))
    campaign.apply(remove_item("monsters", "Ghoul"))
    assert haunted.piece("Shade").tags == ("Visitation",)
    assert "no longer in the bestiary" in haunted.scene.due[0].text
    assert [result["kills"] for result in haunted.results.values()] == [{}]
