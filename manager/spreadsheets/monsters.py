"""Rows into the bestiary."""

from collections.abc import Iterator, Sequence
from textwrap import shorten

from manager.basics.english import listed
from manager.basics.progress import Progress
from manager.changes.book import add_item, edit_item
from manager.fields.field import Field, Values
from manager.replay.wording import Told
from manager.rules.state import State
from manager.spreadsheets.draft import Draft
from manager.spreadsheets.kinds import TableKind
from manager.spreadsheets.names import identify
from manager.spreadsheets.records import Record


def import_monsters(draft: Draft, records: Sequence[Record], kind: TableKind, progress: Progress) -> int:
    """Adds or corrects a monster for each row, and says how many changed."""
    bestiary = draft.state.system.bestiary
    if bestiary is None:
        return 0
    names = {key: values["name"] for key, values in draft.state.book.items[bestiary.key].items()}
    changed = 0
    for done, (record, known) in enumerate(identify(draft, records, "monster", names)):
        progress(done, len(records))
        if not record.sound:
            continue
        values = record.standing(kind) if known else record.given
        name = values.pop("monster")
        new = {**values, "name": name}
        intent = edit_item(bestiary.key, known, values) if known else add_item(bestiary.key, new)
        changed += bool(draft.attempt(intent, record))
    draft.settle()
    return changed


def monsters_told(before: State, after: State) -> Iterator[Told]:
    bestiary = after.system.bestiary
    if bestiary is None:
        return
    earlier = before.book.items[bestiary.key]
    for key, now in after.book.items[bestiary.key].items():
        was = earlier.get(key)
        if was is None:
            yield Told.about(now["name"], "new in the bestiary.")
        elif was != now:
            changed = (field for field in bestiary.fields if was[field.key] != now[field.key])
            moved = (f"{f.label} from {_short(f, was)} to {_short(f, now)}" for f in changed)
            yield Told.about(now["name"], f"{listed(moved)}.")


def _short(field: Field, values: Values) -> str:
    return shorten(field.format(values[field.key]), 40, placeholder="…") or "none"
