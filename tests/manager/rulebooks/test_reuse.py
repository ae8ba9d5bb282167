"""What an everyday step leaves standing is as a whole replay would have it."""

import gc
import weakref

import pytest

from manager.changes.games import record_game
from manager.changes.holdings.things import give
from manager.changes.in_force.book import add_item
from manager.changes.intents import intent
from manager.journal.entries import ItemRemoved, ItemSaved
from manager.journal.steps import Change
from manager.replay import rulebook_pass
from manager.replay.replay import replay
from manager.rulebooks.parts import Pick
from manager.rules.things import ARMOURY
from tests.support.rulebooks import ASHFALL, InMemory

READS_THE_CREW = """
[figures.worry]
formula = "crew.scrap + crew.hurt"
[figures.hurt]
of = "crew"
formula = "sum(wounds)"
"""
COSTS_THE_CREW = '[traits.bribe]\ngroup = "skill"\ncosts = { "crew.scrap" = 150 }\n'


def kiln(more=""):
    campaign = InMemory(f'base = "necropolis"\n{ASHFALL}{more}', "necropolis")
    for name in ("Ada", "Bram"):
        campaign.add(name, kind="scavenger", crew="Kiln", weapons="Blunt", wounds=2)
    campaign.apply(record_game({"Bram": {"kills": 3}}))
    return campaign


def as_shown(state):
    pick = state.book.rulebook.part("skill", Pick)
    everybody = state.characters.values()
    return state.report(), [(each.values, each.statement.options(pick)) for each in everybody]


def assert_as_replayed(campaign):
    assert as_shown(campaign.state) == as_shown(replay(campaign.state.system, campaign.entries))


@intent
def entering(state, entry):
    return Change("Entered", (entry,))


@pytest.mark.parametrize(
    ("more", "is_kept"),
    [("", True), (READS_THE_CREW, False), (COSTS_THE_CREW, False)],
    ids=("neither", "a figure", "a cost"),
)
def test_a_crew_mate_is_worked_out_again_only_if_the_rules_read_the_crew(more, is_kept):
    campaign = kiln(more)
    bram = campaign.state.character("Bram")
    as_shown(campaign.state)
    campaign.apply(give({"Scrap": 100}, "Kiln", "Ada"))
    assert (campaign.state.character("Bram") is bram) == is_kept
    assert_as_replayed(campaign)


def test_a_new_item_needs_no_new_pass(monkeypatch):
    campaign = kiln()
    with monkeypatch.context() as patch:
        patch.delattr(rulebook_pass, "from_the_start")
        campaign.apply(add_item(ARMOURY, {"name": "Lantern"}))
        campaign.apply(give({"Lantern": 1, "Rope": 2}, None, "Ada"))
    assert campaign.state.character("Ada").values["carries"] == {"Lantern": 1, "Rope": 2}
    assert_as_replayed(campaign)


@pytest.mark.parametrize("name", ["Lantern", "Scrap", "Cleaver"])
def test_an_item_that_comes_back_counts_again(name):
    """One is named by a transfer, one by the rulebook, and one by a character's weapons."""
    campaign = kiln()
    campaign.apply(give({"Lantern": 1}, None, "Ada"))
    blunt = campaign.state.item(ARMOURY, "Blunt")[1]
    campaign.apply(entering(ItemSaved(catalogue=ARMOURY, id="cleaver", values={**blunt, "name": "Cleaver"})))
    campaign.add("Cleo", kind="scavenger", weapons="Cleaver")
    item, values = campaign.state.item(ARMOURY, name)
    campaign.apply(entering(ItemRemoved(catalogue=ARMOURY, id=item)))
    assert_as_replayed(campaign)
    campaign.apply(entering(ItemSaved(catalogue=ARMOURY, id=item, values={**values, "name": "Returned"})))
    assert_as_replayed(campaign)


def test_a_character_who_has_been_replaced_is_freed():
    campaign = kiln()
    campaign.apply(give("Rope", None, "Ada"))
    first = weakref.ref(campaign.state.character("Ada"))
    for name in ("Bram", "Ada"):
        campaign.apply(give("Rope", None, name))
    gc.collect()
    assert first() is None
