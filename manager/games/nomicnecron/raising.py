"""The dice of a Reanimate, and what they raise."""

from typing import Any

from manager.basics.names import slug
from manager.dice.checks import Check, Outcome
from manager.dice.rolling import Dice
from manager.fields.field import Option, Values
from manager.fields.simple import Choice
from manager.games.nomicnecron.editions import EDITIONS, SHAMBLERS, Reanimate
from manager.rules.rulings import Rulings

AGE_SIDES, MALEVOLENCE_SIDES = 100, 8


class _Nudge(Choice):
    def parse(self, raw: object) -> Any:
        return super().parse(None if slug(str(raw)) in ("no", "none") else raw)


# "age+1" and "age-1" must stay apart when they are matched loosely, so the labels are in words.
NUDGE = _Nudge(
    "nudge",
    "Nudge",
    options=(
        Option("age+1", "Age one higher"),
        Option("age-1", "Age one lower", aliases=("age−1",)),
        Option("malevolence+1", "Malevolence one higher"),
        Option("malevolence-1", "Malevolence one lower", aliases=("malevolence−1",)),
    ),
    help="Only at the Graveyard.",
)


def nudged(die: str, face: int, nudge: str | None) -> int:
    return face + (nudge == f"{die}+1") - (nudge == f"{die}-1")


def is_ancient(rules: Reanimate, age: int, nudge: str | None = None) -> bool:
    """Old enough to be a Skeleton, so that malevolence does not matter."""
    return nudged("age", age, nudge) >= rules.skeleton_age


def shambler(rules: Reanimate, age: int, malevolence: int, nudge: str | None = None) -> str:
    if is_ancient(rules, age, nudge):
        return "skeleton"
    wicked = nudged("malevolence", malevolence, nudge) >= rules.ghoul_malevolence
    return "ghoul" if wicked else "zombie"


def dice_in_words(rules: Reanimate, age: int, malevolence: int, nudge: str | None = None) -> str:
    def said(die: str, face: int) -> str:
        counted = nudged(die, face, nudge)
        return f"{die} {face}" + (f" nudged to {counted}" if counted != face else "")

    return said("age", age) + (
        "" if is_ancient(rules, age, nudge) else f", {said('malevolence', malevolence)}"
    )


def _resolve(inputs: Values, rulings: Rulings, dice: Dice) -> Outcome:
    rules, nudge = EDITIONS.of(rulings).reanimate, inputs["nudge"]
    age = dice.roll(AGE_SIDES, "Age")
    malevolence = 0 if is_ancient(rules, age, nudge) else dice.roll(MALEVOLENCE_SIDES, "Malevolence")
    raised = shambler(rules, age, malevolence, nudge)
    return Outcome(
        raised, (f"With {dice_in_words(rules, age, malevolence, nudge)}, it is a {raised.title()}.",)
    )


def _text(rulings: Rulings) -> str:
    rules = EDITIONS.of(rulings).reanimate
    return (
        f"Age is a d100, and {rules.skeleton_age}+ gives a Skeleton. If younger, malevolence is a d8: "
        f"{rules.ghoul_malevolence} or more is a Ghoul, and less is a Zombie."
    )


CHECK = Check(
    "reanimate",
    "Reanimate",
    _text,
    (NUDGE,),
    _resolve,
    SHAMBLERS,
)
