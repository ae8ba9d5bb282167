"""The numbers of the rules, each a ruling, and what they come to in one campaign at one time."""

from functools import lru_cache

from manager.basics.english import listed, times
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.fields.compound import Rising
from manager.fields.simple import Whole
from manager.games.nomicnecron.editions import EDITIONS, Battlefield, Reanimate
from manager.games.nomicnecron.raising import AGE_SIDES, MALEVOLENCE_SIDES
from manager.rules.in_force.editions import EDITION, FIRST_EDITION
from manager.rules.in_force.rulings import Rulings

_HOURGLASS, _ACTIONS, _SHAMBLERS, _BATTLEFIELD = "The Hourglass", "Actions", "Shamblers", "The Battlefield"
_LAST_DAY = 999

TOWER_MANA = EDITIONS.ruling(
    Whole("tower-mana", "Mana from the Tower", section=_HOURGLASS),
    "What each Necromancer in the Tower gains at an Hourglass.",
    lambda edition: edition.tower_mana,
)
DEN_CORPSES = EDITIONS.ruling(
    Whole("den-corpses", "Corpses left by the Beast", section=_HOURGLASS),
    "What the Den gains at an Hourglass, for each Necromancer whom it affects.",
    lambda edition: edition.den_corpses,
)
DEN_SHAMBLERS = EDITIONS.ruling(
    Whole("den-shamblers", "Shamblers taken by the Beast", minimum=1, maximum=99, section=_HOURGLASS),
    "What each Necromancer in the Den loses at an Hourglass. Only one who has none is sent to the Tower.",
    lambda edition: 1,
)
REANIMATE_MANA = EDITIONS.ruling(
    Whole("reanimate-mana", "Mana for a Reanimate", section=_ACTIONS),
    "What a Reanimate costs, whatever it raises.",
    lambda edition: edition.reanimate.mana,
)
REANIMATES = EDITIONS.ruling(
    Whole("reanimates-a-day", "Reanimates a day", minimum=1, maximum=99, section=_ACTIONS),
    "How often each Necromancer can reanimate in one day.",
    lambda edition: 1,
)
STUDY_MANA = EDITIONS.ruling(
    Whole("study-mana", "Mana for a Study", section=_ACTIONS),
    "What a Study in the Library costs.",
    lambda edition: edition.study_mana,
)
STUDY_KNOWLEDGE = EDITIONS.ruling(
    Whole("study-knowledge", "Knowledge from a Study", section=_ACTIONS),
    "What a Study in the Library gives.",
    lambda edition: edition.study_knowledge,
)
RESTOCKS = EDITIONS.ruling(
    Whole("restocks-a-week", "Restocks a week", minimum=1, maximum=99, section=_ACTIONS),
    "How often each Location can be restocked in one week, among all the players.",
    lambda edition: 1,
)
SKELETON_AGE = EDITIONS.ruling(
    Whole("skeleton-age", "Age of a Skeleton", minimum=2, maximum=AGE_SIDES, section=_SHAMBLERS),
    "The lowest roll of the d100 that raises a Skeleton.",
    lambda edition: edition.reanimate.skeleton_age,
)
GHOUL_MALEVOLENCE = EDITIONS.ruling(
    Whole(
        "ghoul-malevolence",
        "Malevolence of a Ghoul",
        minimum=2,
        maximum=MALEVOLENCE_SIDES,
        section=_SHAMBLERS,
    ),
    "The lowest roll of the d8 that makes a younger Corpse a Ghoul.",
    lambda edition: edition.reanimate.ghoul_malevolence,
)
GHOUL_MANA = EDITIONS.ruling(
    Whole("ghoul-mana", "Mana for a Ghoul", section=_BATTLEFIELD),
    "What a Ghoul costs on the Battlefield, beyond the Reanimate.",
    lambda edition: edition.battlefield.ghoul_mana,
)
GHOUL_DAYS = EDITIONS.ruling(
    Rising("ghoul-days", "Days of Ghouls", minimum=0, maximum=_LAST_DAY, section=_BATTLEFIELD),
    "The Battlefield’s days on which a Ghoul can be paid for.",
    lambda edition: edition.battlefield.ghoul_days,
)
SKELETON_DAYS = EDITIONS.ruling(
    Rising("skeleton-days", "Days of Skeletons", minimum=0, maximum=_LAST_DAY, section=_BATTLEFIELD),
    "The Battlefield’s days on which it gives only Skeletons.",
    lambda edition: edition.battlefield.skeleton_days,
)
CLOSES = EDITIONS.ruling(
    Whole("battlefield-closes", "Closing day", minimum=1, maximum=_LAST_DAY, section=_BATTLEFIELD),
    "The Battlefield’s day from which it is closed.",
    lambda edition: edition.battlefield.closes,
)
FIGURE_RULINGS = (
    *(TOWER_MANA, DEN_CORPSES, DEN_SHAMBLERS),
    *(REANIMATE_MANA, REANIMATES, STUDY_MANA, STUDY_KNOWLEDGE, RESTOCKS),
    *(SKELETON_AGE, GHOUL_MALEVOLENCE),
    *(GHOUL_MANA, GHOUL_DAYS, SKELETON_DAYS, CLOSES),
)
_KEYS = tuple(ruling.key for ruling in FIGURE_RULINGS)


@immutable
class Figures:
    """The numbers in force."""

    tower_mana: int
    den_corpses: int
    den_shamblers: int
    study_mana: int
    study_knowledge: int
    reanimates: int
    """How many a day."""
    restocks: int
    """How many a week, at each Location."""
    reanimate: Reanimate
    battlefield: Battlefield

    @property
    def how_often(self) -> str:
        """How often a Necromancer can reanimate: "once a day"."""
        return f"{times(self.reanimates)} a day"

    @property
    def how_often_restocked(self) -> str:
        return f"{times(self.restocks)} a week"


def figures_of(rulings: Rulings) -> Figures:
    return _figures(rulings.get(EDITION, FIRST_EDITION), *map(rulings.get, _KEYS))


@lru_cache(maxsize=256)
def _figures(edition: str, *stored: str | None) -> Figures:
    rulings = {
        ruling.key: value or ruling.in_edition(edition).default
        for ruling, value in zip(FIGURE_RULINGS, stored, strict=True)
    }
    return Figures(
        TOWER_MANA.value(rulings),
        DEN_CORPSES.value(rulings),
        DEN_SHAMBLERS.value(rulings),
        STUDY_MANA.value(rulings),
        STUDY_KNOWLEDGE.value(rulings),
        REANIMATES.value(rulings),
        RESTOCKS.value(rulings),
        Reanimate(
            mana=REANIMATE_MANA.value(rulings),
            skeleton_age=SKELETON_AGE.value(rulings),
            ghoul_malevolence=GHOUL_MALEVOLENCE.value(rulings),
        ),
        Battlefield(
            ghoul_days=tuple(GHOUL_DAYS.value(rulings)),
            ghoul_mana=GHOUL_MANA.value(rulings),
            skeleton_days=tuple(SKELETON_DAYS.value(rulings)),
            closes=CLOSES.value(rulings),
        ),
    )


def vet_figures(rulings: Rulings) -> None:
    field = figures_of(rulings).battlefield
    if both := [day for day in field.ghoul_days if day in field.skeleton_days]:
        raise Refusal(
            f"The Battlefield’s {days_in_words(both)} cannot be for both Ghouls and only Skeletons."
        )


def days_in_words(days: list[int] | tuple[int, ...]) -> str:
    """Like "day 3", or "days 1 and 2"."""
    return f"{'day' if len(days) == 1 else 'days'} {listed(map(str, days))}"
