"""The rules in force in one campaign: its rulings, and the items of its catalogues."""

from collections.abc import Mapping
from dataclasses import dataclass

from manager.fields.field import Option, Values
from manager.rules.rulings import Rulings


@dataclass(frozen=True)
class Book:
    """The rules as this campaign has them."""

    rulings: Rulings
    items: Mapping[str, Mapping[str, Values]]
    """By catalogue, then by id, each with a value for every field."""

    def options(self, catalogue: str) -> tuple[Option, ...]:
        return tuple(Option(key, values["name"]) for key, values in self.items[catalogue].items())
