"""The campaign's skills: those that its classes name, each with the players' own note."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from manager.core.blocks import Block, Column, Notes, Table
from manager.core.catalogues import Book, Catalogue
from manager.core.common import NAME
from manager.core.errors import Refusal
from manager.core.fields import Option, Text, Values
from manager.core.state import State
from manager.core.text import quoted, slug
from manager.systems.wdf.tables import SCORES, TABLES

skill_key = lru_cache(maxsize=1024)(slug)

_NAMES = sorted({name for published in TABLES.classes for name in (*published.starts, *published.learns)})
PUBLISHED_SKILLS = {skill_key(name): name for name in _NAMES}
_LISTS = {"starts": "From the start", "learns": "May learn"}


@dataclass(frozen=True, slots=True)
class Skill:
    name: str
    note: str = ""


def skills_in(book: Book) -> Mapping[str, Skill]:
    """A skill of the campaign's own is known by its name, so a class can bring one just by naming it."""
    rows = (row for values in book.items["classes"].values() for key in _LISTS for row in values[key])
    skills = {skill_key(row["name"]): Skill(row["name"]) for row in rows}
    for item, values in book.items[SKILL_NOTES.key].items():
        key = item if item in PUBLISHED_SKILLS else skill_key(values["name"])
        skills[key] = Skill(values["name"], values["note"])
    return {key: skills[key] for key in sorted(skills) if key not in SCORES}


def skill_options(book: Book) -> tuple[Option, ...]:
    return tuple(Option(key, skill.name, skill.note) for key, skill in skills_in(book).items())


def vet_skill_name(name: str, field: str) -> None:
    if skill_key(name) in SCORES:
        raise Refusal(f"{quoted(name)} is a score, so a skill cannot have that name.", field=field)


def _describe(values: Values, book: Book) -> tuple[Block, ...]:
    rows = tuple(
        (owner["name"], how, row["enhancement"] or "none")
        for owner in book.items["classes"].values()
        for key, how in _LISTS.items()
        for row in owner[key]
        if skill_key(row["name"]) == skill_key(values["name"])
    )
    columns = Column("Class", strong=True), Column("How"), Column("Enhancement")
    return (
        Notes(values["note"] or "No note yet. Edit the skill to say what it does.", title="What it does"),
        Table(columns, rows, "No class has it, so only the GM can grant it.", title="Who has it"),
    )


def _in_use(item: str, state: State) -> str:
    name = state.book.items[SKILL_NOTES.key][item]["name"]
    key = skill_key(name)
    rows = (row for values in state.book.items["classes"].values() for how in _LISTS for row in values[how])
    if any(skill_key(row["name"]) == key for row in rows):
        return ""
    for character in state.characters.values():
        if key in character.columns()["granted"]:
            return f"{name} cannot be removed: it was granted to {character.name}."
    return ""


SKILL_NOTES = Catalogue(
    "skills",
    "skill",
    "Skill notes",
    (NAME, Text("note", "What it does", multiline=True, help="It shows on every sheet that has the skill.")),
    view="rules",
    text="Most skills are described in the main rule book. Note what each one does, once for the campaign.",
    published={
        key: {"name": name, "note": TABLES.effects.get(name, "")} for key, name in PUBLISHED_SKILLS.items()
    },
    describe=_describe,
    summary=lambda values, book: values["note"].partition("\n")[0] or "No note yet",
    working=lambda values, book: "",
    vet=lambda values, state: vet_skill_name(values["name"], "name"),
    in_use=_in_use,
)
