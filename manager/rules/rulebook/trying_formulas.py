"""What a formula that is being typed would come to, for one character or one crew, in words."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from manager.basics.immutable import immutable
from manager.dice.formulas.explaining import filled_in
from manager.dice.formulas.parsing import Formula
from manager.dice.formulas.working import Named, Scope, work_out
from manager.rulebooks.parts import CREW_PREFIX, Of, Tally, constant
from manager.rulebooks.rulebook import Rulebook
from manager.rules.rulebook.statement import Statement

_GAME, _OPPONENT, _JOINED = "game.", "opponent.", "joined."
_VERDICTS = {"won": "a win", "drawn": "a draw", "lost": "a loss"}


def tried_on(formula: Formula, statement: Statement, name: str, *, is_condition: bool = False) -> str:
    """Like "Ada: 2 + 3 = 5". It is nothing for a plain number, and where it cannot be told."""
    rulebook = statement.rulebook
    # A number on joining is kept only once a sound part reads it.
    is_not_kept = any(each.startswith(_JOINED) and each not in rulebook.names_used for each in formula.names)
    if formula.rolls_dice or is_not_kept or constant(formula) is not None:
        return ""
    if is_condition:
        return f"{name} {'meets' if statement.result_of(formula) else 'does not meet'} this."
    if not any(each.startswith((_GAME, _OPPONENT)) for each in formula.names):
        return f"{name}: {_working(formula, statement.scope())}"
    game = _ExampleGame(statement.scope(), statement.of, rulebook, "won")
    supposed = ", ".join(_suppositions(formula, statement))
    opening = f"{name} ({supposed})" if supposed else name
    if not any(_GAME + verdict in formula.names for verdict in _VERDICTS):
        return f"{opening}: {_working(formula, game)}"
    results = (
        f"{work_out(formula, replace(game, verdict=verdict)).value:,} for {words}"
        for verdict, words in _VERDICTS.items()
    )
    return f"{opening}: {', '.join(results)}"


@immutable
class _ExampleGame(Scope):
    """A game against an equal crew, which everybody survives with 1 of each tally."""

    own: Scope
    of: Of
    rulebook: Rulebook
    verdict: str

    def named(self, name: str) -> Named:
        if name.startswith(_OPPONENT):
            return self.own.named(CREW_PREFIX + name.removeprefix(_OPPONENT))
        if not name.startswith(_GAME):
            return self.own.named(name)
        key = name.removeprefix(_GAME)
        if key in _VERDICTS:
            return 1 if key == self.verdict else 0
        tally = self.rulebook.part(key, Tally)
        is_of_each_member = self.of is Of.CREW and (tally is None or tally.of is Of.CHARACTER)
        return self.own.named("members") if is_of_each_member else 1

    def members(self) -> Iterable[Scope]:
        return [replace(self, own=member, of=Of.CHARACTER) for member in self.own.members()]


def _suppositions(formula: Formula, statement: Statement) -> Iterator[str]:
    """Whatever the formula reads of the example game, but for who won."""
    is_a_crew = statement.of is Of.CREW
    if f"{_GAME}survived" in formula.names:
        yield "all surviving" if is_a_crew else "surviving"
    for tally in statement.rulebook.all(Tally):
        if _GAME + tally.key in formula.names:
            yield f"{tally.label} 1{' each' if is_a_crew and tally.of is Of.CHARACTER else ''}"
    if any(name.startswith(_OPPONENT) for name in formula.names):
        yield "against an equal crew"


def _working(formula: Formula, scope: Scope) -> str:
    working, result = filled_in(formula, scope), f"{work_out(formula, scope).value:,}"
    return result if working == result else f"{working} = {result}"
