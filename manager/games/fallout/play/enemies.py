"""Enemies belong to one fight. Their figures follow from the same formulas, unless the GM enters them."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count, islice

from manager.basics import limits
from manager.basics.english import listed
from manager.basics.names import name_key
from manager.fields.field import Field, Values, sound
from manager.fields.simple import Text, Whole
from manager.games.fallout.fields import ARMOUR, ATTRIBUTES, LEVEL, SKILLS
from manager.games.fallout.figures import MOST_AP, derive
from manager.games.fallout.lists import WEAPONS
from manager.games.fallout.play.combatant import Combatant
from manager.games.fallout.play.tokens import Enemy, Fighter, Turn
from manager.games.fallout.rulings import tables_of
from manager.journal.entries import new_id
from manager.play.board import Board
from manager.play.tracker import Action, Done, Given
from manager.rules.book import Book
from manager.rules.weapons import offering_armoury
from manager.sheet.explained import Part, explain

_NAME = Text("name", "Name", required=True)
_HOW_MANY = Whole("count", "How many", default=1, minimum=1, maximum=20)
_BUILD: tuple[Field, ...] = (
    *(field for field in ATTRIBUTES if field.key not in ("charisma", "intelligence")),
    replace(LEVEL, section="Attributes"),
    replace(ARMOUR, section="Attributes"),
    Whole("hit-points", "Hit Points", minimum=1, section="Instead of the formulas"),
    Whole(
        "action-points",
        "Action Points",
        minimum=1,
        maximum=MOST_AP,
        limit=MOST_AP,
        section="Instead of the formulas",
    ),
    *(field for field in SKILLS if field.key in ("sneak", "traps")),
    WEAPONS,
)


def as_combatant(enemy: Enemy, board: Board) -> Combatant:
    columns, _ = sound((_NAME, *_BUILD), enemy.columns)
    columns |= {"name": columns["name"] or "Enemy", "modifiers": []}
    edition = tables_of(board.book.rulings)
    derived = derive(columns, board.book)
    if columns["hit-points"]:
        derived = replace(derived, hit_points=explain(Part(columns["hit-points"], "as entered")))
    if columns["action-points"]:
        derived = replace(derived, action_points=explain(Part(columns["action-points"], "as entered")))
    return Combatant(
        edition,
        columns,
        derived,
        hit_points_at_first=derived.hit_points.value,
        enemy=True,
        token=board.get(Fighter, enemy.id),
        turn=board.get(Turn, enemy.id),
    )


def add_enemies(present: Iterable[Combatant], book: Book) -> Action:
    taken = {name_key(combatant.name) for combatant in present}

    def add(given: Given) -> Done:
        names = _free_names(given["name"], given["count"], taken)
        enemies = tuple(Enemy(id=new_id(), columns=_columns(given.values, name)) for name in names)
        return Done(f"{listed(names)} joined the fight", enemies)

    return Action("add-enemy", "Add enemies", add, fields=(_NAME, _HOW_MANY, *_asked(book)))


def upkeep(enemy: Combatant, book: Book) -> tuple[Action, ...]:
    """The buttons that edit and remove an enemy."""

    def edit(given: Given) -> Done:
        return Done(
            f"Edited {given['name']}", (Enemy(id=enemy.id, columns=_columns(given.values, given["name"])),)
        )

    def remove(given: Given) -> Done:
        return Done(f"{enemy.name} left the fight", drop=(Enemy(id=enemy.id), enemy.token, enemy.turn))

    fields = tuple(
        replace(field, default=enemy.columns[field.key], required=False) for field in (_NAME, *_asked(book))
    )
    return (
        Action("edit", "Edit", edit, fields=fields, minor=True),
        Action("remove", "Remove", remove, minor=True),
    )


def _asked(book: Book) -> tuple[Field, ...]:
    """An enemy's build as a form asks for it, with the armoury's weapons on offer."""
    return tuple(offering_armoury(WEAPONS, book) if field is WEAPONS else field for field in _BUILD)


def _columns(values: Values, name: str) -> dict[str, object]:
    return {"name": name, **{field.key: values[field.key] for field in _BUILD}}


def _free_names(name: str, wanted: int, taken: set[str]) -> list[str]:
    """Names for new enemies, numbered where there are several or the name is taken."""
    if wanted == 1 and name_key(name) not in taken:
        return [name]
    first = 2 if name_key(name) in taken else 1
    numbered = (f"{name[: limits.NAME - 6]} {number}" for number in count(first))
    return list(islice((each for each in numbered if name_key(each) not in taken), wanted))
