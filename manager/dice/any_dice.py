"""Dice that a user writes, such as `2d6+1`: the field, the check that every game has, and damage."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import quoted
from manager.dice.checks import Check, Outcome, Result, Rulings
from manager.dice.formulas.chances import chances_of, largest_pools
from manager.dice.formulas.parsing import parse
from manager.dice.formulas.terms import TENS_AND_UNITS
from manager.dice.formulas.vocabulary import Vocabulary
from manager.dice.formulas.working import Scope, work_out
from manager.dice.rolling import Dice
from manager.fields.field import Values
from manager.fields.simple import Text

_NO_DAMAGE = "none"


@immutable(kw_only=True)
class DiceField(Text):
    """A number, or dice such as `1d6+2`. It is a formula that names nothing, and is stored as its text."""

    least: int | None = None
    """The lowest that it can be when it rolls no dice."""

    def reads(self, text: str) -> bool:
        try:
            return bool(self.parse(text))
        except Refusal:
            return False

    def _read(self, raw: Any) -> str:
        text = super()._read(raw)
        try:
            formula = parse(text)
        except Refusal as mistake:
            raise Refusal(f"{mistake} Write a number, or dice like 2d6+1.") from None
        if Vocabulary(dice=True).mistakes_in(formula):
            raise Refusal(f"{quoted(text)} is not a number, or dice like 2d6+1.")
        if (dice := sum(count for _, count in largest_pools(formula))) > limits.POOL:
            raise Refusal(f"a roll of {dice:,} dice is past the limit of {limits.POOL}.")
        is_too_low = self.least is not None and work_out(formula, Scope()).value < self.least
        if is_too_low and not formula.rolls_dice:
            raise Refusal(f"it must be {self.least} or more.")
        return text


@dataclass
class _Rolling(Scope):
    """Gives a formula its dice, and keeps each pool's total in words."""

    dice: Dice
    label: str
    pools: list[str] = field(default_factory=list)

    def roll(self, count: int, sides: int) -> int:
        if sides == TENS_AND_UNITS:
            total = sum(10 * self.dice.roll(6, "Tens") + self.dice.roll(6, "Units") for _ in range(count))
        else:
            total = self.dice.total(count, sides, self.label, lambda face: (face, ""))
        self.pools.append(f"{count}d{sides} came to {total:,}")
        return total


def _rolled(text: str, dice: Dice, label: str) -> tuple[int, list[str]]:
    """The result, and the sentences that explain it."""
    scope = _Rolling(dice, label)
    worked = work_out(parse(text), scope)
    why = [f"{', and '.join(scope.pools)}."] if scope.pools else []
    if scope.pools != [f"{text} came to {worked.value:,}"]:
        rounded = "" if worked.value == worked.exact else ", rounded down"
        sum_ = "There are no dice to roll" if text == str(worked.value) else f"{text} is {worked.value:,}"
        why.append(f"{sum_}{rounded}{''.join(f' ({flag})' for flag in worked.flags)}.")
    return worked.value, why


def _roll_any(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    result, why = _rolled(values["roll"], dice, "Roll")
    return Outcome(result, tuple(why))


def _roll_damage(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    if not values["damage"]:
        return Outcome(_NO_DAMAGE, ("With no target, no damage is rolled.",))
    result, why = _rolled(values["damage"], dice, "Damage")
    return Outcome(max(0, result), tuple(why))


def _damage_odds(values: Values) -> dict[Result, Fraction]:
    if not values["damage"]:
        return {_NO_DAMAGE: Fraction(1)}
    odds: dict[Result, Fraction] = defaultdict(Fraction)
    for result, chance in chances_of(parse(values["damage"])).items():
        odds[max(0, result)] += chance
    return odds


ANY_DICE = Check(
    "dice",
    "Any dice",
    "Rolls what you write, such as 2d6+1, 3d10-2 or max(d20, d20). A d66 is two d6, as tens and units.",
    (DiceField("roll", "Dice", default="2d6", aliases=("formula",)),),
    _roll_any,
    unit="total",
    group="Dice",
    chances=lambda values: dict(chances_of(parse(values["roll"])).items()),
)
DAMAGE = DiceField("damage", "Damage", least=0, help="A number, or dice like 1d6+2.")
DAMAGE_ROLL = Check(
    "damage",
    "Damage",
    "",
    (DAMAGE,),
    _roll_damage,
    words=(_NO_DAMAGE,),
    labels={_NO_DAMAGE: "–"},
    chances=_damage_odds,
)
"""For an action that does harm. Its result is never below 0, and with no damage given it rolls nothing."""
