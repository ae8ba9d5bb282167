"""How two rulebooks differ, in a few lines: one for each part, or with many, one for each kind of part."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from manager.basics.english import capital, listed, some
from manager.basics.errors import Refusal
from manager.dice.formulas.parsing import parse
from manager.fields.field import Values
from manager.rulebooks.documents import section_of
from manager.rulebooks.parts import SECTIONS
from manager.rulebooks.rulebook import Rulebook
from manager.rulebooks.stored import ARMOURY_ID, ORDER
from manager.rulebooks.wording import in_labels, name_in_words

_MOST_PARTS = 5
"""Past so many differences, they are told by the kind of part."""
_LONGEST_VALUE = 60
_LONGEST_CHANGE = 100
"""In characters. Anything longer is only called new."""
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
_VERBS = {
    "add": "adds",
    "changes": "changes",
    "costs": "costs",
    "price": "costs",
    "start": "starts at",
    "formula": "is",
    "needs": "needs",
    "must": "asks that",
    "dice": "rolls",
    "earned": "is earned by",
}
"""What a part does with the value of a key, where it does more than have it."""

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


def tell_edit(part: str, name: str, keys: Values, rulebook: Rulebook | None) -> str:
    """A change of rule to one part, like "the award Income now adds Gold: 20 + 10 × won in the game".

    A new description is told only if nothing else has changed.
    """
    changed = [key for key in keys if key != ARMOURY_ID]
    rules = [key for key in changed if key != "text"]
    told = [_now(key, keys[key], rulebook) for key in rules or changed]
    return f"{title_of(part, name)} now {listed(told)}" if told else f"{title_of(part, name)} was changed"


def title_of(part: str, name: str) -> str:
    """Like "the award Income"."""
    kind = SECTIONS.get(section_of(part))
    return f"the {kind.NOUN} {name}" if kind else f"“{name}”"


def _now(key: str, value: object, rulebook: Rulebook | None) -> str:
    """What a part does or has now under one key, like "costs 5" or "has a new description"."""
    word = _WORDS.get(key, key)
    if value is None:
        return f"has no {word}"
    said = _in_words(value, rulebook)
    if key in _PROSE or not 0 < len(said) <= _LONGEST_CHANGE:
        is_uncounted = word.endswith("s") or word in ("dice", "wording")
        return f"has new {word}" if is_uncounted else f"has a new {word}"
    verb = "starts with" if key == "start" and isinstance(value, dict) else _VERBS.get(key, f"has {word}")
    return f"{verb} {said}"


def _in_words(value: object, rulebook: Rulebook | None = None) -> str:
    """A number, a formula or amounts, with labels if there is a rulebook. Anything else is nothing."""
    if isinstance(value, dict):
        amounts = {key: _in_words(each, rulebook) for key, each in value.items()}
        named = (
            f"{name_in_words(key, rulebook) if rulebook else key}: {each}" for key, each in amounts.items()
        )
        return ", ".join(named) if all(amounts.values()) else ""
    if type(value) not in (int, str):
        return ""
    if rulebook:
        with suppress(Refusal):
            return in_labels(parse(str(value)), rulebook)
    return str(value)


def _in_one(part: str, was: Values | None, now: Values | None) -> tuple[str, str]:
    kind, name = SECTIONS.get(section_of(part)), (now or was or {})["name"]
    title = f"The {kind.NOUN} {name}" if kind else name
    if was is None or now is None:
        return title, "added to the rulebook" if now else "removed from the rulebook"
    keys = (key for key in {**was, **now} if key != ARMOURY_ID and was.get(key) != now.get(key))
    return title, "; ".join(_in_key(key, was.get(key), now.get(key)) for key in keys) or "changed"


def _in_key(key: str, was: object, now: object) -> str:
    """How one key has changed, like "price from 3 to 5"."""
    word = _WORDS.get(key, key)
    if key == "name":
        return f"renamed from {was}"
    are_short = _is_short(was) and _is_short(now)
    if are_short and key not in _PROSE:
        return f"{word} from {'none' if was is None else was} to {'none' if now is None else now}"
    amounts = [_in_words(each) if each else "none" for each in (was, now) if isinstance(each, dict | None)]
    if len(amounts) == 2 and all(0 < len(each) <= _LONGEST_CHANGE for each in amounts):
        return f"{word} from {amounts[0]} to {amounts[1]}"
    return f"no {word}" if now is None else f"new {word}"


def _is_short(value: object) -> bool:
    return value is None or (type(value) in (int, str) and len(str(value)) <= _LONGEST_VALUE)


def _in_bulk(parts: list[str], earlier: Items, later: Items) -> str:
    names = {
        "adds": [later[part]["name"] for part in parts if part not in earlier],
        "changes": [later[part]["name"] for part in parts if part in earlier and part in later],
        "removes": [earlier[part]["name"] for part in parts if part not in later],
    }
    return "; ".join(f"{verb} {some(each)}" for verb, each in names.items() if each)
