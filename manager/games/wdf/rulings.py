"""The figures of When Darkness Falls, and the places where its progression update is silent."""

from manager.dice.formulas.field import FormulaField
from manager.dice.formulas.vocabulary import Vocabulary
from manager.fields.compound import Rising
from manager.fields.field import Option
from manager.fields.simple import Whole
from manager.games.wdf.editions import EDITIONS, SCORES
from manager.rules.in_force.rulings import Ruling

_EXPERIENCE, _LEVELS, _POSSESSION = "Experience", "Levels", "Possession"
_MOST_PER_LEVEL = 5

CLUE_XP = EDITIONS.ruling(
    Whole("clue-xp", "XP for a clue", section=_EXPERIENCE),
    "What each clue that a character solves is worth.",
    lambda edition: edition.clue_xp,
)
SURVIVAL_XP = EDITIONS.ruling(
    Whole("survival-xp", "XP for surviving", section=_EXPERIENCE),
    "What finishing a scenario alive is worth.",
    lambda edition: edition.survival_xp,
)
MONSTER_XP = EDITIONS.ruling(
    FormulaField(
        "monster-xp",
        "XP for a monster",
        section=_EXPERIENCE,
        vocabulary=Vocabulary({key: f"the monster’s {label}" for key, label in SCORES.items()}),
    ),
    "What a monster is worth, killed or captured, unless it has XP of its own. It is never less than 0.",
    lambda edition: f"(attack + intelligence + hits) / {edition.monster_divisor} + armour + defence",
)
ROUNDING = Ruling(
    "xp-rounding",
    "XP rounding",
    "A monster’s XP has a division in it, and the rules do not say how to round. "
    "Each monster is rounded by itself, and so is each share of a shared kill.",
    (Option("down", "down"), Option("nearest", "to the nearest"), Option("up", "up")),
    section=_EXPERIENCE,
)
LADDER = EDITIONS.ruling(
    Rising("levels", "XP for each level", section=_LEVELS),
    "The XP that reaches level 2, and each level after it. The list can be shorter or longer. "
    "The levels raise the top score, the second and a chosen one, in turn.",
    lambda edition: [level.xp for level in edition.levels[1:]],
)
LEVEL_SEVEN = Ruling(
    "level-seven",
    "Level 7",
    "The printed table goes from level 6 to level 8. Keep it so, number the levels without a gap, "
    "or give the XP for a level 7 that raises no score.",
    (Option("skipped", "skipped"), Option("renumbered", "renumbered")),
    Whole("level-seven", "XP for level 7", minimum=1, maximum=Rising.maximum),
    section=_LEVELS,
)
LEVEL_PICKS = EDITIONS.ruling(
    Whole("level-picks", "Skill picks for a level", maximum=_MOST_PER_LEVEL, section=_LEVELS),
    "How many skills each new level lets a character learn or enhance.",
    lambda edition: 1,
)
LEVEL_POINTS = EDITIONS.ruling(
    Whole("level-points", "Score points for a level", maximum=_MOST_PER_LEVEL, section=_LEVELS),
    "How much a level adds to the score that it raises. Chosen points are spent one at a time.",
    lambda edition: 1,
)
EXORCISM_INCHES = EDITIONS.ruling(
    Whole("exorcism-inches", "Reach of an exorcism", section=_POSSESSION),
    "From how many inches away Remove Curse or Turn can drive a Visitation out.",
    lambda edition: edition.exorcism_inches,
)
EXORCISM_HITS = EDITIONS.ruling(
    Whole("exorcism-hits", "Cost of an exorcism", section=_POSSESSION),
    "How many Hits an exorcism costs the host, whatever the roll.",
    lambda edition: 1,
)

RULINGS = (
    CLUE_XP,
    SURVIVAL_XP,
    MONSTER_XP,
    ROUNDING,
    LADDER,
    LEVEL_SEVEN,
    LEVEL_PICKS,
    LEVEL_POINTS,
    Ruling(
        "enhancements",
        "Enhancements",
        "The rules do not say how often one skill can be enhanced.",
        (Option("repeatable", "repeatable"), Option("once", "once only")),
        section=_LEVELS,
    ),
    Ruling(
        "roll-under",
        "Rolling under",
        "Possession and exorcism roll under Intelligence. The rules do not say whether an equal roll counts.",
        (Option("strict", "strictly under"), Option("or-equal", "under or equal")),
        section=_POSSESSION,
    ),
    EXORCISM_INCHES,
    EXORCISM_HITS,
)
