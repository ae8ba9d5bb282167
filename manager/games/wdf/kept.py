"""What a character has by rules that have since changed, for a spreadsheet or a new season to carry.

Neither of those carries the rules of the past, so a veteran's other columns would be judged by today's.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from manager.basics.errors import Refusal
from manager.basics.names import quoted
from manager.basics.numbers import read_whole
from manager.fields.compound import Rows, quote, unquote
from manager.fields.field import Option, Values
from manager.fields.simple import Choice, Text, Whole

_NUMBERS = ("level", "picks", "choices")
_SKILLS = ("started", "lacked", "picked")
_WHAT = tuple(Option(word, word) for word in (*_NUMBERS, *_SKILLS))


@dataclass(frozen=True)
class Kept:
    """How a character differs from what today's rules would make of their XP, class and skills."""

    level: int = 0
    """A level that their XP no longer reaches, or 0."""
    picks: int = 0
    choices: int = 0
    """These two are how many more they earned than their level now brings. Fewer is below 0."""
    started: tuple[str, ...] = ()
    """Skills that they started with, and their class no longer does."""
    lacked: tuple[str, ...] = ()
    """Skills that their class now starts with, and they did not."""
    picked: tuple[str, ...] = ()
    """Picks that their class would no longer allow."""

    @classmethod
    def from_rows(cls, rows: Iterable[Values]) -> Self:
        rows = list(rows)
        level, picks, choices = (sum(row["number"] for row in rows if row["what"] == w) for w in _NUMBERS)
        started, lacked, picked = (tuple(row["skill"] for row in rows if row["what"] == w) for w in _SKILLS)
        return cls(level, picks, choices, started, lacked, picked)

    def rows(self) -> list[Values]:
        numbers = {what: getattr(self, what) for what in _NUMBERS}
        return [
            *({"what": what, "number": number, "skill": ""} for what, number in numbers.items() if number),
            *({"what": what, "number": 0, "skill": key} for what in _SKILLS for key in getattr(self, what)),
        ]

    def starts(self, of_the_class: Iterable[str]) -> tuple[str, ...]:
        """The skills that they started with."""
        return tuple(key for key in dict.fromkeys((*of_the_class, *self.started)) if key not in self.lacked)


def _read(text: str) -> Values:
    whole = unquote(text)
    what, _, rest = (whole[0] if whole else text).partition(" ")
    if what.lower() in _NUMBERS:
        return {"what": what.lower(), "number": read_whole(rest)}
    if what.lower() in _SKILLS and rest:
        return {"what": what.lower(), "skill": rest}
    raise Refusal(f"{quoted(text)} should be like “level 5” or “started combat”.")


KEPT = Rows(
    "kept",
    "Kept from earlier rules",
    columns=(
        Choice("what", "What", options=_WHAT, required=True, in_forms=False),
        Whole("number", "Number", default=0, minimum=-999, maximum=999, in_forms=False),
        Text("skill", "Skill", in_forms=False),
    ),
    read_row=_read,
    write_row=lambda row: quote(f"{row['what']} {row['skill'] or row['number']}", ";"),
    in_forms=False,
)
