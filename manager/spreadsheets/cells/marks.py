"""Ticks, crosses, daggers, and the short words that people write in their place."""

from enum import Enum, auto
from functools import lru_cache

from manager.basics.names import name_key
from manager.spreadsheets.cells.worksheets import Cell


class Mark(Enum):
    """What a cell says by itself. What that means depends on its column."""

    YES = auto()
    TICK = auto()
    NO = auto()
    EX = auto()
    """The letter x, which some use as a tick and others as a cross."""
    CROSS = auto()
    LIVED = auto()
    DIED = auto()
    ABSENT = auto()


DAGGERS = "†‡✝✞✟☠💀⚰🪦"
_WORDS = {
    Mark.YES: "yes y true 1",
    Mark.TICK: "✓ ✔ ✅ ☑ √ 👍",
    Mark.NO: "no n false 0 ☐",
    Mark.EX: "x",
    Mark.CROSS: "✗ ✘ ✕ ✖ × ❌ ❎ ☒",
    Mark.LIVED: "survived survives survivor alive living lived lives active played ok",
    Mark.DIED: f"died dies dead death killed kia rip deceased fell fallen slain {' '.join(DAGGERS)}",
    Mark.ABSENT: "- -- – — absent away missed dnp n/a",
}
_MARKS = {word: mark for mark, words in _WORDS.items() for word in words.split()}
_IGNORED = str.maketrans("", "", ".!\ufe0e\ufe0f")
"""The points of R.I.P., and what tells a phone to draw a sign in colour."""


@lru_cache(maxsize=4096)
def mark_in(cell: Cell) -> Mark | None:
    return _MARKS.get(name_key(str(cell)[:40]).removesuffix(".0").translate(_IGNORED))
