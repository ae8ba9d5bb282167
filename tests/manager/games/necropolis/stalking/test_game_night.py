import re
from pathlib import Path
from shutil import copyfile

import pytest

from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.changes.games import record_game
from manager.changes.in_force.book import add_item, remove_item
from manager.changes.in_force.rulebooks import set_rulebook
from manager.changes.notebook import copy_scenario
from manager.changes.play import abandon_game, play_scenario
from manager.games.necropolis.play.pairing import hunts_kept, pairs
from manager.games.necropolis.stalking.catalogue import PLANS, edit_plan
from manager.games.necropolis.stalking.hunt import latest_hunt
from manager.games.necropolis.stalking.moves import Moves
from manager.games.necropolis.stalking.terrain import Feature
from manager.play.board import in_play
from manager.play.tracker import Tracker
from manager.play.whole_game import WholeGame
from manager.sharing.copies import Copy
from manager.sharing.merge.merging import Merge
from manager.sharing.players import export_players, public_steps
from tests import saved
from tests.support.night import BELL, evensong
from tests.support.tabletop import Tabletop, as_it_ended

TALLIES = {
    "kills": {"label": "Kills"},
    "flags": {"label": "Flags", "of": "crew"},
}


class Night(Tabletop):
    def __init__(self, campaign, **how):
        super().__init__(campaign, **(how or {"scenario": "Evensong"}))
        self.plan = next(iter(campaign.state.book.items[PLANS.key]))

    @property
    def hunt(self):
        return latest_hunt(self.campaign.moves(self.plan))

    def stalk(self, move, *args):
        self.campaign.play(self.plan, move(Moves(self.plan), *args))

    def stance(self, letter):
        return self.hunt.hunters[letter].stance


@pytest.fixture
def night(tmp_path):
    return Night(evensong(tmp_path / "gm.gravebook"))


def test_one_turn_one_log_and_one_undo(night):
    night.stalk(Moves.step, "A", 10)
    night.next_turn()
    night.stalk(Moves.end_turn)
    assert (night.board.turn_in_words("turn"), night.hunt.turn) == ("Turn 3 of 3", 3)
    assert "last turn is 3" in night.due
    assert [(line.happening.said, line.secret) for line in night.board.log[1:]] == [
        ("Stalker A stepped from 11 to 10", True),
        ("Began turn 2", False),
        ("Began turn 3", False),
    ]
    assert Campaign.open(night.campaign.path).undo() == "Began turn 3"
    night.campaign.refresh()
    assert (night.board.turn, night.hunt.turn) == (2, 2)
    with pytest.raises(Refusal, match="already on the table"):
        night.campaign.apply(play_scenario("Evensong"))
    copy = night.campaign.apply(copy_scenario("Evensong")).change.subject
    with pytest.raises(Refusal, match="is being hunted in Evensong"):
        night.campaign.apply(play_scenario(copy))
    night.campaign.apply(abandon_game(night.id))
    assert night.hunt.over


def test_both_views_agree_on_a_stalker(night):
    with pytest.raises(Refusal, match="Points in sight"):
        night.do("Ada", "Look", 9, sight="99")
    night.do("Ada", "Look", 7, sight="11")
    night.do("Ada", "Look", 9, sight="12")
    assert night.stance("A") == "hidden"
    assert night.do("Ada", "Look", 8, sight="11, 20") == "2 Blood Roaches came out of hiding"
    assert (night.stance("A"), night.stance("B")) == ("revealed", "hidden")
    night.do("Blood Roach 1", "Vanish", point=9)
    assert (night.hunt.hidden_on(9).letter, night["Blood Roach 2"].tags) == ("A", ("Vanished",))
    night.next_turn()
    night.do("Blood Roach 2", "Reveal")
    night.do("Blood Roach 1", "Mark as dead")
    assert night.stance("A") == "revealed"
    night.do("Blood Roach 2", "Mark as dead")
    assert night.stance("A") == "killed"
    night.do("Blood Roach 2", "Put back")
    assert night.stance("A") == "revealed"
    night.do("", "Reveal a Stalker", stalker="B")
    night.stalk(Moves.kill, "B")
    assert night["Swamp Maggot 1"].out and night["Swamp Maggot 2"].out


def test_the_table_fills_in_the_result_and_the_game_keeps_its_hunt(night):
    campaign = night.campaign
    campaign.apply(set_rulebook({"name": "Ours", "base": "necropolis", "tallies": TALLIES}))
    ada, dogs = campaign.state.character("Ada").id, campaign.state.crew("Dogs").id
    night.do("Ghoul ×2", "Bring on 1")
    night.do("Ghoul 1", "Take an attack", 1, lethal=1, by=ada)
    night.mark("Ghoul 1", 7)
    night.do("Ghoul 1", "Take an attack", 10, lethal=1, by=ada)
    night.do("Petrol ×3", "Found by", by=ada, count=2)
    night.do("Ada", "Found something", thing="Rope")
    night.do(BELL, "Met by Dogs")
    night.do("Dogs", "Flags")
    assert [piece.name for piece in night.scene.groups[-1].pieces] == ["Ghoul", "Petrol"]

    campaign.apply(as_it_ended(night.board, night.tracker))
    game = campaign.state.games[-1]
    assert (game.title, game.date, game.scenario) == ("Evensong", "2026-10-31", night.board.scenario.id)
    assert (game.objectives, game.tallies) == ({BELL: dogs}, {dogs: {"flags": 1}})
    assert game.results[ada] == {"outcome": "survived", "tally.kills": 1}
    assert {thing.name: thing.count for thing in campaign.state.things(ada)} == {"Petrol": 2, "Rope": 1}
    assert night.hunt.over
    campaign.undo()
    assert night.id in in_play(campaign.state) and not night.hunt.over
    campaign.redo()

    kept = hunts_kept(night.board, campaign.moves)
    night.stalk(Moves.begin)
    night.stalk(Moves.end_turn)
    campaign.apply(remove_item(PLANS.key, night.plan))
    assert hunts_kept(night.board, campaign.moves) == kept and len(kept) == 1


