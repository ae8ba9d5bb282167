"""A formula for a figure, worked out for one character: as parts, in words, and as a ruling is tried."""

import re
from collections.abc import Iterable
from functools import lru_cache
from math import floor

from manager.basics.errors import Refusal
from manager.dice.formulas.explaining import addends, filled_in, printed
from manager.dice.formulas.parsing import parse
from manager.dice.formulas.working import Given, Worked, work_out
from manager.fields.field import Values
from manager.games.fallout.fields import ATTRIBUTES
from manager.games.fallout.rulings import A_LEVEL, ACTION_POINTS, FORMULAS, HIT_POINTS, SCORES
from manager.rules.character import Character
from manager.rules.in_force.rulings import Rulings
from manager.sheet.explained import Part

_NAME = re.compile(rf"\b({'|'.join(SCORES)})\b", re.IGNORECASE)
_LEAST = {ACTION_POINTS.key: 1, HIT_POINTS.key: 1}
"""What an average character must get. Of any other figure, it is 0."""


def parts_of(formula: str, columns: Values) -> tuple[Part, ...]:
    """A part for each term. A score that the columns lack, as an enemy's Charisma, has its default."""
    return _parts(formula, tuple((key, columns.get(key, SCORES[key].default)) for key in _names_in(formula)))


def total_of(formula: str, columns: Values) -> int:
    return sum(part.amount for part in parts_of(formula, columns))


def in_words(formula: str) -> str:
    """Like "5 + Agility ÷ 2"."""
    return _NAME.sub(lambda name: _label(name[0]), printed(formula))


def trial(key: str, rulings: Rulings, characters: Iterable[Character]) -> str:
    """Like "Juniper: 5 + 10 ÷ 2 = 10", for the first active character."""
    character = next((each for each in characters if each.active), None)
    scores = _scores(key, character.columns() if character else {})
    formula, worked = FORMULAS[key].value(rulings), _worked(key, rulings, scores)
    name = character.name if character else "With every attribute at 5"
    notes = [*(["rounded down"] if worked.exact != worked.value else []), *worked.flags]
    return ", ".join([f"{name}: {filled_in(parse(formula), Given(scores))} = {worked.value:,}", *notes])


def vet(rulings: Rulings) -> None:
    """Refuses a formula that breaks for plain attributes, or that leaves an average character too little."""
    for key, ruling in FORMULAS.items():
        for score in range(ATTRIBUTES[0].minimum, ATTRIBUTES[0].maximum + 1):
            worked = _worked(key, rulings, _scores(key, {field.key: score for field in ATTRIBUTES}))
            problem = f"{ruling.title}: with every attribute at {score}"
            if worked.flags:
                raise Refusal(f"{problem} it cannot be worked out ({worked.flags[0]}).", field=key)
            least = _LEAST.get(key, 0)
            if score == ATTRIBUTES[0].default and worked.value < least:
                raise Refusal(
                    f"{problem} it gives {worked.value:,}, and at least {least} is needed.", field=key
                )


def _scores(key: str, columns: Values) -> dict[str, int]:
    """The names that a formula reads. For a level's Hit Points, `level` is the one that is being reached."""
    scores = {name: columns.get(name, field.default) for name, field in SCORES.items()}
    return scores | {"level": scores["level"] + 1} if key == A_LEVEL.key else scores


def _worked(key: str, rulings: Rulings, scores: Values) -> Worked:
    return work_out(parse(FORMULAS[key].value(rulings)), Given(scores))


def _label(name: str) -> str:
    return "armour" if name.lower() == "armour" else SCORES[name.lower()].label


@lru_cache
def _names_in(formula: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name.lower() for name in _NAME.findall(formula)))


@lru_cache(maxsize=4096)
def _parts(text: str, named: tuple[tuple[str, int], ...]) -> tuple[Part, ...]:
    formula, scores = parse(text), dict(named)
    parts = []
    for amount, reason in addends(formula, Given(scores)):
        term, _, _ = reason.partition(", which is")
        with_scores = _NAME.sub(lambda name: f"{_label(name[0])} {scores[name[0].lower()]}", term)
        parts.append(Part(floor(amount), with_scores if with_scores != term else "everybody"))
    worked = work_out(formula, Given(scores))
    rest = worked.value - sum(part.amount for part in parts)
    return *parts, Part(rest, ", ".join(worked.flags) or "the fractions together")
