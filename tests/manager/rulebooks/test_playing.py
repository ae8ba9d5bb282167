"""A campaign under a rulebook: the worked values, and what each kind of part does."""

import pytest

from manager import Campaign, Refusal
from manager.changes import characters, games
from manager.changes.by_rulebook import accounts
from manager.changes.holdings import crews, things
from manager.changes.in_force import book, rulebooks
from manager.replay.limits import BreaksLimit
from manager.rulebooks.files import as_toml, document_from
from manager.sharing.season import begin_season
from tests.support.rulebooks import ASHFALL, played_by, shown, the_first_game, the_kiln


@pytest.fixture
def kiln(tmp_path):
    return the_first_game(the_kiln(tmp_path))


def load(campaign, text, when=None, **how):
    return campaign.apply(rulebooks.set_rulebook(document_from(text), when, **how))


def test_the_worked_values(tmp_path):
    kiln = the_kiln(tmp_path)
    assert (shown(kiln, "Kiln")["stash"], shown(kiln, "Ada")["values"]["fight"]) == ({"Scrap": 100}, 5)
    with pytest.raises(BreaksLimit, match="A crew has one leader"):
        kiln.add("Cleo", kind="leader", crew="Kiln")

    the_first_game(kiln)
    crew, ada, bram = (shown(kiln, name) for name in ("Kiln", "Ada", "Bram"))
    assert crew["stash"] == {"Scrap": 150}
    assert crew["values"] == {"points": 3, "rating": 20, "crates": 2, "kills": 4, "downed": 1}
    assert (ada["values"]["xp"], ada["due"], ada["kind"]) == (9, {"skill": 1}, "leader")
    assert (bram["values"]["xp"], bram["due"]) == (1, {"wound": 1})

    with pytest.raises(Refusal, match="Fight would pass 5"):
        kiln.pick("Ada", "Brawler")
    kiln.pick("Ada", "Runner")
    kiln.apply(accounts.roll_on("wound", "Bram", [2, 3]))
    assert (shown(kiln, "Bram")["traits"], shown(kiln, "Bram")["values"]["speed"]) == ({"Limp": 1}, 5)

    kiln.apply(games.amend_game(1, {"Bram": {"downed": 0}}))
    assert kiln.report()["held"] == ["Bram’s roll on Wound is held. Bram has no Wound roll due."]
    assert shown(kiln, "Bram")["values"]["speed"] == 6
    assert Campaign.open(kiln.path).report() == kiln.report()


def test_numbers_explain_themselves(kiln):
    ada, crew = kiln.state.character("Ada").statement, kiln.state.statement(kiln.state.crew("Kiln").id)
    assert ada.figure("xp").parts == (("5", "Leader"), ("+4", "Lived and fought · in game 1"))
    assert ada.figure("fight").parts == (("4", "Leader"), ("+1", "Machete"))
    assert crew.figure("points").parts == (("3", "3 × won, which is 3 × 1"), ("+0", "drawn"))
    assert (ada.number("worth"), crew.number("worth")) == (75, 100)


def test_a_row_can_kill_and_a_corrected_table_reads_the_dice_again(kiln):
    kiln.apply(accounts.roll_on("wound", "Bram", [1, 2]))
    assert (shown(kiln, "Bram")["status"], shown(kiln, "Kiln")["values"]["rating"]) == ("dead", 14)
    with pytest.raises(Refusal, match="Bram is dead"):
        kiln.record_game({"Bram": "survived"})
    load(kiln, ASHFALL.replace('status = "dead"', "add = { xp = 3 }"))
    assert (shown(kiln, "Bram")["status"], shown(kiln, "Bram")["values"]["xp"]) == ("active", 4)
    load(kiln, ASHFALL.replace('status = "dead"', 'add = { xp = 3, "crew.scrap" = "d6" }'))
    assert "Too few dice" in kiln.report()["held"][0]
    assert (shown(kiln, "Bram")["values"]["xp"], shown(kiln, "Bram")["due"]) == (1, {"wound": 1})


def test_games_are_missed_with_the_crew(kiln):
    kiln.apply(accounts.roll_on("wound", "Bram", [3, 4, 2]))
    kiln.add("Dov", kind="scavenger", crew="Saints")
    kiln.record_game({"Dov": "survived"})
    assert shown(kiln, "Bram")["misses"] == 2
    kiln.record_game({"Ada": "survived"})
    assert "Bram was to miss this game" in kiln.apply(games.record_game({"Bram": {}})).change.warnings[0]
    assert shown(kiln, "Bram")["misses"] == 0


