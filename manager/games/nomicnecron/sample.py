"""The Long Midwinter: six days among rival Necromancers. Everybody in it is made up."""

import random
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from uuid import NAMESPACE_OID, uuid5

from manager.changes.examples import example_armoury, example_character, example_notes, example_rule
from manager.changes.holdings.crews import save_crew
from manager.changes.holdings.things import buy, give, trade
from manager.changes.in_force.book import rename_campaign
from manager.fields.field import Values
from manager.games.nomicnecron.actions import act
from manager.rules.state import Intent

_START = datetime(2023, 12, 31, tzinfo=UTC)
_MORWEN, _OSRIC, _VESPER = "Morwen Gravemould", "Osric the Pale", "Vesper Nightjar"
_TALLOW, _YORICK, _PIP = "Mother Tallow", "Yorick Underbarrow", "Pip Marrowbone"
_COURT, _CHANDLERS = "The Ossuary Court", "The Chandlers"
_LOOKS = {
    _MORWEN: "face:sand coat:grey locks crown:white earring:red",
    _OSRIC: "skull coat:stone hood:red",
    _VESPER: "face:brown coat:stone bun spectacles scarf:red",
    _TALLOW: "face:white coat:sand veil:grey candle",
    _YORICK: "skull coat:grey motley:red",
}
_CREWS = {
    _COURT: {"notes": "An alliance, until one of them reaches the Tower."},
    _CHANDLERS: {"notes": "They keep the lights burning, and ask no questions."},
}
_ARMOURY: dict[str, Values] = {
    "Corpse candle": {"price": 2},
    "Sexton’s spade": {"price": 7},
    "Mourning ring": {"price": 12, "notes": "A keepsake."},
}
_NOTES = (
    (
        "The midwinter pact",
        "lore",
        ("[[The Ossuary Court]] share their dead until the thaw. [[Osric the Pale]] has the only copy."),
    ),
)
_SECRET = (
    "The sexton",
    "person",
    ("He digs for [[Morwen Gravemould]] by day, and fills in for [[The Chandlers]] by night."),
)


def sample() -> Iterator[Intent]:
    yield rename_campaign("The Long Midwinter")
    yield _join(_MORWEN, "Bone collector", crew=_COURT, player="Robin", mana=15)
    yield _join(_OSRIC, "Disgraced herald", crew=_COURT, player="Sam", mana=20)
    yield _join(_VESPER, "Scholar of last words", crew=_COURT, player="Alex", mana=20)
    yield _join(_TALLOW, "Candle maker", crew=_CHANDLERS, player="Jo", mana=10, cohort="1S, 1Z, 0G")
    yield _join(_YORICK, "Retired jester", crew=_CHANDLERS, player="Kit", mana=5)
    for crew, about in _CREWS.items():
        yield save_crew(crew, about)
    yield from example_notes(*_NOTES, secret=_SECRET)
    yield example_armoury("Obols", _ARMOURY)
    yield example_rule("A pact holds only if it was made in public")
    yield give("Obols x30; Mourning ring", None, _COURT)
    yield give("Obols x14; Corpse candle x9", None, _CHANDLERS)

    yield _act(0, 9, "restock", _VESPER, location="cellar")
    yield _act(0, 10, "possess", _MORWEN, location="graveyard")
    yield _act(0, 11, "possess", _OSRIC, location="battlefield")
    yield _act(0, 12, "possess", _VESPER, location="cellar")
    yield _act(0, 13, "possess", _TALLOW, location="dungeon")
    yield _act(0, 21, "hourglass")

    yield _act(1, 9, "reanimate", _MORWEN, 72)
    yield _act(1, 10, "reanimate", _OSRIC, 18, 2, ghoul=True)
    yield _act(1, 12, "reanimate", _TALLOW, 31, 4)
    yield _act(1, 15, "reanimate", _VESPER, 88)
    yield _act(1, 16, "travel", _VESPER, location="library")
    yield _act(2, 9, "reanimate", _MORWEN, 12, 5, nudge="malevolence+1")
    yield _act(2, 11, "reanimate", _OSRIC, 9, 7)
    yield _act(2, 14, "restock", _MORWEN, location="graveyard")
    yield _act(2, 17, "possess", _TALLOW, location="beasts-den")
    yield _act(2, 21, "hourglass")

    yield buy("Sexton’s spade", _MORWEN)
    yield trade(_CHANDLERS, "Corpse candle x3", _COURT, "Obols x6")
    yield give("Corpse candle x2", _COURT, _VESPER)
    yield _join(_PIP, "Apprentice", crew=_CHANDLERS, player="Charlie")
    yield _act(3, 10, "study", _VESPER)
    yield _act(3, 13, "reanimate", _TALLOW, 25, 1)
    yield _act(3, 18, "idle", _YORICK)
    yield _act(4, 9, "reanimate", _OSRIC, 22, 3)
    yield _act(4, 21, "hourglass")

    yield _act(5, 9, "reanimate", _MORWEN, 33, 2)
    yield _act(5, 11, "stun", _OSRIC)
    yield _act(5, 14, "possess", _PIP, location="graveyard")
    yield _act(5, 16, "travel", _MORWEN, location="tower")


def _join(name: str, role: str, **figures: object) -> Intent:
    # The Beast's choice depends on the id, and the sample should be the same each time.
    return example_character({"name": name, "role": role, **figures}, _LOOKS, str(uuid5(NAMESPACE_OID, name)))


def _act(day: int, hour: int, action: str, who: str = "", *faces: int, **more: object) -> Intent:
    inputs: Values = {"who": who, **more} if who else more
    at = _START + timedelta(days=day, hours=hour)
    return lambda state: act(state, action, inputs, faces or None, at, random.Random(day))
