"""Finding names, and words within what is written, whatever their case and accents."""

import re
from collections.abc import Sequence
from functools import lru_cache

from manager.basics.english import capital, dotted
from manager.basics.names import search_key, sort_key
from manager.fields.prose import PICTURE
from manager.notebook.links import LINK, LinkIndex, Passage, TargetKind

_MOST_NAMES = 50
_KINDS = {TargetKind.GAME: "write-up", TargetKind.CHARACTER: "GM’s note"}
_WORDS_BEFORE = 3
_LINE_MARKS = r"^ *(?:[#>]+|[-+*]) +|^[-|: ]+$"
_ADDRESS_MARKS = r"!\[(?=[^\[\]]*\]\()|\]\([^()\s]*\)"
_MARKS = re.compile(rf"{_LINE_MARKS}|{_ADDRESS_MARKS}|\[\[|\]\]|[*`|]|~~", re.MULTILINE)

folded = lru_cache(maxsize=8192)(search_key)
"""A search asks for the same texts again at every key."""


def closeness(words: Sequence[str], name: str) -> int | None:
    """How well a name matches these folded words, from 0 for exactly. None if any of them is missing."""
    key, phrase = folded(name), " ".join(words)
    if not all(word in key for word in words):
        return None
    nearest_first = key == phrase, key.startswith(phrase), f" {phrase}" in key, True
    return nearest_first.index(True)


def names_like(typed: str, links: LinkIndex) -> list[str]:
    """The names that could finish a link, the likeliest first."""
    words = search_key(typed).split()
    names = {target.name for target in links.targets.values() if LINK.fullmatch(f"[[{target.name}]]")}
    found = {name: rank for name in names if (rank := closeness(words, name)) is not None}
    return sorted(found, key=lambda name: (found[name], sort_key(name)))[:_MOST_NAMES]


def bare_words(passage: Passage, links: LinkIndex) -> str:
    """A passage on one line, with present names and without most marks. It is far quicker than a parse."""
    text = links.with_present_names(passage.text, passage.item, passage.key, secret=True)
    return " ".join(_MARKS.sub("", PICTURE.sub("", text)).split())


def passage_kind(passage: Passage) -> str:
    """What a text is to the thing that it belongs to, as in "Write-up" or "Note · GM only"."""
    kind = _KINDS.get(passage.owner.kind, passage.owner.kind.value)
    return dotted(capital(kind), "GM only" if passage.secret else "")


def holds(words: Sequence[str], *texts: str) -> bool:
    """Whether each of these folded words is somewhere in the texts."""
    return all(any(word in folded(text) for text in texts) for word in words)


def excerpt(text: str, wanted: str = "", words: int = 24) -> str:
    """So many words from near where `wanted` first stands in some bare words, or else from their start."""
    key = folded(text) if wanted else ""
    place = key.count(" ", 0, max(key.find(search_key(wanted)), 0))
    start = max(place - _WORDS_BEFORE, 0)
    end = start + words
    split = text.split(" ", end)
    return f"{'…' if start else ''}{' '.join(split[start:end])}{'…' if len(split) > end else ''}"
