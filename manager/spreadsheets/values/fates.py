"""Life and death, from marks: a game's outcome, and a character's status."""

import re
from collections.abc import Collection, Iterable

from manager.basics.names import quoted
from manager.spreadsheets.cells.marks import DAGGERS, Mark, mark_in
from manager.spreadsheets.cells.worksheets import Cell

SURVIVED, DIED, ABSENT = "survived", "died", "did not play"

_POSITIVE = {Mark.YES, Mark.TICK, Mark.LIVED}
_MARKED_NAME = re.compile(
    rf"(?P<before>[{DAGGERS}]\ufe0f? ?)?(?P<name>.+?)"
    rf"(?P<after> ?\(?[{DAGGERS}]\ufe0f?\)?"
    r"| [(\[](?i:dead|died|deceased|kia|r\.?i\.?p\.?)[)\]]| (?:- )?(?:RIP|KIA))?"
)


class Outcomes:
    """Reads the outcomes of one table. What a cross means depends on the marks beside it."""

    def __init__(self, cells: Iterable[Cell], *, in_a_grid: bool = False, play_on: bool = False) -> None:
        """`cells` are all the table's outcomes.

        A grid also has cells for those who did not play. There a "no" means absent and not dead, if deaths
        have a mark of their own, or if `play_on` says that somebody plays again after one.
        """
        marks = {mark_in(cell) for cell in set(cells)}
        no = ABSENT if in_a_grid and (play_on or Mark.DIED in marks) else DIED
        cross_is_a_no = not in_a_grid or not marks.isdisjoint(_POSITIVE)
        self._meanings: dict[Mark | None, str] = {
            **dict.fromkeys(_POSITIVE, SURVIVED),
            Mark.DIED: DIED,
            Mark.ABSENT: ABSENT,
            Mark.NO: no,
            Mark.CROSS: no if cross_is_a_no else SURVIVED,
            Mark.EX: no if Mark.TICK in marks and Mark.DIED not in marks else SURVIVED,
        }
        self._in_doubt = {Mark.EX, Mark.CROSS, Mark.NO if in_a_grid else Mark.ABSENT}
        self._guessed: dict[Mark | None, str] = {}

    def read(self, cell: Cell) -> str | None:
        """What the mark in a cell means, or None if the cell is no mark."""
        mark = mark_in(cell)
        if mark in self._in_doubt:
            self._guessed.setdefault(mark, f"{quoted(str(cell))} is read as “{self._meanings[mark]}”.")
        return self._meanings.get(mark)

    @property
    def warnings(self) -> list[str]:
        advice = "If it means something else, write survived or died, or delete it."
        return [f"{guess} {advice}" for guess in self._guessed.values()]


def plays_on(cells: Iterable[Cell]) -> bool:
    """Whether one character's outcomes, in order, go on after one that might have been a death."""
    marks = [mark for cell in cells if (mark := mark_in(cell)) and mark is not Mark.ABSENT]
    return any(mark in (Mark.NO, Mark.CROSS, Mark.EX) for mark in marks[:-1])


def says_yes(cell: Cell, beside: Collection[Mark | None]) -> bool | None:
    """The answer under a heading such as "Dead?", or None for a cell that is no mark."""
    mark = mark_in(cell)
    if mark in (Mark.EX, Mark.CROSS):
        return Mark.TICK not in beside
    return None if mark is None else mark in (Mark.YES, Mark.TICK, Mark.DIED)


def without_death_mark(name: str) -> str | None:
    """The name in "Bram †" or "Bram (dead)", or None if it has no such mark."""
    found = _MARKED_NAME.fullmatch(name[:400])
    return found["name"].strip() if found and (found["before"] or found["after"]) else None
