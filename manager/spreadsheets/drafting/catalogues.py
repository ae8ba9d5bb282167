"""Rows into the bestiary or the armoury."""

from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import Any

from manager.basics.english import listed
from manager.basics.progress import Progress
from manager.changes.in_force.book import add_item, edit_item
from manager.fields.field import Field, Values
from manager.holdings.stashes import stashed_weapons
from manager.replay.wording import Told
from manager.rules.catalogues import Catalogue
from manager.rules.in_force.book import Book
from manager.rules.state import State
from manager.spreadsheets.drafting.draft import Draft
from manager.spreadsheets.drafting.names import identify
from manager.spreadsheets.kinds import ITEMS, TableKind
from manager.spreadsheets.values.records import Record


def import_catalogue(
    draft: Draft, records: Sequence[Record], kind: TableKind, catalogue: Catalogue, progress: Progress
) -> int:
    """Adds or corrects a monster or an item for each row, and says how many changed."""
    names = {key: values["name"] for key, values in draft.state.book.items[catalogue.key].items()}
    name_column = kind.fields[0].key
    # An export lists these as items. In the campaign that it came from, they are there already.
    stashed = list(stashed_weapons(draft.state).values()) if kind.key == ITEMS else []
    changed = 0
    for done, (record, known) in enumerate(identify(draft, records, name_column, names)):
        progress(done, len(records))
        is_stashed = not known and _is_among(record, stashed)
        if is_stashed or not record.sound:
            continue
        values = record.standing(kind) if known else record.given
        name = values.pop(name_column)
        if known:
            values = record.laid_over(values, draft.state.book.items[catalogue.key][known])
        values = _without_repeats(values, catalogue, known, draft.state.book)
        if known:
            intent = edit_item(catalogue.key, known, values)
        else:
            intent = add_item(catalogue.key, {**values, "name": name})
        if draft.attempt(intent, record):
            changed += 1
    draft.settle()
    return changed


def _without_repeats(row: Values, catalogue: Catalogue, known: str | None, book: Book) -> dict[str, Any]:
    """A row without the cells that only repeat today's rules.

    As a correction, today's figure would reach back past the change of rule that brought it. And a figure
    that the rules work out would stop following them.
    """
    if not catalogue.dated:
        return dict(row)
    today = book.items[catalogue.key][known] if known else {}
    worked_out = catalogue.worked_out({**today, **row}, book)
    repeated = {**today, **{key: value for key, value in worked_out.items() if today.get(key) is None}}
    return {key: value for key, value in row.items() if key not in repeated or value != repeated[key]}


def _is_among(record: Record, items: Sequence[Values]) -> bool:
    given = {"name" if key == "item" else key: value for key, value in record.given.items() if value}
    return any(given == {key: value for key, value in item.items() if value} for item in items)


def catalogue_told(catalogue: Catalogue, before: State, after: State) -> Iterator[Told]:
    """What has changed in a catalogue that a preview does not list by itself."""
    if catalogue.previewed and not catalogue.secret:
        return
    earlier = before.book.items[catalogue.key]
    for key, now in after.book.items[catalogue.key].items():
        was = earlier.get(key)
        if was is None:
            yield Told.about(now["name"], f"new in the {catalogue.title.lower()}.")
        elif was != now:
            changed = (field for field in catalogue.fields if was[field.key] != now[field.key])
            moved = (f"{f.label} from {_short(f, was)} to {_short(f, now)}" for f in changed)
            yield Told.about(now["name"], f"{listed(moved)}.")


def _short(field: Field, values: Values) -> str:
    return shorten(field.format(values[field.key]), 40, placeholder="…") or "none"
