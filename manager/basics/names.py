"""Cleaning the text that users type, and finding what they mean by a name."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from manager.basics import limits
from manager.basics.english import cut_short, listed
from manager.basics.errors import Refusal

T = TypeVar("T")
# Controls, lone surrogates and non-characters: SQLite, PDF or XML would each choke on some of them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\ud800-\udfff\ufeff\ufffe\uffff]")
_JOINTS = re.compile(r"[\s_\-‐-―]+")
_APOSTROPHES = str.maketrans("’‘ʼ", "'''")
# The letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_SUCCESSORS = ("II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_LONGEST_STEM = limits.NAME - 10
"""How much of a name a successor keeps, which leaves room for a numeral such as " VIII"."""
_MOST_LISTED = 20
"""A refusal lists the names to choose from only if there are no more than this."""
_LONGEST_QUOTE = 60
# How alike two names must be, from 0 to 1, for one to be offered for the other.
# Among few names the bar is higher, because listing them all helps more than a poor guess.
_FEW_NAMES = 5
_LIKENESS_AMONG_FEW = 0.75
_LIKENESS_AMONG_MANY = 0.6
_MOST_COMPARED = 25
"""Comparing two names closely is slow, so among more than this, only the likeliest are compared."""


def clean(text: str, *, multiline: bool = False) -> str:
    """Text as it is stored: composed, trimmed, and with ordinary spaces and line ends."""
    text = unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text))
    if multiline:
        return "\n".join(text.replace("\xa0", " ").replace("\t", "    ").splitlines()).strip()
    return " ".join(text.split())


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What names are compared by. Two names are the same name when their keys are equal."""
    return unicodedata.normalize("NFKC", clean(name)).casefold().translate(_APOSTROPHES)


def search_key(text: str) -> str:
    """Looser than `name_key`, for searching: "lucja" finds Łucja, and "zoe" finds Zoë."""
    letters = unicodedata.normalize("NFKD", name_key(text))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).translate(
        _PLAIN_LETTERS
    )


def sort_key(name: str) -> tuple[str | int, ...]:
    """Sorts as a person would: Unit 2 before Unit 10, and Łucja among the Ls."""
    parts = re.split(r"(\d{1,18})", search_key(name))
    # Splitting leaves text at the even places, and numbers at the odd ones.
    return tuple(int(part) if place % 2 else part for place, part in enumerate(parts))


@lru_cache(maxsize=10_000)
def slug(text: str) -> str:
    """Looser than `name_key`: "Devil’s Door" and "devils-door" match."""
    return _JOINTS.sub("-", name_key(text).replace("'", "").replace("’", "")).strip("-")


def find(text: str, named: Iterable[tuple[str, T]], what: str) -> T:
    """The thing that the user means, or a refusal that suggests the nearest name."""
    pairs = list(named)
    for name, thing in pairs:
        if name == text:
            return thing
    for key in (name_key, slug):
        wanted = key(text)
        matches = [(name, thing) for name, thing in pairs if key(name) == wanted]
        if matches and all(thing == matches[0][1] for _, thing in matches):
            return matches[0][1]
        if matches:
            raise Refusal(f"{quoted(text)} could be {listed([name for name, _ in matches], 'or')}.")
    raise Refusal(f"There is no {what} called {quoted(text)}.{suggestion(text, pairs)}")


def suggestion(text: str, named: Iterable[tuple[str, object]]) -> str:
    """A sentence to follow a refusal: the nearest name, or else all of them if they are few."""
    pairs = list(named)
    if nearest := did_you_mean(text, pairs):
        return nearest
    names = _first_names(pairs).values()
    return f" Choose from {listed(names, 'or')}." if 0 < len(names) <= _MOST_LISTED else ""


def did_you_mean(text: str, named: Sequence[tuple[str, object]]) -> str:
    """A sentence that offers the nearest name, or nothing if none is near."""
    from difflib import get_close_matches

    first = _first_names(named)
    offers = {slug(name): first[id(thing)] for name, thing in named}
    # No name is longer than the limit, and comparing a pasted page would be slow.
    wanted = slug(text[: limits.NAME])
    likeness = _LIKENESS_AMONG_FEW if len(first) <= _FEW_NAMES else _LIKENESS_AMONG_MANY
    pairs = _letter_pairs(wanted)
    likeliest = sorted(offers, key=lambda key: len(pairs ^ _letter_pairs(key)))[:_MOST_COMPARED]
    near = get_close_matches(wanted, likeliest, n=1, cutoff=likeness)
    near = near or [key for key in offers if _is_part(wanted, key, offers[key])]
    return f" Did you mean {quoted(offers[near[0]])}?" if near else ""


def _is_part(wanted: str, key: str, name: str) -> bool:
    """Whether it is a fair part of a name, or a whole word of another spelling, which may be a random id."""
    is_a_word = wanted in re.split(r"\W", key) and not wanted.isdigit()
    return bool(wanted) and (is_a_word or (len(wanted) > 2 and wanted in slug(name)))


@lru_cache(maxsize=10_000)
def _letter_pairs(name: str) -> frozenset[tuple[str, str]]:
    return frozenset(zip(f" {name}", f"{name} ", strict=True))


def _first_names(named: Iterable[tuple[str, object]]) -> dict[int, str]:
    """Each thing's first name, by the thing's identity. Its other names are never offered."""
    first: dict[int, str] = {}
    for name, thing in named:
        first.setdefault(id(thing), name)
    return first


def successor(name: str, taken: Iterable[str]) -> str:
    """The first of "Name II", "Name III"… that is free."""
    used = {name_key(other) for other in taken}
    stem, _, last = name.rpartition(" ")
    stem = (stem if stem and last in _SUCCESSORS else name)[:_LONGEST_STEM]
    suffixes = (*_SUCCESSORS, *map(str, range(11, len(used) + 12)))
    return next(heir for suffix in suffixes if name_key(heir := f"{stem} {suffix}") not in used)


def quoted(text: str) -> str:
    """A user's text in quotation marks, cut short enough for a message."""
    return f"“{cut_short(clean(text[: limits.NAME]), _LONGEST_QUOTE)}”"


def initials(name: str) -> str:
    """The first letters of the first and last words. A leading "The" tells nobody apart, so is left out."""
    words = name.split()
    if len(words) > 1 and words[0].casefold() == "the":
        del words[0]
    letters = [next((char for char in word if char.isalnum()), "") for word in words]
    letters = [letter for letter in letters if letter] or ["?"]
    return (letters[0] + (letters[-1] if len(letters) > 1 else "")).upper()[:2]


def utf16_length(text: str) -> int:
    """A text's length as Qt and the strictest chat clients count it, for which most emoji are two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
