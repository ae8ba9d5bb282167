"""Weapons, for the games that give them figures.

A character's `weapons` are stored as rows. A row that was the armoury's when it was entered also names that
item, and from then on follows its figures. Any other row, such as every row of format 1, is the character's
own weapon and keeps its own figures. Either kind can change hands.
"""

import json
from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256

from manager.basics.names import name_key
from manager.fields.compound import Rows
from manager.fields.field import Field, Values
from manager.fields.links import Link
from manager.rules.in_force.book import Book
from manager.rules.things import ARMOURY

WEAPONS = "weapons"
"""The key of the character's field."""
ITEM = Link("item", "Item", catalogue=ARMOURY)
"""The column of a stored row that names the armoury's item."""


def weapons_field(fields: Iterable[Field]) -> Rows | None:
    return next((field for field in fields if field.key == WEAPONS and isinstance(field, Rows)), None)


def as_row(item: Values, field: Rows) -> Values:
    """An item of the armoury as a character's weapon."""
    return {
        column.key: column.default if item.get(column.key) is None else item[column.key]
        for column in field.columns
    }


def armoury_weapons(book: Book, field: Rows) -> dict[str, Values]:
    """The armoury's weapons as rows of figures, by id."""
    return {key: as_row(item, field) for key, item in book.items[ARMOURY].items() if item["weapon"]}


def offering_armoury(field: Rows, book: Book) -> Rows:
    """The field with the armoury's weapons on offer. The bare name of one brings its figures."""
    weapons = {name_key(row["name"]): row for row in armoury_weapons(book, field).values()}

    def read_row(text: str) -> Values:
        weapon = weapons.get(name_key(text))
        # The game reads its published weapons itself, and keeps the user's spelling of them.
        return field.read_row(text) if weapon is None or weapon in field.presets else weapon

    return replace(field, presets=tuple(weapons.values()), read_row=read_row)


def as_stored(field: Rows) -> Rows:
    return replace(field, columns=(*field.columns, ITEM))


def identify(stored: Values, book: Book, field: Rows) -> tuple[str, Values]:
    """A stored row's item id, and its figures as they are now."""
    item = book.items[ARMOURY].get(stored.get(ITEM.key, ""))
    if item and item["weapon"]:
        return stored[ITEM.key], as_row(item, field)
    row = as_row(stored, field)
    return own_weapon_id(row), row


def own_weapon_id(row: Values) -> str:
    """An id made from its figures.

    Transfers store it, so blank figures are left out: a later release may add a column.
    """
    figures = sorted((key, value) for key, value in row.items() if _is_given(value))
    return f"own-{sha256(json.dumps(figures).encode()).hexdigest()[:24]}"


def _is_given(value: object) -> bool:
    return value is not None and value is not False and value != ""
