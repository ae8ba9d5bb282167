"""Reading real dice on a table while they are being typed, when not all of them may be there yet."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

from manager.basics.english import plural
from manager.dice.rolling import Die, Throw, faces_of
from manager.rulebooks.parts import Table
from manager.rules.rulebook.statement import Rolled, Statement


class SoFar(NamedTuple):
    """What some faces settle."""

    rolled: list[Rolled]
    """The rows that have come up. One that still waits for dice of its own has no effects yet."""
    table: Table
    """The table that waits for dice, or else the last that was read."""
    dice: list[Die]
    wanted: str
    """The next dice to roll, if any: "1d3 for Laid up"."""


class _ToppedUp(Throw):
    """The given faces, and after them whatever `fill` makes of a die with so many sides."""

    def __init__(self, faces: Sequence[int], fill: Callable[[int], int]) -> None:
        self._all, self._fill = list(faces), fill
        super().__init__(self._all)
        self.wanted = ""

    def _land(self, count: int, sides: int, label: str) -> Sequence[int]:
        missing = len(self.thrown) + count - len(self._all)
        if missing > 0:
            dice = (
                f"{count}d{sides}"
                if missing == count
                else plural(missing, f"more d{sides}", f"more d{sides}")
            )
            self.wanted = self.wanted or f"{dice} for {label}"
            self._all += [self._fill(sides) for _ in range(missing)]
        return super()._land(count, sides, label)


def read_so_far(statement: Statement, table: Table, faces: Sequence[int]) -> SoFar:
    """What a table's dice come to so far. It refuses faces that do not fit.

    Whatever comes out the same with the lowest and with the highest missing dice is settled.
    """
    low, high = _ToppedUp(faces, lambda sides: 1), _ToppedUp(faces, lambda sides: sides)
    lowest, highest = statement.try_roll(table, low), statement.try_roll(table, high)
    low.finish()
    settled: list[Rolled] = []
    for one, other in zip(lowest, highest, strict=False):
        table = one.table
        if one.total != other.total:
            break
        settled.append(one if one.effects == other.effects else one._replace(effects=()))
        if one.effects != other.effects:
            break
    return SoFar(settled, table, low.thrown[: len(faces)], low.wanted)


def rolled_to_the_end(statement: Statement, table: Table, faces: Sequence[int]) -> list[int]:
    """These faces, and Gravebook's own for every die that is still wanted."""
    throw = _ToppedUp(faces, lambda sides: random.randint(1, sides))
    statement.try_roll(table, throw)
    throw.finish()
    return faces_of(throw.thrown)
