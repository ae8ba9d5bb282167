"""Counting only the new transfers gives what counting them all gives."""

import random

import pytest

from manager.changes import characters, events, games
from manager.changes.holdings import crews, things
from manager.changes.holdings.loot import Loot, with_loot
from manager.replay import replay as replaying
from tests.support.rulebooks import InMemory

NAMES, CREWS, ITEMS = ("Ada", "Bram", "Cleo", "Dov"), ("Dogs", "Saints"), ("Rope", "Blunt", "Tins", "Chalk")


def any_intent(state, rng):
    who, crew, item = rng.choice(NAMES), rng.choice(CREWS), rng.choice(ITEMS)
    giver, taker = rng.sample((*NAMES, *CREWS, None), 2)
    game = games.record_game({who: {}})
    choices = (
        *[things.give(item, None, who), things.give(item, giver, taker)] * 4,
        *[characters.add_character({"name": who, "crew": crew, "weapons": "Blunt"})] * 3,
        game,
        with_loot(game, Loot(found={who: item})),
        characters.edit_character(who, {"crew": crew}),
        crews.join_crews(*rng.sample(CREWS, 2)),
        *(events.withdraw_event(event) for event in list(state.ledger.events)[-3:-2]),
    )
    return rng.choice(choices)


@pytest.mark.parametrize("seed", range(2))
def test_going_on_is_the_same_as_replaying(seed):
    rng, campaign = random.Random(seed), InMemory(system="necropolis")
    for _ in range(80):
        before, known = campaign.state, repr(campaign.state.holdings)
        if campaign.allows(any_intent(before, rng)):
            replayed = replaying.replay(before.system, campaign.entries)
            assert (campaign.state.holdings, campaign.report()) == (replayed.holdings, replayed.report())
        assert repr(before.holdings) == known
    assert len(campaign.state.holdings.transfers) > 10


def test_a_new_transfer_counts_no_other_again(monkeypatch):
    campaign = InMemory(system="necropolis")
    campaign.add("Ada")
    monkeypatch.delattr(replaying, "take_stock")
    for item in ("Rope", "Rope", "Chalk"):
        campaign.apply(things.give(item, None, "Ada"))
    assert campaign.state.character("Ada").values["carries"] == {"Rope": 2, "Chalk": 1}
