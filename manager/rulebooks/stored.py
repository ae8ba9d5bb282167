"""A rulebook in the journal: one item of a catalogue for each part, with a field for each of its keys."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from manager.fields.field import Values
from manager.rulebooks.base import BaseGame
from manager.rulebooks.documents import ABOUT, CREW, STANDINGS, Written, key_of, section_of
from manager.rulebooks.parts import SECTIONS, Item
from manager.rulebooks.reading import read_rulebook, usual_label
from manager.rulebooks.rulebook import Rulebook

ORDER = "order"
"""The id of the item whose `ids` put the parts in order. Parts that it does not name come last."""
ARMOURY_ID = "item"
"""The field in which an item of the rulebook keeps its id in the armoury."""

_NAMES = {
    ABOUT: "About the rulebook",
    CREW: "A new crew",
    STANDINGS: "Standings",
    ORDER: "The order of the parts",
}
_TITLE = "title"
"""The field for the rulebook's own name. Every item's `name` is what a preview calls it."""


def rulebook_in(items: Mapping[str, Values], armoury: Mapping[str, Values], base: BaseGame) -> Rulebook:
    """The rulebook that these items of the catalogue make. The same items give the same object.

    A part that is in the armoury has the name that it has there, where it may have been renamed.
    """
    given = {
        part: {key: value for key, value in keys.items() if value is not None} for part, keys in items.items()
    }
    for part, keys in given.items():
        if section_of(part) == Item.SECTION and (stocked := armoury.get(str(keys.get(ARMOURY_ID)))):
            keys["name"] = stocked["name"]
    return _read(json.dumps(given), base)


@lru_cache(maxsize=64)
def _read(as_json: str, base: BaseGame) -> Rulebook:
    items = json.loads(as_json)
    linked = {part: keys.get(ARMOURY_ID) for part, keys in items.items() if section_of(part) == Item.SECTION}
    ids = {key_of(part): item for part, item in linked.items() if isinstance(item, str)}
    return replace(read_rulebook(as_written(items), base), armoury_ids=ids)


def as_written(items: Mapping[str, Values]) -> Written:
    """The parts that these items hold, in their order."""
    return {part: _keys_of(part, items[part]) for part in in_order(items)}


def in_order(items: Mapping[str, Values]) -> list[str]:
    ids = items.get(ORDER, {}).get("ids")
    named = [part for part in ids if isinstance(part, str) and part in items] if isinstance(ids, list) else []
    return [part for part in dict.fromkeys([*named, *items]) if part != ORDER]


def as_stored(part: str, keys: Values) -> dict[str, Any]:
    """The item that holds one sound part."""
    stored = {key: value for key, value in keys.items() if key not in ("label", "name")}
    if "name" in keys:
        stored[_TITLE] = keys["name"]
    return {"name": _NAMES.get(part) or str(keys.get("label", "")).strip() or usual_label(part), **stored}


def _keys_of(part: str, item: Values) -> dict[str, Any]:
    keys = {
        key: value for key, value in item.items() if value is not None and key not in ("name", ARMOURY_ID)
    }
    if _TITLE in keys:
        return {"name": keys.pop(_TITLE), **keys}
    has_its_own_label = section_of(part) in SECTIONS and item["name"] != usual_label(part)
    return {"label": item["name"], **keys} if has_its_own_label else keys
