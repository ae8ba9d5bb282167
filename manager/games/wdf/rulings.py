"""Where the progression update of When Darkness Falls is silent."""

from manager.fields.field import Option
from manager.fields.simple import Whole
from manager.rules.rulings import Ruling

RULINGS = (
    Ruling(
        "xp-rounding",
        "XP rounding",
        "A monster’s XP has a division by three, and the rules do not say how to round. "
        "Each monster is rounded by itself.",
        (Option("down", "down"), Option("nearest", "to the nearest"), Option("up", "up")),
    ),
    Ruling(
        "level-seven",
        "Level 7",
        "The printed table goes from level 6 to level 8. Keep it so, call the last three levels 7, 8 and 9, "
        "or give the XP for a level 7 that brings one skill pick.",
        (Option("skipped", "skipped"), Option("renumbered", "renumbered")),
        Whole("level-seven", "XP for level 7", minimum=1001, maximum=1499),
    ),
    Ruling(
        "enhancements",
        "Enhancements",
        "The rules do not say how often one skill can be enhanced.",
        (Option("repeatable", "repeatable"), Option("once", "once only")),
    ),
    Ruling(
        "roll-under",
        "Rolling under",
        "Possession and exorcism roll under Intelligence. The rules do not say whether an equal roll counts.",
        (Option("strict", "strictly under"), Option("or-equal", "under or equal")),
    ),
)
