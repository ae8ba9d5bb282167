"""The journal entries that turn one set of a rulebook's parts into another."""

from collections.abc import Iterator
from dataclasses import replace

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.basics.names import quoted
from manager.changes.in_force.dating import When, book_to_change, changes_only_of, dated
from manager.changes.in_force.vetting import problems_in, vet_eras
from manager.changes.intents import NOTHING
from manager.fields.field import Values
from manager.journal.entries import Entry, ItemRemoved, ItemSaved
from manager.journal.steps import Change
from manager.rulebooks import parts
from manager.rulebooks.documents import Written, section_of
from manager.rulebooks.keys import formula
from manager.rulebooks.stored import ARMOURY_ID, ORDER, as_stored, in_order
from manager.rules.in_force.book import Book
from manager.rules.rulebook.storage import RULEBOOK
from manager.rules.state import State
from manager.rules.things import ARMOURY


def changing(present: Written, wanted: Written, label: str, when: When, state: State) -> Change:
    """The change from these parts to those. It is refused if it leaves a problem at any point in play."""
    book = book_to_change(when, state)
    original, then = state.book.original.items[RULEBOOK.key], book.items[RULEBOOK.key]
    faulty = {problem.part for problem in problems_in(book)}
    entries: list[Entry] = []
    for part, keys in wanted.items():
        is_as_it_was = keys == present.get(part) and part not in faulty
        needs_storing = keys or part in present or section_of(part) in parts.SECTIONS
        if is_as_it_was or not needs_storing:
            continue
        # A part that is too damaged to be in the rules is still in the ledger, and must be written over.
        was = then.get(part) or original.get(part) or state.ledger.items.get(RULEBOOK.key, {}).get(part, {})
        stored = as_stored(part, keys)
        if section_of(part) == parts.Item.SECTION:
            stored[ARMOURY_ID], stocking = _stocking(stored, was.get(ARMOURY_ID), state.book)
            entries += stocking
        changed = {
            key: stored.get(key) for key in {**was, **stored} if _differs(stored.get(key), was.get(key))
        }
        if changed or part not in then:
            entries.append(ItemSaved(catalogue=RULEBOOK.key, id=part, values=changed))
    for part in (part for part in present if part not in wanted):
        entries.append(ItemRemoved(catalogue=RULEBOOK.key, id=part))
        if when is None:
            entries += changes_only_of(RULEBOOK.key, part, state.book)
    change = dated(Change(label, tuple(entries)), when, state)
    change = replace(change, entries=(*change.entries, *_kept_in_order(wanted, original)))
    if change:
        vet_eras(change, state)
    return change or NOTHING


def _differs(one: object, other: object) -> bool:
    """Compares two values by their text, since the order of a row's effects matters, and 1 is not true."""
    return repr(one) != repr(other)


def _kept_in_order(wanted: Written, items: Values) -> Iterator[ItemSaved]:
    """An entry for the parts' order, if it is not the one in which they were first saved."""
    natural = [part for part in dict.fromkeys([*in_order(items), *wanted]) if part in wanted]
    if sorted(natural, key=section_of) != sorted(wanted, key=section_of):
        yield ordering(list(wanted))


def ordering(ids: list[str]) -> ItemSaved:
    return ItemSaved(catalogue=RULEBOOK.key, id=ORDER, values=as_stored(ORDER, {"ids": ids}))


def _stocking(stored: Values, linked: object, book: Book) -> tuple[str, list[ItemSaved]]:
    """An item's id in the armoury, and the entry that makes it read there as it does in the rulebook."""
    armoury = book.items[ARMOURY]
    item = linked if isinstance(linked, str) and linked in armoury else book.id_for(ARMOURY, stored["name"])
    values = {
        "name": stored["name"],
        "price": _listed_price(stored.get("price")),
        "money": stored.get("money", False),
    }
    if "text" in stored:
        values["notes"] = stored["text"]
    if item != linked and item in armoury:
        # It takes over an item that the campaign already has, which keeps whatever the rulebook does not say.
        values = {
            key: value for key, value in values.items() if key == "notes" or key in stored.keys() - {"name"}
        }
    if book.id_for(ARMOURY, stored["name"]) in armoury.keys() - {item}:
        raise Refusal(f"The armoury already has another item called {quoted(stored['name'])}.", field="label")
    changed = {
        key: value for key, value in values.items() if item not in armoury or armoury[item][key] != value
    }
    return item, [ItemSaved(catalogue=ARMOURY, id=item, values=changed)] if changed else []


def _listed_price(price: object) -> int | None:
    """The price for the armoury's list. A formula has none there: it is worked out for each buyer."""
    number = None if price is None else parts.constant(formula(price))
    return None if number is None else max(0, min(number, limits.POINTS))
