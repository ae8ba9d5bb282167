"""What the user says about a character, about their part in a game, and about what happens between games."""

from dataclasses import replace

from manager.basics import limits
from manager.fields.compound import Counts
from manager.fields.field import Field, Option
from manager.fields.shares import Shares
from manager.fields.simple import Choice, Flag, Text, Whole
from manager.games.wdf.editions import RISING, SCORES
from manager.games.wdf.hero_class import class_options
from manager.games.wdf.kept import KEPT
from manager.games.wdf.monsters import MONSTERS, SCORE_FIELDS, SHARED_KILLS
from manager.games.wdf.skills import skill_options
from manager.rules import common
from manager.rules.events import GAMES_SURVIVED
from manager.rules.in_force.book import Book

_SCORES = tuple(
    replace(field, required=False, minimum=1 if field.key == "hits" else 0, section="Scores")
    for field in SCORE_FIELDS
)
_SWAPPED = Flag(
    "swapped",
    "Swap top and second",
    aliases=("swap",),
    section="Scores",
    help="The class’s second score rises first, and its top score second.",
)
_XP = Whole("xp", "XP", default=0, maximum=limits.POINTS, aliases=("experience", "exp"), section="Experience")
_CHOICES_OPEN = Whole(
    "choices-open",
    "Choices open",
    section="Experience",
    help="Score choices that a veteran has earned and not yet made.",
)
_CHOICES_MADE = Whole("choices-made", "Choices made on paper", default=0, in_forms=False, in_tables=False)
_SPELLS = Text("spells", "Spells", multiline=True, aliases=("magicks", "evil magicks"), section="Notes")
ADJUSTABLE = (Option("xp", "XP"), *(Option(key, SCORES[key]) for key in RISING), GAMES_SURVIVED)
"""The figures that the GM can adjust."""


def character_fields(book: Book) -> tuple[Field, ...]:
    options = skill_options(book)
    skills = Counts(
        "skills",
        "Skills",
        options=options,
        noun="skill",
        section="Experience",
        help="The class’s starting skills come by themselves. A count of 2 is a skill enhanced once.",
    )
    granted = Counts("granted", "Granted skills", options=options, noun="skill", in_forms=False)
    hero_class = Choice(
        "class",
        "Class",
        options=class_options(book),
        required=True,
        changing=True,
        aliases=("career",),
        help="Give a class’s first recruit their scores. Later ones can leave them empty.",
    )
    name, *identity = common.IDENTITY
    experience = _XP, replace(common.GAMES_SURVIVED, help=""), _CHOICES_OPEN, _CHOICES_MADE, skills, granted
    return (
        name,
        hero_class,
        *identity,
        common.STATUS,
        *_SCORES,
        _SWAPPED,
        *experience,
        _SPELLS,
        *common.WRITING,
        KEPT,
    )


def result_fields(book: Book) -> tuple[Field, ...]:
    monsters = book.options(MONSTERS.key)

    def deed(key: str, label: str, *aliases: str) -> Counts:
        return Counts(key, label, options=monsters, noun="monster", catalogue=MONSTERS.key, aliases=aliases)

    return (
        Whole("clues", "Clues", default=0, aliases=("clue", "clues solved")),
        deed("kills", "Kills", "kill", "killed"),
        deed("captures", "Captures", "capture", "captured"),
        Shares(
            SHARED_KILLS,
            "Shared kills",
            items=deed(SHARED_KILLS, "Monster"),
            occasional=True,
            section="Shared kills",
        ),
        Whole("bonus", "Bonus XP", default=0, maximum=limits.POINTS, occasional=True, section="Bonus XP"),
        Text("bonus-reason", "Reason for the bonus", occasional=True, section="Bonus XP"),
    )


def pick_options(book: Book) -> tuple[Option, ...]:
    """What a pick can be spent on: a skill, or one more point of a score."""
    return *skill_options(book), *(Option(key, f"{label} +1") for key, label in SCORES.items())
