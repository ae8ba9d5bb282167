"""The rules in force in one campaign: its rulings, and the items of its catalogues."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count

from manager.basics.names import name_key
from manager.fields.field import Option, Values
from manager.journal.named import id_from_name
from manager.rules.rulings import Rulings


@dataclass(frozen=True)
class Book:
    """The rules as this campaign has them."""

    rulings: Rulings
    items: Mapping[str, Mapping[str, Values]]
    """By catalogue, then by id, each with a value for every field."""

    def options(self, catalogue: str) -> tuple[Option, ...]:
        return tuple(Option(key, values["name"]) for key, values in self.items[catalogue].items())

    def name_in(self, catalogue: str, item: str) -> str:
        """The name of an item in a catalogue, or an empty text if it is not there."""
        values = self.items[catalogue].get(item)
        return str(values["name"]) if values else ""

    def id_for(self, catalogue: str, name: str) -> str:
        """The id of the item with this name, or else the id that every copy would give a new one."""
        if known := self._ids_by_name.get((catalogue, name_key(name))):
            return known
        # An item that has been renamed keeps the id that its first name made.
        spellings = chain([name], (f"{name} {number}" for number in count(2)))
        ids = (id_from_name(catalogue, spelling) for spelling in spellings)
        return next(item for item in ids if item not in self.items[catalogue])

    @cached_property
    def _ids_by_name(self) -> Mapping[tuple[str, str], str]:
        """Item ids, by catalogue and folded name. Of two items with one name, the first wins."""
        return {
            (catalogue, name_key(values["name"])): item
            for catalogue, items in self.items.items()
            for item, values in reversed(list(items.items()))
        }
