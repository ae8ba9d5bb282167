"""Doings under the example rulebook."""

import random

from manager.changes import characters, games
from manager.changes.by_rulebook import accounts
from manager.changes.holdings import things
from manager.changes.in_force import rulebooks
from manager.games import OWN_GAME
from manager.rulebooks.files import document_from
from tests.support.doings.choosing import (
    anyone,
    has_part,
    recruit_values,
    some_game,
)
from tests.support.doings.in_time import some_start
from tests.support.rulebooks import ASHFALL

_VARIANTS = (
    ("", ""),
    ("[2, 5, 9, 14]", "[1, 3]"),
    ("game.survived", "2"),
    ('"2d6"', '"d6 + 3"'),
    ("200", "90"),
)


def ashfall_for(system, was="", now=""):
    """Ashfall as a whole game, or as house rules under keys that no built-in game has."""
    text = ASHFALL.replace(was, now)
    if system == OWN_GAME:
        return document_from(text)
    return document_from(f'base = "{system}"\n' + text.replace("xp", "renown").replace("XP", "Renown"))


def any_ashfall(state, rng):
    return ashfall_for(state.system.key, *rng.choice(_VARIANTS))


def _some_time(state, rng):
    return rng.choice((None, some_start(state, rng)))


def _load(state, rng):
    return rulebooks.set_rulebook(any_ashfall(state, rng), _some_time(state, rng))


def _add_award(state, rng):
    base = {} if state.system.key == OWN_GAME else {"base": state.system.key}
    award = {"add": {rng.choice(("speed", "crew.scrap")): rng.randint(1, 2)}}
    return rulebooks.set_rulebook({**base, "awards": [award]}, _some_time(state, rng), adding=True)


def _due(state, key, rng):
    return rng.choice(
        [who for who in state.characters if has_part(state, key) and key in state.statement(who).due]
    )


def _roll(state, rng):
    who, seed = _due(state, "wound", rng), rng.random()
    return lambda state: accounts.roll_on("wound", who, rng=random.Random(seed))(state)


def _count_crates(state, rng):
    return games.amend_game(
        some_game(state, rng), {}, tallies={rng.choice(state.crews).id: {"crates": rng.randint(0, 3)}}
    )


WITH_A_RULEBOOK = {
    "roll": _roll,
    "trait": lambda s, r: accounts.pick_trait(_due(s, "skill", r), r.choice(("runner", "brawler"))),
    "value": lambda s, r: accounts.edit_account(anyone(s, r).id, {"fight": r.randint(1, 5)}),
    "machete": lambda s, r: things.buy("Machete", anyone(s, r).id),
    "crates": _count_crates,
    "overrule": lambda s, r: accounts.overruling(characters.add_character(recruit_values(s, r)), "A truce"),
    "part": lambda s, r: rulebooks.save_part("values.speed", {"start": r.randint(4, 7)}, _some_time(s, r)),
    "award": _add_award,
    "load": _load,
}
