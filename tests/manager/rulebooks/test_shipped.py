"""The rulebooks that ship: each loads, Breathless has its published values, and Tallowmere can be played."""

import random

import pytest

from manager import Campaign, Refusal
from manager.changes.by_rulebook.accounts import edit_account, pick_trait, roll_on
from manager.changes.characters import add_character
from manager.changes.games import Victory, record_game
from manager.changes.holdings import things
from manager.changes.in_force.rulebooks import document_of, set_rulebook
from manager.dice.rolling import Throw
from manager.games import OWN_GAME
from manager.rulebooks import parts
from manager.rulebooks.files import as_toml, document_from, read_document
from manager.rulebooks.shipped import BREATHLESS, STARTER, TALLOWMERE, shipped
from tests.support.rulebooks import InMemory

SKILLS = ("bash", "dash", "sneak", "shoot", "think", "sway")


def test_each_is_saved_as_it_was_loaded():
    assert [each.name for each in shipped()] == ["Starter", "Tallowmere", "Breathless"]
    assert (len(STARTER.read_text("utf-8").splitlines()), shipped("wdf")) == (20, ())
    for each in (*shipped(), *shipped("necropolis")):
        campaign = InMemory(each.path.read_text("utf-8"), each.base or OWN_GAME)
        assert document_from(as_toml(document_of(campaign.state))) == read_document(each.path)


def test_the_packs_are_examples_and_go_together():
    club = InMemory(system="necropolis")
    for pack in shipped("necropolis"):
        assert "(example)" in pack.name and "no part of Necropolis" in pack.text
        club.apply(set_rulebook(read_document(pack.path), adding=True))
    club.add("Ada", crew="Dogs")
    result, supplies = {"Ada": {"Kills": 3, "Mauled": 1}}, {"Dogs": {"supplies": 11}}
    club.apply(record_game(result, victory=Victory(["Dogs"]), tallies=supplies))
    club.apply(roll_on("lasting_injury", "Ada", [1, 3]))
    assert club.numbers("Dogs", "league_points", "kills") == (5, 3)
    assert club.state.character("Ada").slots.okay == 2


def test_the_sample_has_a_death_a_change_of_rule_and_something_due(tmp_path):
    sample = Campaign.sample(tmp_path / "sample.gravebook", OWN_GAME)
    report = sample.report()
    assert (report["held"], len(sample.state.games), len(sample.state.book.changes)) == ([], 5, 2)
    assert [(crew["name"], crew["values"]["glory"], crew["stash"]) for crew in report["crews"]] == [
        ("The Snuffers", 6, {"Candles": 76}),
        ("Eel Pie Company", 4, {"Candles": 148}),
        ("The Damp Choir", 4, {"Candles": 95}),
    ]
    assert [each["name"] for each in report["characters"] if each["status"] == "dead"] == ["Soggy Tom"]
    assert sample.state.character("Old Boot").statement.due == {"injury": 1}


@pytest.fixture
def breathless():
    campaign = InMemory(BREATHLESS.read_text("utf-8"))
    campaign.add("Ada", kind="survivor")
    return campaign


def dice_of(campaign, name):
    return [campaign.statement(name).figure(skill).value for skill in SKILLS]


def test_breathless_is_credited(breathless):
    credit = breathless.state.system.credit
    for words in ("Adapted", "René-Pier Deshaies-Gélinas", "Fari RPGs", "Andrew Boyd", "fari-community"):
        assert words in credit
    assert "CC BY 4.0 (creativecommons.org/licenses/by/4.0)" in credit
    assert "Assumed: a survivor’s first skill rise costs 1" in breathless.state.book.rulebook.text


def test_a_survivor_and_their_pack(breathless):
    assert dice_of(breathless, "Ada") == ["d10", "d8", "d6", "d4", "d4", "d4"]
    assert breathless.numbers("Ada", "d10_item", "med_kit", "stress") == (1, 0, 0)
    breathless.add("Bram", kind="survivor", bash=1, sway=4)
    for wrong in ({"sway": 2}, {"bash": 3, "dash": 2, "sway": 3}, {"bash": 3, "dash": 2, "sway": 2}):
        with pytest.raises(Refusal, match="one skill at d10, one at d8, one at d6"):
            breathless.add("Cleo", kind="survivor", **wrong)
    breathless.apply(things.give({"d6 item": 2, "d8 item": 1, "Med kit": 1}, None, "Bram"))
    breathless.apply(things.give({"d6 item": 2, "Med kit": 1}, "Bram", "Ada"))
    with pytest.raises(Refusal, match="A pack holds three items"):
        breathless.apply(things.give("d8 item", "Bram", "Ada"))
    breathless.apply(things.give("Med kit", None, "Bram"))
    with pytest.raises(Refusal, match="A pack holds one med kit"):
        breathless.apply(things.give("Med kit", "Bram", "Ada"))

    breathless.apply(edit_account("Ada", {"stress": 4}))
    with pytest.raises(Refusal, match="outside the limits, 0 to 4"):
        breathless.apply(edit_account("Ada", {"stress": 5}))
    assert breathless.statement("Ada").figure("vulnerable").value == "Yes"
    breathless.apply(pick_trait("Ada", "Lie low"))
    assert (breathless.numbers("Ada", "stress"), breathless.statement("Ada").figure("vulnerable").value) == (
        (3,),
        "No",
    )
    breathless.apply(pick_trait("Ada", "Use a med kit"))
    assert breathless.numbers("Ada", "stress", "med_kit") == (1, 0)
    values = breathless.state.book.rulebook.all(parts.Value)
    assert [each.key for each in values if each.show == "track"] == [*SKILLS, "loot_die", "stunt", "stress"]


