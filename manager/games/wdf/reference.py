"""The tables of When Darkness Falls, as this campaign has them."""

from manager.basics.english import capital, plural
from manager.games.wdf.classes import CLASSES, as_named, difference, is_assumed, write_skill
from manager.games.wdf.editions import EDITIONS, SCORES
from manager.games.wdf.levels import levels_in, reward
from manager.games.wdf.rulings import CLUE_XP, EXORCISM_HITS, EXORCISM_INCHES, SURVIVAL_XP
from manager.games.wdf.worth import formula_in_words
from manager.rules.in_force.book import Book
from manager.sheet.blocks import Block, Column, Item, Items, Notes, On, Table


def reference(book: Book) -> tuple[Block, ...]:
    edition = EDITIONS.of(book.rulings)
    anti_heroes = Notes(" ".join(difference(anti, edition) for anti in edition.anti_heroes if anti.change))
    return _levels(book), _experience(book), _classes(book), anti_heroes, _possession(book)


def earning_xp(book: Book) -> Notes:
    """The reminder that is printed on every sheet."""
    text = (
        f"A clue is {CLUE_XP.value(book.rulings):,} XP, "
        f"and finishing alive is {SURVIVAL_XP.value(book.rulings):,}. "
        f"A monster killed or captured is {formula_in_words(book.rulings)}."
    )
    return Notes(text, title="Earning XP", half=True, on=On.SHEET)


def _levels(book: Book) -> Table:
    rows = tuple(
        (str(level.number), f"{level.xp:,}", capital(reward(level) or "the class’s starting skills"))
        for level in levels_in(book.rulings)
    )
    columns = Column("Level", 1, strong=True), Column("XP", 1.2), Column("Brings", 5)
    return Table(columns, rows, title="Levels", hint="Hits never rise", half=True)


def _experience(book: Book) -> Items:
    often = "once" if book.rulings["enhancements"] == "once" else "any number of times"
    items = (
        Item("A clue solved", f"{CLUE_XP.value(book.rulings):,} XP."),
        Item("A scenario finished alive", f"{SURVIVAL_XP.value(book.rulings):,} XP."),
        Item("A monster killed or captured", f"{formula_in_words(book.rulings)}."),
        Item("A shared kill", "The monster’s XP is divided among the sharers, and rounded likewise."),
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
    inches = EXORCISM_INCHES.value(book.rulings)
    cost = plural(EXORCISM_HITS.value(book.rulings), "Hit")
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
            f'With Remove Curse or Turn, within {inches}", roll {under} the host’s own '
            f"Intelligence to banish. It costs the host {cost}, whatever the roll.",
        ),
    )
    return Table((Column("", 1.8, strong=True), Column("", 9)), rows, title="Possession")
