"""The way to the next pick or roll, where `earned` counts `steps(x, list)`."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from manager.basics.english import capital, dotted
from manager.dice.formulas.parsing import Formula, parse
from manager.dice.formulas.terms import Call, Name, all_terms
from manager.rulebooks import parts
from manager.rulebooks.parts import Of
from manager.rulebooks.rulebook import Rulebook
from manager.rulebooks.wording import in_labels
from manager.rules.rulebook.columns import earned_parts
from manager.rules.rulebook.statement import PICKED, Statement
from manager.sheet.blocks import Bar, Ladder, Mark, On, Rung

_RUNGS, _MARKS = 14, 8
_WIDEST_GAP = 6
"""With steps further apart than this, a ladder would show too few of them."""


class Climb(NamedTuple):
    """A pick or a table, the number that earns it, and the amounts at which it does."""

    reward: parts.Pick | parts.Table
    counted: Formula
    label: str
    steps: tuple[int, ...]

    def to_go(self, statement: Statement) -> int | None:
        """How much more reaches the next step, if there is one."""
        amount = statement.result_of(self.counted)
        return next((step - amount for step in self.steps if step > amount), None)

    def nearness(self, statement: Statement) -> float | None:
        amount, to_go = statement.result_of(self.counted), self.to_go(statement)
        done = amount - max((step for step in self.steps if step <= amount), default=min(0, amount))
        return None if to_go is None else done / (done + to_go)


@lru_cache(maxsize=16)
def climbs(rulebook: Rulebook, of: Of) -> tuple[Climb, ...]:
    return tuple(climb for part in earned_parts(rulebook, of) if (climb := _climb(part, rulebook)))


def progress_block(climb: Climb, statement: Statement | None) -> Ladder | Bar:
    """A rung for each point where the steps are close together, and otherwise a bar."""
    amount = statement.result_of(climb.counted) if statement else 0
    hint = _hint(climb, statement) if statement else ""
    if all(0 < later - step <= _WIDEST_GAP for step, later in pairwise((0, *climb.steps))):
        return Ladder(_rungs(climb, amount, statement), title=capital(climb.label), hint=hint, on=On.FULL)
    steps = sorted({0, *climb.steps})
    passed = sum(1 for step in steps if step <= amount)
    start = max(0, min(passed - _MARKS // 2, len(steps) - _MARKS))
    coming = next((step for step in climb.steps if step > amount), None)
    marks = tuple(
        Mark(step, f"{step:,}", climb.reward.label if step == coming else "")
        for step in steps[start : start + _MARKS]
    )
    return Bar(amount, marks, title=capital(climb.label), hint=hint, on=On.FULL)


def _climb(part: parts.Pick | parts.Table, rulebook: Rulebook) -> Climb | None:
    """The climb that the first `steps` in `earned` describes, among those that can still move.

    One that reads only `joined` cannot: it takes off a head start.
    """
    assert part.earned
    for term in all_terms(part.earned.term):
        match term:
            case Call(function="steps", arguments=(first, Name(name=name))):
                counted, listed = parse(part.earned.text_of(first).lower()), rulebook.part(name, parts.List)
                can_move = any(not each.startswith("joined.") for each in counted.names)
                if can_move and listed and not isinstance(listed.numbers, int):
                    steps = tuple(sorted(each for each in listed.numbers if isinstance(each, int)))
                    return Climb(part, counted, in_labels(counted, rulebook), steps)
    return None


def _hint(climb: Climb, statement: Statement) -> str:
    due, to_go = statement.due.get(climb.reward.key), climb.to_go(statement)
    waiting = f"{due:,} {_waiting(climb)}" if due else ""
    coming = "no more to earn" if to_go is None else f"{to_go:,} more to the next {climb.reward.label}"
    return dotted(waiting, coming)


def _waiting(climb: Climb) -> str:
    return "to choose" if isinstance(climb.reward, parts.Pick) else "to roll"


def _rungs(climb: Climb, amount: int, statement: Statement | None) -> tuple[Rung, ...]:
    """A veteran's ladder starts later, so that the next step is on it."""
    last = max(_RUNGS, next((step for step in climb.steps if step > amount), climb.steps[-1]))
    reached = [step for step in climb.steps if step <= amount]
    due = min(len(reached), statement.due.get(climb.reward.key, 0)) if statement else 0
    open_steps, spent = reached[len(reached) - due :], reached[: len(reached) - due]
    notes = dict.fromkeys(climb.steps[len(reached) :], climb.reward.label)
    notes |= dict(zip(reversed(spent), reversed(_picked(climb, statement)), strict=False))
    notes |= dict.fromkeys(open_steps, _waiting(climb))
    return tuple(
        Rung(number, number <= amount, number in climb.steps, notes.get(number, ""), number in open_steps)
        for number in range(last - _RUNGS + 1, last + 1)
    )


def _picked(climb: Climb, statement: Statement | None) -> Sequence[str]:
    if statement is None:
        return ()
    picks = (gain for gain in statement.gains if gain.cause.reason == PICKED)
    traits = (statement.rulebook.part(gain.key, parts.Trait) for gain in picks)
    return [trait.label for trait in traits if trait and trait.group == climb.reward.key]
