"""From the ledger to the rules in force: the earliest ones, and then each change of rule in its turn."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from manager.basics.errors import Refusal
from manager.fields.field import Values, sound
from manager.journal.entries import RULE_CHANGED
from manager.journal.ledger import Ledger
from manager.replay.careers import UNREADABLE
from manager.replay.order import game_numbers
from manager.rules.catalogues import Catalogue
from manager.rules.held import IN_THE_RULEBOOK, Held
from manager.rules.in_force.book import Book
from manager.rules.in_force.editions import EDITION, FIRST_EDITION
from manager.rules.in_force.house_rules import RULE_CHANGE_FIELDS
from manager.rules.in_force.rule_changes import Edit, ItemEdit, RuleChange, Start, item_edits
from manager.rules.in_force.rulings import Rulings
from manager.rules.rulebook.storage import RULEBOOK
from manager.rules.system import GameSystem
from manager.rules.things import ARMOURY

_Items = dict[str, dict[str, Values]]


def book_of(system: GameSystem, ledger: Ledger, until: int | None) -> tuple[Book, tuple[Held, ...]]:
    """The rules once the game numbered `until` was over, or today's. Also whatever in them cannot be read."""
    held = [Held("An entry in the journal", UNREADABLE) for _ in ledger.unreadable]
    rulings = _rulings(system, ledger, held)
    items = {catalogue.key: _items(catalogue, ledger, rulings, held) for catalogue in system.catalogues}
    book = original = Book(rulings, items)
    changes = sorted(_changes(ledger, held), key=lambda each: (each.start.after, each.start.at, each.order))
    if changes:
        book = Book(rulings, _before_any_is_added(items, changes), corrected=original)
    book = _with_its_rulebook(book, system)
    for change in changes:
        if until is None or change.start.after <= until:
            book = _with_its_rulebook(_changed(book, change, system, held), system)
    for problem in book.rulebook.problems if book.rulebook else ():
        name = book.name_in(RULEBOOK.key, problem.part)
        what = f"The rulebook’s {name}" if name else "A part of the rulebook"
        held.append(Held(what, problem.message, part=f"{IN_THE_RULEBOOK}{problem.part} {problem.key}"))
    return book, tuple(held)


def _with_its_rulebook(book: Book, system: GameSystem) -> Book:
    if not (book.items[RULEBOOK.key] or system.is_all_rulebook):
        return book
    from manager.rulebooks.stored import rulebook_in

    rulebook = rulebook_in(book.items[RULEBOOK.key], book.items[ARMOURY], system.as_base(book))
    return replace(book, rulebook=rulebook)


def _rulings(system: GameSystem, ledger: Ledger, held: list[Held]) -> dict[str, str]:
    """The edition decides the defaults, since it holds the published figures."""
    edition = ledger.rulings.get(EDITION, FIRST_EDITION)
    rulings = {}
    for stored in system.stored_rulings:
        ruling = stored.in_edition(edition) if edition in system.editions.numbers else stored
        try:
            rulings[ruling.key] = ruling.read(ledger.rulings.get(ruling.key, ruling.default))
        except Refusal:
            rulings[ruling.key] = ruling.default
            held.append(Held(f"The ruling on {ruling.title}", UNREADABLE, part=ruling.key))
    return rulings


def _items(catalogue: Catalogue, ledger: Ledger, rulings: Rulings, held: list[Held]) -> dict[str, Values]:
    """The published items and those that were only named, with the campaign's own values over them."""
    named = {item: {"name": name} for (key, item), name in ledger.named.items() if key == catalogue.key}
    given = {**catalogue.published(rulings), **named}
    own = ledger.items.get(catalogue.key, {})
    items: dict[str, Values] = {}
    for key in {**given, **own}:
        values, unfit = sound(catalogue.fields, {**given.get(key, {}), **own.get(key, {})})
        if unfit:
            held.append(Held(f"The {catalogue.noun} {values['name']}".strip(), UNREADABLE, part=key))
        else:
            items[key] = values
    return items


def _changes(ledger: Ledger, held: list[Held]) -> Iterator[RuleChange]:
    events = [event for event in ledger.events.values() if event.kind == RULE_CHANGED]
    numbers = game_numbers(ledger) if events else {}
    for event in events:
        values, unfit = sound(RULE_CHANGE_FIELDS, event.values)
        if unfit:
            held.append(Held("A change of rule", UNREADABLE, event=event.id))
        else:
            start = Start(numbers.get(event.after or "", 0), values["at"])
            yield RuleChange(event.id, start, ledger.order[event.id], values["rulings"], item_edits(values))


def _before_any_is_added(items: _Items, changes: list[RuleChange]) -> _Items:
    """The items without those that a change of rule brings in. One that is removed first was there before."""
    added, removed = set(), set()
    for edit in (edit for change in changes for edit in change.items):
        which = edit.catalogue, edit.item
        if edit.edit is Edit.REMOVE:
            removed.add(which)
        elif edit.edit is Edit.ADD and which not in removed:
            added.add(which)
    return {
        catalogue: {item: values for item, values in each.items() if (catalogue, item) not in added}
        for catalogue, each in items.items()
    }


def _changed(book: Book, change: RuleChange, system: GameSystem, held: list[Held]) -> Book:
    """The rules after one more change. Any part of it that cannot be read is left out, and held."""
    rulings, readable = dict(book.rulings), True
    known = {ruling.key: ruling for ruling in system.rulings}
    for key, value in change.rulings.items():
        if key in known and known[key].knows(value):
            rulings[key] = known[key].read(value)
        else:
            readable = False
    catalogues = {catalogue.key: catalogue for catalogue in system.catalogues if catalogue.dated}
    edited = {edit.catalogue for edit in change.items} & catalogues.keys()
    items = {key: dict(book.items[key]) for key in edited}
    for edit in change.items:
        if edit.catalogue not in edited or not _edit(items[edit.catalogue], edit, catalogues, book.original):
            readable = False
    if not readable:
        held.append(Held(f"A part of the change of rule {change.start.words}", UNREADABLE, event=change.id))
    return Book(rulings, {**book.items, **items}, (*book.changes, change), book.eras, book.original)


def _edit(
    items: dict[str, Values], edit: ItemEdit, catalogues: Mapping[str, Catalogue], original: Book
) -> bool:
    """Makes one edit in place, and says whether it could be read. One to an absent item changes nothing."""
    if edit.edit is Edit.REMOVE:
        items.pop(edit.item, None)
        return True
    source = original.items[edit.catalogue] if edit.edit is Edit.ADD else items
    if edit.item not in source:
        return True
    values, unfit = sound(catalogues[edit.catalogue].fields, {**source[edit.item], **edit.values})
    if not unfit:
        items[edit.item] = values
    return not unfit
