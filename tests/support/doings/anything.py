"""One doing of any kind that a campaign's game has."""

from contextlib import suppress

from manager.basics.errors import Refusal
from manager.changes import play
from manager.changes.intents import NOTHING
from manager.games import OWN_GAME
from manager.play.board import in_play
from manager.play.system import tracker_of
from tests.support.doings.ashfall import WITH_A_RULEBOOK
from tests.support.doings.careers import IN_ANY_GAME, WITH_GAMES, WITH_PICKS, any_plan
from tests.support.doings.choosing import (
    anyone,
)
from tests.support.doings.holdings import WITH_LOOT, WITH_THINGS
from tests.support.doings.in_time import dated_action
from tests.support.doings.writing import any_writing

DOINGS = {
    "necropolis": IN_ANY_GAME | WITH_GAMES | WITH_PICKS | {"plan": any_plan},
    "wdf": IN_ANY_GAME | WITH_GAMES | WITH_PICKS,
    "fallout": IN_ANY_GAME | WITH_GAMES,
    "nomicnecron": IN_ANY_GAME | {"act": dated_action},
    OWN_GAME: {key: doing for key, doing in IN_ANY_GAME.items() if "rul" not in key} | WITH_GAMES,
}
_SOMETIMES = 0.3
"""The share of doings that are about crews and things."""
_SELDOM = 0.05
"""The share of the rest that write in the Notebook."""
_OFTEN = ("edit", "game", "pick", "act", "act", "act")


def any_intent(state, rng, with_things=_SOMETIMES):
    doings = DOINGS[state.system.key]
    if rng.random() < with_things:
        doings = WITH_THINGS | (WITH_LOOT if "game" in doings else {})
    elif rng.random() < _SELDOM:
        return any_writing(state, rng)
    elif state.book.rulebook and rng.random() < 0.5:
        doings = WITH_A_RULEBOOK
    try:
        return doings[rng.choice([*doings, *(key for key in _OFTEN if key in doings)])](state, rng)
    except IndexError:  # There was nothing of that kind to choose from.
        return lambda state: NOTHING


def do_anything(campaign, rng):
    """One change, undo, redo, or move at the table."""
    state, luck = campaign.state, rng.random()
    with suppress(Refusal):
        if luck < 0.15:
            campaign.undo()
        elif luck < 0.2:
            campaign.redo()
        elif luck < 0.3 and tracker_of(state.system) and state.characters:
            if tables := list(in_play(state)):
                campaign.play(tables[0], play.next_turn(tables[0]))
            else:
                campaign.apply(play.start_game([anyone(state, rng).id]))
        else:
            campaign.apply(any_intent(state, rng))
