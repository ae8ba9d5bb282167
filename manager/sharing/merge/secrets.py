"""Keeping what the players know of a note or a scenario in step with what a merge has made of it.

Steps from two copies can cross: a player edits a note that the GM has hidden again, or one GM edits a draft
that another reveals. The public entries alone then give half a note, or an old one.
"""

from collections.abc import Iterable, Iterator

from manager.fields.field import Values
from manager.journal.entries import Entry, ItemRemoved, ItemSaved
from manager.journal.fold import fold
from manager.journal.ledger import Ledger
from manager.rules import secrecy
from manager.rules.catalogues import Catalogue
from manager.sharing.merge.settlement import Settlement


def settle_secrets(settlement: Settlement, joined: Iterable[Entry]) -> None:
    """`joined` has the entries in force of both copies, which the settlement's follow."""
    known, state = Ledger(), settlement.state
    entries = (*joined, *settlement.entries)
    fold(known, (each for each in entries if isinstance(each, ItemSaved | ItemRemoved) and not each.secret))
    for catalogue in (each for each in state.system.catalogues if secrecy.SECRET in each.fields):
        public, stored = known.items.get(catalogue.key, {}), state.ledger.items.get(catalogue.key, {})
        for item in sorted({*public, *stored}):
            values = state.book.items[catalogue.key].get(item)
            settlement.add(_mending(catalogue, item, values, public.get(item)))


def _mending(
    catalogue: Catalogue, item: str, values: Values | None, public: Values | None
) -> Iterator[Entry]:
    if values is None or not values["name"]:
        if public is not None:
            yield ItemRemoved(catalogue=catalogue.key, id=item)
    elif secrecy.is_secret(catalogue, values):
        if public is not None:
            yield from secrecy.hiding(catalogue, item, values)
    elif public is None:
        yield from secrecy.saving(catalogue, item, values, {})
    else:
        shown = (field for field in catalogue.fields if not field.secret)
        stale = (field.key for field in shown if public.get(field.key, field.default) != values[field.key])
        yield from secrecy.saving(catalogue, item, {key: values[key] for key in stale}, values)
