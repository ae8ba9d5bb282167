"""Rulebooks, through the commands."""

from pathlib import Path

import pytest

from tests.support.rulebooks import ASHFALL

HOUSE = """format = 1
base = "{base}"
[values.renown]
[values.favour]
of = "crew"
[tallies.kills]
[picks.honour]
of = "crew"
[traits.banner]
of = "crew"
group = "honour"
costs = {{ favour = 2 }}
[tables.omen]
dice = "d2"
rows = [{{ on = 1, label = "Dark" }}, {{ on = 2, label = "Bright", add = {{ renown = 3 }} }}]
"""


@pytest.fixture
def kiln(gravebook):
    Path("ashfall.toml").write_text(ASHFALL)
    assert "(Ashfall)" in gravebook("new c.gravebook --rulebook ashfall.toml")
    gravebook("add c.gravebook Ada kind=leader crew=Kiln")
    gravebook("add c.gravebook Bram kind=scavenger crew=Kiln")
    gravebook("buy c.gravebook Machete --to Ada")


def shown(gravebook, name):
    report = gravebook.json("show c.gravebook", name)
    return next(each for each in (*report["characters"], *report["crews"]) if each["name"] == name)


def test_the_worked_example(gravebook, kiln):
    assert shown(gravebook, "Kiln")["stash"] == {"Scrap": 100}
    assert shown(gravebook, "Ada")["values"]["fight"] == 5
    second_leader = "add c.gravebook 'Dr. Cleo' kind=leader crew=Kiln"
    assert "A crew has one leader. To allow it all the same, add --overrule" in gravebook.refused(
        second_leader
    )

    gravebook(
        "game c.gravebook --won Kiln --tally crew:Kiln.crates=2 --tally Ada.kills=4 --tally Bram.downed=1"
    )
    crew, ada, bram = (shown(gravebook, name) for name in ("Kiln", "Ada", "Bram"))
    assert (crew["stash"], crew["values"]["points"], crew["values"]["rating"]) == ({"Scrap": 150}, 3, 20)
    assert (ada["kind"], ada["values"]["xp"], ada["due"], ada["misses"]) == ("leader", 9, {"skill": 1}, 0)
    assert (bram["values"]["xp"], bram["due"]) == (1, {"wound": 1})
    assert "Bram  Wound due" in gravebook("show c.gravebook")

    assert gravebook.json("odds c.gravebook wound --for Bram")["odds"]["Dead"] == "1/12"
    assert "Fight would pass 5" in gravebook.refused("pick c.gravebook Ada Brawler")
    gravebook("pick c.gravebook Ada Runner")
    assert "Bad leg" in gravebook("roll-on c.gravebook wound Bram --dice 2,3")
    bram = shown(gravebook, "Bram")
    assert (bram["traits"], bram["values"]["speed"]) == ({"Limp": 1}, 5)
    assert (
        "roll on Wound" in gravebook.run("amend c.gravebook 1 --tally Bram.downed= --tally Kiln.crates=3").err
    )
    assert shown(gravebook, "Bram")["values"]["speed"] == 6
    assert shown(gravebook, "Kiln")["stash"] == {"Scrap": 170}

    gravebook(second_leader, "--overrule", "A truce")
    assert "Over a limit: A crew has one leader." in gravebook("show c.gravebook")
    gravebook("amend c.gravebook 1 --tally 'Dr. Cleo.kills=2'")
    gravebook("edit c.gravebook 'Dr. Cleo' traits=Runner speed=6")
    assert shown(gravebook, "Dr. Cleo")["values"] == {
        "fight": 4,
        "speed": 6,
        "xp": 8,
        "kills": 2,
        "downed": 0,
    }
    for tally, why in (("Ada.crates=1", "whole crew"), ("Kiln.kills=1", "each"), ("Ada.kils=1", "Kills")):
        assert why in gravebook.refused("amend c.gravebook 1 --tally", tally)
    assert gravebook.run("amend c.gravebook 1 --tally Ada=1").code == 2


def test_a_rulebook_is_written_out_changed_and_loaded(gravebook, kiln):
    gravebook("game c.gravebook --survived Ada")
    gravebook("rulebook c.gravebook -o out.toml")
    assert gravebook("rulebook c.gravebook") == Path("out.toml").read_text("utf-8")
    assert "Nothing to change" in gravebook("rulebook c.gravebook out.toml")
    Path("more.toml").write_text("format = 1\n[[awards]]\nadd = { xp = 10 }\n")
    assert "Ada" in gravebook("rulebook c.gravebook more.toml --add --dry-run")
    assert "never overwritten" in gravebook.refused("rulebook c.gravebook more.toml --add -o c.gravebook")
    gravebook("rulebook c.gravebook more.toml --add --from next")
    gravebook("game c.gravebook --survived Ada")
    assert shown(gravebook, "Ada")["values"]["xp"] == 5 + 1 + 11

    rows = '[{ on = "1-19", label = "No" }, { on = "20+", label = "Yes" }]'
    Path("more.toml").write_text(f'[tables.fame]\ndice = "d6 + xp"\nrows = {rows}')
    gravebook("rulebook c.gravebook more.toml --add")
    assert gravebook.json("odds c.gravebook fame --for Ada")["odds"] == {"No": "1/3", "Yes": "2/3"}

    Path("bad.toml").write_text("format = 1\n[values.xp]\nstrat = 1\n[figures.a]\nformula = 'a'\n")
    assert "2 problems" in gravebook.refused("new d.gravebook --rulebook bad.toml")
    assert "starter" in gravebook.refused("new d.gravebook --rulebook nonesuch")
    assert gravebook.run("new d.gravebook").code == gravebook.run("rulebook c.gravebook --add").code == 2
    gravebook("new d.gravebook --rulebook starter")


def test_prices_are_paid_in_the_rulebooks_money_where_the_campaign_had_its_own(gravebook):
    Path("house.toml").write_text(f'base = "necropolis"\n{ASHFALL}')
    gravebook("new c.gravebook --system necropolis")
    gravebook("item c.gravebook Tins money=yes")
    gravebook("rulebook c.gravebook house.toml")
    gravebook("add c.gravebook Ada kind=leader crew=Kiln")
    assert shown(gravebook, "Kiln")["stash"] == {"Scrap": 140}


@pytest.mark.parametrize("base", ["necropolis", "wdf", "fallout", "nomicnecron"])
def test_house_rules_on_each_game(gravebook, base):
    Path("house.toml").write_text(HOUSE.format(base=base))
    gravebook("new c.gravebook --rulebook house.toml")
    needed = (
        ["class=Witch", *(f"{score}=2" for score in ("attack", "intelligence", "hits", "armour", "defence"))]
        if base == "wdf"
        else []
    )
    gravebook("add c.gravebook Ada crew=Kiln renown=1", *needed)
    gravebook("crew c.gravebook Kiln favour=5")
    gravebook("pick c.gravebook Kiln Banner")
    gravebook("roll-on c.gravebook omen Ada --dice 2")
    if base != "nomicnecron":
        gravebook("game c.gravebook --tally Ada.kills=2")
    crew, kills = shown(gravebook, "Kiln"), 0 if base == "nomicnecron" else 2
    assert (crew["values"], crew["traits"]) == ({"favour": 3, "kills": kills}, {"Banner": 1})
    assert shown(gravebook, "Ada")["values"] == {"renown": 4, "kills": kills}
