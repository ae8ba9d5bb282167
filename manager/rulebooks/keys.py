"""The keys that each kind of part takes, and how each is read. A reader refuses what has the wrong shape."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from manager.basics import limits
from manager.basics.english import listed
from manager.basics.errors import Refusal
from manager.basics.names import clean, quoted, suggestion
from manager.dice.formulas.parsing import Formula, parse
from manager.dice.formulas.words import Mistake
from manager.rulebooks.parts import OPEN_END, Amounts, Entries, Of, Show

Reader = Callable[[Any], Any]

_RANGE = re.compile(r"(-?\d{1,9}) ?(?:(?:-|–|\.\.|to) ?(-?\d{1,9})|(\+))?", re.ASCII)
_LONGEST_LINE = 1_000


def line(raw: object) -> str:
    return _text(raw, limits.NAME, multiline=False)


def sentence(raw: object) -> str:
    return _text(raw, _LONGEST_LINE, multiline=False)


def paragraphs(raw: object) -> str:
    return _text(raw, limits.NOTES, multiline=True)


def _text(raw: object, limit: int, *, multiline: bool) -> str:
    if not isinstance(raw, str):
        raise Refusal("This is text, so it goes in quotation marks.")
    if len(raw) > limit:
        raise Refusal(f"{len(raw):,} characters is past the limit of {limit:,}.")
    return clean(raw, multiline=multiline)


def flag(raw: object) -> bool:
    if not isinstance(raw, bool):
        raise Refusal("Write true or false, without quotation marks.")
    return raw


def formula(raw: object) -> Formula:
    if isinstance(raw, bool) or not isinstance(raw, int | float | str):
        raise Refusal("Write a number, or a formula in quotation marks.")
    if not isinstance(raw, str) and not -limits.RESULT <= raw <= limits.RESULT:
        raise Refusal(f"A number is limited to ±{limits.RESULT:,}.")
    text = clean(str(raw))
    try:
        return parse(text)
    except Mistake as mistake:
        raise Refusal(in_formula(text, mistake)) from None


def in_formula(text: str, mistake: Mistake) -> str:
    return f"In {quoted(text)}, at character {mistake.start + 1}: {mistake}"


def amounts(raw: object) -> Amounts:
    """Reads keys with their amounts. An unquoted `crew.scrap = 1` arrives as a table within a table."""
    if not isinstance(raw, Mapping):
        raise Refusal("Write keys with their amounts, like { xp = 1 }.")
    flat: dict[str, object] = {}
    for key, amount in raw.items():
        if isinstance(amount, Mapping) and amount:
            flat |= {f"{key}.{inner}": each for inner, each in amount.items()}
        else:
            flat[key] = amount
    return {key: formula(amount) for key, amount in flat.items()}


def words(raw: object) -> tuple[str, ...]:
    if not isinstance(raw, list) or len(raw) > limits.LIST:
        raise Refusal(f'Write a list of up to {limits.LIST} words, like ["a", "b"].')
    return tuple(map(line, raw))


def entries(raw: object) -> Entries:
    if not isinstance(raw, list) or not raw:
        raise Refusal("Write a list of numbers, like [2, 5, 9], or a list of such lists.")
    rows = [each for each in raw if isinstance(each, list)]
    if rows and (len(rows) < len(raw) or not all(rows)):
        raise Refusal("A list holds either numbers, or lists of numbers that are not empty.")
    if any(len(each) > limits.LIST for each in (raw, *rows)):
        raise Refusal(f"A list is limited to {limits.LIST} entries.")
    return tuple(tuple(map(formula, row)) for row in rows) if rows else tuple(map(formula, raw))


def totals(raw: object) -> tuple[int, int]:
    """Reads 12, "2-3" and "11+"."""
    match = _RANGE.fullmatch(clean(str(raw)).replace("−", "-")) if type(raw) in (int, str) else None
    if match is None:
        raise Refusal('Write a total such as 12, or a range such as "2-3" or "11+".')
    first, last, plus = match.groups()
    low = int(first)
    high = OPEN_END if plus else int(last or first)
    if high < low:
        raise Refusal(f'Write the lower total first: "{high}-{low}".')
    return low, high


def one_of(*choices: str) -> Reader:
    def read(raw: object) -> str:
        word = line(raw).lower()
        if word not in choices:
            advice = suggestion(word, zip(choices, choices, strict=True))
            raise Refusal(f"{quoted(word)} is not {listed(choices, 'or')}.{advice if '?' in advice else ''}")
        return choices[choices.index(word)]

    return read


_EVERY_PART = {"label": line, "text": paragraphs}
_OWNED = {**_EVERY_PART, "of": one_of(*Of)}
_SHOWN = {**_OWNED, "show": one_of(*Show), "scale": words, "unit": line}

KEYS: dict[str, dict[str, Reader]] = {
    "lists": {**_EVERY_PART, "entries": entries},
    "kinds": {**_EVERY_PART, "price": formula, "start": amounts},
    "values": {**_SHOWN, "start": formula, "min": formula, "max": formula},
    "tallies": {**_SHOWN, "max": formula},
    "items": {**_EVERY_PART, "price": formula, "money": flag, "changes": amounts},
    "awards": {**_OWNED, "add": amounts},
    "picks": {**_OWNED, "earned": formula},
    "traits": {
        **_OWNED,
        "group": line,
        "limit": formula,
        "needs": formula,
        "costs": amounts,
        "changes": amounts,
        "add": amounts,
        "show": one_of(Show.TILE, Show.HIDDEN),
    },
    "tables": {**_OWNED, "dice": formula, "earned": formula},
    "figures": {**_SHOWN, "formula": formula},
    "limits": {**_OWNED, "must": formula, "says": sentence},
}
"""By section. A table also takes `rows`, each with the keys of `ROW_KEYS`."""
NEEDED = {
    "lists": ("entries",),
    "awards": ("add",),
    "tables": ("dice", "rows"),
    "figures": ("formula",),
    "limits": ("must",),
}
ROW_KEYS: dict[str, Reader] = {
    "on": totals,
    **_EVERY_PART,
    "add": amounts,
    "set": amounts,
    "kind": line,
    "status": one_of("dead", "retired"),
    "miss": formula,
    "roll": line,
}
ABOUT_KEYS: dict[str, Reader] = {
    "name": line,
    "base": line,
    "text": paragraphs,
    "credit": sentence,
    "licence": sentence,
    "noun": line,
    "score": line,
}
"""The keys at the top of a file, beside `format`."""
