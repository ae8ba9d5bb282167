"""The enemies in one fight: from the bestiary, or made up on the spot."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, islice

from manager.basics import limits
from manager.basics.english import listed
from manager.basics.names import name_key
from manager.fields.field import Field, Values, sound
from manager.fields.simple import Choice, Text, Whole
from manager.games.fallout.bestiary import BUILD, ENEMIES, figures_of
from manager.games.fallout.lists import WEAPONS
from manager.games.fallout.play.combatant import Combatant
from manager.games.fallout.play.tokens import Enemy, Fighter, Turn
from manager.games.fallout.rulings import tables_of
from manager.journal.entries import new_id
from manager.play.board import Board
from manager.play.tracker import Action, Done, Given, removal
from manager.rules.bestiary import PICTURE
from manager.rules.in_force.book import Book
from manager.rules.weapons import offering_armoury

_NAME = Text("name", "Name", required=True)
_HOW_MANY = Whole("count", "How many", default=1, minimum=1, maximum=20)


def as_combatant(enemy: Enemy, board: Board) -> Combatant:
    """An enemy in the fight. One from the bestiary follows its entry, until it is edited at the table."""
    entry = board.book.items[ENEMIES.key].get(enemy.entry, {})
    columns, _ = sound((_NAME, *BUILD), enemy.columns)
    name = columns["name"] or "Enemy"
    if not enemy.edited:
        columns |= entry
    derived = figures_of(columns, board.book)
    return Combatant(
        tables_of(board.book.rulings),
        columns | {"name": name, PICTURE.key: entry.get(PICTURE.key, "")},
        derived,
        hit_points_at_first=derived.hit_points.value,
        enemy=True,
        token=board.get(Fighter, enemy.id),
        turn=board.get(Turn, enemy.id),
    )


def join(values: Values, wanted: int, present: Iterable[Combatant], entry: str = "") -> Done:
    """Puts so many enemies with these figures on the table, named apart from those `present`."""
    names = _free_names(values["name"], wanted, {name_key(combatant.name) for combatant in present})
    enemies = tuple(Enemy(id=new_id(), columns=_columns(values, name), entry=entry) for name in names)
    return Done(f"{listed(names)} joined the fight", enemies)


def add_actions(present: Sequence[Combatant], book: Book) -> Iterator[Action]:
    bestiary = book.items[ENEMIES.key]
    if bestiary:
        yield Action(
            "from-bestiary",
            "From the bestiary",
            lambda given: join(bestiary[given["enemy"]], given["count"], present, given["enemy"]),
            fields=(Choice("enemy", "Enemy", options=book.options(ENEMIES.key), required=True), _HOW_MANY),
        )
    yield Action(
        "add-enemy",
        "Add enemies",
        lambda given: join(given.values, given["count"], present),
        text="These are for this fight alone. To meet them again, enter them in the Bestiary view.",
        fields=(_NAME, _HOW_MANY, *_asked(book)),
    )


def upkeep(enemy: Combatant, board: Board) -> tuple[Action, ...]:
    """The buttons that edit and remove an enemy."""
    token = board.get(Enemy, enemy.id)

    def edit(given: Given) -> Done:
        has_changed = any(given[field.key] != enemy.columns[field.key] for field in BUILD)
        edited = token.but(columns=_columns(given.values, given["name"]), edited=token.edited or has_changed)
        return Done(f"Edited {given['name']}", (edited,))

    asked = _NAME, *_asked(board.book)
    fields = tuple(replace(field, default=enemy.columns[field.key], required=False) for field in asked)
    return (
        Action("edit", "Edit", edit, fields=fields, minor=True),
        removal(f"{enemy.name} left the fight", token, enemy.token, enemy.turn),
    )


def _asked(book: Book) -> tuple[Field, ...]:
    """An enemy's build as a form asks for it, with the armoury's weapons on offer."""
    return tuple(offering_armoury(WEAPONS, book) if field is WEAPONS else field for field in BUILD)


def _columns(values: Values, name: str) -> dict[str, object]:
    return {"name": name, **{field.key: values[field.key] for field in BUILD}}


def _free_names(name: str, wanted: int, taken: set[str]) -> list[str]:
    """Names for new enemies, numbered where there are several or the name is taken."""
    if wanted == 1 and name_key(name) not in taken:
        return [name]
    first = 2 if name_key(name) in taken else 1
    numbered = (f"{name[: limits.NAME - 6]} {number}" for number in count(first))
    return list(islice((each for each in numbered if name_key(each) not in taken), wanted))
