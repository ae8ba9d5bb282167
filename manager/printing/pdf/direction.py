"""Which way text runs, and the order in which a line of both directions stands on the page."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

_RIGHT_TO_LEFT_MARK = "\u200f"
_LEFT_TO_RIGHT_MARK = "\u200e"
_RIGHT_TO_LEFT_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT = re.compile(f"[{_RIGHT_TO_LEFT_LETTERS}]")
_NAME_THEN_ENGLISH = re.compile(rf"(?:\S+ ){{1,6}}?[a-z]+\b[^{_RIGHT_TO_LEFT_LETTERS}]*")
"""Gravebook's own short sentences, such as a long name and then "won"."""
_CLOSING = dict(zip("([{（［", ")]}）］", strict=True))
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
"""The direction that each of Unicode's types gives to brackets. A number after Latin is already an L."""

_Char = dict[str, Any]
"""python-bidi's record of one character."""


def runs_from_right(text: str) -> bool:
    """Whether a paragraph is written from right to left.

    Its first letter and most of the rest must be, so that a Hebrew name does not turn an English sentence.
    """
    if text.startswith((_RIGHT_TO_LEFT_MARK, _LEFT_TO_RIGHT_MARK)):
        return text.startswith(_RIGHT_TO_LEFT_MARK)
    first = next(filter(str.isalpha, text), "")
    if not _RIGHT_TO_LEFT.match(first) or _NAME_THEN_ENGLISH.fullmatch(text):
        return False
    return 2 * len(_RIGHT_TO_LEFT.findall(text)) >= sum(map(str.isalpha, text))


def directed(part: str, *, from_right: bool) -> str:
    """A part of a paragraph, with a mark to keep the paragraph's direction if by itself it would turn."""
    if runs_from_right(part) == from_right:
        return part
    return (_RIGHT_TO_LEFT_MARK if from_right else _LEFT_TO_RIGHT_MARK) + part


def from_left_to_right(letters: Sequence[str], *, from_right: bool) -> list[tuple[str, bool]]:
    """The letters as they stand on the page, each with whether it is read from the right.

    These are the steps of Unicode's bidirectional algorithm. python-bidi lacks the one for brackets.
    """
    firsts = "".join(letter[0] for letter in letters)
    if not from_right and not _RIGHT_TO_LEFT.search(firsts):
        return [(letter, False) for letter in letters]
    from bidi import algorithm

    base = "R" if from_right else "L"
    line = algorithm.get_empty_storage() | {"base_level": "LR".index(base), "base_dir": base}
    algorithm.get_embedding_levels(firsts, line)
    for char, letter in zip(line["chars"], letters, strict=True):
        char["letter"] = letter
        # A parting dot ends a name, so that the number after it is not drawn into the name's direction.
        if letter == "·":
            char["type"] = base
        # Unicode would drop these, and Python knows no type for the newest letters.
        elif char["type"] in ("BN", ""):
            char["type"] = "ON"
    algorithm.explicit_embed_and_overrides(line)
    algorithm.resolve_weak_types(line)
    _resolve_brackets(line["chars"], base)
    algorithm.resolve_neutral_types(line, False)
    algorithm.resolve_implicit_levels(line, False)
    algorithm.reorder_resolved_levels(line, False)
    return [(char["letter"], char["level"] % 2 == 1) for char in line["chars"]]


def mirrored(letter: str) -> str:
    """A bracket as it looks when it is read from the right."""
    from bidi.mirror import MIRRORED

    return str(MIRRORED.get(letter, letter))


def _resolve_brackets(chars: list[_Char], base: str) -> None:
    """Gives both of a pair one direction: the line's, unless all in them and just before has the other."""
    for start, end in sorted(_pairs(chars)):
        if inside := _directions(chars[start + 1 : end]):
            before = [base, *_directions(chars[:start])][-1]
            chars[start]["type"] = chars[end]["type"] = base if base in inside else before


def _directions(chars: list[_Char]) -> list[str]:
    return [_STRONG[char["type"]] for char in chars if char["type"] in _STRONG]


def _pairs(chars: list[_Char]) -> Iterator[tuple[int, int]]:
    opened: list[tuple[int, str]] = []
    for index, char in enumerate(chars):
        if char["ch"] in _CLOSING:
            opened.append((index, _CLOSING[char["ch"]]))
        elif opened and char["ch"] == opened[-1][1]:
            yield opened.pop()[0], index
