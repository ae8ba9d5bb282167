"""A part of the rulebook, as a subject of a merge."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Self

from manager.basics.english import capital
from manager.fields.field import Field
from manager.journal.entries import Data, Entry, ItemRemoved, ItemSaved
from manager.rulebooks.documents import key_of, section_of
from manager.rulebooks.parts import SECTIONS
from manager.rulebooks.reading import usual_label
from manager.rules.rulebook.storage import RULEBOOK, as_words
from manager.rules.state import State
from manager.sharing.merge import wording
from manager.sharing.merge.conflicts import Version
from manager.sharing.merge.sides import Sides
from manager.sharing.merge.subject import Subject, differing

WHOLE = "whole"
"""The one value of a part that is known by its position."""

_WORDS = (
    "name",
    "title",
    "text",
    "says",
    "label",
    "credit",
    "licence",
    "noun",
    "scale",
    "unit",
    "ids",
    "item",
)
"""The keys that hold no formula, and name no other part."""
_LABELS = {"title": "name", "of": "whose it is", "add": "what it adds", "by": "order", "must": "condition"}


class OnePart(Subject):
    """A part of the rulebook, with a value for each of its keys.

    An award or a limit with no key has one value for all of it. In two copies, one position can come to hold
    two quite different awards, and half of each would be neither.
    """

    KIND = "part"

    @classmethod
    def all_in(cls, state: State) -> Iterator[tuple[Self, Data]]:
        for part in map(cls, state.book.original.items[RULEBOOK.key]):
            yield part, {WHOLE: part.keys(state)} if part.is_known_by_position else part.keys(state)

    @property
    def is_known_by_position(self) -> bool:
        return key_of(self.id).isdigit()

    def has_a_twin(self, sides: Sides) -> bool:
        """Whether it is a position that both copies have newly filled, each with a part of its own."""
        if not self.is_known_by_position:
            return False
        ours, theirs, base = map(self.keys, sides.states)
        return bool(ours and theirs) and ours != theirs and not base

    def keys(self, state: State) -> Data:
        stored = state.book.original.items[RULEBOOK.key].get(self.id, {})
        return {key: value for key, value in stored.items() if value is not None}

    def edits(self, changed: Data, state: State) -> Iterable[Entry]:
        values = differing(self.keys(state), changed[WHOLE]) if WHOLE in changed else changed
        return [ItemSaved(catalogue=RULEBOOK.key, id=self.id, values=values)] if values else []

    def removal(self, state: State) -> Entry:
        return ItemRemoved(catalogue=RULEBOOK.key, id=self.id)

    def restoration(self, holder: State, state: State) -> Iterable[Entry]:
        return [ItemSaved(catalogue=RULEBOOK.key, id=self.id, values=self.keys(holder))]

    def fields(self, state: State) -> Iterable[Field]:
        return RULEBOOK.fields

    def references(self, key: str, values: Data, state: State) -> Iterable[str]:
        """The parts that a formula or an effect names."""
        names = set(_names_in({key: values[key]}))
        parts = (OnePart(part) for part in state.book.original.items[RULEBOOK.key])
        return [part.id for part in parts if key_of(part.id) in names and not part.is_known_by_position]

    def title(self, sides: Sides) -> str:
        name = next(keys["name"] for keys in map(self.keys, sides.states) if keys)
        kind = SECTIONS.get(section_of(self.id))
        is_numbered = self.is_known_by_position and name == usual_label(self.id)
        return str(name) if kind is None or is_numbered else f"The {kind.NOUN} {name}"

    def label(self, key: str, sides: Sides) -> str:
        return "what it says" if key == WHOLE else _label(key)

    def version(self, key: str, value: object, state: State) -> Version:
        if key == WHOLE and isinstance(value, Mapping):
            return Version(
                tuple(
                    f"{capital(_label(each))}: {as_words(said)}"
                    for each, said in value.items()
                    if (each, said) != ("name", usual_label(self.id))
                )
            )
        if key == "rows" and isinstance(value, list):
            return Version(tuple(map(as_words, value)))
        return wording.first_few(as_words(value).splitlines() or ["Left empty"])


def _label(key: str) -> str:
    return "label" if key == "name" else _LABELS.get(key, key)


def _names_in(written: object) -> Iterator[str]:
    """Every word in what was written that could be the key of a part."""
    if isinstance(written, Mapping):
        for key, value in written.items():
            if key not in _WORDS:
                yield from _names_in([key, value])
    elif isinstance(written, list):
        for each in written:
            yield from _names_in(each)
    elif isinstance(written, str):
        yield from re.findall(r"\w+", written.lower())
