"""Named things that a campaign keeps beside its roster: monsters, house skills, classes, plans."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Protocol

from manager.basics.immutable import immutable
from manager.fields.field import Field, Values
from manager.journal.entries import ItemSaved
from manager.rules.career import Game
from manager.rules.character import Character
from manager.rules.in_force.book import Book
from manager.rules.in_force.rule_changes import ItemEdit
from manager.rules.in_force.rulings import Rulings
from manager.rules.rulebook.statement import Statement
from manager.rules.things import Holdings
from manager.sheet.blocks import Block


class ReadOnlyCampaign(Protocol):
    """As much of a campaign as a game's rules may look at when they judge an item or a newcomer."""

    @property
    def book(self) -> Book: ...

    @property
    def characters(self) -> Mapping[str, Character]: ...

    @property
    def games(self) -> Sequence[Game]: ...

    @property
    def holdings(self) -> Holdings: ...

    def holder_name(self, holder: str) -> str: ...

    def statement(self, holder: str) -> Statement | None: ...


@immutable
class Saving:
    """How to store an item: its own values, and the edits to other items that follow from them."""

    values: Values
    others: tuple[ItemSaved, ...] = ()


@immutable
class Catalogue:
    """Declares one list of named things: the fields of an item, and how items are checked and shown."""

    key: str
    noun: str
    title: str
    fields: tuple[Field, ...]
    """The fields of an item. One of them must have the key `name`."""
    view: str = ""
    """The key of the view that lists it, such as "bestiary" or "rules", if one does."""
    text: str = ""
    published: Callable[[Rulings], Mapping[str, Values]] = lambda rulings: {}
    """The items of a campaign's edition, by id. They can be edited and not removed."""
    reserved: Callable[[Rulings], Iterable[str]] = lambda rulings: ()
    """Names that the game itself uses."""
    secret: bool = False
    unique: bool = True
    """Whether each item must have a name of its own."""
    id_from_name: bool = False
    """Whether a new item's id is made from its name, so that two copies that each add it add the same one."""
    dated: bool = False
    """Whether its items are rules, so that a change to one can apply from a game on."""
    can_lapse: bool = False
    """Whether an item can also be removed from a game on."""
    tell_edit: Callable[[ItemEdit, str, Book], str] | None = None
    """Words a change of rule to the item of this name, where its fields cannot."""
    lasting: bool = True
    """Whether its items go on into the next season."""
    shapes_characters: bool = True
    """Whether a change to it can change a character."""
    previewed: bool = True
    """Whether a preview lists its own items' changes, beside what those do to the characters."""
    describe: Callable[[Values, Book], tuple[Block, ...]] = lambda values, book: ()
    summary: Callable[[Values, Book], str] = lambda values, book: ""
    facts: Callable[[Values, Book], Mapping[str, str]] = lambda values, book: {}
    """By label, the figures that follow from an item's values, for the preview of an edit."""
    working: Callable[[Values, Book], str] | None = None
    """What its form shows as the user types, where that is more than the summary."""
    worked_out: Callable[[Values, Book], Values] = lambda values, book: {}
    """What the rules give for the fields that an item may leave empty. Other values may be missing."""
    prepare: Callable[[str, Values, Book], Saving] = lambda item, given, book: Saving(given)
    """What to store, from the values that were given for the item with this id."""
    vet: Callable[[Values, ReadOnlyCampaign], None] = lambda values, campaign: None
    """Refuses values that fit their fields and not one another."""
    in_use: Callable[[str, ReadOnlyCampaign], str] = lambda item, campaign: ""
    """Why the item with this id cannot be removed, if it cannot."""
    from_character: Callable[[str, ReadOnlyCampaign], Values | None] | None = None
    """An item made from the character with this id, if one can be."""
