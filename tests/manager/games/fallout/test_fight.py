from random import Random

import pytest

from manager.basics.errors import Refusal
from manager.changes.play import act, mark
from manager.journal.entries import MoveMade
from manager.play.board import Board
from tests.support.tabletop import Tabletop


class Table(Tabletop):
    def refused(self, *args, **values):
        with pytest.raises(Refusal) as refusal:
            self.do(*args, **values)
        return str(refusal.value)

    def ap(self, name):
        return self.marker(name, "ap")

    def figures(self, name):
        return [figure.value for figure in self[name].blocks[0].figures]

    def chances(self):
        return [row for group in self.scene.groups for table in group.blocks for row in table.rows]


@pytest.fixture
def table(new_campaign):
    campaign = new_campaign("fallout")
    weapons = "Pistol: 5 AP; Knife: 3 AP, melee; SMG: 4 AP, burst 3, silenced"
    campaign.add("Ada", agility=10, sneak=200, traps=100, weapons=weapons)
    campaign.add("Doc", traps=80, doctor=80, hit_points=20)
    table = Table(campaign, ["Ada", "Doc"])
    table.do("", "Add enemies", name="Raider", perception=6, weapons="Club: 4 AP, melee")
    return table


def test_a_run_leaves_a_punch_and_no_shot(table):
    assert table.do("Ada", "Run", hexes=10) == "Ada ran 10 hexes for 7 AP"
    assert "after a run" in table.refused("Ada", "Attack (SMG)")
    table.do("Ada", "Attack (Punch)")
    assert table.refused("Ada", "Crouch") == "Too few AP: this costs 2, and Ada has 0."
    table.next_turn()
    table.do("Ada", "Attack (Pistol)")
    assert "ranged attack" in table.refused("Ada", "Run")


def test_a_run_in_legs_goes_as_far_as_one(table):
    for hexes in (1, 1, 1, 4, 8):
        table.do("Ada", "Run", hexes=hexes)
    assert table.ap("Ada") == 0
    assert "Too few AP" in table.refused("Ada", "Run")


def test_bonus_move_is_spent_first_and_only_on_movement(table):
    table.campaign.edit("Doc", modifiers="Perk: +2 Bonus Move")
    assert "10 hexes would cost 10, and Doc has 9" in table.refused("Doc", "Move", hexes=10)
    assert "Doc has 7" in table.refused("Doc", "Set trap from the pack")
    table.do("Doc", "Move", hexes=3)
    assert table.ap("Doc") == 6


def test_figures_follow_stance_cover_and_sneaking(table):
    table.do("Ada", "Crouch")
    assert table.figures("Ada") == ["35", "15", "+5", "−20", "−30"]
    assert "standing" in table.refused("Ada", "Run")
    table.do("Ada", "Go prone")
    assert table.figures("Ada") == ["35", "35", "+15", "no", "no"]
    assert table.refused("Ada", "Attack (Knife)") == "No melee attack can be made while prone."
    table.do("Ada", "Take cover", bonus=20)
    assert table.figures("Ada")[1] == "55"
    assert "from cover" in table.refused("Ada", "Attack (SMG)")
    table.do("Ada", "Leave cover")
    assert table.ap("Ada") == 4
    table.do("Ada", "Sneak", 50)
    assert "ended this turn" in table.refused("Ada", "Move")
    table.next_turn()
    said = table.do("Ada", "Attack (Pistol)")
    assert said == "Ada attacked with Pistol (+25 to hit, critical chance 45%), and was revealed"


def test_knocked_down_is_not_prone(table):
    table.do("Ada", "Knock down")
    assert "get up first" in table.refused("Ada", "Go prone")
    table.do("Ada", "Get up")
    table.do("Ada", "Go prone")
    assert table.ap("Ada") == 2
    table.do("Ada", "Knock down")
    assert table.figures("Ada")[1] == "10"
    table.next_turn()
    table.do("Ada", "Get up")
    assert table["Ada"].tags == ("Prone",)