def test_a_change_from_a_game_on_leaves_the_past_and_stands_through_a_correction(kiln):
    richer = ASHFALL.replace("20 * game.crates", "50 * game.crates").replace("price = 25", "price = 40")
    load(kiln, richer + "[values.luck]\nstart = 2", "next")
    the_first_game(kiln)
    assert (shown(kiln, "Kiln")["stash"], shown(kiln, "Ada")["values"]["luck"]) == ({"Scrap": 260}, 2)
    assert "luck" not in shown(kiln, "Ada", 0)["values"]
    load(kiln, ASHFALL.replace("20 * game.crates", "0").replace("price = 60", "price = 1"))
    assert (shown(kiln, "Kiln")["stash"], shown(kiln, "Ada")["values"]["luck"]) == ({"Scrap": 220}, 2)


def test_a_part_that_is_removed_keeps_its_data(kiln):
    kiln.pick("Ada", "Runner")
    before = kiln.report()
    load(kiln, 'name = "Bare"')
    assert "Ada’s pick of Runner is held. That trait is not in the rulebook" in kiln.report()["held"][2]
    assert not Campaign.open(kiln.path).read_only
    load(kiln, ASHFALL)
    assert kiln.report() == before


def test_an_edit_records_the_difference(kiln):
    kiln.edit("Ada", fight=3, xp=20)
    kiln.apply(things.give("Machete", "Ada", "Bram"))
    kiln.apply(games.amend_game(1, {"Ada": {"kills": 0}}))
    assert shown(kiln, "Ada")["values"] == {"fight": 2, "speed": 6, "xp": 17, "kills": 0, "downed": 0}
    form = kiln.state.character("Bram").columns() | {"traits": {"limp": 1}}
    kiln.apply(characters.edit_character("Bram", form))
    assert shown(kiln, "Bram")["values"]["speed"] == 5
    kiln.add("Cleo", kind="scavenger", speed=8, traits="Runner")
    assert (shown(kiln, "Cleo")["values"]["speed"], shown(kiln, "Kiln")["stash"]) == (8, {"Scrap": 150})


def test_a_limit_can_be_overruled_and_is_then_flagged(kiln):
    second = characters.add_character({"name": "Cleo", "kind": "leader", "crew": "Kiln"})
    kiln.apply(accounts.overruling(second, "Twins"))
    assert [each.says for each in kiln.state.statement(kiln.state.crew("Kiln").id).breaches] == [
        "A crew has one leader."
    ]
    with pytest.raises(BreaksLimit):
        kiln.add("Dov", kind="leader", crew="Kiln")
    load(kiln, '[[limits]]\nof = "crew"\nmust = "members >= 3"', adding=True)
    kiln.add("Edda", kind="scavenger", crew="Saints")
    kiln.apply(things.give({"Scrap": 170}, "Saints", None))
    with pytest.raises(Refusal, match="Saints has only 5 of Scrap, and Finn costs 25"):
        kiln.add("Finn", kind="scavenger", crew="Saints")
    assert kiln.report()["held"] == []


def test_a_new_season_keeps_what_is_due_and_pays_no_start_twice(kiln, tmp_path):
    before = kiln.report()["characters"]
    season = begin_season(kiln, tmp_path / "next.gravebook")
    assert season.report()["characters"] == before
    crew = shown(season, "Kiln")
    assert (crew["stash"], crew["values"]["points"], crew["values"]["crates"]) == ({"Scrap": 150}, 0, 0)
    assert season.state.character("Ada").statement.number("worth") == 75


LEAGUE = """
[values.gold]
of = "crew"
start = 4
[items.food]
[crew]
start = { food = 3 }
[values.hits]
start = "2 + 1"
[picks.buy]
[traits.tough]
group = "buy"
limit = 3
costs = { "crew.gold" = "1 + 2 * tough" }
changes = { hits = 1 }
[figures.size]
of = "crew"
formula = "members"
[figures.share]
of = "crew"
formula = "gold / lost"
[[awards]]
of = "crew"
add = { food = "-members", gold = "max(0, opponent.size - size)" }
[tables.explore]
of = "crew"
dice = "(members + 1)d6"
rows = [{ on = "2-9" }, { on = "10+", roll = "prize" }]
[tables.prize]
of = "crew"
dice = "d66"
earned = 0
rows = [{ on = "11-16", set = { gold = 0 } }, { on = "21-66", add = { gold = "d3" } }]
[standings]
by = ["gold"]
"""


