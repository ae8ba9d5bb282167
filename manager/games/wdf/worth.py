"""What a monster is worth: XP of its own, or else the campaign's formula, rounded by the ruling."""

from fractions import Fraction
from functools import lru_cache
from math import ceil, floor

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.dice.formulas.explaining import filled_in, printed, show_exact
from manager.dice.formulas.parsing import parse
from manager.dice.formulas.terms import Exact
from manager.dice.formulas.working import DIVIDED_BY_ZERO, Given, Worked, round_half_up, work_out
from manager.fields.field import Values
from manager.games.wdf.editions import SCORES
from manager.games.wdf.rulings import MONSTER_XP, ROUNDING
from manager.rules.in_force.rulings import Rulings

OWN_XP = "xp"
"""The key of the field in which a monster can have XP of its own."""
_UNLIKE_MONSTERS = ((1, 1, 1, 0, 0), (5, 2, 4, 1, 3), (17, 23, 41, 13, 11))
"""Scores to try a formula on."""


def monster_xp(monster: Values, rulings: Rulings) -> int:
    if monster.get(OWN_XP) is not None:
        return int(monster[OWN_XP])
    return max(0, min(_rounded(_worked(monster, rulings).exact, rulings), limits.POINTS))


def share_of(xp: int, sharers: int, rulings: Rulings) -> int:
    """What each of those who shared a kill gets."""
    return _rounded(Fraction(xp, sharers), rulings)


def xp_working(monster: Values, rulings: Rulings) -> str:
    """The sum that gives a monster's XP, written out, with anything that went wrong in it."""
    xp = monster_xp(monster, rulings)
    if monster.get(OWN_XP) is not None:
        return f"{xp:,} XP of its own, in place of the formula"
    worked = _worked(monster, rulings)
    flags = "".join(f" ({flag})" for flag in worked.flags)
    sum_ = filled_in(parse(MONSTER_XP.value(rulings)), Given(monster))
    return f"{sum_} = {_coming_to(worked.exact, xp)}{flags}"


def formula_in_words(rulings: Rulings) -> str:
    """The formula as a rule book would print it, and how it is rounded."""
    text = printed(MONSTER_XP.value(rulings))
    for key, label in SCORES.items():
        text = text.replace(key, label)
    return f"{text}, rounded {ROUNDING.show(rulings[ROUNDING.key])}"


def vet_formula(rulings: Rulings) -> None:
    """Refuses a formula that divides by zero whatever the monster. One that does so for a few is allowed."""
    monsters = (dict(zip(SCORES, scores, strict=True)) for scores in _UNLIKE_MONSTERS)
    if all(DIVIDED_BY_ZERO in _worked(monster, rulings).flags for monster in monsters):
        raise Refusal(f"{MONSTER_XP.title}: it divides by zero for every monster.", field=MONSTER_XP.key)


def _coming_to(exact: Exact, xp: int) -> str:
    if exact == xp:
        return f"{xp:,} XP"
    if not 0 <= exact <= limits.POINTS:
        return f"{show_exact(exact)}, which counts as {xp:,} XP"
    return f"{show_exact(exact)}, rounded {'up' if xp > exact else 'down'} to {xp:,} XP"


def _rounded(exact: Exact, rulings: Rulings) -> int:
    match rulings[ROUNDING.key]:
        case "up":
            return ceil(exact)
        case "nearest":
            return round_half_up(exact)
    return floor(exact)


def _worked(monster: Values, rulings: Rulings) -> Worked:
    return _worked_once(MONSTER_XP.value(rulings), tuple(monster[key] for key in SCORES))


@lru_cache(maxsize=4096)
def _worked_once(formula: str, scores: tuple[int, ...]) -> Worked:
    """A long campaign meets the same few monsters thousands of times."""
    return work_out(parse(formula), Given(dict(zip(SCORES, scores, strict=True))))
