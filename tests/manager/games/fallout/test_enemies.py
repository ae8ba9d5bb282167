"""The bestiary, the turn order, and damage."""

from pathlib import Path

import pytest

from manager.basics.errors import Refusal
from manager.changes.in_force.book import add_item, edit_item, remove_item
from manager.changes.in_force.rulebooks import set_rulebook
from manager.rulebooks.files import document_from
from tests.support.pdfs import Document
from tests.support.tabletop import Tabletop

RAIDER = {"name": "Raider", "hit-points": 12, "skills": "Small Guns: 60", "weapons": "Club"}


@pytest.fixture
def table(new_campaign):
    campaign = new_campaign("fallout")
    campaign.add("Ada", agility=10, traps=90, weapons="Pistol: 5 AP, damage 1d6+2; Flamer: 1 AP, damage lots")
    campaign.apply(add_item("armoury", {"name": "Club", "ap": 4, "kind": "melee", "damage": "3"}))
    campaign.apply(add_item("enemies", RAIDER))
    table = Tabletop(campaign, ["Ada"])
    table.do("", "From the bestiary", enemy="Raider", count=2)
    return table


def hit_points(table, name):
    return int(table[name].blocks[0].figures[0].value)


def test_enemies_follow_their_entry_until_edited_and_outlive_it(table):
    assert table["Raider 1"].blocks[1].text == "Skills: Small Guns 60"
    assert table.do("Raider 1", "Attack (Club)", target="Ada").endswith("Ada took 3 damage")
    table.do("Raider 2", "Edit", **{"hit-points": 30})
    table.campaign.apply(edit_item("enemies", "Raider", {"hit-points": 20}))
    assert [hit_points(table, name) for name in ("Raider 1", "Raider 2")] == [20, 30]
    table.campaign.apply(remove_item("enemies", "Raider"))
    assert hit_points(table, "Raider 1") == 12


def test_an_attack_rolls_its_damage_and_credits_the_kill(table):
    assert table.do("Ada", "Attack (Pistol)", 6, target="Raider 1").endswith("Raider 1 took 8 damage")
    with pytest.raises(Refusal, match="Damage is needed"):
        table.do("Ada", "Attack (Flamer)", target="Raider 1")
    table.do("Ada", "Attack (Flamer)", 2, 2, target="Raider 1", damage="2d4")
    assert table["Raider 1"].note == "Killed by Ada" and "1 kill" in table["Ada"].tags
    assert table.do("Raider 2", "Take damage", 1, damage="d4-3") == "Raider 2 took 0 damage"
    table.do("Raider 1", "Set Hit Points", **{"hit-points": 1})
    assert "1 kill" not in table["Ada"].tags


def test_a_critical_trap_doubles_its_damage_and_a_fumble_catches_the_setter(table):
    table.do("Ada", "Set trap", 2, name="Mine", damage="1d6+2")
    said = table.do("Mine: 88!", "Set off", 4, target="Raider 1")
    assert said == "Mine went off, for double damage: Raider 1 took 12 damage and died"
    assert table["Raider 1"].note == "Killed by Ada"
    table.next_turn()
    table.do("Ada", "Set trap", 95, name="Snare", damage=5)
    assert table.due == "Snare went off on Ada: roll its damage."
    assert table.do("Snare: 0", "Roll damage").endswith("Ada took 5 damage") and not table.due


def test_the_turn_order_skips_the_dead_and_begins_the_next_round(table):
    table.do("", "Set the turn order", **{"Raider 2": 1, "Ada": 2})
    assert table.scene.groups[0].title == "Raider 2’s turn"
    assert table.do("", "End turn") == "Ada’s turn began"
    table.do("Ada", "Attack (Pistol)", target="Raider 1", damage=12)
    assert table.do("", "End turn") == "Began round 2, with Raider 2’s turn"
    assert (table.board.turn, table.marker("Ada", "ap")) == (2, 10)
    table.do("", "Play without")
    assert table.scene.groups[0].title == "Party"


def test_a_scenarios_enemies_come_on_and_their_deaths_count_as_kills(table):
    campaign = table.campaign
    campaign.apply(set_rulebook(document_from('format = 1\nbase = "fallout"\n[tallies.kills]')))
    line_up, raider = [campaign.state.character("Ada").id], campaign.state.item("enemies", "Raider")[0]
    campaign.apply(add_item("scenarios", {"name": "Toll", "characters": line_up, "creatures": {raider: 2}}))
    game = Tabletop(campaign, scenario="Toll")
    assert game.do("Raider ×2", "Bring on 2") == "Raider 1 and Raider 2 joined the fight"
    game.do("Ada", "Attack (Pistol)", target="Raider 2", damage=12)
    assert game.button("Ada", "Kills").cost == "1"
    dead = next(piece.name for piece in game.scene.pieces if "Dead" in piece.tags)
    game.do(dead, "Set Hit Points", **{"hit-points": 1})
    assert game.button("Ada", "Kills").cost == "0"


def test_bonus_move_works_by_itself_unless_a_modifier_stands_in(table):
    def bonus_move(**values):
        table.campaign.edit("Ada", **values)
        return table.campaign.state.character("Ada").derived.bonus_move.value

    assert bonus_move(perks="bonus move x2") == 4
    assert bonus_move(modifiers="Bonus Move: +3 Bonus Move") == 3


def test_the_bestiary_by_command_spreadsheet_and_card(gravebook):
    for name in ("a", "b"):
        gravebook(f"new {name}.gravebook --system fallout")
    gravebook("add a.gravebook Ada")
    gravebook("monster a.gravebook Raider agility=8 'skills=Melee: 70' 'weapons=Club: 4 AP, damage 1d6+2'")
    gravebook("export a.gravebook monsters -o enemies.csv")
    gravebook("import b.gravebook enemies.csv")
    gravebook("print b.gravebook bestiary -o cards.pdf")
    cards = Document(Path("cards.pdf"))
    assert all(map(cards.says, ("Raider", "9 AP", "Melee 70", "1d6+2")))
    gravebook("print a.gravebook sheets -o sheets.pdf")
    assert Document(Path("sheets.pdf")).says("cross off from the end")
