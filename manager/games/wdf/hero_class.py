"""One class as the rules of a day have it, for working out its characters."""

from collections.abc import Iterable, Mapping
from dataclasses import field

from manager.basics.immutable import immutable
from manager.fields.field import Option, Values
from manager.games.wdf.editions import EDITIONS, SCORES
from manager.games.wdf.skill_keys import CLASSES_KEY
from manager.rules.in_force.book import Book


@immutable
class HeroClass:
    """A class as this campaign has it. Scores and skills go by their keys."""

    key: str
    name: str
    top: str = ""
    second: str = ""
    starts: tuple[str, ...] = ()
    learns: tuple[str, ...] = ()
    enhancements: Mapping[str, str] = field(default_factory=dict)
    """By skill, what one enhancement adds. A skill that is not here cannot be enhanced."""
    anti_hero: bool = False
    spells: str = "Spells"

    def rising(self, swapped: bool) -> dict[str, str]:
        """The score that rises at a level marked top, and the one at a level marked second."""
        top, second = (self.second, self.top) if swapped else (self.top, self.second)
        return {"top": top, "second": second}


def find_class(key: str | None, book: Book) -> HeroClass:
    """The class with this key. One that has gone comes back with no key, no skills and no rises."""
    values = book.items[CLASSES_KEY].get(key or "")
    if key is None or values is None:
        return HeroClass("", "Unknown class")
    rows = (*values["starts"], *values["learns"])
    anti = EDITIONS.of(book.rulings).anti_heroes_by_key.get(key)
    return HeroClass(
        key,
        values["name"],
        values["top"],
        values["second"],
        _keys(values["starts"]),
        _keys(values["learns"]),
        {row["key"]: row["enhancement"] for row in rows if row["enhancement"]},
        values["anti-hero"],
        anti.spells if anti else HeroClass.spells,
    )


def class_then(key: str | None, then: Book, today: Book) -> HeroClass:
    """The class as it was under earlier rules. One that came in later is as it first was."""
    eras = today.eras[len(then.changes) :]
    return find_class(key, next((era for era in eras if key in era.items[CLASSES_KEY]), today))


def class_options(book: Book) -> tuple[Option, ...]:
    published = EDITIONS.of(book.rulings).classes_by_key
    return tuple(
        Option(key, values["name"], aliases=published[key].aliases if key in published else ())
        for key, values in book.items[CLASSES_KEY].items()
    )


def _keys(rows: Iterable[Values]) -> tuple[str, ...]:
    keys = dict.fromkeys(row["key"] for row in rows)
    return tuple(key for key in keys if key not in SCORES)
