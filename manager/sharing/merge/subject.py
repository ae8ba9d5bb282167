"""What a merge needs to know of anything that two copies can each change."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import ClassVar, Self

from manager.basics.dates import show_date
from manager.basics.english import counted, listed
from manager.basics.immutable import immutable
from manager.fields.field import Field
from manager.fields.links import CountedLinks, Link, Links
from manager.fields.simple import Date, Picture
from manager.journal.entries import Data, Entry
from manager.rules.state import State
from manager.sharing.merge.conflicts import Version
from manager.sharing.merge.sides import Sides
from manager.sharing.merge.wording import name_of


@immutable
class Subject(ABC):
    """One character, game, event or item, the campaign's name, or its rulings.

    A subject is only an identity. It reads its values from whichever state it is given, and writes the
    entries that change them. Values are compared key by key, so two copies that edit different fields of one
    subject do not conflict.
    """

    KIND: ClassVar[str]
    WHEN_GONE: ClassVar[str] = "Removed"
    """How a conflict describes the copy that no longer has it."""

    id: str = ""
    catalogue: str = ""
    """For an item, the catalogue that it is in."""

    def __str__(self) -> str:
        return f"{self.KIND}/{self.id}/{self.catalogue}"

    def __lt__(self, other: "Subject") -> bool:
        """An order that both copies agree on, so that either would write the same entries."""
        return (self.KIND, self.id, self.catalogue) < (other.KIND, other.id, other.catalogue)

    @classmethod
    @abstractmethod
    def all_in(cls, state: State) -> Iterator[tuple[Self, Data]]:
        """Every subject of this kind, with its values."""

    @abstractmethod
    def edits(self, changed: Data, state: State) -> Iterable[Entry]:
        """The entries that give it these values, in this state."""

    def removal(self, state: State) -> Entry:
        raise NotImplementedError(f"every copy has {self}")

    def restoration(self, holder: State, state: State) -> Iterable[Entry]:
        """The entries that bring it back into `state`, as `holder` has it."""
        raise NotImplementedError(f"every copy has {self}")

    def fields(self, state: State) -> Iterable[Field]:
        """The declarations of its values, which say how each reads, merges and refers to other things."""
        return ()

    def field(self, key: str, state: State) -> Field | None:
        return next((field for field in self.fields(state) if field.key == key), None)

    def references(self, key: str, values: Data, state: State) -> Iterable[str]:
        """The ids of what one of its values relies on."""
        field = self.field(key, state)
        return field.references(values[key]) if field and field.fits(values[key]) else ()

    def newborn(self, state: State) -> Data:
        """What to compare two copies with, when each of them has made this same subject."""
        return {}

    def exists_by_being_named(self, state: State) -> bool:
        """Whether it is a crew or a player that a character names. It then stays, and nobody is asked."""
        return False

    def name_group(self, state: State) -> str | None:
        """The group within which its name must be unique, or None if it need not be."""
        return None

    # The rest puts it into the user's words.

    def title(self, sides: Sides) -> str:
        return "The campaign"

    def summary(self, state: State) -> str:
        """A few words that tell it from another of the same name."""
        return ""

    def label(self, key: str, sides: Sides) -> str:
        field = self.field(key, sides.ours.state)
        return field.label.lower() if field else key

    def conflict_title(self, key: str, sides: Sides) -> str:
        return f"{self.title(sides)}: {self.label(key, sides)}"

    def as_a_use(self, key: str, sides: Sides) -> str:
        """Names one of its values, as a reason to keep something that the value relies on."""
        return self.conflict_title(key, sides)

    def version(self, key: str, value: object, state: State) -> Version:
        """One copy's side of a conflict over this value."""
        field = self.field(key, state)
        if isinstance(field, Picture):
            return Version(("This picture",), str(value)) if value else Version(("No picture",))
        if isinstance(field, Link) and field.catalogue:
            names = (state.book.name_in(field.catalogue, item) for item in field.references(value))
            return Version((listed(names) or "None",))
        if isinstance(field, CountedLinks):
            counts = value if isinstance(value, dict) and field.fits(value) else {}
            return Version((listed(counted(name_of(key, state), n) for key, n in counts.items()) or "None",))
        if field and type(field) in (Link, Links):
            return Version((listed(name_of(key, state) for key in field.references(value or "")) or "None",))
        if isinstance(field, Date) and value:
            return Version((show_date(str(value)),))
        text = field.format(value) if field else str(value or "")
        return Version((text or "Left empty",))


def differing(was: Data, now: Data) -> Data:
    """The values that changed, with None for one that has gone."""
    if was == now:
        return {}
    return {key: now.get(key) for key in sorted({*was, *now}) if was.get(key) != now.get(key)}
