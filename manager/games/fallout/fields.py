"""What the user says about a character, and about their part in a game."""

from functools import lru_cache

from manager.fields.compound import Counts
from manager.fields.field import Field
from manager.fields.simple import Whole
from manager.games.fallout.editions import Tables
from manager.games.fallout.lists import MODIFIERS, OTHER_SKILLS, Rating, weapons_field
from manager.rules import common

MOST_LEVEL = 99

ATTRIBUTES = tuple(
    Whole(key, name, default=5, minimum=1, maximum=10, aliases=aliases, section="Attributes")
    for key, name, aliases in (
        ("strength", "Strength", ("Str", "ST")),
        ("perception", "Perception", ("Per", "PE")),
        ("endurance", "Endurance", ("End", "EN")),
        ("charisma", "Charisma", ("Cha", "CH")),
        ("intelligence", "Intelligence", ("Int", "IN")),
        ("agility", "Agility", ("Agi", "AG")),
        ("luck", "Luck", ("Luc", "LK")),
    )
)
SKILLS = tuple(
    Rating(key, name, default=0, section="Skills")
    for key, name in (
        ("sneak", "Sneak"),
        ("traps", "Traps"),
        ("first-aid", "First Aid"),
        ("doctor", "Doctor"),
    )
)
LEVEL = Whole(
    "level", "Level", default=1, minimum=1, maximum=MOST_LEVEL, aliases=("lvl",), section="Condition"
)
ARMOUR = Whole("armour", "Armour", default=0, maximum=999, aliases=("armor",), section="Condition")
HIT_POINTS = Whole(
    "hit-points",
    "Hit Points",
    aliases=("HP", "current hit points", "current HP"),
    section="Condition",
    help="What they have now. Empty is unhurt.",
)
PERKS = Counts("perks", "Perks", noun="perk", aliases=("perk",), section="Experience")


@lru_cache
def character_fields(tables: Tables) -> tuple[Field, ...]:
    return (
        *common.IDENTITY,
        common.STATUS,
        *ATTRIBUTES,
        LEVEL,
        ARMOUR,
        HIT_POINTS,
        *SKILLS,
        OTHER_SKILLS,
        common.GAMES_SURVIVED,
        PERKS,
        weapons_field(tables),
        MODIFIERS,
        *common.WRITING,
    )


RESULT = (
    Whole("hit-points", "Hit Points", aliases=("HP",), help="At the end of the game. Empty is no change."),
    Whole("levels", "Levels up", default=0, maximum=MOST_LEVEL, aliases=("levels gained",)),
)
