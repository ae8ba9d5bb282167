"""A change of rule that applies from a game on, or from a time. A correction needs none: it was always so."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from manager.basics.dates import show_stamp
from manager.basics.immutable import immutable
from manager.fields.field import Values
from manager.journal.entries import ItemRemoved, ItemSaved, RulingSet


@immutable
class Start:
    """From when a rule holds."""

    after: int
    """The number of the last game under the old rule, or 0."""
    at: str = ""
    """In a game of dated actions, the time as the journal stores it."""

    @property
    def words(self) -> str:
        """Like "from game 5", or "from 3 Nov 2026, 18:30"."""
        return f"from {show_stamp(self.at)}" if self.at else f"from game {self.after + 1}"


class Edit(StrEnum):
    """What a change of rule does to one item of a catalogue."""

    ADD = "add"
    """The item is saved like any other, and is left out of the rules until this change."""
    CHANGE = "change"
    REMOVE = "remove"


class ItemEdit(NamedTuple):
    """What one change of rule does to one item. `values` are only those that it changes."""

    catalogue: str
    item: str
    edit: Edit
    values: Values


@immutable
class RuleChange:
    """One change of rule, in its place in the order of play. It is stored as an event of nobody's."""

    id: str
    start: Start
    order: int
    """Its place in the journal, which settles what comes first between two games."""
    rulings: Mapping[str, str]
    items: tuple[ItemEdit, ...]

    def edit_of(self, catalogue: str, item: str) -> ItemEdit | None:
        return next((each for each in self.items if (each.catalogue, each.item) == (catalogue, item)), None)


def item_edits(values: Values) -> tuple[ItemEdit, ...]:
    """The edits in a stored change of rule whose values are sound."""
    return tuple(
        ItemEdit(row["catalogue"], row["item"], Edit(row["edit"]), row["values"]) for row in values["items"]
    )


def as_corrections(values: Values) -> Iterator[RulingSet | ItemSaved | ItemRemoved]:
    """The entries that would say what a stored change of rule says, for all time."""
    yield from (RulingSet(key=key, value=value) for key, value in values["rulings"].items())
    for each in item_edits(values):
        if each.edit is Edit.REMOVE:
            yield ItemRemoved(catalogue=each.catalogue, id=each.item)
        else:
            yield ItemSaved(catalogue=each.catalogue, id=each.item, values=dict(each.values))
