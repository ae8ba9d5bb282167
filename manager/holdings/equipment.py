"""Reading counted things out of the free text of a character's equipment."""

import re

from manager.basics import limits
from manager.basics.english import capital
from manager.basics.immutable import immutable
from manager.basics.names import clean, name_key
from manager.fields.compound import MEASURES

_BULLET = re.compile(r"^\s*[-*•]\s+")
_SEPARATOR = re.compile(r"[;,](?![^()]*\))(?!\d{3}\b)")
"""A comma or a semicolon, but not one inside brackets or in a number such as 1,000."""
_NUMBER = r"\d{1,3}(?:,\d{3})+|\d{1,7}"
_WORDS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNT_FIRST = re.compile(rf"({_NUMBER}|{'|'.join(_WORDS)})\s*(?:[x×]\s*|\s)\s*(.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(rf"(.+?)(?:\s+[x*]|\s*×|\s*\(\s*[x×]?)\s*({_NUMBER})\)?", re.IGNORECASE)
_MEASURE = re.compile(rf"(?:{MEASURES})\b", re.IGNORECASE)
_MOST_WORDS = 5
"""Anything longer is a sentence, and stays as text."""


@immutable
class Reading:
    """A guess, for the user to look over."""

    counts: dict[str, int]
    rest: str
    """What did not look like a list of things."""


def read_equipment(text: str) -> Reading:
    counts: dict[str, int] = {}
    rest = []
    for line in text.splitlines():
        parts = [_tidied(part) for part in _SEPARATOR.split(_BULLET.sub("", line))]
        things = [_counted(part) for part in parts if part]
        if all(_looks_like_a_thing(name, count) for name, count in things):
            for name, count in things:
                spelling = next(
                    (known for known in counts if name_key(known) == name_key(name)), capital(name)
                )
                counts[spelling] = counts.get(spelling, 0) + count
        else:
            rest.append(line)
    return Reading(counts, "\n".join(rest).strip())


def _tidied(part: str) -> str:
    return clean(part).removesuffix(".").removeprefix("and ")


def _counted(part: str) -> tuple[str, int]:
    if (last := _COUNT_LAST.fullmatch(part[: limits.NAME])) and len(part) <= limits.NAME:
        return last[1], int(last[2].replace(",", ""))
    if (first := _COUNT_FIRST.fullmatch(part)) and not _MEASURE.match(first[2]):
        return first[2], _WORDS.get(first[1].lower()) or int(first[1].replace(",", ""))
    return part, 1


def _looks_like_a_thing(name: str, count: int) -> bool:
    short = len(name.split()) <= _MOST_WORDS and len(name) <= limits.NAME
    return short and 0 < count <= limits.POINTS and not re.search(r"[.:!?](\s|$)", name)
