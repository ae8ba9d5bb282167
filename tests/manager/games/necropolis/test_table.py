from random import Random

import pytest

from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.changes import play as changes
from manager.changes.by_rulebook.rolls_in_play import roll_all
from manager.changes.games import delete_game, record_game
from manager.changes.in_force.book import remove_item, save_item
from manager.changes.in_force.rulebooks import set_rulebook
from manager.fields.simple import Choice
from manager.games import GAMES, find_system
from manager.games.necropolis.play import tokens
from manager.journal.entries import MoveMade
from manager.play.board import Board, in_play
from manager.play.system import tracker_of
from manager.replay.history import history
from manager.rulebooks.files import document_from
from tests.support.tabletop import Tabletop


class Game(Tabletop):
    """Its actions go by their keys."""

    def action(self, name, key):
        return self.scene.action(name and self[name].id, key)

    def do(self, name, key, *faces, way=None, overrule=False, **values):
        filled = self.action(name, key).fills[way] if way else {}
        return self.act(name, key, filled | values, faces, overrule)

    def counts(self, name):
        return [int(figure.value) for figure in self[name].blocks[0].figures]


@pytest.fixture
def game(new_campaign):
    campaign = new_campaign()
    campaign.add(
        "Ana", weapons="Pistol: 3 Lethal, 2 shots", games_survived=3, skills="Quick Load; Expert Driver"
    )
    campaign.add("Bo", weapons="Blunt", games_survived=3, skills="Dodge; First Aid")
    return Game(campaign, ["Ana", "Bo"])


@pytest.fixture
def van(game):
    game.do("", "add-car", Name="Van")
    game.do("Van", "board", who="Ana")
    return game


def test_healing_waits_a_turn_and_comes_once_a_turn(game):
    assert game.do("Bo", "attack", 10, 6, lethal=3) == 'Attack on Bo: 4 wounds, pushed back 2", now Impaired'
    assert not game.due
    with pytest.raises(Refusal, match="injured in this turn"):
        game.do("Bo", "heal", 1)
    game.next_turn()
    assert "Bo rolls to heal" in game.due
    game.do("Bo", "heal", 1)
    assert (game.marker("Bo"), game.due, game["Bo"].tags) == (2, "", ())
    assert game.do("Bo", "heal", 3, overrule=True) == "Bo healed 2 slots (overruled)"


def test_a_shot_spends_a_round_and_draws_half_of_the_unaware(game):
    assert game.do("", "set-out") == "Set out 5 zombies in 2 clusters"
    game.do("Cluster 1", "attack", 8, 1, 1, way="Ana: Pistol (2 left)")
    assert game.counts("Cluster 1") == [2, 0, 1]
    assert "1 of 2 unaware clusters must walk toward Ana’s gunshot" in game.due
    game.do("Ana", "fire/Pistol")
    with pytest.raises(Refusal, match="empty"):
        game.do("Cluster 1", "attack", 8, 1, 1, way="Ana: Pistol (empty)")
    assert game.action("Ana", "reload/Pistol").cost == "free"
    game.do("Ana", "reload/Pistol")
    assert game.marker("Ana", "rounds/Pistol") == 2


def test_dodge_does_nothing_against_a_gun(game):
    assert "12 wounds" in game.do("Bo", "attack", 10, 10, 10, way="Ana: Pistol (2 left)")
    assert game.results() == {"Ana": {"outcome": "survived"}, "Bo": {"outcome": "died"}}


@pytest.mark.parametrize(("ruling", "left"), [("every-turn", 1), ("once", 0)])
def test_the_downed_may_rise(game, ruling, left):
    game.campaign.rule("zombies-rise", ruling)
    game.do("", "add-cluster", count=3)
    for face in (8, 10, 10):
        game.do("Cluster 1", "attack", face, bash=1)
    assert game.counts("Cluster 1") == [0, 1, 2]
    game.do("Cluster 1", "rise", 5, 4)
    assert (game.counts("Cluster 1"), game.due) == ([1, 1, left], "")
    assert game["Cluster 1"].tags == ("1 risen: no charge",)
    game.next_turn()
    assert ("may rise" in game.due) == bool(left)


