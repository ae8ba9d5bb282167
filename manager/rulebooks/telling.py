"""How two rulebooks differ, in a few lines: one for each part, or with many, one for each kind of part."""

from collections.abc import Iterator, Mapping

from manager.basics.english import capital, listed
from manager.fields.field import Values
from manager.rulebooks.documents import section_of
from manager.rulebooks.parts import SECTIONS
from manager.rulebooks.stored import ARMOURY_ID, ORDER

_MOST_PARTS, _MOST_NAMES, _LONGEST_VALUE = 5, 6, 60
_PROSE = ("text", "credit", "licence", "says")
_WORDS = {
    "title": "name",
    "text": "description",
    "of": "owner",
    "min": "least",
    "max": "most",
    "by": "order",
    "add": "amounts",
    "must": "condition",
    "says": "wording",
    "entries": "numbers",
}
"""What a key is called in a sentence, where that is not the key itself."""

Items = Mapping[str, Values]


def tell_parts(earlier: Items, later: Items) -> Iterator[tuple[str, str]]:
    """A heading and a few words for each difference between two sets of stored parts."""
    differing = [
        part for part in {**later, **earlier} if part != ORDER and earlier.get(part) != later.get(part)
    ]
    for section in dict.fromkeys(map(section_of, differing)):
        among = [part for part in differing if section_of(part) == section]
        if len(differing) > _MOST_PARTS and section in SECTIONS:
            yield capital(section), _in_bulk(among, earlier, later)
        else:
            yield from (_in_one(part, earlier.get(part), later.get(part)) for part in among)


def _in_one(part: str, was: Values | None, now: Values | None) -> tuple[str, str]:
    kind, name = SECTIONS.get(section_of(part)), (now or was or {})["name"]
    title = f"The {kind.NOUN} {name}" if kind else name
    if was is None or now is None:
        return title, "added to the rulebook" if now else "removed from the rulebook"
    keys = (key for key in {**was, **now} if key != ARMOURY_ID and was.get(key) != now.get(key))
    return title, "; ".join(_in_key(key, was.get(key), now.get(key)) for key in keys) or "changed"


def _in_key(key: str, was: object, now: object) -> str:
    word = _WORDS.get(key, key)
    if key == "name":
        return f"renamed from {was}"
    if key not in _PROSE and all(map(_is_short, (was, now))):
        return f"{word} from {'none' if was is None else was} to {'none' if now is None else now}"
    return f"no {word}" if now is None else f"new {word}"


def _is_short(value: object) -> bool:
    return value is None or (type(value) in (int, str) and len(str(value)) <= _LONGEST_VALUE)


def _in_bulk(parts: list[str], earlier: Items, later: Items) -> str:
    names = {
        "adds": [later[part]["name"] for part in parts if part not in earlier],
        "changes": [later[part]["name"] for part in parts if part in earlier and part in later],
        "removes": [earlier[part]["name"] for part in parts if part not in later],
    }
    return "; ".join(f"{verb} {_some(each)}" for verb, each in names.items() if each)


def _some(names: list[str]) -> str:
    if len(names) <= _MOST_NAMES + 1:
        return listed(names)
    return listed([*names[:_MOST_NAMES], f"{len(names) - _MOST_NAMES:,} more"])