def test_traps(table):
    assert (
        table.do("Ada", "Set trap", 70, name="Claymore Mine", facing="south") == "Ada set Claymore Mine: 30"
    )
    trap = table["Claymore Mine: 30"]
    assert trap.tags == ("Faces south",)
    assert trap.blocks[0].rows == (
        ("Ada", "100", "8 hexes"),
        ("Doc", "80", "6 hexes"),
        ("Raider", "0", "never"),
    )
    assert "set off Trap while setting it" in table.do("Doc", "Set trap", 81)
    table.next_turn()
    assert table.do("Ada", "Set trap from the pack", 5, name="Snare") == "Ada set Snare: 95!"
    assert table.ap("Ada") == 2
    assert table.do("Doc", "Disarm", 80) == "Doc disarmed Claymore Mine: 30"
    assert table.do("Raider", "Disarm", 1) == "Raider set off Snare: it always hits, for double damage"
    assert table.refused("Ada", "Disarm") == "There is no trap to disarm."


def test_a_placed_trap_can_be_corrected_and_sprung(table):
    table.do("", "Place a trap", name="Pit", dc=10)
    table.do("Pit: 10", "Edit", critical=True)
    assert "double damage" in table.do("Pit: 10!", "Set off")
    assert not table.scene.groups[-1].pieces


def test_chances_follow_the_light(table):
    table.do("Ada", "Sneak", 100)
    assert table.chances() == [("Raider", "60", "49%")]
    table.do("", "Light", light="great")
    assert table.chances() == [("Raider", "60", "60%")]
    table.do("Ada", "Light where", light="out-of-sight")
    assert table.chances() == [("Raider", "60", "19%")]


def test_detect_rolls_once_for_each_sneaker_and_is_free_once(table):
    table.do("Ada", "Sneak", 100)
    table.do("Doc", "Sneak", 100)
    assert [due.text for due in table.scene.due] == ["Raider has a free Detect."]
    assert table.do("Raider", "Detect", 50, 100) == "Raider spotted Doc"
    assert (table.ap("Raider"), table.button("Raider", "Detect").cost) == (7, "4 AP")
    assert table.do("Raider", "Detect", 49) == "Raider spotted Ada"
    assert table.ap("Raider") == 3
    assert table.chances() == []


def test_detect_copes_with_a_crowd(table):
    table.do("", "Add enemies", name="Rat", count=9, sneak=101)
    for number in range(1, 10):
        table.do(f"Rat {number}", "Sneak", 1)
    assert len(table.button("Ada", "Detect").check.odds({}, {})) == 1
    assert table.do("Ada", "Detect", *[42] * 8, 41) == "Ada spotted Rat 9"


def test_the_checks_are_filled_from_the_fight(table):
    table.do("Ada", "Crouch")
    state = table.campaign.state
    fills = state.system.tracker.fills(table.board, state.character("Ada"), "move")
    assert list(fills.values()) == [{"ap": 8, "bonus-move": 0, "stance": "crouching"}]


def test_sneak_penalties_add_up_and_clear_with_the_round(table):
    table.do("Ada", "Attack (SMG)")
    table.do("Ada", "Attack (Knife)")
    assert table.do("Ada", "Sneak", 10).endswith("−60")
    table.next_turn()
    assert table.do("Ada", "Sneak", 10).endswith("+190")


def test_first_aid_stops_at_the_maximum(table):
    assert "this costs 10, and Doc has 7" in table.refused("Doc", "First Aid")
    assert table.do("Ada", "First Aid", 10, bonus=9) == "Ada gave Doc First Aid, healing 15"
    assert (table.ap("Ada"), table.figures("Doc")[0]) == (0, "35")


def test_first_aid_over_two_turns(table):
    table.campaign.rule("first-aid-ap", "two-turns")
    table.do("Doc", "Begin First Aid")
    table.next_turn()
    assert table.do("Doc", "Finish First Aid", 4) == "Doc gave themselves First Aid, healing 4"
    assert (table.ap("Doc"), table.figures("Doc")[0]) == (4, "24")
    table.do("Doc", "Begin First Aid")
    table.next_turn()
    table.next_turn()
    assert table.button("Doc", "Begin First Aid").cost == "7 of 10 AP"