def test_the_loot_roll(breathless):
    loot, ada = breathless.state.book.rulebook.part("loot", parts.Table), breathless.statement("Ada")
    rows = ("Trouble now", "Trouble to come", "A d6 item", "A d8 item")
    rows += ("d10 item or med kit", "d12 item or med kit")
    found = [ada.try_roll(loot, Throw([face]))[0].row.label for face in range(1, 13)]
    assert found[::2] == found[1::2] == list(rows)
    for face in (5, 8, 9, 12):
        breathless.apply(roll_on("loot", "Ada", [face]))
    assert breathless.statement("Ada").due == {"good_find": 1, "great_find": 1}
    breathless.apply(things.give({"d6 item": 1, "d8 item": 1}, "Ada", None))
    breathless.apply(pick_trait("Ada", "Take a d12 item"))
    breathless.apply(pick_trait("Ada", "Take a med kit, not the d10"))
    assert breathless.numbers("Ada", "d10_item", "d12_item", "med_kit") == (1, 1, 1)
    assert not breathless.statement("Ada").due


def test_survivor_points(breathless):
    def spend(trait):
        breathless.apply(pick_trait("Ada", trait))
        return breathless.numbers("Ada", "survivor_points", "stress")

    for stress in (4, 3):
        breathless.apply(record_game({"Ada": {"stress_held": stress}}))
    with pytest.raises(Refusal, match="Bash would pass d10"):
        spend("Raise Bash")
    assert spend("Raise Sway") == (6, 3)
    with pytest.raises(Refusal, match="Rise allowed"):
        spend("Raise Dash")
    assert (spend("Clear 2 stress"), spend("Raise a d10 item to d12")) == ((5, 1), (4, 1))
    breathless.apply(record_game({"Ada": {"stress_held": 0}}))
    assert spend("Raise Dash") == (2, 0)
    assert dice_of(breathless, "Ada") == ["d10", "d10", "d6", "d4", "d4", "d6"]
    assert breathless.numbers("Ada", "d10_item", "d12_item") == (0, 1)


def a_season_of_tallowmere(seed, games=8):
    """Two crews that hire up to seven, and buy nothing more. Gives their candles after each game."""
    rng, campaign, crews = random.Random(seed), InMemory(TALLOWMERE.read_text("utf-8")), ("Moths", "Eels")
    rulebook, purses = campaign.state.book.rulebook, []

    def hire(crew, kind):
        name = f"Fighter {len(campaign.state.characters)}"
        if campaign.allows(add_character({"name": name, "crew": crew, "kind": kind})):
            campaign.allows(things.buy("Boathook", name))

    def settle(name):
        while due := campaign.statement(name).due:
            part = rulebook.by_key[next(iter(due))]
            if isinstance(part, parts.Table):
                campaign.apply(roll_on(part.key, name, rng=rng))
            else:
                options = [each.key for each in campaign.statement(name).options(part) if not each.barred]
                campaign.apply(pick_trait(name, rng.choice(options)))

    for crew in crews:
        for kind in ("warden", "reeve", "dredger", "dredger", "wickling"):
            hire(crew, kind)
    for _ in range(games):
        fit = [
            each for each in campaign.state.characters.values() if each.active and not each.statement.misses
        ]
        results = {
            each.name: {"takedowns": rng.choice((0, 0, 0, 0, 1, 1)), "downed": rng.random() < 0.35}
            for each in fit
        }
        winner, casks = rng.choice(crews), rng.randint(2, 4)
        hauls = {crew: {"casks": casks if crew == winner else 4 - casks} for crew in crews}
        campaign.apply(record_game(results, victory=Victory([winner]), tallies=hauls))
        for name in (*results, *crews):
            settle(name)
        for crew in (crew for crew in crews if campaign.numbers(crew, "members") < (7,)):
            hire(crew, "dredger")
        purses += [campaign.numbers(crew, "candles")[0] for crew in crews]
    return campaign, purses


def test_a_season_of_tallowmere_neither_starves_nor_floods_a_crew():
    campaign, purses = a_season_of_tallowmere(seed=1)
    assert not campaign.state.held
    for crew in ("Moths", "Eels"):
        assert not campaign.statement(crew).flags
        assert campaign.numbers(crew, "members") >= (6,)
    assert 100 < max(purses) < 400
    assert 2 <= max(each.statement.number("advance") for each in campaign.state.characters.values()) <= 5
