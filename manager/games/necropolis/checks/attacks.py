"""Attacks on each kind of target."""

from collections.abc import Callable
from dataclasses import replace

from manager.basics.english import capital, ordinal, plural
from manager.dice.checks import Check, Outcome
from manager.dice.rolling import Dice, Reading
from manager.fields.field import Option, Values
from manager.fields.simple import Choice, Whole
from manager.games.necropolis import damage
from manager.games.necropolis.checks.pools import (
    BASH,
    BASH_UNKNOWN,
    LETHAL,
    MODIFIERS,
    modifiers,
    pool,
    wounds_on_human,
)
from manager.games.necropolis.creatures import MOST_KILL_WOUNDS, RANKS
from manager.games.necropolis.editions import EDITIONS, Creature, NecropolisEdition
from manager.games.necropolis.rulings import MOST_SLOTS
from manager.rules.in_force.rulings import Rulings

_GROUP = "Attacks"
_STAKE_RESULTS = ("miss", "pushed-back", "killed")
_BEASTS = {"hound": "hound", "roach": "blood-roach", "maggot": "swamp-maggot"}
"""By the key that a check is given, the creature's id in the bestiary."""

_Effect = Callable[[int, Rulings], str]
"""What a die's face does to one kind of target."""


def _ranked(effect: _Effect, rulings: Rulings, results: tuple[str, ...]) -> Reading:
    """Reads a face as its result's place in `results`, so that the best die is the worst result."""
    return lambda face: (results.index(effect(face, rulings)), damage.worded(effect(face, rulings)))


def _counted(effect: _Effect, rulings: Rulings, wanted: str) -> Reading:
    """Reads a face as 1 if it has the wanted result, so that the total counts those dice."""
    return lambda face: (1 if effect(face, rulings) == wanted else 0, damage.worded(effect(face, rulings)))


def _reminder(check: str) -> Callable[[Rulings], str]:
    return lambda rulings: EDITIONS.of(rulings).reminders[check]


def _beast_of(key: str, edition: NecropolisEdition) -> Creature:
    return next(creature for creature in edition.creatures if creature.key == _BEASTS[key])


def _human(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    left = pool(values, rulings, values["lethal"], values["bash"])
    wounds = wounds_on_human(dice, left.lethal, left.bash, rulings)
    why = [*left.why, f"That makes {plural(wounds, 'wound')}."]
    if left.lethal > 1:
        why.append("One batch pushes back once at most.")
    if left.bash:
        why.append(BASH_UNKNOWN)
    return Outcome(wounds, tuple(why))


def _zombie(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    left, results = pool(values, rulings, values["lethal"], values["bash"]), damage.ZOMBIE_RESULTS
    lethal = dice.best(left.lethal, 10, "Lethal", _ranked(damage.lethal_on_zombie, rulings, results))
    bash = dice.best(left.bash, 10, "Bash", _ranked(damage.bash_on_zombie, rulings, results))
    worst = results[max(lethal, bash)]
    return Outcome(worst, (*left.why, f"The worst result counts: {damage.worded(worst)}."))


def _vampire(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    left = pool(values, rulings, values["lethal"])
    lost = dice.total(
        left.lethal, 10, "Lethal", _counted(damage.lethal_on_vampire, rulings, "loses-an-action")
    )
    return Outcome(lost, (*left.why, f"It loses {plural(lost, 'action')}. Only a stake can kill it."))


def _stake(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    edition = EDITIONS.of(rulings)
    left, rank = pool(values, rulings, 1), values["vampire"]
    read = _ranked(
        lambda face, rulings: damage.stake_on_vampire(face, rank, rulings), rulings, _STAKE_RESULTS
    )
    result = _STAKE_RESULTS[dice.best(left.lethal, 10, "Stake", read)]
    return Outcome(
        result, (*left.why, f"A stake kills this vampire from {edition.stake_kills_from[rank]} up.")
    )


def _beast(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    edition = EDITIONS.of(rulings)
    left = pool(values, rulings, values["lethal"])
    fatal = values["kill-wounds"] or _beast_of(values["beast"], edition).kill_wounds or 1
    fresh = dice.total(left.lethal, 10, "Lethal", _counted(damage.lethal_on_beast, rulings, "kill-wound"))
    count = values["markers"] + fresh
    why = f"{capital(plural(count, 'kill wound'))} in this combat, and it dies on its {ordinal(fatal)}."
    return Outcome("killed" if count >= fatal else "survives", (*left.why, why))


HUMAN = Check(
    "attack-human",
    "Attack a human or ghoul",
    _reminder("attack-human"),
    (LETHAL, BASH, *MODIFIERS),
    _human,
    unit="wounds",
    group=_GROUP,
)
ZOMBIE = Check(
    "attack-zombie",
    "Attack a zombie",
    _reminder("attack-zombie"),
    (replace(LETHAL, required=False, default=0), BASH, *modifiers("impaired", "fighter")),
    _zombie,
    damage.ZOMBIE_RESULTS,
    group=_GROUP,
    labels={"ko": "KO"},
)
VAMPIRE = Check(
    "attack-vampire",
    "Attack a vampire",
    _reminder("attack-vampire"),
    (LETHAL, *modifiers("impaired")),
    _vampire,
    unit="actions lost",
    group=_GROUP,
)
STAKE = Check(
    "stake",
    "Stake a vampire",
    _reminder("stake"),
    (Choice("vampire", "Vampire", options=RANKS, required=True), *modifiers("impaired")),
    _stake,
    _STAKE_RESULTS,
    group=_GROUP,
)
BEAST = Check(
    "attack-beast",
    "Attack a hound or bug",
    _reminder("attack-beast"),
    (
        Choice(
            "beast",
            "Beast",
            options=tuple(Option(key, _beast_of(key, EDITIONS.first).name) for key in _BEASTS),
            required=True,
        ),
        LETHAL,
        Whole("markers", "Markers on it", default=0, maximum=MOST_KILL_WOUNDS),
        Whole("kill-wounds", "Dies on kill wound", minimum=1, maximum=MOST_SLOTS, in_forms=False),
        *modifiers("impaired"),
    ),
    _beast,
    ("survives", "killed"),
    group=_GROUP,
)
