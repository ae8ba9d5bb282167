"""Where the published rules of Necropolis conflict or are silent."""

from manager.fields.compound import Numbers
from manager.fields.field import Option
from manager.fields.simple import Whole
from manager.rules.rulings import Ruling, Rulings

BANDS = ("Okay", "Impaired", "Devil’s Door")
BAND_KEYS = ("okay", "impaired", "devils-door")
MOST_SLOTS = 60
"""The longest band that can be drawn."""
SLOT_COUNTS = tuple(
    Whole(key, band, minimum=1, maximum=12, limit=MOST_SLOTS, default=3)
    for key, band in zip(BAND_KEYS, BANDS, strict=True)
)

RULINGS = (
    Ruling(
        "sprint",
        "Sprint",
        "One passage says that no skill but Hardened repeats. Another has Sprint repeat until Green.",
        (Option("repeatable", "repeatable up to Green"), Option("once", "once only")),
    ),
    Ruling(
        "slots",
        "Injury slots",
        "The text shows only that a third wound means Impaired. The lengths of the later bands are in a "
        "picture that we have not seen, so three each is our guess.",
        (Option("3/3/3", "3/3/3"),),
        Numbers("slots", "Injury slots", parts=SLOT_COUNTS),
    ),
    Ruling(
        "wounds-between-games",
        "Wounds between games",
        "Wounds usually heal, and some scenarios carry them over.",
        (Option("heal", "heal"), Option("carry", "carry over")),
    ),
    Ruling(
        "fewest-dice",
        "Fewest attack dice",
        "Read strictly, an attack of one die has none left after Dodge.",
        (Option("0", "none"), Option("1", "always one")),
    ),
    Ruling(
        "stalk-steps",
        "Stalker steps",
        "A Stalker steps to an adjacent point, and the rules do not say whether a diagonal one is adjacent.",
        (Option("orthogonal", "orthogonal only"), Option("diagonal", "diagonal too")),
    ),
    Ruling(
        "zombie-sight",
        "Zombie sight",
        'The text says 18", and also Red, which is 24".',
        (Option("18", '18"', aliases=("white", "18in")), Option("24", '24"', aliases=("red", "24in"))),
    ),
    Ruling(
        "zombies-rise",
        "Zombies rise",
        "A downed zombie rises on 5+ as a zombie turn starts. The rules do not say how often it may try.",
        (Option("every-turn", "roll every turn"), Option("once", "roll once")),
    ),
    Ruling(
        "zombie-lethal-6-7",
        "Lethal 6–7 on a zombie",
        "Our copy of the table has no entry for those faces.",
        (Option("miss", "miss"), Option("pushed-back", "pushed back")),
    ),
    Ruling(
        "hotwire",
        "Hotwiring",
        "Hotwiring needs three successes. The rules do not say whether they add up over several rolls.",
        (Option("running-total", "successes add up"), Option("one-roll", "all in one roll")),
    ),
    Ruling(
        "car-hit",
        "A Hit for cars",
        "The vehicle rules count Hits on Lethal dice, and do not say which faces are Hits.",
        (Option("8", "8 or more", aliases=("8+",)), Option("6", "6 or more", aliases=("6+",))),
    ),
)


def wounds_carry_over(rulings: Rulings) -> bool:
    return rulings["wounds-between-games"] == "carry"