def test_secrets_make_no_difference_to_the_players(tmp_path):
    def told(name, **secrets):
        night = Night(evensong(tmp_path / name, **secrets))
        creatures, loot = night.scene.groups[-1].pieces
        night.do(creatures.name, "Bring on 1")
        night.do(loot.name, "Found by", by=night["Ada"].id, count=1)
        night.do("Ada", "Look", 3, **({"sight": "11"} if night.hunt else {}))
        night.next_turn()
        night.campaign.apply(as_it_ended(night.board, night.tracker))
        steps = [(step.label, step.scope, step.entries) for step in public_steps(Copy.of(night.campaign))]
        return re.sub(r"[0-9a-f-]{36}", "id", repr(steps))

    one = told("one.gravebook")
    assert one == told("two.gravebook", plan="", creatures={"ghoul": 5}, loot={"Petrol": 9})
    assert "Seal the crypt" in one and "hunt" not in one


def test_a_monster_comes_from_the_reserve_in_another_game(sample):
    campaign = sample("wdf")
    hero = next(each for each in campaign.state.characters.values() if each.active)
    monster = next(iter(campaign.state.book.items[campaign.state.system.bestiary.key]))
    campaign.apply(
        add_item("scenarios", {"name": "Dusk", "characters": [hero.id], "creatures": {monster: 2}})
    )
    game = Tabletop(campaign, scenario="Dusk")
    game.do(game.scene.groups[-1].pieces[0].name, "Bring on 2")
    assert (game.scene.groups[-1].title, len(game.scene.groups[-1].pieces)) == ("Monsters", 2)


def test_an_old_game_and_an_old_hunt_go_on_together(tmp_path):
    old = Path(saved.__path__[0], "format-1", "necropolis.gravebook")
    campaign = Campaign.open(copyfile(old, tmp_path / "old.gravebook"))
    table, running = next(iter(pairs(campaign.state, campaign.moves).items()))
    night = Night(campaign, table=table)
    night.plan, turn, cards = running.plan, night.board.turn, [piece.name for piece in night.scene.pieces]
    night.stalk(Moves.end_turn)
    assert night.board.turn == night.hunt.turn == turn + 1
    assert (night.hunt.hunters.keys(), [piece.name for piece in night.scene.pieces]) == (
        running.hunt.hunters.keys(),
        cards,
    )
    campaign.apply(record_game(night.tracker.results(night.board), game_id=table))
    assert hunts_kept(night.board, campaign.moves)[-1][-1].over


def test_the_shared_tracker_passes_on_all_that_a_game_can_declare():
    declared = {name for name, value in vars(Tracker).items() if callable(value) and not name.startswith("_")}
    assert declared <= vars(WholeGame).keys()


def test_a_players_move_merges_without_a_clash_with_the_hunt(night, tmp_path):
    night.stalk(Moves.step, "A", 10)
    night.next_turn()
    export_players(night.campaign, tmp_path / "players.gravebook")
    theirs = Tabletop(Campaign.open(tmp_path / "players.gravebook"), table=night.id)
    assert "In reserve (GM only)" not in [group.title for group in theirs.scene.groups]
    theirs.mark("Ada", 2)
    night.stalk(Moves.step, "A", 9)
    theirs.next_turn()
    plan = Merge(night.campaign, Copy.read(theirs.campaign.path)).plan(lambda conflict: None)
    assert not plan.conflicts
    night.campaign.apply(lambda state: plan.effect.change)
    night.stalk(Moves.step, "B", 19)
    assert (night.marker("Ada"), night.hunt.hunters["A"].point, night.hunt.turn) == (2, 9, 3)


def test_secret_terrain_is_revealed_once_and_logged_at_the_table(tmp_path):
    campaign = evensong(tmp_path / "relic.gravebook")
    relic = Feature(kind="objective", outline=[(2, 2), (9, 2), (9, 6)], name="Relic", secret=True)
    campaign.apply(edit_plan("The Drowned Chapel", lambda plan: plan.changed(terrain=[relic]), "Hid"))
    night = Night(campaign)
    night.stalk(Moves.reveal_terrain, 1)
    assert [piece.name for piece in night.hunt.plan.public().terrain] == ["Relic"]
    (table,) = in_play(campaign.state)
    assert campaign.moves(table)[-1].values["said"] == "The objective “Relic” was revealed"
    for piece in (0, 1, 2):
        with pytest.raises(Refusal, match="no such secret terrain"):
            night.stalk(Moves.reveal_terrain, piece)
