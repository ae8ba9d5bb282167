"""What a column's heading says, and lists as people write them in its cells."""

import pytest

from manager.basics.names import did_you_mean
from manager.fields.field import Option
from manager.games import find_system
from manager.replay.replay import replay
from tests.support.shapes import EMPTY, column, imported
from tests.support.spreadsheets import columns, plan, xlsx


@pytest.mark.parametrize(
    "cell, names",
    [
        ("Rifle, Boat Hook", ["Rifle", "Boat Hook"]),
        ("Pistol and Boat Hook", ["Pistol", "Boat Hook"]),
        ("2x Rifle; Pistol (2)", ["Rifle", "Rifle", "Pistol", "Pistol"]),
        ("2 pistols", ["Pistol", "Pistol"]),
        ("Flare x2: 1 Lethal, 8in", ["Flare", "Flare"]),
        ("Flare (1 Lethal, 8in), Oar", ["Flare", "Oar"]),
        ("Flare 1 Lethal, 8in", ["Flare"]),
        ("Sword, rusty", ["Sword, rusty"]),
        ("Hammer and Tongs", ["Hammer and Tongs"]),
        ("N/A", []),
    ],
)
def test_weapons_are_listed_as_people_list_them(cell, names):
    weapons = column("weapons", f"Name\tWeapons\nIvo\t{cell}\n")[0]["Ivo"]
    assert [weapon["name"] for weapon in weapons] == names


@pytest.mark.parametrize("name", ["None", "2 Pistols", "Pistol and Oar", "Oar x2", "Oar, Long"])
def test_a_weapon_with_such_a_name_is_written_so_that_it_stays_whole(name):
    cell = EMPTY.weapons_field.format(EMPTY.weapons_field.parse([{"name": name}]))
    book = xlsx(A=[["Name", "Weapons"], ["Ivo", cell]])
    assert [weapon["name"] for weapon in column("weapons", book)[0]["Ivo"]] == [name]


def test_what_a_heading_says_counts():
    wdf, fallout = (replay(find_system(key), ()) for key in ("wdf", "fallout"))
    roster = "Name (player),Hero,Class,A,I,H,A,D,XP (needed),XP (total)\nJo,Ivo,Chosen,5,3,6,1,2,75,25\n"
    ivo = columns(imported(roster, state=wdf)[0])["Ivo"]
    assert [ivo[key] for key in ("player", "attack", "armour", "defence", "xp")] == ["Jo", 5, 1, 2, 25]
    roster = 'Name,S,P,E,C,I,A,L,Other skills,Weapons\nIvo,4,9,6,3,7,8,2,"Barter 40, Speech 30",Knife x2\n'
    ivo = columns(imported(roster, state=fallout)[0])["Ivo"]
    assert (ivo["strength"], ivo["luck"], len(ivo["weapons"])) == (4, 2, 2)
    assert column("luck", "Name,L,A,I,C,E,P,S\nIvo,2,8,7,3,6,9,4\n", state=fallout)[0] == {"Ivo": 2}
    assert [(skill["name"], skill["rating"]) for skill in ivo["skills"]] == [("Barter", 40), ("Speech", 30)]


def test_unused_columns_get_one_warning_and_no_far_fetched_hint():
    headings = ["Kills", *(f"Thing {letter}" for letter in "ABCDEFGHIJK")]
    warnings = plan(EMPTY, f"Character,{','.join(headings)}\nIvo{',2' * 12}\n").effect.change.warnings
    assert len(warnings) == 1
    assert "and 6 more are not used. Each can be kept" in warnings[0]


def test_a_number_is_not_offered_a_monster_whose_id_has_that_digit():
    ghoul = Option("9f3-3a", "Ghoul")
    named = [(ghoul.label, ghoul), (ghoul.key, ghoul)]
    assert (did_you_mean("3", named), did_you_mean("gho", named)) == ("", " Did you mean “Ghoul”?")
