"""A check is one function. Rolling it, giving it real dice and finding its odds all run that function."""

import random
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from fractions import Fraction
from functools import lru_cache

from manager.basics.english import capital
from manager.basics.immutable import immutable
from manager.dice.rolling import Dice, Die, Reading, Throw
from manager.fields.field import Field, Values, parse_all

Result = int | str
Rulings = Mapping[str, str]
"""A campaign's rulings by key. A check only hands them on to its own function."""
_Spread = tuple[tuple[int, Fraction], ...]


@immutable
class Outcome:
    """What a check's function gives: a number or a word, and why."""

    result: Result
    why: tuple[str, ...] = ()
    """Sentences that lead from the inputs and the dice to the result."""


@immutable
class Roll:
    """An outcome, with the dice that led to it."""

    result: Result
    dice: tuple[Die, ...]
    why: tuple[str, ...]


@immutable
class Check:
    """One dice rule of a game: what it asks for, and the function that resolves it."""

    key: str
    title: str
    text: str | Callable[[Rulings], str]
    """Its rule in a sentence. It is a function where the sentence quotes the tables of an edition."""
    inputs: tuple[Field, ...]
    resolve: Callable[[Values, Rulings, Dice], Outcome]
    words: tuple[str, ...] = ()
    """The results that are words, in the order to chart them."""
    unit: str = ""
    """What a result that is a number counts."""
    group: str = ""
    secret: bool = False
    labels: Mapping[str, str] = field(default_factory=dict, compare=False)
    """What to show for each result that is a word, where its key does not read well."""
    chances: Callable[[Values], dict[Result, Fraction]] | None = None
    """Gives its odds, where its dice could have too many branches to run down."""

    def reminder(self, rulings: Rulings) -> str:
        """Its rule in a sentence, as this campaign has it."""
        return self.text if isinstance(self.text, str) else self.text(rulings)

    def label(self, result: Result) -> str:
        if isinstance(result, int):
            return str(result).replace("-", "−")
        return self.labels.get(result) or capital(result.replace("-", " "))

    def roll(
        self,
        inputs: Values,
        rulings: Rulings,
        faces: Sequence[int] | None = None,
        rng: random.Random | None = None,
    ) -> Roll:
        """Resolves the check once: with the `faces` of real dice, or else by rolling."""
        throw = Throw(faces, rng)
        outcome = self.resolve(parse_all(self.inputs, inputs, "input"), rulings, throw)
        throw.finish()
        said = [f"{die.label} {die.face}: {die.meaning}." for die in throw.thrown if die.meaning]
        return Roll(outcome.result, tuple(throw.thrown), (*said, *outcome.why))

    def odds(self, inputs: Values, rulings: Rulings) -> dict[Result, Fraction]:
        """The exact chance of each result, found by running the check down every branch of its dice."""
        values = parse_all(self.inputs, inputs, "input")
        if self.chances:
            return self.chances(values)
        odds: dict[Result, Fraction] = defaultdict(Fraction)
        paths: list[tuple[tuple[int, ...], Fraction]] = [((), Fraction(1))]
        while paths:
            path, chance = paths.pop()
            try:
                odds[self.resolve(values, rulings, _Path(path)).result] += chance
            except _Fork as fork:
                paths += [((*path, worth), chance * share) for worth, share in fork.spread]
        return dict(sorted(odds.items(), key=lambda pair: self._place(pair[0])))

    def _place(self, result: Result) -> tuple[bool, int]:
        """Where a result is charted: words first, in their declared order, and then numbers."""
        if isinstance(result, int):
            return True, result
        return False, self.words.index(result) if result in self.words else len(self.words)


class _Fork(Exception):
    """Stops a check at a pool whose worth is not yet chosen, with the chance of each worth."""

    def __init__(self, spread: _Spread) -> None:
        self.spread = spread


class _Path(Dice):
    """Answers with the worths chosen so far, then forks on the first pool beyond them."""

    def __init__(self, worths: Sequence[int]) -> None:
        self._worths = iter(worths)

    def _pool(self, count: int, sides: int, label: str, read: Reading, *, best: bool) -> int:
        if not count:
            return 0
        worth = next(self._worths, None)
        if worth is None:
            raise _Fork(_spread(count, tuple(read(face)[0] for face in range(1, sides + 1)), best))
        return worth


@lru_cache(maxsize=256)
def _spread(count: int, worths: tuple[int, ...], best: bool) -> _Spread:
    """The chance of each total, or each best worth, of so many dice whose faces have these worths."""
    import icepool

    die = icepool.Die(worths)
    pool = die.highest(count) if best else count @ die
    return tuple((worth, Fraction(ways, pool.denominator())) for worth, ways in pool.items() if ways)
