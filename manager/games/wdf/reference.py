"""The tables of When Darkness Falls, as this campaign has them."""

from manager.basics.english import capital
from manager.games.wdf.classes import CLASSES, as_named, difference, is_assumed, write_skill
from manager.games.wdf.editions import EDITIONS, SCORES
from manager.games.wdf.levels import levels_in, reward
from manager.rules.book import Book
from manager.sheet.blocks import Block, Column, Item, Items, Notes, On, Table

_ROUNDED = {"down": "down", "nearest": "to the nearest", "up": "up"}


def reference(book: Book) -> tuple[Block, ...]:
    edition = EDITIONS.of(book.rulings)
    anti_heroes = Notes(" ".join(difference(anti, edition) for anti in edition.anti_heroes if anti.change))
    return _levels(book), _experience(book), _classes(book), anti_heroes, _possession(book)


def earning_xp(book: Book) -> Notes:
    """The reminder that is printed on every sheet."""
    edition = EDITIONS.of(book.rulings)
    text = (
        f"A clue is {edition.clue_xp} XP, and finishing alive is {edition.survival_xp}. "
        f"A monster killed or captured is {_monster_formula(book)}."
    )
    return Notes(text, title="Earning XP", half=True, on=On.SHEET)


def _monster_formula(book: Book) -> str:
    divisor = EDITIONS.of(book.rulings).monster_divisor
    rounded = _ROUNDED[book.rulings["xp-rounding"]]
    return f"(Attack + Intelligence + Hits) ÷ {divisor}, rounded {rounded}, plus Armour and Defence"


def _levels(book: Book) -> Table:
    rows = tuple(
        (str(level.number), f"{level.xp:,}", capital(reward(level) or "the class’s starting skills"))
        for level in levels_in(book.rulings)
    )
    columns = Column("Level", 1, strong=True), Column("XP", 1.2), Column("Brings", 5)
    return Table(columns, rows, title="Levels", hint="Hits never rise", half=True)


def _experience(book: Book) -> Items:
    edition = EDITIONS.of(book.rulings)
    often = "once" if book.rulings["enhancements"] == "once" else "any number of times"
    items = (
        Item("A clue solved", f"{edition.clue_xp} XP."),
        Item("A scenario finished alive", f"{edition.survival_xp} XP."),
        Item("A monster killed or captured", f"{_monster_formula(book)}."),
        Item("A skill pick", f"Learn from the class’s list, or enhance a known skill marked E, {often}."),
    )
    return Items(items, title="Experience", half=True)


def _classes(book: Book) -> Table:
    edition = EDITIONS.of(book.rulings)
    rows = tuple(
        (
            values["name"],
            f"{SCORES[values['top']]}, {SCORES[values['second']]}"
            + (" (assumed)" if is_assumed(values, edition) else ""),
            ", ".join(map(write_skill, as_named(values["starts"], book))),
            ", ".join(map(write_skill, as_named(values["learns"], book))),
        )
        for values in book.items[CLASSES.key].values()
    )
    columns = (
        Column("Class", 1.8, strong=True),
        Column("Top, second", 2.2),
        Column("Starts with", 3.2),
        Column("May learn", 6),
    )
    return Table(columns, rows, title="Classes", hint="E is what an enhancement adds")


def _possession(book: Book) -> Table:
    edition = EDITIONS.of(book.rulings)
    under = "under" if book.rulings["roll-under"] == "strict" else "at or under"
    rows = (
        (
            "Willing host",
            f"The Visitation rolls {under} its own Intelligence (we assume a d6, and no penalty).",
        ),
        (
            "Hostile host",
            "Both add a d6 to their Intelligence. Unless the Visitation is higher, it is banished.",
        ),
        (
            "Inside",
            "The host’s scores apply, with the Visitation’s skills, powers and spells. No test to remain.",
        ),
        ("Host at 0 Hits", "The Visitation is banished unless it takes a new host within one turn."),
        (
            "Exorcism",
            f'With Remove Curse or Turn, within {edition.exorcism_inches}", roll {under} the host’s own '
            "Intelligence to banish. It costs the host 1 Hit, whatever the roll.",
        ),
    )
    return Table((Column("", 1.8, strong=True), Column("", 9)), rows, title="Possession")
