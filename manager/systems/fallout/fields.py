"""What the user says about a character, and about their part in a game."""

from manager.core import common
from manager.core.compound import Counts
from manager.core.fields import Field, Whole
from manager.systems.fallout.lists import MODIFIERS, OTHER_SKILLS, WEAPONS, Rating

MOST_LEVEL = 99

ATTRIBUTES = tuple(
    Whole(
        name.lower(), name, default=5, minimum=1, maximum=10, aliases=(name[:3], short), section="Attributes"
    )
    for name, short in (
        ("Strength", "ST"),
        ("Perception", "PE"),
        ("Endurance", "EN"),
        ("Charisma", "CH"),
        ("Intelligence", "IN"),
        ("Agility", "AG"),
        ("Luck", "LK"),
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

CHARACTER: tuple[Field, ...] = (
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
    WEAPONS,
    MODIFIERS,
    *common.WRITING,
)
RESULT = (
    Whole("hit-points", "Hit Points", aliases=("HP",), help="At the end of the game. Empty is no change."),
    Whole("levels", "Levels up", default=0, maximum=MOST_LEVEL, aliases=("levels gained",)),
)
