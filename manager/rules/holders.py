"""What one character or one crew's stash holds, and what each is called."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from manager.basics import limits
from manager.fields.compound import Rows
from manager.fields.field import Values
from manager.rules.in_force.book import Book
from manager.rules.things import ARMOURY, Holdings, Thing
from manager.rules.weapons import as_row, identify


class Inventory:
    """Reads holders' things out of the holdings, with the armoury's names and figures."""

    def __init__(self, holdings: Holdings, book: Book, weapons: Rows | None) -> None:
        """`weapons` is the game's field for them, if it has one."""
        self._holdings = holdings
        self._book = book
        self._weapons = weapons

    def things(self, holder: str, rows: Sequence[Values] = ()) -> list[Thing]:
        """`rows` are a character's stored weapons, which they hold until a transfer takes them."""
        brought = self._identified(rows)
        counts = self._holdings.counts.get(holder) or Counter(item for item, _ in brought)
        own = {**self._holdings.own_weapons, **dict(brought)} if brought else self._holdings.own_weapons
        return [self._thing(item, count, own) for item, count in counts.items() if count]

    def weapons(self, holder: str, rows: Sequence[Values]) -> list[tuple[str, Values]]:
        """Each weapon that a character holds, with its item's id: their stored rows first, in their order."""
        return self.weapons_after_transfers(holder, self._identified(rows))

    def weapons_after_transfers(
        self, holder: str, brought: list[tuple[str, Values]]
    ) -> list[tuple[str, Values]]:
        """Like `weapons`, for rows whose items are already known."""
        if holder not in self._holdings.counts:
            return brought
        left = dict(self._holdings.counts[holder])
        kept = []
        for item, row in brought:
            if left.get(item):
                left[item] -= 1
                kept.append((item, row))
        return [*kept, *self._received(left)]

    def _received(self, counts: Mapping[str, int]) -> Iterator[tuple[str, Values]]:
        for item, count in counts.items():
            if count and (weapon := self._figures(item, self._holdings.own_weapons)):
                # A row for each, as far as a list of weapons can go.
                yield from [(item, weapon)] * min(count, limits.LIST)

    def _identified(self, rows: Sequence[Values]) -> list[tuple[str, Values]]:
        return [identify(row, self._book, self._weapons) for row in rows] if self._weapons else []

    def _thing(self, item: str, count: int, own_weapons: Mapping[str, Values]) -> Thing:
        values, weapon = self._book.items[ARMOURY].get(item), self._figures(item, own_weapons)
        if values is None:
            return Thing(item, own_weapons[item]["name"], count, weapon)
        return Thing(item, values["name"], count, weapon, values["money"], values["notes"])

    def _figures(self, item: str, own_weapons: Mapping[str, Values]) -> Values | None:
        """An item's figures, if it is a weapon."""
        values = self._book.items[ARMOURY].get(item)
        if values is None:
            return own_weapons[item]
        return as_row(values, self._weapons) if self._weapons and values["weapon"] else None


def by_name(things: Iterable[Thing]) -> dict[str, int]:
    """Two weapons of one name count together here, whatever their figures."""
    counts: dict[str, int] = {}
    for thing in things:
        counts[thing.name] = counts.get(thing.name, 0) + thing.count
    return counts
