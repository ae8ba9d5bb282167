"""The rules in force in one campaign: its rulings, the items of its catalogues, and how they came to be."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Mapping
from dataclasses import field
from functools import cached_property, wraps
from itertools import chain, count
from typing import TYPE_CHECKING, Any, TypeVar

from manager.basics.immutable import immutable
from manager.basics.names import name_key
from manager.fields.field import Option, Values
from manager.journal.named import id_from_name
from manager.rules.career import Event, Played
from manager.rules.in_force.rule_changes import Edit, RuleChange, Start
from manager.rules.in_force.rulings import Rulings

if TYPE_CHECKING:
    from manager.rulebooks.rulebook import Rulebook

T = TypeVar("T")


@immutable
class Book:
    """The rules as this campaign has them at one point. It knows those that came before."""

    rulings: Rulings
    items: Mapping[str, Mapping[str, Values]]
    """By catalogue, then by id, each with a value for every field."""
    changes: tuple[RuleChange, ...] = ()
    """The changes of rule that have led to these, in the order of play."""
    earlier: tuple["Book", ...] = field(default=(), compare=False, repr=False)
    """The rules that held just before each of those changes."""
    corrected: "Book | None" = None
    """What `original` gives, unless that is this very book."""
    rulebook: "Rulebook | None" = field(default=None, compare=False, repr=False)
    """The campaign's own rules, read from their catalogue, if it has any."""

    @property
    def original(self) -> "Book":
        """What a correction changes: the earliest value of everything, even of items that came in later."""
        return self.corrected or self

    @property
    def eras(self) -> tuple["Book", ...]:
        """The earliest rules, then those after each change. This book is the last."""
        return *self.earlier, self

    def in_game(self, number: int) -> "Book":
        """The rules by which the game with this number was played."""
        return self._era(bisect_left(self.changes, number, key=lambda change: change.start.after))

    def between_games(self, after: int, order: int) -> "Book":
        """The rules for something that followed the game numbered `after`. The order of entry decides."""
        if not self.changes:
            return self
        place = after, order
        return self._era(bisect_left(self.changes, place, key=lambda each: (each.start.after, each.order)))

    def for_moment(self, moment: Played | Event) -> "Book":
        """The rules for one moment of a career."""
        if not self.changes:
            return self
        if isinstance(moment, Played):
            return self.in_game(moment.game.number)
        return self.between_games(moment.after, moment.order)

    def at_start(self, start: Start) -> "Book":
        """The rules once every change up to this point has been made. For a time, give `Start(0, time)`."""
        place = start.after, start.at
        return self._era(
            bisect_right(self.changes, place, key=lambda each: (each.start.after, each.start.at))
        )

    def since(self, *rulings: str) -> Start | None:
        """When the latest change to any of these rulings started, for an explanation. None, if none did."""
        for change, before in zip(reversed(self.changes), reversed(self.earlier), strict=True):
            # A correction, or an earlier start, can leave a change with nothing to change.
            ruled = change.rulings.keys() & rulings
            if any(change.rulings[key] != before.rulings.get(key) for key in ruled):
                return change.start
        return None

    def item_since(self, catalogue: str, item: str) -> Start | None:
        """Like `since`, for an item."""
        return _latest(change for change in self.changes if change.edit_of(catalogue, item))

    def last_change(self, catalogue: str, item: str, how: Edit) -> RuleChange | None:
        """The latest change of rule that did this to an item."""
        edits = ((change, change.edit_of(catalogue, item)) for change in reversed(self.changes))
        return next((change for change, edit in edits if edit and edit.edit is how), None)

    def _era(self, changes_made: int) -> "Book":
        return self if changes_made == len(self.changes) else self.earlier[changes_made]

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
    def remembered(self) -> dict[object, Any]:
        """What each `once_per_book` function has made of this book."""
        return {}

    @cached_property
    def _ids_by_name(self) -> Mapping[tuple[str, str], str]:
        """Item ids, by catalogue and folded name. Of two items with one name, the first wins."""
        return {
            (catalogue, name_key(values["name"])): item
            for catalogue, items in self.items.items()
            for item, values in reversed(list(items.items()))
        }


def once_per_book(work_out: Callable[[Book], T]) -> Callable[[Book], T]:
    """Remembers what a function makes of each book, for one that a replay calls for every pick or result."""

    @wraps(work_out)
    def remembering(book: Book) -> T:
        if work_out not in book.remembered:
            book.remembered[work_out] = work_out(book)
        result: T = book.remembered[work_out]
        return result

    return remembering


def _latest(changes: Iterable[RuleChange]) -> Start | None:
    starts = [change.start for change in changes]
    return starts[-1] if starts else None
