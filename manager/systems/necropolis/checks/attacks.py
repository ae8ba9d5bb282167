"""Attacks on each kind of target."""

from collections.abc import Callable
from dataclasses import replace

from manager.core.checks import Check, Outcome
from manager.core.dice import Dice, Reading
from manager.core.fields import Choice, Option, Values, Whole
from manager.core.rulings import Rulings
from manager.core.text import capital, ordinal, plural
from manager.systems.necropolis import damage
from manager.systems.necropolis.checks.pools import (
    BASH,
    BASH_UNKNOWN,
    LETHAL,
    MODIFIERS,
    modifiers,
    pool,
    wounds_on_human,
)
from manager.systems.necropolis.creatures import MOST_KILL_WOUNDS, RANKS
from manager.systems.necropolis.tables import TABLES

_GROUP = "Attacks"
_STAKE_RESULTS = ("miss", "pushed-back", "killed")
_BEASTS = {creature.key.rpartition("-")[2]: creature for creature in TABLES.creatures if creature.kill_wounds}


def _ranked(read: Callable[[int], str], results: tuple[str, ...]) -> Reading:
    return lambda face: (results.index(read(face)), damage.worded(read(face)))


def _counted(read: Callable[[int], str], wanted: str) -> Reading:
    return lambda face: (int(read(face) == wanted), damage.worded(read(face)))


def _human(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    left = pool(values, rulings, values["lethal"], values["bash"])
    wounds = wounds_on_human(dice, left.lethal, left.bash)
    why = [*left.why, f"That makes {plural(wounds, 'wound')}."]
    if left.lethal > 1:
        why.append("One batch pushes back once at most.")
    if left.bash:
        why.append(BASH_UNKNOWN)
    return Outcome(wounds, tuple(why))


def _zombie(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    left, results = pool(values, rulings, values["lethal"], values["bash"]), damage.ZOMBIE_RESULTS
    lethal = dice.best(
        left.lethal, 10, "Lethal", _ranked(lambda f: damage.lethal_on_zombie(f, rulings), results)
    )
    bash = dice.best(left.bash, 10, "Bash", _ranked(damage.bash_on_zombie, results))
    worst = results[max(lethal, bash)]
    return Outcome(worst, (*left.why, f"The worst result counts: {damage.worded(worst)}."))


def _vampire(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    left = pool(values, rulings, values["lethal"])
    lost = dice.total(left.lethal, 10, "Lethal", _counted(damage.lethal_on_vampire, "loses-an-action"))
    return Outcome(lost, (*left.why, f"It loses {plural(lost, 'action')}. Only a stake can kill it."))


def _stake(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    left, rank = pool(values, rulings, 1), values["vampire"]
    read = _ranked(lambda face: damage.stake_on_vampire(face, rank), _STAKE_RESULTS)
    result = _STAKE_RESULTS[dice.best(left.lethal, 10, "Stake", read)]
    return Outcome(
        result, (*left.why, f"A stake kills this vampire from {TABLES.stake_kills_from[rank]} up.")
    )


def _beast(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    left = pool(values, rulings, values["lethal"])
    fatal = values["kill-wounds"] or _BEASTS[values["beast"]].kill_wounds or 1
    fresh = dice.total(left.lethal, 10, "Lethal", _counted(damage.lethal_on_beast, "kill-wound"))
    count = values["markers"] + fresh
    why = f"{capital(plural(count, 'kill wound'))} in this combat, and it dies on its {ordinal(fatal)}."
    return Outcome("killed" if count >= fatal else "survives", (*left.why, why))


HUMAN = Check(
    "attack-human",
    "Attack a human or ghoul",
    "Each Lethal die: 6–7 pushes back, and 8, 9 and 10 deal 2, 3 and 4 wounds.",
    (LETHAL, BASH, *MODIFIERS),
    _human,
    unit="wounds",
    group=_GROUP,
)
ZOMBIE = Check(
    "attack-zombie",
    "Attack a zombie",
    "A Lethal 8+ kills. A Bash 8–9 knocks down, and a 10 is a KO. The worst result counts.",
    (replace(LETHAL, required=False, default=0), BASH, *modifiers("impaired", "fighter")),
    _zombie,
    damage.ZOMBIE_RESULTS,
    group=_GROUP,
    labels={"ko": "KO"},
)
VAMPIRE = Check(
    "attack-vampire",
    "Attack a vampire",
    "Each Lethal 9+ costs the vampire an action.",
    (LETHAL, *modifiers("impaired")),
    _vampire,
    unit="actions lost",
    group=_GROUP,
)
STAKE = Check(
    "stake",
    "Stake a vampire",
    "One die kills a Child on 8+, a Lady on 9+ and a Lord on 10.",
    (Choice("vampire", "Vampire", options=RANKS, required=True), *modifiers("impaired")),
    _stake,
    _STAKE_RESULTS,
    group=_GROUP,
)
BEAST = Check(
    "attack-beast",
    "Attack a hound or bug",
    "Each Lethal 8+ is a kill wound, and leaves a marker until that combat ends.",
    (
        Choice("beast", "Beast", options=tuple(Option(k, c.name) for k, c in _BEASTS.items()), required=True),
        LETHAL,
        Whole("markers", "Markers on it", default=0, maximum=MOST_KILL_WOUNDS),
        Whole("kill-wounds", "Dies on kill wound", minimum=1, maximum=MOST_KILL_WOUNDS, in_forms=False),
        *modifiers("impaired"),
    ),
    _beast,
    ("survives", "killed"),
    group=_GROUP,
)
