"""A club's own rules in any game: written rules, the event of a change, and the list of them all."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import field
from typing import Any, NamedTuple

from manager.basics.dates import is_stamp
from manager.basics.english import capital, listed
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.fields.field import Field, Values
from manager.fields.simple import Flag, Text
from manager.journal.entries import RULE_CHANGED
from manager.rules.catalogues import Catalogue
from manager.rules.events import EventKind
from manager.rules.in_force.book import Book
from manager.rules.in_force.rule_changes import Edit, ItemEdit, item_edits
from manager.rules.in_force.rulings import Ruling, Rulings
from manager.sheet.blocks import Notes

_MOST_TOLD = 4
_LONGEST_VALUE = 60

WRITTEN_RULES = Catalogue(
    "written-rules",
    "written rule",
    "Written rules",
    (
        Text("name", "Rule", required=True, help="Such as “A bite infects on a 1”."),
        Text("text", "Details", multiline=True),
    ),
    view="rules",
    text="Rules of your own that change no figure. They are printed in the reference.",
    dated=True,
    can_lapse=True,
    shapes_characters=False,
    describe=lambda values, book: (Notes(values["text"]),) if values["text"] else (),
)


@immutable(kw_only=True)
class _Stored(Field):
    """A part of a change of rule. It is never typed: the change is made from a ruling's or an item's form."""

    in_forms: bool = False
    in_tables: bool = False

    def _read(self, raw: Any) -> Any:
        raise Refusal("take the change back, and make it again.")


@immutable(kw_only=True)
class _Time(_Stored):
    """From when it holds, in a game of dated actions."""

    default: Any = ""

    def fits(self, value: object) -> bool:
        return value == "" or is_stamp(value)


@immutable(kw_only=True)
class _Rulings(_Stored):
    """By key, the rulings' new values."""

    default: Any = field(default_factory=dict)

    def fits(self, value: object) -> bool:
        return isinstance(value, dict) and all(isinstance(each, str) for each in value.values())


@immutable(kw_only=True)
class _ItemEdits(_Stored):
    """A list of `ItemEdit`, each as a dictionary."""

    default: Any = field(default_factory=list)

    def fits(self, value: object) -> bool:
        return isinstance(value, list) and all(map(_is_an_edit, value))

    def references(self, value: Any) -> Iterable[str]:
        return [row["item"] for row in value]


def _is_an_edit(row: object) -> bool:
    shape = {"catalogue": str, "item": str, "edit": str, "values": dict}
    has_the_shape = isinstance(row, dict) and {key: type(value) for key, value in row.items()} == shape
    return has_the_shape and isinstance(row, dict) and row["edit"] in tuple(Edit)


RULE_CHANGE_FIELDS = (_Time("at", "From"), _Rulings("rulings", "Rulings"), _ItemEdits("items", "Items"))


def rule_change_kind(rulings: Sequence[Ruling], catalogues: Sequence[Catalogue]) -> EventKind:
    """The event of a change of rule, in a game with these rulings and catalogues."""

    def describe(values: Values, book: Book) -> str:
        told = tell_change(values["rulings"], item_edits(values), rulings, catalogues, book)
        return f"the rules changed. {told}"

    return EventKind(
        RULE_CHANGED, "Change of rule", lambda book: RULE_CHANGE_FIELDS, describe, matter=_matter
    )


def tell_change(
    changed: Rulings,
    edits: Iterable[ItemEdit],
    rulings: Iterable[Ruling],
    catalogues: Iterable[Catalogue],
    book: Book,
) -> str:
    """What one change of rule does, in a line."""
    by_key = {catalogue.key: catalogue for catalogue in catalogues}
    told = [f"{each.title}: {each.in_words(changed[each.key])}" for each in rulings if each.key in changed]
    told += [_tell_edit(edit, by_key[edit.catalogue], book) for edit in edits if edit.catalogue in by_key]
    if len(told) > _MOST_TOLD:
        told[_MOST_TOLD - 1 :] = [f"and {len(told) - _MOST_TOLD + 1:,} more"]
    return capital("; ".join(told))


def _matter(values: Values) -> str:
    """What was changed, so that a merge asks only where two copies have changed the same rule."""
    rulings, items = values.get("rulings"), values.get("items")
    keys = list(rulings) if isinstance(rulings, dict) else []
    ids = [row["item"] for row in items if _is_an_edit(row)] if isinstance(items, list) else []
    return " ".join(sorted(keys + ids))


def _tell_edit(edit: ItemEdit, catalogue: Catalogue, book: Book) -> str:
    name = book.name_in(catalogue.key, edit.item) or book.original.name_in(catalogue.key, edit.item)
    if name and catalogue is WRITTEN_RULES:
        name = f"“{name}”"
    what = f"the {catalogue.noun} {name or 'that has since been removed'}"
    if name and catalogue.tell_edit:
        return catalogue.tell_edit(edit, name, book)
    if edit.edit is not Edit.CHANGE:
        return f"{'added' if edit.edit is Edit.ADD else 'removed'} {what}"
    changed = [(each, edit.values[each.key]) for each in catalogue.fields if each.key in edit.values]
    flags = [_tell_flag(each, value) for each, value in changed if isinstance(each, Flag)]
    others = [_tell_value(each, value) for each, value in changed if not isinstance(each, Flag)]
    return f"{what} {listed([*flags, f'has {listed(others)}'] if others else flags)}"


def _tell_flag(flag: Flag, ticked: object) -> str:
    return f"is {'now' if ticked else 'no longer'} {flag.label.lower()}"


def _tell_value(field: Field, value: object) -> str:
    text = field.format(value) if field.fits(value) else ""
    if value is None:
        return f"no {field.label}"
    return f"{field.label} {text}" if 0 < len(text) <= _LONGEST_VALUE else f"new {field.label.lower()}"


def wording_of(catalogue: Catalogue) -> frozenset[str]:
    """The fields that only describe an item, so that a change to them is always a correction.

    A written rule has none: its words are the rule.
    """
    return frozenset() if catalogue is WRITTEN_RULES else frozenset({"name", "notes", "picture"})


def house_rules(rulings: Iterable[Ruling], catalogues: Iterable[Catalogue], book: Book) -> Iterator[str]:
    """Every way in which these rules differ from the published ones, in a few words each."""
    for ruling in rulings:
        if (value := book.rulings[ruling.key]) != ruling.default:
            yield f"{ruling.title}: {ruling.in_words(value)}"
    for catalogue in (catalogue for catalogue in catalogues if catalogue.dated):
        yield from (f"{own.title}: {own.how}" if own.how else own.title for own in own_items(catalogue, book))


class OwnItem(NamedTuple):
    """An item that is a house rule."""

    id: str
    title: str
    how: str = ""
    """A word on what was done to it, unless it is the campaign's own addition."""


def own_items(catalogue: Catalogue, book: Book) -> Iterator[OwnItem]:
    """A monster that was only entered is no house rule, but one that was changed in mid-season is."""
    published = catalogue.published(book.rulings)
    for item, values in book.items[catalogue.key].items():
        what = f"{capital(catalogue.noun)} {values['name']}"
        if item in published:
            as_published = {
                each.key: published[item].get(each.key, each.default) for each in catalogue.fields
            }
            if any(values[key] != value for key, value in as_published.items() if value is not None):
                yield OwnItem(item, what, "changed")
        elif catalogue is WRITTEN_RULES:
            yield OwnItem(item, values["name"])
        elif catalogue.view == "rules":
            yield OwnItem(item, what)
        elif values != book.original.items[catalogue.key].get(item):
            yield OwnItem(item, what, "changed")
