"""What an entry of every game's bestiary can have beside its figures: a picture and skills."""

from collections.abc import Callable

from manager.basics.english import counted
from manager.fields.compound import Counts
from manager.fields.field import Values
from manager.fields.simple import Picture
from manager.rules.catalogues import Catalogue
from manager.rules.in_force.book import Book
from manager.sheet.blocks import Item, Items, Notes, Sheet

PICTURE = Picture("picture", "Picture")
SKILLS = Counts("skills", "Skills", noun="skill", aliases=("skill",))
"""By name. They are reminders for the GM, and change no roll."""


def bestiary_sheet(bestiary: Catalogue, entry: Values, book: Book) -> Sheet:
    """An entry's card."""
    blocks = bestiary.describe(entry, book)
    return Sheet("", entry["name"], bestiary.summary(entry, book), blocks, entry[PICTURE.key])


def skills_in_words(entry: Values) -> str:
    return ", ".join(counted(name, count) for name, count in entry[SKILLS.key].items())


def skill_line(entry: Values) -> tuple[Notes, ...]:
    """An entry's skills on one line, if it has any, for its card on the table."""
    return (Notes(f"Skills: {skills_in_words(entry)}"),) if entry[SKILLS.key] else ()


def skill_blocks(entry: Values, text_of: Callable[[str], str] = lambda name: "") -> tuple[Items, ...]:
    """The list of an entry's skills, if it has any. `text_of` says what the skill of a name does."""
    items = tuple(Item(counted(name, count), text_of(name)) for name, count in entry[SKILLS.key].items())
    return (Items(items, title="Skills"),) if items else ()
