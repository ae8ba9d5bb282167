"""What the user says about a character, about their part in a game, and about what happens between games."""

from functools import lru_cache

from manager.basics.english import plural
from manager.fields.compound import Counts
from manager.fields.field import Field, Option, Values
from manager.fields.simple import Whole
from manager.games.fallout.editions import FalloutEdition
from manager.games.fallout.lists import FIGURES, MODIFIERS, OTHER_SKILLS, Rating, weapons_field
from manager.rules import common
from manager.rules.events import GAMES_SURVIVED, EventKind
from manager.rules.in_force.book import Book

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
def character_fields(edition: FalloutEdition) -> tuple[Field, ...]:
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
        weapons_field(edition),
        MODIFIERS,
        *common.WRITING,
    )


RESULT = (
    Whole("hit-points", "Hit Points", aliases=("HP",), help="At the end of the game. Empty is no change."),
    Whole("levels", "Levels up", default=0, maximum=MOST_LEVEL, aliases=("levels gained",)),
)


def _describe_count(values: Values, book: Book) -> str:
    count = values["hit-points"]
    return "was unhurt" if count is None else f"had {plural(count, 'Hit Point')}"


HIT_POINTS_EVENT = EventKind("hit-points", "Hit Points", lambda book: (HIT_POINTS,), _describe_count)
ADJUSTABLE = (*FIGURES, Option("level", "Level"), GAMES_SURVIVED)
"""The figures that the GM can adjust."""
