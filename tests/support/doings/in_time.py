"""Changes of rule from some point on, and the Nomicnecron's dated actions."""

import random
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from manager.basics.dates import stamp
from manager.basics.errors import Refusal
from manager.changes.in_force import book
from tests.support.doings.choosing import (
    LOOT,
    NAMES,
    PLACES,
    SCORES,
    anyone,
)

_DATED_ITEMS = {
    "necropolis": ("house-skills", NAMES[:2], lambda rng: {"limit": rng.randint(1, 2)}),
    "wdf": ("monsters", NAMES[:2], lambda rng: SCORES | {"armour": rng.choice((0, 9))}),
    "nomicnecron": (
        "locations",
        ("Graveyard", "Dungeon", "Crypt"),
        lambda rng: {"closed": rng.random() < 0.5, "corpses": rng.randint(0, 3)},
    ),
}
_DAWN = datetime(2024, 1, 2, tzinfo=UTC)
_FIGURES = ("1", "2", "4", "7", "30", "1,2", "2,3,6", "10,50,300", "attack * 2", "hits + 1", "3/2/2")


def any_ruling(state, rng):
    """Like `ruling_for`, but a figure gets a value of the club's own."""
    ruling = rng.choice(state.rulings)
    for value in rng.sample(_FIGURES, len(_FIGURES)):
        with suppress(Refusal):
            return {ruling.key: ruling.parse(value)}
    return {ruling.key: rng.choice(ruling.options).key}


def some_start(state, rng):
    """The number of a game, or in the Nomicnecron a time among its actions."""
    if state.system.key != "nomicnecron":
        return rng.randint(1, len(state.games) + 1)
    stamps = [event.values["at"] for event in state.ledger.events.values() if event.values.get("at")]
    at = rng.choice([_DAWN, *map(datetime.fromisoformat, stamps)])
    return stamp(at + timedelta(hours=rng.choice((0, 1, 20))))


def dated_change(state, rng, when):
    """A change to a ruling, a written rule, or one of the game's own items, from then on."""
    luck = rng.random()
    if luck < 0.1:
        return book.save_item("written-rules", rng.choice(NAMES), {"text": rng.choice(LOOT)}, when)
    if luck < 0.4 and state.system.key in _DATED_ITEMS:
        key, names, values = _DATED_ITEMS[state.system.key]
        return book.save_item(key, rng.choice(names), values(rng), when)
    return book.set_rulings(any_ruling(state, rng), when)


def dated_action(state, rng):
    action = rng.choice(
        ("possess", "possess", "reanimate", "hourglass", "hourglass", "restock", "study", "stun")
    )
    inputs = {} if action == "hourglass" else {"who": anyone(state, rng).name}
    if action in ("possess", "restock"):
        inputs["location"] = rng.choice(PLACES)
    return dated(state, rng, action, inputs)


def dated(state, rng, action, inputs):
    """An intent that does the same, dice and all, in whichever campaign it is given to."""
    stamps = [event.values["at"] for event in state.ledger.events.values() if event.values.get("at")]
    at = max([_DAWN, *map(datetime.fromisoformat, stamps)]) + timedelta(hours=rng.choice((1, 5, 30)))
    seed = rng.random()
    return lambda state: state.system.act(state, action, inputs, None, at, random.Random(seed))
