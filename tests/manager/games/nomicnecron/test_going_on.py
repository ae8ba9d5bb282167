"""Whatever is done, going on from the last realm gives what a whole replay gives."""

import random
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest

from manager.basics.errors import Refusal
from manager.changes.characters import add_character, edit_character
from manager.changes.holdings.things import give
from manager.changes.in_force.book import save_item, set_rulings
from manager.changes.notebook import save_note
from manager.games.nomicnecron import world
from manager.games.nomicnecron.actions import INPUTS
from manager.games.nomicnecron.corrections import remove_action
from manager.games.nomicnecron.editions import NAMED
from manager.games.nomicnecron.world import realm_of
from manager.replay.replay import replay
from tests.support.doings import seeded_ids
from tests.support.rulebooks import InMemory

NAMES = "Ash", "Bryony", "Corvin", "Dell"
FIRST_DAY = datetime(2024, 1, 1, tzinfo=UTC)
ACTIONS = *(action for action in INPUTS if action != "adjust"), "travel", "possess", "possess", "hourglass"


def acting(action, at, rng, who="Ash", place="tower"):
    inputs = {field.key: who if field.key == "who" else place for field in INPUTS[action] if field.required}
    return lambda state: state.system.act(state, action, inputs, None, at, rng)


def any_intent(state, rng, at):
    who, place = rng.choice(NAMES), rng.choice(list(NAMED))
    if rng.random() < 0.75:
        return acting(rng.choice(ACTIONS), at, rng, who, place)
    when = f"{at + timedelta(days=rng.randint(-1, 2)):%d %b %Y}"
    others = [
        add_character({"name": who}),
        edit_character(who, rng.choice(({"mana": 30}, {"status": "idle"}, {"status": "active"}))),
        give("Candle", None, who),
        save_note(place, {"text": when}),
        set_rulings({"battlefield-closes": rng.randint(1, 9)}, when),
        save_item("locations", NAMED[place].name, {"closed": rng.random() < 0.5}, when),
        *(remove_action(deed.event.id) for deed in realm_of(state).log[-1:]),
    ]
    return rng.choice(others)


def everything_about(state):
    realm = realm_of(state)
    sheets = [(each.career, state.sheet(each).blocks()) for each in state.characters.values()]
    private = realm.log, realm.notes, realm.orders, realm.latest, realm.days_of_orders
    public = realm.clock, realm.closed, realm.day_zero, realm.restocks, realm.rulings
    told = sorted(state.world.told.items())
    return repr((state.report(), told, state.world.blocks, sheets, private, public))


@pytest.mark.parametrize("seed", range(3))
def test_going_on_is_the_same_as_replaying(seed):
    rng, at = random.Random(seed), FIRST_DAY
    with seeded_ids(seed):
        campaign = InMemory(system="nomicnecron")
        for name in NAMES[:3]:
            campaign.add(name, mana=40, location="battlefield")
        known = everything_about(campaign.state)
        for _ in range(50):
            at += timedelta(hours=rng.choice((-9, 0, 3, 8, 24)))
            before = campaign.state
            with suppress(Refusal):
                campaign.apply(any_intent(before, rng, at))
            assert everything_about(before) == known
            known = everything_about(campaign.state)
            assert known == everything_about(replay(before.system, campaign.entries))
    assert len(realm_of(campaign.state).log) > 15


def test_an_action_in_its_turn_replays_no_other(monkeypatch):
    campaign, rng = InMemory(system="nomicnecron"), random.Random(1)
    campaign.add("Ash")
    campaign.apply(acting("stun", FIRST_DAY, rng))
    monkeypatch.delattr(world, "after_actions")
    for day, action in enumerate(("travel", "hourglass", "idle"), 1):
        campaign.apply(acting(action, FIRST_DAY + timedelta(day), rng))
    taken = [deed.event.kind for deed in realm_of(campaign.state).log]
    assert taken == ["stun", "order", "hourglass", "idle"]
