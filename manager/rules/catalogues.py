"""Named things that a campaign keeps beside its roster: monsters, house skills, classes, plans."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from manager.fields.field import Field, Option, Values
from manager.journal.entries import ItemSaved
from manager.rules.rulings import Rulings
from manager.sheet.blocks import Block

if TYPE_CHECKING:
    from manager.rules.state import State


@dataclass(frozen=True)
class Saving:
    """How to store an item: its own values, and the edits to other items that follow from them."""

    values: Values
    others: tuple[ItemSaved, ...] = ()


@dataclass(frozen=True)
class Catalogue:
    key: str
    noun: str
    title: str
    fields: tuple[Field, ...]
    """One has the key `name`."""
    view: str = ""
    """The view that lists it: "bestiary", "rules", or none."""
    text: str = ""
    published: Callable[[Rulings], Mapping[str, Values]] = lambda rulings: {}
    """The items of a campaign's edition, by id. They can be edited and not removed."""
    reserved: Callable[[Rulings], Iterable[str]] = lambda rulings: ()
    """Names that the game itself uses."""
    secret: bool = False
    unique: bool = True
    shapes_characters: bool = True
    """Whether a change to it can change a character."""
    previewed: bool = True
    """Whether a preview lists its own items' changes, beside what those do to the characters."""
    describe: Callable[[Values, Book], tuple[Block, ...]] = lambda values, book: ()
    summary: Callable[[Values, Book], str] = lambda values, book: ""
    working: Callable[[Values, Book], str] | None = None
    """What its form shows as the user types, where that is more than the summary."""
    prepare: Callable[[str, Values, Book], Saving] = lambda item, given, book: Saving(given)
    """What to store, from the values that were given for the item with this id."""
    vet: Callable[[Values, State], None] = lambda values, state: None
    """Refuses values that fit their fields and not one another."""
    in_use: Callable[[str, State], str] = lambda item, state: ""
    """Why the item with this id cannot be removed, if it cannot."""
    from_character: Callable[[str, State], Values | None] | None = None
    """An item made from the character with this id, if one can be."""


@dataclass(frozen=True)
class Book:
    """The rules as this campaign has them."""

    rulings: Rulings
    items: Mapping[str, Mapping[str, Values]]
    """By catalogue, then by id, each with a value for every field."""

    def options(self, catalogue: str) -> tuple[Option, ...]:
        return tuple(Option(key, values["name"]) for key, values in self.items[catalogue].items())
