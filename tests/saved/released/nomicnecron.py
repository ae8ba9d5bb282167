"""The Nomicnecron, on both sides of each cost, die and Battlefield day."""

import random
from datetime import datetime, timedelta

from manager.systems.nomicnecron.moments import stamp
from manager.systems.nomicnecron.tables import TABLES
from tests.saved.released.steps import every_ruling, held, recruit, rule

_DAY_ZERO = datetime.fromisoformat("2024-01-01T00:00:00Z")
"""A Monday."""
_ROLLS = (
    ((1, 1), None),
    ((39, 5), None),
    ((39, 6), None),
    ((39, 8), None),
    ((40,), None),
    ((100,), None),
    ((39,), "age+1"),
    ((40, 5), "age-1"),
    ((39, 5), "malevolence+1"),
    ((39, 6), "malevolence-1"),
)


def steps(campaign):
    yield "Somebody at every Location", *_everywhere()
    yield (
        "Every restock",
        *(_act(0, "restock", who="Tower", location=p.key) for p in TABLES.locations if p.restock),
    )
    yield "Both sides of each die", *_dice()
    yield "Both sides of each cost", *_costs()
    yield "The Hourglass", *_hourglass()
    yield "Battlefield day 0", *_battlefield(0)
    yield "Just enough for a Ghoul, and too little", *_ghouls()
    for day in range(1, 7):
        yield f"Battlefield day {day}", *_battlefield(day)
    yield "Sunday's last minute", _held(6, "restock", "Tower", minute=1439, location="cellar")
    yield "Monday, and the Battlefield closes", _act(7, "restock", who="Cellar", location="cellar")
    yield "The least and the most", *_bounds()
    yield rule("moves", "at-once")
    yield "A move at once", _act(7, "travel", who="Library", location="cellar")
    yield rule("moves", "at-hourglass")
    yield from every_ruling(campaign, {"battlefield-day-zero": ("2023-12-31", "2024-01-02")})


def _at(day, minute=0):
    return _DAY_ZERO + timedelta(days=day, minutes=minute)


def _act(day, action, dice=None, **inputs):
    return lambda state: state.system.act(state, action, inputs, dice, _at(day), random.Random(1))


def _held(day, kind, who, minute=0, **values):
    return held(kind, who, at=stamp(_at(day, minute)), **values)


def _everywhere():
    for place in TABLES.locations:
        yield recruit(place.name, location=place.key, mana=20, cohort="1S, 2Z, 1G")
    yield recruit("Idle", mana=900, cohort="0S, 90Z, 0G", status="idle")
    yield recruit("Poor", mana=19, cohort="0S, 1Z, 0G")
    yield recruit("Newcomer")


def _dice():
    for number, (dice, nudge) in enumerate(_ROLLS, 1):
        yield recruit(f"Roll {number}", location="graveyard", mana=5, cohort="0S, 0Z, 0G")
        yield _act(0, "reanimate", dice, who=f"Roll {number}", nudge=nudge)


def _costs():
    yield recruit("Short", location="dungeon", mana=4, cohort="3S, 0Z, 0G")
    yield _held(0, "reanimate", "Short", age=50, malevolence=1)
    yield _held(0, "reanimate", "Dungeon", age=39, malevolence=1, nudge="age+1")
    yield _act(0, "reanimate", (50,), who="Another Dimension")
    yield _held(0, "reanimate", "Another Dimension", age=50, malevolence=1)
    yield _act(0, "adjust", who="Library", mana=19, reason="One Study, and one short")
    yield _act(0, "study", who="Library")
    yield _held(0, "study", "Library")
    yield _act(0, "adjust", who="Library", mana=10, reason="Just enough")
    yield _act(0, "study", who="Library")
    yield _held(0, "restock", "Tower", location="battlefield")


def _hourglass():
    """In the Den, an Attack Power of 3 meets Defenses of 0, 2 and 3. Whoever is Stunned loses nothing."""
    yield recruit("Weaker", location="beasts-den", mana=0, cohort="2S, 0Z, 0G")
    yield recruit("Equal", location="beasts-den", mana=0, cohort="3S, 0Z, 0G")
    yield recruit("Alone", location="beasts-den", mana=0, cohort="0S, 0Z, 0G")
    yield _act(0, "stun", who="Poor")
    yield _act(0, "travel", who="Ancient Portal", location="dungeon")
    yield _act(0, "possess", who="Newcomer", location="cellar")
    yield _act(0, "hourglass")


def _ghouls():
    for mana in (6, 7):
        yield recruit(f"With {mana}", location="battlefield", mana=mana, cohort="0S, 0Z, 0G")
        yield _act(1, "reanimate", (1, 1), who=f"With {mana}", ghoul=True)


def _battlefield(day):
    """One rolls a Zombie and asks for a Ghoul. The other takes the Zombie."""
    if not day:
        yield recruit("Payer", location="battlefield", mana=100, cohort="0S, 0Z, 0G")
        yield _act(0, "adjust", who="Battlefield", mana=100, reason="For the week")
    yield _held(day, "reanimate", "Payer", age=1, malevolence=1, ghoul=True)
    yield _act(day, "reanimate", (1, 1), who="Battlefield")


def _bounds():
    yield recruit("Most", mana=1_000_000, knowledge=1_000_000, cohort="9999S, 9999Z, 9999G")
    yield _act(7, "adjust", location="dungeon", corpses=1_000_000, reason="The most")
    yield _act(7, "adjust", location="graveyard", corpses=0, reason="The least")
    yield _act(7, "restock", who="Most", location="dungeon")
    yield _act(7, "hourglass")
