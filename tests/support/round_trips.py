"""Random campaigns, and what comes of exporting one and importing its workbook."""

import random
from contextlib import suppress

from manager.basics.errors import Refusal
from manager.changes import characters, events
from manager.changes.by_rulebook import accounts
from manager.changes.holdings import things
from manager.changes.in_force import rulebooks
from manager.games import GAMES, OWN_GAME
from manager.rulebooks import parts
from manager.rulebooks.files import read_document
from manager.rulebooks.shipped import BREATHLESS, TALLOWMERE, shipped
from tests.support import doings
from tests.support.rulebooks import InMemory

SETTINGS = (
    *((game, "") for game in GAMES),
    *((game, "ashfall") for game in (OWN_GAME, "necropolis", "wdf", "fallout")),
    *((game, "pack") for game in GAMES if shipped(game)),
    (OWN_GAME, "tallowmere"),
    (OWN_GAME, "breathless"),
)
"""Each is a game and a rulebook."""
_GIFTS = {"necropolis": {"picks": 1, "okay": 1}, "wdf": {"xp": 700}, "fallout": {"level": 1, "hit_points": 3}}
"""What a trait does to each built-in game."""


def _rulebook(game, name, rng):
    if name == "ashfall":
        document = doings.ashfall_for(game)
        document["traits"]["runner"].setdefault("changes", {}).update(_GIFTS.get(game, {}))
        document["kinds"]["leader"]["start"]["runner"] = 1
        document.setdefault("figures", {})["scars"] = {"formula": "wound + skill"}
        return document
    if name == "pack":
        return read_document(rng.choice(shipped(game)).path)
    return read_document({"tallowmere": TALLOWMERE, "breathless": BREATHLESS}[name])


def _recruit(state, rng):
    values = doings.recruit_values(state, rng)
    if kinds := state.book.rulebook and state.book.rulebook.all(parts.Kind):
        values["kind"] = rng.choice(kinds).key
    return accounts.overruling(characters.add_character(values), "A truce")


def _by_any_rulebook(state, rng):
    """Makes a pick or a roll that is due, or buys something, whatever the rulebook calls them."""
    who = rng.choice([*state.characters, *(crew.id for crew in state.crews)])
    statement = state.statement(who)
    if not statement.due:
        return things.buy(rng.choice(statement.rulebook.all(parts.Item)).label, who)
    part = statement.rulebook.by_key[rng.choice(list(statement.due))]
    if isinstance(part, parts.Pick):
        return accounts.pick_trait(who, rng.choice([o for o in statement.options(part) if not o.barred]).key)
    return accounts.roll_on(part.key, who, rng=rng)


def _from_the_gm(state, rng):
    kind = rng.choice([kind for kind in state.system.event_kinds if kind.key in ("grant", "adjust")])
    what = kind.fields(state.book)[0]
    values = {what.key: rng.choice(what.options).key, "note": rng.choice(('A gift; "so": +1', "Luck"))}
    if kind.key == "adjust":
        values["amount"] = rng.choice((-1, 1, 2))
    return events.record_event(kind.key, rng.choice(list(state.characters)), values)


def _change_a_rule(state, rng):
    return doings.dated_change(state, rng, doings.some_start(state, rng))


def _pick(state, rng):
    return events.pick(*doings.pick_for(state, rng))


def _doing(state, rng, rulebook):
    luck = rng.random()
    if luck < 0.1 or len(state.characters) < 3:
        return _recruit(state, rng)
    if luck < 0.25 and state.system.key != "nomicnecron":
        return doings.WITH_LOOT["loot"](state, rng)
    if luck < 0.5 and rulebook:
        return _by_any_rulebook(state, rng)
    if luck > 0.8 and state.system.key != OWN_GAME:
        return rng.choice((_from_the_gm, _change_a_rule, _pick, _pick))(state, rng)
    if rulebook in ("", "ashfall"):
        return doings.any_intent(state, rng)
    return rng.choice([*doings.DOINGS[state.system.key].values(), *doings.WITH_THINGS.values()])(state, rng)


def random_campaign(game, rulebook, seed, steps=50):
    rng, campaign = random.Random(seed), InMemory(system=game)
    with doings.seeded_ids(seed):
        if rulebook:
            campaign.apply(rulebooks.set_rulebook(_rulebook(game, rulebook, rng)))
        for _ in range(steps):
            with suppress(Refusal, IndexError):
                campaign.apply(_doing(campaign.state, rng, rulebook))
    return campaign.state
