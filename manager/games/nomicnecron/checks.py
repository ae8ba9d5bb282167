"""The Nomicnecron's one check: the roll of a Reanimate, away from any Necromancer or Location."""

from manager.dice.checks import Check, Outcome
from manager.dice.rolling import Dice
from manager.fields.field import Values
from manager.games.nomicnecron.editions import SHAMBLERS
from manager.games.nomicnecron.figures import figures_of
from manager.games.nomicnecron.raising import (
    AGE_SIDES,
    MALEVOLENCE_SIDES,
    NUDGE,
    dice_in_words,
    is_ancient,
    shambler,
)
from manager.rules.in_force.rulings import Rulings


def _resolve(inputs: Values, rulings: Rulings, dice: Dice) -> Outcome:
    rules, nudge = figures_of(rulings).reanimate, inputs["nudge"]
    age = dice.roll(AGE_SIDES, "Age")
    malevolence = 0 if is_ancient(rules, age, nudge) else dice.roll(MALEVOLENCE_SIDES, "Malevolence")
    raised = shambler(rules, age, malevolence, nudge)
    return Outcome(
        raised, (f"With {dice_in_words(rules, age, malevolence, nudge)}, it is a {raised.title()}.",)
    )


def _text(rulings: Rulings) -> str:
    rules = figures_of(rulings).reanimate
    return (
        f"Age is a d100, and {rules.skeleton_age}+ gives a Skeleton. If younger, malevolence is a d8: "
        f"{rules.ghoul_malevolence} or more is a Ghoul, and less is a Zombie."
    )


REANIMATE = Check("reanimate", "Reanimate", _text, (NUDGE,), _resolve, SHAMBLERS)
CHECKS = (REANIMATE,)
