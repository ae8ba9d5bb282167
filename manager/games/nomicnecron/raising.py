"""The dice of a Reanimate, and what they raise."""

from typing import Any

from manager.basics.names import slug
from manager.fields.field import Option
from manager.fields.simple import Choice
from manager.games.nomicnecron.editions import Reanimate

AGE_SIDES, MALEVOLENCE_SIDES = 100, 8


class _Nudge(Choice):
    """A choice of nudge that also reads "no" and "none" as no nudge."""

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
    """What the face of the die for "age" or "malevolence" counts as, after a nudge."""
    return face + {f"{die}+1": 1, f"{die}-1": -1}.get(nudge or "", 0)


def is_ancient(rules: Reanimate, age: int, nudge: str | None = None) -> bool:
    """Whether a Corpse is old enough to be a Skeleton, so that malevolence does not matter."""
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

    if is_ancient(rules, age, nudge):
        return said("age", age)
    return f"{said('age', age)}, {said('malevolence', malevolence)}"
