"""The campaign's skills: those that its classes name, each with the players' own note."""

from collections.abc import Iterator, Mapping

from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import quoted, slug
from manager.fields.field import Option, Values
from manager.fields.simple import Text
from manager.games.wdf.editions import EDITIONS, SCORES
from manager.games.wdf.skill_keys import (
    CLASSES_KEY,
    LISTS,
    NOTES_KEY,
    SKILL_KEY,
    class_rows,
    format_1_key,
    keys_by_name,
    note_key,
    prepare_note,
)
from manager.journal.entries import ItemSaved, new_id
from manager.rules.catalogues import Catalogue, ReadOnlyCampaign
from manager.rules.common import NAME
from manager.rules.in_force.book import Book
from manager.rules.in_force.rulings import Rulings
from manager.sheet.blocks import Block, Column, Notes, Table


@immutable(slots=True)
class Skill:
    """A skill as this campaign has it, whether published or its own."""

    name: str
    note: str = ""


def skills_in(book: Book) -> Mapping[str, Skill]:
    """Every skill, by key. A class can bring a skill of the campaign's own just by naming it.

    One that a change of rule has dropped is still among them, since whoever had it keeps it.
    """
    skills = {row["key"]: Skill(row["name"]) for era in book.eras for row in class_rows(era)}
    for item, values in book.items[NOTES_KEY].items():
        skills[note_key(item, values, book)] = Skill(values["name"], values["note"])
    return {key: skills[key] for key in sorted(skills) if key not in SCORES}


def skill_options(book: Book) -> tuple[Option, ...]:
    return tuple(Option(key, skill.name, skill.note) for key, skill in skills_in(book).items())


def dropped_skills(book: Book) -> Iterator[ItemSaved]:
    """A note for each skill that only the classes of earlier rules name."""
    named = set(keys_by_name(book).values())
    for key, skill in skills_in(book).items():
        if key not in named:
            yield ItemSaved(catalogue=NOTES_KEY, id=new_id(), values={"name": skill.name, "key": key})


def vet_skill_name(name: str, field: str) -> None:
    if format_1_key(name) in SCORES:
        raise Refusal(f"{quoted(name)} is a score, so a skill cannot have that name.", field=field)


def _describe(values: Values, book: Book) -> tuple[Block, ...]:
    skill = values["key"] or keys_by_name(book).get(slug(values["name"]))
    rows = tuple(
        (owner["name"], how, row["enhancement"] or "none")
        for owner in book.items[CLASSES_KEY].values()
        for key, how in LISTS.items()
        for row in owner[key]
        if row["key"] == skill
    )
    columns = Column("Class", strong=True), Column("How"), Column("Enhancement")
    return (
        Notes(values["note"] or "No note yet. Edit the skill to say what it does.", title="What it does"),
        Table(columns, rows, "No class has it, so only the GM can grant it.", title="Who has it"),
    )


def _in_use(item: str, campaign: ReadOnlyCampaign) -> str:
    note = campaign.book.items[NOTES_KEY][item]
    name, key = note["name"], note_key(item, note, campaign.book)
    if any(row["key"] == key for row in class_rows(campaign.book)):
        return ""
    for character in campaign.characters.values():
        if key in character.columns()["granted"]:
            return f"{name} cannot be removed: it was granted to {character.name}."
    return ""


def _published(rulings: Rulings) -> dict[str, Values]:
    return {skill.key: skill.model_dump() for skill in EDITIONS.of(rulings).skills}


SKILL_NOTES = Catalogue(
    NOTES_KEY,
    "skill",
    "Skill notes",
    (
        NAME,
        Text("note", "What it does", multiline=True, help="It shows on every sheet that has the skill."),
        SKILL_KEY,
    ),
    view="rules",
    previewed=False,
    text="Most skills are described in the main rule book. Note what each one does, once for the campaign.",
    published=_published,
    prepare=prepare_note,
    describe=_describe,
    summary=lambda values, book: values["note"].partition("\n")[0] or "No note yet",
    working=lambda values, book: "",
    vet=lambda values, campaign: vet_skill_name(values["name"], "name"),
    in_use=_in_use,
)
