"""Small pieces of English: lists, plurals, ordinals and signs."""

from collections.abc import Iterable

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def listed(words: Iterable[str], last: str = "and") -> str:
    """Like "Ann, Bo and Cy"."""
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def some(words: Iterable[object], most: int = 6) -> str:
    """A list that stays short: "a, b and 40 more". It never ends in "and 1 more"."""
    every = [str(word) for word in words]
    return listed(every if len(every) <= most + 1 else [*every[:most], f"{len(every) - most:,} more"])


def plural(count: int, noun: str, many: str | None = None) -> str:
    """Like "1 game" or "1,200 games". `many` is for a noun that does not just add an s."""
    nouns = many or f"{noun}s"
    return f"{count:,} {noun if count == 1 else nouns}"


def one(noun: str) -> str:
    """Like "a weapon" or "an item"."""
    return f"an {noun}" if noun[:1] in tuple("aeiou") else f"a {noun}"


def ordinal(number: int) -> str:
    if 1 <= number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    suffix = "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def counted(name: str, count: int) -> str:
    """Like "Hardened ×2", or the bare name for one."""
    return name if count == 1 else f"{name} ×{count}"


def ending_in(name: str, noun: str) -> str:
    """Like "Injury roll", from either "Injury" or "Injury roll"."""
    return name if f" {name}".lower().endswith((f" {noun}", f" {noun}s")) else f"{name} {noun}"


def signed(number: int) -> str:
    return f"−{-number:,}" if number < 0 else f"+{number:,}"


def gained_or_lost(amount: int, name: str, name_for_one: str = "") -> str:
    """Like "gained 5 XP" or "lost 1 Skill pick"."""
    what = name_for_one if name_for_one and abs(amount) == 1 else name
    return f"{'lost' if amount < 0 else 'gained'} {abs(amount):,} {what}"


def capital(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def cut_short(text: str, longest: int) -> str:
    """The text, or as much of it as fits in this many characters with "…" at the end."""
    return text if len(text) <= longest else text[: longest - 1] + "…"


def dotted(*parts: str) -> str:
    """The parts that are not empty, with a dot between them."""
    return " · ".join(part for part in parts if part)


def when(after: int) -> str:
    """A time between games, by how many had been played."""
    return f"after game {after}" if after else "before the first game"


def sentences(clauses: Iterable[str]) -> str:
    """Each with a capital and a full stop, unless it ends in a name that has one."""
    return " ".join(capital(each) + ("" if each.endswith((".", "!", "?")) else ".") for each in clauses)
