"""What a character has by rules that have since changed, for a spreadsheet or a new season to carry.

Neither of those carries the rules of the past, so a veteran's other columns would be judged by today's.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Self

from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import quoted
from manager.basics.numbers import read_whole
from manager.fields.compound import Rows, quote, unquote
from manager.fields.field import Option, Values
from manager.fields.simple import Choice, Text, Whole
from manager.games.wdf.levels import level_at, levels_on_joining, points_in
from manager.games.wdf.picking import PickRules

_NUMBERS = ("level", "picks", "choices")
_SKILLS = ("started", "lacked", "picked")
_WHAT = tuple(Option(word, word) for word in (*_NUMBERS, *_SKILLS))


@immutable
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

        def number(what: str) -> int:
            return sum(row["number"] for row in rows if row["what"] == what)

        def skills(what: str) -> tuple[str, ...]:
            return tuple(row["skill"] for row in rows if row["what"] == what)

        return cls(
            level=number("level"),
            picks=number("picks"),
            choices=number("choices"),
            started=skills("started"),
            lacked=skills("lacked"),
            picked=skills("picked"),
        )

    def rows(self) -> list[Values]:
        numbers = {what: getattr(self, what) for what in _NUMBERS}
        return [
            *({"what": what, "number": number, "skill": ""} for what, number in numbers.items() if number),
            *({"what": what, "number": 0, "skill": key} for what in _SKILLS for key in getattr(self, what)),
        ]

    def starts(self, of_the_class: Iterable[str]) -> tuple[str, ...]:
        """The skills that they started with."""
        return tuple(key for key in dict.fromkeys((*of_the_class, *self.started)) if key not in self.lacked)


def beyond_the_rules(
    today: PickRules, *, xp: int, level: int, picks_earned: int, choices_earned: int, picked: Iterable[str]
) -> Kept:
    """What a character with these figures has that today's rules alone would not give them."""
    kept_level = level if level > level_at(xp, today.rulings).number else 0
    levels = levels_on_joining(xp, kept_level, today.rulings)
    class_starts = today.hero_class.starts
    return Kept(
        kept_level,
        picks_earned - sum(each.picks for each in levels),
        choices_earned - points_in(levels, "choice"),
        started=tuple(key for key in today.starts if key not in class_starts),
        lacked=tuple(key for key in class_starts if key not in today.starts),
        picked=_no_longer_allowed(picked, today),
    )


def _no_longer_allowed(picked: Iterable[str], today: PickRules) -> tuple[str, ...]:
    taken: Counter[str] = Counter()
    barred = []
    for key in picked:
        if today.barred(key, taken):
            barred.append(key)
        taken[key] += 1
    return tuple(dict.fromkeys(barred))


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
