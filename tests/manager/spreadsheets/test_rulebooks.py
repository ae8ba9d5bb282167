"""A rulebook's columns in spreadsheets."""

import random
from contextlib import suppress

import pytest

from manager import Campaign, Refusal
from manager.changes import games
from manager.changes.by_rulebook import accounts
from manager.changes.in_force import rulebooks
from manager.games import OWN_GAME
from manager.rulebooks.files import document_from
from manager.spreadsheets.exporting import export, export_all
from manager.spreadsheets.writers import as_csv, as_xlsx
from tests.support import doings
from tests.support.rulebooks import ASHFALL, played_by, shown, the_first_game, the_kiln
from tests.support.spreadsheets import bring, columns, problems

RICHER = """
[values.grit]
start = 2
max = "fight"
[values.stash]
of = "crew"
start = 1
[picks.territory]
of = "crew"
earned = "won + count(leader)"
[traits.well]
of = "crew"
group = "territory"
limit = 9
changes = { stash = 2 }
[figures.value]
of = "crew"
formula = "worth"
[[awards]]
add = { grit = 1, scrap = "game.kills > 3", "crew.stash" = 1 }
"""
PLAY = {
    **{
        key: doings.WITH_A_RULEBOOK[key]
        for key in ("roll", "trait", "value", "machete", "crates", "overrule")
    },
    "game": doings.WITH_LOOT["loot"],
    "give": doings.WITH_THINGS["give"],
    "territory": lambda s, r: accounts.pick_trait(r.choice(s.crews).id, "well"),
    "no kills": lambda s, r: accounts.edit_account(r.choice(list(s.characters)), {"tallies": {}}),
}


def standing(campaign):
    report = campaign.report()
    own = ("name", "kind", "values", "traits", "due", "misses", "items")
    return columns(campaign.state), report["crews"], [[each[k] for k in own] for each in report["characters"]]


@pytest.mark.parametrize(("system", "seed"), [(OWN_GAME, 1), ("wdf", 3)])
def test_an_exported_workbook_imports_to_the_same_roster_crews_and_things(system, seed, tmp_path):
    rng, book = random.Random(seed), doings.ashfall_for(system, "[standings]", RICHER + "[standings]")
    book["kinds"]["leader"]["start"] |= {"machete": 1, "runner": 1}
    with doings.seeded_ids(seed):
        old, new = (Campaign.from_rulebook(tmp_path / f"{name}.gravebook", book) for name in ("old", "new"))
        for doing in [*["overrule"] * 6, *rng.choices([*PLAY, "game", "game", "roll", "trait"], k=30)]:
            with suppress(Refusal, IndexError):
                old.apply(PLAY[doing](old.state, rng))
        workbook = as_xlsx(export_all(old.state))
        bring(new, workbook)
    assert old.state.games
    assert standing(new) == standing(old)
    assert not new.state.held
    assert not bring(new, workbook)


def test_the_log_has_each_tally_and_the_export_says_what_is_left_out(tmp_path):
    state = the_first_game(the_kiln(tmp_path)).state
    log = as_csv(export(state, "games"))
    assert log.decode("utf-8-sig").splitlines() == [
        "game,title,date,character,outcome,kills,downed,ending,notes,crew,won,drew,crates",
        "1,,,Ada,survived,4,0,,,Kiln,Kiln,,2",
        "1,,,Bram,survived,0,1,,,Kiln,,,",
    ]
    assert "each pick and roll" in " ".join(export(state, "roster").warnings)

    fresh, roster = (
        played_by(ASHFALL, tmp_path, "New"),
        "Name,Kind,Traits\nAda,Leader,Runner\nBram,Scavenger,",
    )
    assert "earlier row gives Kiln 2" in problems(fresh, roster, log.replace(b"Kiln,,,", b"Kiln,,,3"))[0]
    bring(fresh, roster, log)
    assert shown(fresh, "Kiln")["stash"] == {"Scrap": 250}
    assert [shown(fresh, name)["due"] for name in ("Ada", "Bram")] == [{}, {"wound": 1}]


def test_recruits_by_import_pay_nothing_and_meet_no_limit(tmp_path):
    campaign = played_by(ASHFALL, tmp_path)
    assert "Kind is needed" in problems(campaign, "Name,Fight\nAda,2")[0]
    bring(campaign, "Name,Kind,Crew,Fight,XP\nAda,Leader,Kiln,2,\nCleo,leader,Kiln,,11\nDov,No kind,,,")
    values = [
        (each["kind"], each["values"]["fight"], each["values"]["xp"])
        for each in campaign.report()["characters"]
    ]
    assert values == [("leader", 2, 5), ("leader", 4, 11), (None, 3, 0)]
    assert shown(campaign, "Kiln")["stash"] == {"Scrap": 200}


@pytest.mark.parametrize("system", ["necropolis", "wdf"])
def test_a_part_that_is_named_like_a_column_of_the_game_is_not_misread(system, new_campaign):
    parts = '[values.speed]\n[values.wound]\n[values.scars]\nlabel = "Wounds"\n[tallies.kills]'
    old, new = new_campaign(system, "Old"), new_campaign(system, "New")
    for campaign in (old, new):
        campaign.apply(rulebooks.set_rulebook(document_from(f'base = "{system}"\n{parts}')))
    scores = dict.fromkeys(("attack", "intelligence", "hits", "armour", "defence"), 2)
    own = {"class": "witch", **scores} if system == "wdf" else {"movement": "yellow", "wounds": 1}
    old.add("Ada", speed=7, wound=2, scars=3, **own)
    old.apply(games.record_game({"Ada": {"tally.kills": 4, **({} if system == "wdf" else {"wounds": 1})}}))
    bring(new, *(as_csv(export(old.state, table)) for table in ("roster", "games")))
    assert standing(new) == standing(old)
    assert [*new.state.games[0].results.values()] == [*old.state.games[0].results.values()]
    bring(new, "Name,Speed\nAda,5")
    assert shown(new, "Ada")["values"] == {"speed": 5, "wound": 2, "scars": 3, "kills": 4}
