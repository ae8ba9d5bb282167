"""From a formula's text to its words, each with its place."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from manager.basics.errors import Refusal
from manager.basics.names import quoted


class Mistake(Refusal):
    """Something wrong in a formula. It lies from the character at `start` up to the one at `end`."""

    def __init__(self, message: str, start: int = 0, end: int = 0, *, field: str | None = None) -> None:
        super().__init__(message, field=field)
        self.start = start
        self.end = end


class Sort(Enum):
    """What sort of word it is."""

    NUMBER = auto()
    DICE = auto()
    NAME = auto()
    SIGN = auto()
    END = auto()


class Word(NamedTuple):
    """One word of a formula, in its standard spelling, and where it stands in the text."""

    sort: Sort
    text: str
    start: int
    end: int


LOGIC = ("and", "or", "not")
_SPELLINGS = {"×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "–": "-"}
_WORD = re.compile(
    r"""(?P<DICE>[0-9]*d[0-9]+(?![a-z0-9_.]))
    |(?P<NUMBER>[0-9]+(?:\.[0-9]+)?(?![a-z0-9_.]))
    |(?P<NAME>[a-z0-9_]+(?:\.[a-z0-9_]*)*)
    |(?P<SIGN>\*\*|[<>=!]=|[-+*/()<>,×÷≤≥≠−–])""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_ADVICE = {
    "=": "To compare, write ==.",
    "^": "There are no powers.",
    "**": "There are no powers.",
    "%": "For a remainder, write x - 3 * floor(x / 3).",
    "&": "Write “and”.",
    "|": "Write “or”.",
    "!": "Write “not”.",
    "[": "Use round brackets.",
    "]": "Use round brackets.",
    '"': "There is no text in a formula.",
    "'": "There is no text in a formula.",
}


def words_in(text: str) -> Iterator[Word]:
    """The words of a formula, and then one that marks its end."""
    place = 0
    while place < len(text):
        if text[place].isspace():
            place += 1
            continue
        match = _WORD.match(text, place)
        if match is None or match[0] in _ADVICE:
            stray = match[0] if match else text[place]
            problem = f"{quoted(stray)} cannot stand in a formula. {_ADVICE.get(stray, '')}"
            raise Mistake(problem.strip(), place, place + len(stray))
        spelling = _SPELLINGS.get(match[0], match[0].lower())
        sort = Sort.SIGN if spelling in LOGIC else Sort[str(match.lastgroup)]
        yield Word(sort, spelling, *match.span())
        place = match.end()
    yield Word(Sort.END, "", len(text), len(text))