def test_doctor_revives_after_the_fight(table):
    table.do("Ada", "Take damage", damage=99)
    assert "after the fight" in table.refused("Doc", "Doctor")
    assert list(table.results().values()) == [{"outcome": "died"}, {"outcome": "survived", "hit-points": 20}]
    table.do("", "After the fight")
    assert table.do("Doc", "Revive Ada", 23) == "Doc revived Ada, with 6 Hit Points"
    table.do("Doc", "Doctor", 80, patient="Doc")
    assert [result["hit-points"] for result in list(table.results().values())] == [6, 21]


def test_revival_ends_with_the_hour(table):
    table.do("Ada", "Take damage", damage=35)
    table.do("", "After the fight")
    table.do("", "Let time pass", minutes=5)
    assert "not after 61" in table.refused("Doc", "Revive Ada", minutes_dead=61)
    assert table.do("Doc", "Revive Ada", 81) == "Doc failed to revive Ada"
    assert "not after 65" in table.refused("Doc", "Revive Ada")
    assert not table.scene.due
    assert "revived Ada" in table.do("Doc", "Revive Ada", 1, overrule=True)


def test_minutes_that_were_entered_count_against_the_next_try(table):
    table.do("Ada", "Take damage", damage=35)
    table.do("", "After the fight")
    table.do("Doc", "Revive Ada", 81, minutes_dead=50)
    assert "not after 110" in table.refused("Doc", "Revive Ada")


def test_enemies_are_numbered_edited_and_removed(table):
    table.do("", "Add enemies", name="Raider", count=2, hit_points=9, action_points=12)
    table.do("Raider 3", "Edit", armour=10)
    table.do("Raider 2", "Remove")
    assert [piece.name for piece in table.scene.groups[1].pieces] == ["Raider", "Raider 3"]
    assert (table.ap("Raider 3"), table.figures("Raider 3")[:2]) == (12, ["9", "15"])


def test_the_bar_can_be_set_by_hand(table):
    table.campaign.play(table.id, mark(table.id, table["Ada"].id, "ap", 3))
    assert table.ap("Ada") == 3


def test_odd_tokens_do_not_break_the_table(table):
    changes = {
        "fighter": {
            table["Ada"].id: {"stance": "flying", "light": "x", "stealth_field": 3, "hit_points": 999}
        },
        "enemy": {"e": {"columns": {"agility": "many", "weapons": [1]}}},
        "trap": {"t": {"dc": -1, "facing": "up"}},
        "setting": {"": {"light": "x"}},
    }
    board = Board(
        table.campaign.state, table.id, [MoveMade(scope=table.id, kind="x", values={"changes": changes})]
    )
    scene = table.campaign.state.system.tracker.scene(board)
    assert [piece.name for piece in scene.pieces] == ["Ada", "Doc", "Enemy", "Trap: 0"]


def test_any_overruled_action_leaves_a_fight_that_can_be_recorded(table):
    rng, state, moves = Random(8), table.campaign.state, table.campaign.moves(table.id)
    tracker, needed = state.system.tracker, {"name": "Rat", "dc": 5, "damage": 9, "bonus": 5, "minutes": 20}
    for _ in range(200):
        scene = tracker.scene(Board(state, table.id, moves))
        owners = [*((p.id, p) for p in scene.pieces), *(("", g) for g in scene.groups)]
        piece, action = rng.choice([(key, a) for key, owner in owners for a in owner.actions])
        values = {field.key: needed.get(field.key) for field in action.fields if field.required}
        if None not in values.values():
            moves += act(table.id, piece, action.key, values, overrule=True, rng=rng)(state, moves).entries
    table.campaign.record_game(tracker.results(Board(state, table.id, moves)))
    assert (len(table.campaign.state.games), table.campaign.state.held) == (1, ())


def test_first_aid_out_of_reach_points_to_the_ruling_and_shows_what_is_paid(table):
    assert ["ruling" in table.button(who, "First Aid").text for who in ("Ada", "Doc")] == [False, True]
    table.campaign.rule("first-aid-ap", "two-turns")
    table.do("Doc", "Begin First Aid")
    for _ in range(2):
        assert table["Doc"].tags[-1] == "First Aid: 7 of 10 AP paid"
        table.next_turn()
    assert table["Doc"].tags == ()
