import random
from contextlib import suppress

import pytest

from manager.basics.errors import Refusal
from manager.changes.holdings.crews import move_character, save_crew
from manager.changes.holdings.things import give
from manager.changes.in_force.book import add_item
from manager.games import GAMES
from manager.spreadsheets.exporting import export_all
from manager.spreadsheets.writers import as_csv, as_xlsx
from tests.support.doings import WITH_LOOT, WITH_THINGS, seeded_ids
from tests.support.holdings import has, play, standings, who_has_what
from tests.support.spreadsheets import bring, columns, problems, xlsx


def crews(campaign):
    return campaign.report()["crews"]


@pytest.mark.parametrize("as_workbook", [True, False])
def test_crews_items_and_winners_go_out_and_come_in(club, new_campaign, as_workbook):
    club.apply(add_item("armoury", {"name": "Caps", "money": True}))
    club.apply(add_item("armoury", {"name": "=Nail bat", "price": 12, "bash": 3, "notes": "Rusty"}))
    club.apply(save_crew("Rats; & co", {"player": "Gold", "notes": "Late\ncomers"}))
    club.add("Edda")
    club.add("Finn", crew="Dogs", guest=True)
    play(
        club, "Ada Cleo Edda Finn", won=["Dogs"], found={"Ada": "=Nail bat; Petrol x2", "Dogs": "Caps x1200"}
    )
    club.apply(move_character("Ada", {"crew": "Rats; & co"}))
    club.apply(move_character("Edda", {"crew": "Saints"}))
    play(club, "Ada Bram Cleo", drew=["Rats; & co", "Saints"])
    club.apply(move_character("Cleo", {"crew": ""}))
    club.apply(give("Petrol", "Ada", "Saints"))

    tables = export_all(club.state)
    files = [as_xlsx(tables)] if as_workbook else [as_csv(table) for table in tables]
    fresh = new_campaign(name="Fresh")
    assert bring(fresh, *files).warnings == ()
    assert (crews(fresh), columns(fresh.state)) == (crews(club), columns(club.state))
    assert fresh.state.book.items["armoury"] == club.state.book.items["armoury"]
    assert not bring(fresh, *files) and not bring(club, *files)


@pytest.mark.parametrize("game", GAMES)
def test_any_things_and_standings_survive_a_workbook(sample, new_campaign, game):
    campaign, rng = sample(game), random.Random(1)
    doings = list((WITH_THINGS | (WITH_LOOT if campaign.state.games else {})).values())
    with seeded_ids():
        for _ in range(30):
            with suppress(Refusal, IndexError):
                doing = rng.choice(doings)(campaign.state, rng)
                if not campaign.preview(doing).after.held:
                    campaign.apply(doing)
    fresh = new_campaign(game, "Fresh")
    for key, value in campaign.state.book.rulings.items():
        if fresh.state.book.rulings[key] != value:
            fresh.rule(key, value)
    bring(fresh, as_xlsx(export_all(campaign.state)))
    assert standings(fresh) == standings(campaign)
    # A stashed weapon with figures of its own may come under another name.
    counts = [
        {who: sum(things.values()) for who, things in who_has_what(each.state).items()}
        for each in (fresh, campaign)
    ]
    assert counts[0] == counts[1]


def test_a_campaign_without_crews_or_items_gets_no_sheets_for_them(new_campaign):
    state = new_campaign().state
    assert [table.kind.key for table in export_all(state)] == ["roster", "games", "monsters"]
    assert len(export_all(state, template=True)) == 5


@pytest.mark.parametrize(
    ("ada", "cleo", "dogs"),
    [
        ("dogs", "", (1, 0, 0)),
        ("Dogs", "Dogs", (1, 0, 0)),
        ("Yes", "No", (1, 0, 0)),
        ("L", "W", (0, 0, 1)),
        ("Blue", "", (0, 0, 1)),
        ("", "Ada", (1, 0, 0)),
        ("Dogs & Saints", "", (1, 0, 0)),
        ("Draw", "", (0, 1, 0)),
        ("-", "", (0, 0, 0)),
    ],
)
def test_a_winner_is_read_as_clubs_write_it(club, ada, cleo, dogs):
    change = bring(club, f"Game,Character,Outcome,Winner\n1,Ada,survived,{ada}\n1,Cleo,survived,{cleo}")
    assert ("Dogs", 1, *dogs) in standings(club) and not change.warnings


def test_a_winner_who_did_not_play_is_left_out_with_a_warning(club):
    change = bring(club, "Game,Character,Outcome,Winner\n1,Ada,survived,The zombies")
    assert change.warnings == ("Only a crew that played can win or draw. Left out: “The zombies” in game 1.",)
    assert standings(club)[0] == ("Dogs", 1, 0, 0, 0)


def test_winners_can_be_added_to_a_log_that_is_already_in(club):
    log = "Game,Character,Outcome,Winner\n1,Ada,survived,{}\n1,Cleo,survived,"
    bring(club, log.format(""))
    assert bring(club, log.format("Saints")).label == "Imported 1 game"
    assert bring(club, log.format("Dogs")).warnings == ("The campaign keeps its own winner for game 1.",)
    assert standings(club) == [("Saints", 1, 1, 0, 0), ("Dogs", 1, 0, 0, 1)]


def test_a_stash_is_set_to_what_its_row_says(any_club):
    any_club.apply(give("Rope x2; Petrol", None, "Dogs"))
    bring(any_club, "Crew,Stash\ndogs,rope; Caps x40")
    assert has(any_club, "Dogs") == {"Rope": 1, "Caps": 40}


def test_a_roster_with_items_and_a_cost_is_still_a_roster(new_campaign):
    campaign = new_campaign()
    bring(campaign, "Name,Items,Cost\nAda,A rope,12")
    assert campaign.state.character("Ada").values["equipment"] == "A rope"


def test_a_price_list_is_known_by_its_header_or_its_sheets_name(any_club):
    bring(any_club, "Item,Cost\nRope,3", xlsx(Armory=[["Name", "Price"], ["Petrol", 5]]))
    assert [any_club.state.item("armoury", name)[1]["price"] for name in ("Rope", "Petrol")] == [3, 5]
    assert problems(any_club, "Item,Price\nTorch,cheap")[0].startswith("Row 2, column Price:")