def test_costs_upkeep_opponents_and_chained_tables(tmp_path):
    league = played_by(LEAGUE, tmp_path)
    for name, crew in (("Ada", "Big"), ("Bram", "Big"), ("Cleo", "Small")):
        league.add(name, crew=crew)
    league.pick("Ada", "tough")
    league.pick("Ada", "tough")
    with pytest.raises(Refusal, match="Tough costs 5 Gold, and Big has 0 to spend"):
        league.pick("Ada", "tough")
    for _ in range(2):
        league.record_game({"Ada": "survived", "Cleo": "survived"})
    assert [(crew["name"], crew["values"]["gold"]) for crew in league.report()["crews"]] == [
        ("Small", 6),
        ("Big", 0),
    ]
    big = league.state.statement(league.state.crew("Big").id)
    assert big.flags == ["Award 1, in game 2: only 1 of 2 Food could be taken."]
    assert (big.figure("share").value, big.figure("share").note) == ("0", "flagged")
    label = league.apply(accounts.roll_on("explore", "Big", [6, 6, 6, 2, 1, 3])).change.label
    assert label == "Big rolled 18 on Explore: 10+; then 21 on Prize: 21–66 (+3 Gold)"
    league.apply(crews.save_crew("Big", {"gold": 9}))
    league.apply(crews.join_crews("Small", "Big"))
    assert shown(league, "Big")["values"] == {"gold": 9, "size": 3, "share": 0}


def test_on_a_built_in_game(new_campaign):
    campaign = new_campaign()
    campaign.add("Ada", crew="Dogs")
    campaign.apply(rulebooks.add_column("Kills"))
    campaign.record_game({"Ada": {"Kills": 3}})
    load(
        campaign,
        """base = "necropolis"
        traits.limp.changes = { run = -2, okay = -1 }
        figures.hurt.formula = "wounds + kills"
        tables.fate.dice = "d6"
        tables.fate.rows = [{ on = 1, status = "dead" }, { on = "2+", add = { limp = 1 } }]""",
        adding=True,
    )
    run = campaign.state.character("Ada").run.value
    campaign.apply(accounts.roll_on("fate", "Ada", [4]))
    campaign.edit("Ada", wounds=2)
    assert (campaign.state.character("Ada").run.value, shown(campaign, "Ada")["slots"]["okay"]) == (
        run - 2,
        2,
    )
    assert shown(campaign, "Ada")["values"] == {"kills": 3, "hurt": 5}
    season = begin_season(campaign, campaign.path.with_stem("next"))
    assert season.state.character("Ada").run.value == run - 2
    campaign.apply(accounts.roll_on("fate", "Ada", [1]))
    assert shown(campaign, "Ada")["status"] == "dead"


def test_a_rulebook_is_written_out_as_it_was_loaded(kiln):
    text = as_toml(rulebooks.document_of(kiln.state))
    assert document_from(text) == document_from(ASHFALL)
    assert not load(kiln, text).change


def test_a_chain_of_figures_can_be_as_long_as_the_limit(tmp_path):
    chain = "".join(f'figures.f{n}.formula = "f{n + 1} + f{n + 1} - f{n + 1} + 1"\n' for n in range(1_999))
    campaign = played_by(chain + "figures.f1999.formula = 1", tmp_path)
    campaign.add("Ada")
    assert shown(campaign, "Ada")["values"]["f0"] == 2_000


def test_an_item_that_is_renamed_in_the_armoury_has_that_name_in_the_rulebook(kiln):
    kiln.apply(book.edit_item("armoury", kiln.state.book.id_for("armoury", "Scrap"), {"name": "Junk"}))
    assert (kiln.state.book.rulebook.label("scrap"), shown(kiln, "Kiln")["stash"]) == ("Junk", {"Junk": 150})
    kiln.apply(rulebooks.save_part("items.machete", {"label": "Scrap"}))
    rulebook = Campaign.open(kiln.path).state.book.rulebook
    assert (rulebook.label("scrap"), rulebook.label("machete"), rulebook.problems) == ("Junk", "Scrap", ())
