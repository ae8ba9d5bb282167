"""The Notebook's people, places and lore, and the GM's note on a character."""

from manager.fields.field import Option, Values
from manager.fields.links import Link
from manager.fields.prose import Prose
from manager.fields.simple import Choice, Text
from manager.rules.catalogues import Catalogue
from manager.rules.in_force.book import Book
from manager.rules.secrecy import SECRET

ALREADY_SEEN = "What it has said so far stays in the history of every players’ copy."
SHELVES = (
    Option("lore", "Lore"),
    Option("person", "Person", aliases=("people",)),
    Option("place", "Place", aliases=("places",)),
)
NOTES = Catalogue(
    "notes",
    "note",
    "Notebook",
    (
        Text("name", "Title", required=True, aliases=("title",)),
        Choice("shelf", "About", options=SHELVES, default=SHELVES[0].key, aliases=("kind",)),
        Prose("text", "Text"),
        SECRET,
    ),
    shapes_characters=False,
)
GM_NOTE = Prose("text", "GM’s note")
GM_NOTES = Catalogue(
    "gm-notes",
    "GM’s note",
    "GM’s notes",
    (Text("name", "Title"), Link("character", "Character", required=True), GM_NOTE),
    secret=True,
    unique=False,
    shapes_characters=False,
)


def gm_note_id(who: str) -> str:
    """The id of a character's one GM's note, which is the same in every copy of the campaign."""
    return f"gm-note/{who}"


def gm_note(who: str, book: Book) -> str:
    """What the GM has written on the character with this id, if anything."""
    note: Values = book.items[GM_NOTES.key].get(gm_note_id(who), {})
    return str(note.get("text", ""))
