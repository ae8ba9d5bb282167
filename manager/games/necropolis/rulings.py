"""The figures of Necropolis that a club can change, and where its rules conflict or are silent."""

from functools import lru_cache

from manager.basics.errors import Refusal
from manager.fields.compound import Numbers, Rising
from manager.fields.field import Option
from manager.fields.simple import Choice, Whole
from manager.games.necropolis.editions import BRACKETS, EDITIONS, Schedule
from manager.rules.in_force.rulings import Ruling, Rulings

BANDS = ("Okay", "Impaired", "Devil’s Door")
BAND_KEYS = ("okay", "impaired", "devils-door")
MOST_SLOTS = 60
"""The longest band that can be drawn."""
SLOT_COUNTS = tuple(
    Whole(key, band, minimum=1, maximum=12, limit=MOST_SLOTS, default=3)
    for key, band in zip(BAND_KEYS, BANDS, strict=True)
)

_SKILLS, _INJURY, _AT_THE_TABLE = "Skills", "Injury", "At the table"

SKILL_GAMES = EDITIONS.ruling(
    Rising("skill-games", "Games that earn a skill", maximum=999, section=_SKILLS),
    "The counts of games survived that each earn a pick.",
    lambda edition: list(edition.schedule.games),
)
SKILL_EVERY = EDITIONS.ruling(
    Whole("skill-every", "Games between later skills", maximum=99, section=_SKILLS),
    "After the last of those counts, a pick comes this often. With 0, no more come.",
    lambda edition: edition.schedule.every,
)
HARDENED_LIMIT = EDITIONS.ruling(
    Whole("hardened-limit", "Hardened limit", maximum=12, section=_SKILLS),
    "How many times one character can pick Hardened. With 0, nobody can.",
    lambda edition: edition.skill("hardened").limit,
)
HARDENED_SLOTS = EDITIONS.ruling(
    Whole("hardened-slots", "Slots for each Hardened", minimum=1, maximum=12, section=_SKILLS),
    "The Okay slots that Hardened adds. A change reaches those who already have it.",
    lambda edition: edition.slots_per_hardened,
)
SPRINT_STOPS_AT = EDITIONS.ruling(
    Choice(
        "sprint-stops-at",
        "Sprint stops at",
        options=tuple(Option(colour, colour) for colour in BRACKETS),
        section=_SKILLS,
    ),
    "The fastest colour that Sprint can reach. With blue, nobody can pick it.",
    lambda edition: edition.sprint_stops_at,
)
SCHEDULE_KEYS = (SKILL_GAMES.key, SKILL_EVERY.key)

RULINGS = (
    SKILL_GAMES,
    SKILL_EVERY,
    HARDENED_LIMIT,
    HARDENED_SLOTS,
    SPRINT_STOPS_AT,
    Ruling(
        "sprint",
        "Sprint",
        "One passage says that no skill but Hardened repeats. Another has Sprint repeat until Green.",
        (Option("repeatable", "repeatable"), Option("once", "once only")),
        section=_SKILLS,
    ),
    Ruling(
        "slots",
        "Injury slots",
        "The text shows only that a third wound means Impaired. The lengths of the later bands are in a "
        "picture that we have not seen, so three each is our guess.",
        (Option("3/3/3", "3/3/3"),),
        Numbers("slots", "Injury slots", parts=SLOT_COUNTS),
        section=_INJURY,
    ),
    Ruling(
        "wounds-between-games",
        "Wounds between games",
        "Wounds usually heal, and some scenarios carry them over.",
        (Option("heal", "heal"), Option("carry", "carry over")),
        section=_INJURY,
    ),
    Ruling(
        "fewest-dice",
        "Fewest attack dice",
        "Read strictly, an attack of one die has none left after Dodge.",
        (Option("0", "none"), Option("1", "always one")),
        section=_AT_THE_TABLE,
    ),
    Ruling(
        "stalk-steps",
        "Stalker steps",
        "A Stalker steps to an adjacent point, and the rules do not say whether a diagonal one is adjacent.",
        (Option("orthogonal", "orthogonal only"), Option("diagonal", "diagonal too")),
        section=_AT_THE_TABLE,
    ),
    Ruling(
        "zombie-sight",
        "Zombie sight",
        'The text says 18", and also Red, which is 24".',
        (Option("18", '18"', aliases=("white", "18in")), Option("24", '24"', aliases=("red", "24in"))),
        section=_AT_THE_TABLE,
    ),
    Ruling(
        "zombies-rise",
        "Zombies rise",
        "A downed zombie rises on 5+ as a zombie turn starts. The rules do not say how often it may try.",
        (Option("every-turn", "roll every turn"), Option("once", "roll once")),
        section=_AT_THE_TABLE,
    ),
    Ruling(
        "zombie-lethal-6-7",
        "Lethal 6–7 on a zombie",
        "Our copy of the table has no entry for those faces.",
        (Option("miss", "miss"), Option("pushed-back", "pushed back")),
        section=_AT_THE_TABLE,
    ),
    Ruling(
        "hotwire",
        "Hotwiring",
        "Hotwiring needs three successes. The rules do not say whether they add up over several rolls.",
        (Option("running-total", "successes add up"), Option("one-roll", "all in one roll")),
        section=_AT_THE_TABLE,
    ),
    Ruling(
        "car-hit",
        "A Hit for cars",
        "The vehicle rules count Hits on Lethal dice, and do not say which faces are Hits.",
        (Option("8", "8 or more", aliases=("8+",)), Option("6", "6 or more", aliases=("6+",))),
        section=_AT_THE_TABLE,
    ),
)


def schedule_of(rulings: Rulings) -> Schedule:
    return _schedule(tuple(SKILL_GAMES.value(rulings)), SKILL_EVERY.value(rulings))


@lru_cache
def _schedule(games: tuple[int, ...], every: int) -> Schedule:
    return Schedule(games=games, every=every)


def vet(rulings: Rulings) -> None:
    """Refuses a Hardened that would make the Okay band too long to draw."""
    limit, each = HARDENED_LIMIT.value(rulings), HARDENED_SLOTS.value(rulings)
    if limit * each + SLOT_COUNTS[0].maximum > MOST_SLOTS:
        room = MOST_SLOTS - SLOT_COUNTS[0].maximum
        raise Refusal(
            f"Hardened {limit} times, at {each} slots each, adds {limit * each} slots. "
            f"The track has room for {room}."
        )


def wounds_carry_over(rulings: Rulings) -> bool:
    return rulings["wounds-between-games"] == "carry"