def test_calling_out_rouses_those_in_range_and_queues_arrivals(game):
    game.do("", "set-out")
    game.do("Bo", "awareness")
    game.do("Ana", "call-out", 6, 2, 3, **{game["Cluster 2"].id: True, game["Bo"].id: True})
    assert [game[name].tags for name in ("Bo", "Cluster 1", "Cluster 2")] == [(), (), ("Aware",)]
    game.next_turn()
    assert "2 will arrive on the near edge" in game.due
    game.do("2 on the way", "arrive")
    assert (game.counts("Cluster 3"), game["Cluster 3"].tags, game.due) == ([2, 0, 0], ("Aware",), "")


def test_a_ghoul_pack(game):
    game.do("", "add-pack")
    assert game.do("", "advance/1", 6, outnumber=True) == "Ghoul pack 1 advances"
    game.mark("Ghoul 1", 3)
    game.mark("Ghoul 2", 7)
    ways = game.action("Ana", "attack").fills
    assert (ways["Ghoul 1"], "Ghoul 2" in ways) == ({"lethal": 2, "impaired": False}, False)
    assert ways["Ghoul Hound 1"]["lethal"] is None
    game.next_turn()
    assert (game.marker("Ghoul 1"), game.marker("Ghoul 2"), game["Ghoul 1"].tags) == (2, 6, ())


def test_kill_markers_go_when_the_combat_is_over(game):
    game.do("", "add-creature", creature="Blood Roach")
    game.do("Blood Roach 2", "attack", 8, 9, lethal=2)
    game.do("Blood Roach 2", "combat-over")
    game.do("Blood Roach 2", "attack", 8, 9, lethal=2)
    assert not game["Blood Roach 2"].out
    game.do("Blood Roach 2", "attack", 10, lethal=1)
    assert game["Blood Roach 2"].out


def test_a_vampire_loses_actions_and_dies_by_a_stake(game):
    game.do("", "add-creature", creature="Dark Lady")
    game.do("Dark Lady 1", "attack", 9, 10, 8, lethal=3)
    game.do("Dark Lady 1", "recover")
    assert "has 1 lost action" in game.due
    assert [game.do("Bo", "carve") for _ in range(4)][-1] == "Bo finished a stake"
    assert game.do("Dark Lady 1", "stake", 9, way="Bo") == "Bo attacked Dark Lady 1: killed with a stake"
    assert (game["Dark Lady 1"].out, game.due) == (True, "")


@pytest.mark.parametrize(("ruling", "speed"), [("running-total", 2), ("one-roll", 0)])
def test_hotwiring(van, ruling, speed):
    van.campaign.rule("hotwire", ruling)
    van.do("Van", "hotwire", 6, 7, 1)
    van.do("Van", "hotwire", 10, 1, 1)
    assert van.marker("Van", "speed") == speed


def test_a_ram_hurts_the_target_and_the_car(van):
    van.do("", "add-cluster")
    van.do("Van", "start")
    van.do("Van", "ram", 8, 9, 10, 1, target="Cluster 1")
    assert van.counts("Cluster 1") == [1, 0, 1]
    assert "Van rolls for control on 1 die" in van.due
    van.do("Van", "control", 1, 7)
    assert "veers" in van.due
    van.mark("Van", 3, "speed")
    van.do("Van", "crash")
    van.do("Van", f"crash/{van['Ana'].id}", 9, 1, 1, 1)
    assert (van["Van"].tags, van.marker("Ana"), "crash" in van.due) == (("Wrecked",), 3, False)


def test_a_head_on_ram_adds_the_other_cars_speed(van):
    van.do("", "add-car")
    van.mark("Van", 2, "speed")
    van.mark("Car 2", 1, "speed")
    van.do("Van", "ram", 8, 8, 8, 8, 8, 1, target="Car 2", direction="head-on")
    assert van["Van"].tags == van["Car 2"].tags == ("Out of control", "Never drives again")


