"""Loot, transfers and wins in the timeline, and settling them when they are held."""

import pytest

from manager.changes.characters import add_character
from manager.changes.events import change_event
from manager.changes.games import Victory, amend_game, record_game
from manager.changes.holdings.crews import join_crews, save_crew
from manager.changes.holdings.loot import Loot, with_loot
from manager.changes.holdings.things import buy, give
from tests.support.things import holds, open_tab


@pytest.fixture
def raid(user, club):
    """The Dogs won The Depot, where Bram found a rifle. After The Pier he gave it to Cleo."""
    depot = record_game({"Bram": {}, "Cleo": {}}, {"title": "The Depot"}, victory=Victory(["Dogs"]))
    club.apply(with_loot(depot, Loot(found={"Bram": "Rifle"})))
    club.apply(
        record_game({"Ada": {}, "Cleo": {}}, {"title": "The Pier"}, victory=Victory((), ["Dogs", "Crows"]))
    )
    club.apply(give("Rifle", "Bram", "Cleo"))
    user.open(club, "Games")
    return user


def delete_the_depot(user):
    user.select("Games", "1.")
    user.menu("Delete", of="More for this game")
    user.click("Apply")


def test_a_game_shows_its_verdict_its_crews_and_its_loot_once(raid):
    assert "Drawn by Crows and Dogs" in raid.reads(raid.view)
    raid.select("Games", "1.")
    page = raid.reads(raid.view)
    assert "Won by Dogs" in page
    assert "Who played for Crows\n\nCleo" in page
    assert (page.count("Bram found Rifle"), "Afterwards" in page) == (1, False)


def test_deleting_the_game_holds_the_later_gift_and_undo_returns_both(raid):
    delete_the_depot(raid)
    assert (holds(raid, "Bram"), holds(raid, "Cleo")) == ({}, {})
    assert "Held. Bram has no Rifle" in raid.reads(raid.view)
    raid.click("Undo")
    assert (holds(raid, "Cleo"), raid.state.held) == ({"Rifle": 1}, ())
    raid.select("Games", "1.")
    assert "Bram found Rifle" in raid.reads(raid.view)


@pytest.mark.parametrize(
    ("way", "cleo_has"),
    [("Cleo found it instead", {"Rifle": 1}), ("Take back: The gift of Rifle from Bram to Cleo", {})],
)
def test_a_held_gift_is_settled(raid, way, cleo_has):
    delete_the_depot(raid)
    raid.click("Settle")
    raid.click(way)
    raid.click("Apply")
    assert ("Nothing is held now." in raid.reads(), holds(raid, "Cleo")) == (True, cleo_has)


def test_a_transfer_is_corrected_and_a_bad_correction_is_refused(raid):
    raid.click("Change: Bram gave Rifle to Cleo")
    raid.type("How many", 2)
    raid.choose("To", "Ada")
    raid.click("Preview")
    assert "Bram has only 1 of Rifle" in raid.reads()
    raid.type("How many", 1)
    raid.click("Preview")
    raid.click("Apply")
    assert ("Rifle" in holds(raid, "Ada"), holds(raid, "Cleo")) == (True, {})


def test_the_price_of_a_purchase_is_corrected(raid):
    raid.session.apply(buy("Bandage", "Ada"))
    raid.settle()
    raid.click("Change: Ada bought Bandage for 3 Caps")
    raid.type("How many", 5, nth=1)
    raid.click("Preview")
    raid.click("Apply")
    assert holds(raid, "Dogs") == {"Caps": 15}


def test_a_held_win_is_taken_back(raid):
    raid.session.apply(amend_game(1, {"Bram": None}))
    raid.select("Games", "1.")
    assert "Won by Dogs (held)" in raid.reads(raid.view)
    raid.click("Settle")
    raid.click("Correct game 1")
    raid.click("Cancel")
    raid.click("Take back: The win of Dogs in game 1")
    raid.click("Apply")
    assert (list(raid.state.game(1).won), raid.state.held) == ([], ())


def test_a_held_joining_is_changed(raid):
    for crew in ("Rats", "Owls"):
        raid.session.apply(save_crew(crew, {}))
    crews = {crew.name: crew.id for crew in raid.state.crews}
    first = raid.session.apply(join_crews("Rats", "Owls")).change.entries[0]
    raid.session.apply(join_crews("Crows", "Dogs"))
    raid.session.apply(change_event(first.id, {"crew": crews["Dogs"], "into": crews["Crows"]}))
    raid.settle()
    raid.click("Settle")
    assert "They are already one crew." in raid.reads()
    raid.click("Change: The joining of Crows")
    raid.choose("Joined", "Owls")
    raid.click("Preview")
    raid.click("Apply")
    assert sorted(crew.name for crew in raid.state.crews) == ["Owls", "Rats"]


def test_taking_back_a_renaming_restores_the_name(raid):
    raid.session.apply(save_crew("Dogs", {"name": "Wolves"}))
    raid.settle()
    raid.click("Take back: Dogs took the name Wolves")
    raid.click("Apply")
    assert raid.state.character("Ada").values["crew"] == "Dogs"


def test_the_nomicnecron_lists_and_corrects_its_transfers(user, new_campaign):
    campaign = new_campaign("nomicnecron")
    for name in ("Mor", "Vex"):
        campaign.apply(add_character({"name": name}))
    campaign.apply(give("Skull", None, "Mor"))
    campaign.apply(give("Skull", "Mor", "Vex"))
    user.open(campaign, "Map")
    open_tab(user, "Things and crews")
    user.click("Take back: Mor found Skull")
    user.click("Apply")
    assert "Held. Mor has no Skull" in user.reads()
    user.click("Settle")
    user.click("Vex found it instead")
    user.click("Apply")
    assert holds(user, "Vex") == {"Skull": 1}
