"""Which skill a class's row or a note means. Picks store a skill's key, so its name is free to change.

A skill of the campaign's own gets its key when it is first named, and keeps it from then on.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache

from manager.basics.names import slug
from manager.fields.field import Values
from manager.fields.simple import Text
from manager.games.wdf.editions import EDITIONS
from manager.journal.entries import ItemSaved, new_id
from manager.rules.catalogues import Saving
from manager.rules.in_force.book import Book

CLASSES_KEY, NOTES_KEY = "classes", "skills"
LISTS = {"starts": "From the start", "learns": "May learn"}
SKILL_KEY = Text("key", "Key", in_forms=False, in_tables=False)

_FORMAT_1_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\ud800-\udfff\ufeff\ufffe\uffff]"
)
_FORMAT_1_JOINTS = re.compile(r"[\s_\-\u2010-\u2015]+")


@lru_cache(maxsize=1024)
def format_1_key(name: str) -> str:
    """The key of a skill that was stored without one, as all were in format 1.

    Saved picks depend on every step of this. It never changes, and so shares no code with `slug`.
    """
    cleaned = " ".join(unicodedata.normalize("NFC", _FORMAT_1_UNPRINTABLE.sub("", name)).split())
    folded = unicodedata.normalize("NFKC", cleaned).casefold()
    return _FORMAT_1_JOINTS.sub("-", folded.replace("'", "").replace("’", "")).strip("-")


def note_key(item: str, note: Values, book: Book) -> str:
    """The key of the skill that a note is about. A published note's id is that key."""
    if _is_published(item, book):
        return item
    return str(note["key"] or format_1_key(note["name"]))


def class_rows(book: Book) -> Iterator[Values]:
    return (row for values in book.items[CLASSES_KEY].values() for part in LISTS for row in values[part])


def keys_by_name(book: Book) -> dict[str, str]:
    """Every known skill's key, by the `slug` of each name that it goes by."""
    return {slug(name): key for key, name in _namings(book)}


def prepare_class(item: str, given: Values, book: Book) -> Saving:
    """Gives each row its key. An own skill that is renamed here is renamed wherever else it is named."""
    current = book.items[CLASSES_KEY].get(item, {})
    before = {row["key"]: row["name"] for part in LISTS for row in current.get(part, ())}
    known, labels = keys_by_name(book), dict(_namings(book))
    values = dict(given)
    renamed: dict[str, str] = {}

    def keyed(row: Values) -> Values:
        key, name = row["key"], row["name"]
        if before.get(key) == name:
            return row
        meant = known.get(slug(name))
        is_own = key in before and not _is_published(key, book)
        if is_own and meant in (None, key):
            renamed[key] = name
            return row
        if meant is None:
            return {**row, "key": _new_key(name, labels)}
        # Rows that come as text have no keys, and keep the spelling that this class already had.
        return {**row, "key": meant, "name": name if before.get(meant) == name else labels[meant]}

    for part in LISTS:
        if part in given:
            values[part] = [keyed(row) for row in given[part]]
    return Saving(values, (*_renamed_in_classes(renamed, book, but=item), *_renamed_in_notes(renamed, book)))


def prepare_note(item: str, given: Values, book: Book) -> Saving:
    """Renaming an own skill's note renames the skill. Given a known skill's name, the note moves to that."""
    values = {key: value for key, value in given.items() if key != SKILL_KEY.key}
    current = book.items[NOTES_KEY].get(item)
    name = values.get("name")
    keeps_its_name = current is not None and current["name"] == name
    if name is None or keeps_its_name or _is_published(item, book):
        return Saving(values)
    key = keys_by_name(book).get(slug(name))
    if key is None:
        key = note_key(item, current, book) if current else _new_key(name, dict(_namings(book)))
    renamed = {} if _is_published(key, book) else {key: name}
    return Saving({**values, "key": key}, tuple(_renamed_in_classes(renamed, book)))


def _is_published(key: str, book: Book) -> bool:
    return key in EDITIONS.of(book.rulings).skill_names


def _namings(book: Book) -> Iterator[tuple[str, str]]:
    """A key and a name for every mention of a skill. The last of each key is the name that is shown."""
    yield from ((row["key"], row["name"]) for row in class_rows(book))
    yield from ((note_key(item, note, book), note["name"]) for item, note in book.items[NOTES_KEY].items())


def _new_key(name: str, taken: Mapping[str, str]) -> str:
    """A key for a new skill. It is format 1's where that is free, so that two copies agree on it."""
    key = format_1_key(name)
    return key if key not in taken and SKILL_KEY.fits(key) else new_id()


def _renamed_in_classes(renamed: Mapping[str, str], book: Book, but: str = "") -> Iterator[ItemSaved]:
    for item, values in book.items[CLASSES_KEY].items():
        changed = {}
        for part in LISTS:
            rows = [{**row, "name": renamed.get(row["key"], row["name"])} for row in values[part]]
            if rows != values[part]:
                changed[part] = rows
        if changed and item != but:
            yield ItemSaved(catalogue=CLASSES_KEY, id=item, values=changed)


def _renamed_in_notes(renamed: Mapping[str, str], book: Book) -> Iterator[ItemSaved]:
    for item, note in book.items[NOTES_KEY].items():
        if (key := note_key(item, note, book)) in renamed:
            yield ItemSaved(catalogue=NOTES_KEY, id=item, values={"name": renamed[key], "key": key})