def test_passengers_have_cover_and_must_jump(van):
    van.do("Van", "start")
    assert "4 wounds" in van.do("Ana", "attack", 10, lethal=3)
    with pytest.raises(Refusal, match="takes a jump"):
        van.do("Van", "board")
    with pytest.raises(Refusal, match="2 brackets apart"):
        van.do("Van", "jump-on", 6, 6, 1, 1)
    van.mark("Van", 1, "speed")
    van.do("Van", "jump-on", 5, 5, 1, 1)
    assert van["Bo"].tags == ()
    van.do("Van", "jump-on", 6, 1, 1, 1)
    assert van["Bo"].tags == ("In Van",)


def test_a_look_is_secret_and_its_label_gives_nothing_away(game, gravebook):
    assert game.do("Ana", "look", 10) == game.do("Ana", "look", 1)
    assert all(move.secret and "changes" not in move.values for move in game.campaign.moves(game.id))
    game.mark("Bo", 1)
    gravebook("export", game.campaign.path, "players", "-o", "players.gravebook")
    assert [move.kind for move in Campaign.open("players.gravebook").moves(game.id)] == ["injury"]


def test_a_game_resumes_undoes_and_folds_under_its_record(game):
    game.campaign.rule("wounds-between-games", "carry")
    game.mark("Ana", 4)
    game.mark("Ana", 9)
    game.campaign = Campaign.open(game.campaign.path)
    game.campaign.undo()
    assert game.results()["Ana"] == {"outcome": "survived", "wounds": 4}
    game.campaign.apply(record_game(game.results(), game_id=game.id))
    assert (
        history(game.campaign.journal, game.campaign.state)[-1].folded[0].text == "Ana has 4 wounds: Impaired"
    )
    with pytest.raises(Refusal, match="over"):
        game.next_turn()
    assert Game(game.campaign, ["Ana"]).marker("Ana") == 4
    game.campaign.apply(delete_game(1))
    assert game.id not in in_play(game.campaign.state)


def test_a_line_up_is_of_the_living(game):
    game.campaign.record_game({"Bo": "died"})
    for names, cause in (([], "at least one"), (["Bo"], "Bo is dead")):
        with pytest.raises(Refusal, match=cause):
            game.campaign.apply(changes.start_game(names))


def test_corrections_never_break_the_table(van):
    van.campaign.apply(save_item("creatures", "Rat", {"kind": "beast", "kill-wounds": 4}))
    van.do("", "add-creature", creature="Rat")
    van.mark("Rat 1", 3, "markers")
    van.mark("Bo", 7)
    van.campaign.apply(remove_item("creatures", "Rat"))
    van.campaign.rule("slots", "1/1/1")
    van.campaign.apply(changes.change_line_up(van.id, ["Bo"]))
    assert (van.marker("Bo"), van.marker("Rat 1"), van["Van"].note) == (3, 0, "Empty · engine off")


@pytest.mark.parametrize("odd", [None, -1, 10**9, 3, "x", ["x"], {"x": "y"}, True])
def test_odd_moves_never_break_the_table(game, odd):
    kinds = (tokens.Condition, tokens.Cluster, tokens.Antagonist, tokens.Arrival, tokens.Gunshot, tokens.Car)
    keys = iter(("", game["Ana"].id, "a", "b", "c", "d"))
    changed = {kind.KIND: {next(keys): dict.fromkeys([*kind.model_fields, "new"], odd)} for kind in kinds}
    moves = [MoveMade(scope=game.id, kind="x", values=v) for v in ({"changes": changed}, {"changes": odd})]
    board, tracker = Board(game.campaign.state, game.id, moves), tracker_of(game.campaign.state.system)
    assert len(list(tracker.scene(board).pieces)) == 6
    assert len(tracker.results(board)) == 2
    assert tracker.next_turn(board).drop == ()


