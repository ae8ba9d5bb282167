"""The bestiary: enemies that the GM enters once. The rules publish none."""

from dataclasses import replace

from manager.basics.english import dotted
from manager.basics.names import name_key
from manager.fields.field import Field, Values
from manager.fields.simple import Text, Whole
from manager.games.fallout.fields import ARMOUR, ATTRIBUTES, LEVEL, SKILLS
from manager.games.fallout.figures import MOST_AP, Derived, derive
from manager.games.fallout.lists import OTHER_SKILLS, WEAPONS
from manager.games.fallout.rulings import tables_of
from manager.games.fallout.sheet import hit_point_boxes, weapon_table
from manager.rules.bestiary import PICTURE
from manager.rules.catalogues import Catalogue, Saving
from manager.rules.common import NAME
from manager.rules.in_force.book import Book
from manager.rules.weapons import armoury_weapons, as_row
from manager.sheet.blocks import Block, Column, Figure, Figures, Notes, On, Table
from manager.sheet.explained import Part, explain

_ATTRIBUTES = tuple(field for field in ATTRIBUTES if field.key not in ("charisma", "intelligence"))
_SKILLS = tuple(field for field in SKILLS if field.key in ("sneak", "traps"))
_INSTEAD = "Instead of the formulas"

BUILD: tuple[Field, ...] = (
    *_ATTRIBUTES,
    replace(LEVEL, section="Attributes"),
    replace(ARMOUR, section="Attributes"),
    Whole("hit-points", "Hit Points", minimum=1, aliases=("HP",), section=_INSTEAD),
    Whole(
        "action-points",
        "Action Points",
        minimum=1,
        maximum=MOST_AP,
        limit=MOST_AP,
        aliases=("AP",),
        section=_INSTEAD,
    ),
    *_SKILLS,
    OTHER_SKILLS,
    WEAPONS,
)
"""An enemy's figures, whether it is in the bestiary or made up for one fight."""


def figures_of(enemy: Values, book: Book) -> Derived:
    """An enemy's figures. They follow the characters' formulas, unless the GM has entered them."""
    derived = derive({**enemy, "modifiers": []}, book)
    if enemy["hit-points"]:
        derived = replace(derived, hit_points=explain(Part(enemy["hit-points"], "as entered")))
    if enemy["action-points"]:
        derived = replace(derived, action_points=explain(Part(enemy["action-points"], "as entered")))
    return derived


def skills_of(enemy: Values) -> str:
    """The skills that it has, with their ratings: "Sneak 40, Small Guns 60"."""
    ratings = [(field.label, enemy[field.key]) for field in _SKILLS if enemy[field.key]]
    ratings += [(skill["name"], skill["rating"]) for skill in enemy["skills"]]
    return ", ".join(name if rating is None else f"{name} {rating}" for name, rating in ratings)


def _summary(enemy: Values, book: Book) -> str:
    derived = figures_of(enemy, book)
    points = f"{derived.hit_points.value:,} HP", f"{derived.action_points.value} AP"
    return dotted(f"Level {enemy['level']}", *points, f"AC {derived.armour_class.value}")


def _facts(enemy: Values, book: Book) -> dict[str, str]:
    derived = figures_of(enemy, book)
    figures = {"HP": derived.hit_points, "AP": derived.action_points, "AC": derived.armour_class}
    return {label: f"{figure.value:,}" for label, figure in figures.items()}


def _describe(enemy: Values, book: Book) -> tuple[Block, ...]:
    derived = figures_of(enemy, book)
    explained = {
        "HP": derived.hit_points,
        "AP": derived.action_points,
        "AC": derived.armour_class,
        "Detection": derived.detection,
    }
    columns = tuple(Column(field.label[:3].upper(), strong=True) for field in _ATTRIBUTES)
    texts = {"Skills": skills_of(enemy), "Notes": enemy["notes"]}
    return (
        Figures(tuple(Figure(label, str(each.value), parts=each.lines) for label, each in explained.items())),
        Table(columns, (tuple(str(enemy[field.key]) for field in _ATTRIBUTES),), title="Attributes"),
        replace(weapon_table(tables_of(book.rulings), enemy["weapons"]), half=False, blank_rows=0),
        *(Notes(text, title=title) for title, text in texts.items() if text),
        hit_point_boxes(derived.hit_points.value, On.CARD),
    )


def _prepare(item: str, given: Values, book: Book) -> Saving:
    """The bare name of a weapon in the armoury brings its figures."""
    known = {name_key(row["name"]): row for row in armoury_weapons(book, WEAPONS).values()}

    def filled(weapon: Values) -> Values:
        is_bare = weapon == as_row({"name": weapon["name"]}, WEAPONS)
        return known.get(name_key(weapon["name"]), weapon) if is_bare else weapon

    return Saving({**given, "weapons": list(map(filled, given["weapons"]))} if "weapons" in given else given)


ENEMIES = Catalogue(
    "enemies",
    "enemy",
    "Bestiary",
    (
        replace(NAME, aliases=("enemy", "monster", "creature")),
        PICTURE,
        *BUILD,
        Text("notes", "Notes", multiline=True, aliases=("note",), section="Notes"),
    ),
    view="bestiary",
    previewed=False,
    shapes_characters=False,
    text="Enter an enemy once, and put it on the table in any fight.",
    describe=_describe,
    summary=_summary,
    facts=_facts,
    prepare=_prepare,
)
