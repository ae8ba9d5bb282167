"""The tables of Necropolis, as this campaign's rulings have them."""

from manager.core.blocks import Block, Column, Figure, Figures, Table
from manager.core.catalogues import Book
from manager.core.text import times
from manager.systems.necropolis.injury import Slots, lethal_scale
from manager.systems.necropolis.skills import skills_in
from manager.systems.necropolis.tables import TABLES, Skill


def reference(book: Book) -> tuple[Block, ...]:
    colours = tuple(Figure(c.name, f'{c.inches}"', f'walk {c.inches // 2}"') for c in TABLES.colours)
    skills = tuple((skill.name, _limit(skill, book), skill.text) for skill in skills_in(book).values())
    return (
        Figures(colours, title="Distance", hint="a run is the full distance"),
        Slots.ruled(book.rulings["slots"]).track(None),
        lethal_scale("Lethal dice on humans and ghouls"),
        Table(
            (Column("Skill", 2, strong=True), Column("Limit", 1.4, muted=True), Column("Effect", 9)),
            skills,
            title="Skills",
            hint="one for surviving game 1, game 3 and every third game after",
        ),
    )


def _limit(skill: Skill, book: Book) -> str:
    if skill.key == "sprint":
        return "to Green" if book.rulings["sprint"] == "repeatable" else "once"
    return times(skill.limit)