@pytest.mark.parametrize("system", [key for key in GAMES if tracker_of(find_system(key))])
def test_any_button_does_something_or_says_why_not(sample, system):
    campaign, rng, moves = sample(system), Random(7), []
    table = Game(campaign, [c.id for c in campaign.state.characters.values() if c.active][:3]).id
    state = campaign.state
    for _ in range(120):
        scene = tracker_of(state.system).scene(Board(state, table, moves))
        pieces = [piece.id for piece in scene.pieces]
        assert len(set(pieces)) == len(pieces)
        assert all(scene.action(due.piece, due.action) for due in scene.due if due.action)
        owners = [("", group) for group in scene.groups] + [(piece.id, piece) for piece in scene.pieces]
        piece, action = rng.choice([(key, action) for key, owner in owners for action in owner.actions])
        values = {
            f.key: rng.choice(f.options).key for f in action.fields if isinstance(f, Choice) and f.options
        }
        values |= rng.choice(list((action.fills or {"": {}}).values()))
        move = changes.act(table, piece, action.key, values, overrule=True, rng=rng)
        try:
            moves += (changes.next_turn(table) if rng.random() < 0.05 else move)(state, moves).entries
        except Refusal as refusal:
            assert str(refusal).endswith((".", "?"))
    assert len(moves) > 50
    ended = record_game(tracker_of(state.system).results(Board(state, table, moves)), game_id=table)
    assert campaign.apply(ended).after.last_game == table


def test_a_cluster_wanders_by_the_scatter_die(game):
    game.do("", "add-cluster")
    assert game.do("Cluster 1", "wander", 4, 9) == "Cluster 1 wanders toward 9 o’clock"
    assert game.do("Cluster 1", "wander", 5) == "Cluster 1 wanders where its player likes"


def test_a_car_veers_until_it_is_under_control(van):
    van.do("Van", "start")
    van.do("Van", "control", 1, 1, 1)
    veers = [van.do("Van", "veer", face) for face in (2, 3, 5)]
    assert veers == [f"Van veered: {way}" for way in ("left", "ahead", "right")]
    assert van.due == "Van rolls for control on 2 dice."
    van.do("Van", "control", 1, 1, 1)
    assert not van.due
    van.next_turn()
    assert "veers" in van.due
    van.campaign.play(van.id, roll_all(van.id, rng=Random(1)))
    assert van.due == "Van rolls for control on 2 dice."
    van.do("Van", "control", 1, 1, 8)
    assert not van.due
    van.do("Van", "control", 1, 1, 1)
    assert "veers" in van.due


@pytest.mark.parametrize(("face", "kills"), [(10, "1"), (1, "0")])
def test_a_ramming_kill_is_the_drivers(van, face, kills):
    van.campaign.apply(set_rulebook(document_from('format = 1\nbase = "necropolis"\n[tallies.kills]')))
    van.do("", "add-cluster")
    van.do("Van", "board", who="Bo")
    van.do("Van", "start")
    van.do("Van", "ram", face, 1, 1, 1, target="Cluster 1")
    assert [van.button(name, "Kills").cost for name in ("Ana", "Bo")] == [kills, "0"]


def test_a_new_driver_does_not_have_the_experts_die(van):
    van.do("Van", "board", who="Bo")
    van.do("Van", "start")
    assert van.do("Van", "wheel") == "Bo took the wheel of Van"
    assert van["Van"].note.startswith("Bo at the wheel · Ana")
    assert van.do("Van", "control", 1, 1) == "Van: control lost"


def test_a_hound_is_loosed_and_called_back(game):
    game.do("", "add-pack")
    game.do("Ghoul Hound 1", "loose")
    assert (game["Ghoul Hound 1"].tags, game["Ghoul Hound 2"].tags) == (("Loosed",), ())
    assert game.do("Ghoul Hound 1", "loose") == "Ghoul Hound 1 is back with its handlers"
    assert game["Ghoul Hound 1"].tags == ()
