"""The checks of When Darkness Falls."""

import re
from typing import Any

from manager.basics import limits
from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import quoted
from manager.dice.checks import Check, Outcome
from manager.dice.rolling import Dice
from manager.fields.field import Values
from manager.fields.simple import Flag, Text, Whole
from manager.games.wdf.monsters import SCORE_FIELDS
from manager.games.wdf.rulings import EXORCISM_HITS, EXORCISM_INCHES
from manager.games.wdf.worth import monster_xp, xp_working
from manager.rules.in_force.rulings import Rulings


@immutable(kw_only=True)
class _Inches(Text):
    """A distance as a tape gives it, fractions and all. It stays text, since a field's value is typed in."""

    def _read(self, raw: Any) -> str:
        match = re.fullmatch(
            r"([0-9]{1,4}(?:[.,][0-9]{1,4})?)\s*(?:\"|”|″|in|inch|inches)?", str(raw).strip()
        )
        if match is None:
            raise Refusal(f"{quoted(str(raw))} is not a distance from 0 to {limits.COUNT:,} inches.")
        return match[1].replace(",", ".")


WILLING = Flag("willing", "The host is willing")
DISTANCE = _Inches("distance", "Distance, in inches")


def _rolls_under(face: int, intelligence: int, whose: str, rulings: Rulings) -> tuple[bool, str]:
    strict = rulings["roll-under"] == "strict"
    passed = face < intelligence if strict else face <= intelligence
    under = "under" if strict else "at or under"
    return passed, f"{face} {'is' if passed else 'is not'} {under} {whose} Intelligence of {intelligence}."


def _monster_xp(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    return Outcome(monster_xp(values, rulings), (f"{xp_working(values, rulings)}.",))


def _possess(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    visitation, host = values["visitation"], values["host"]
    if values["willing"]:
        passed, why = _rolls_under(dice.roll(6, "Visitation"), visitation, "the Visitation’s", rulings)
        if passed:
            return Outcome("possessed", (why, "The willing host is possessed."))
        return Outcome("failed", (why, "Nothing changes."))
    if host is None:
        raise Refusal("The host’s Intelligence is needed, unless the host is willing.", field="host")
    own, hosts = dice.roll(6, "Visitation"), dice.roll(6, "Host")
    sums = (
        f"The Visitation has {own} + {visitation} = {own + visitation}, "
        f"and the host has {hosts} + {host} = {hosts + host}."
    )
    if own + visitation > hosts + host:
        return Outcome("possessed", (sums, "The Visitation is higher, so the host is possessed."))
    return Outcome("banished", (sums, "The Visitation is not higher, so it is banished."))


def _exorcise(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    inches = EXORCISM_INCHES.value(rulings)
    if float(values["distance"] or 0) > inches:
        reach = f'An exorcism reaches {inches}", and the host is {values["distance"]}" away.'
        raise Refusal(reach, field="distance")
    passed, why = _rolls_under(dice.roll(6, "Exorcism"), values["host"], "the host’s own", rulings)
    fate = "The Visitation is banished." if passed else "The Visitation stays."
    cost = f"The host loses {plural(EXORCISM_HITS.value(rulings), 'Hit')} either way."
    return Outcome("banished" if passed else "failed", (why, fate, cost))


def _exorcism_text(rulings: Rulings) -> str:
    inches = EXORCISM_INCHES.value(rulings)
    return f'Remove Curse or Turn, from within {inches}", against a possessed host.'


POSSESS = Check(
    "possess",
    "Possession",
    "A Visitation tries to enter a willing or a hostile host.",
    (
        Whole("visitation", "Visitation’s Intelligence", required=True),
        Whole("host", "Host’s Intelligence"),
        WILLING,
    ),
    _possess,
    words=("possessed", "failed", "banished"),
)
EXORCISE = Check(
    "exorcise",
    "Exorcism",
    _exorcism_text,
    (Whole("host", "Host’s Intelligence", required=True), DISTANCE),
    _exorcise,
    words=("banished", "failed"),
)
MONSTER_XP = Check(
    "monster-xp",
    "Monster XP",
    "What a monster is worth, killed or captured.",
    SCORE_FIELDS,
    _monster_xp,
    unit="XP",
)
CHECKS = (MONSTER_XP, POSSESS, EXORCISE)
