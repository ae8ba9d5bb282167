"""The figures that follow from attributes, level and modifiers, for characters and enemies alike."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from manager.basics import limits
from manager.basics.english import plural
from manager.basics.immutable import immutable
from manager.basics.names import slug
from manager.fields.field import Values
from manager.games.fallout import rulings
from manager.games.fallout.sums import parts_of, total_of
from manager.rules.in_force.book import Book
from manager.rules.in_force.rulings import FigureRuling
from manager.sheet.explained import Explained, Part, explain

MOST_AP = 60


@immutable
class Derived:
    """The figures that are worked out, each with its parts."""

    action_points: Explained
    hit_points: Explained
    armour_class: Explained
    """Standing, in the open."""
    detection: Explained
    critical_chance: Explained
    bonus_move: Explained


def derive(columns: Values, book: Book, gained_under: Sequence[Book] = ()) -> Derived:
    """Works out the figures from a character's or an enemy's columns.

    `gained_under` has the rules of each level from the second on. Any further level follows `book`.
    """

    def modifiers(key: str) -> list[Part]:
        return [Part(row["amount"], row["name"]) for row in columns["modifiers"] if row["figure"] == key]

    def figure(ruling: FigureRuling, *more: Part) -> Explained:
        parts = parts_of(ruling.value(book.rulings), columns)
        if since := _since(ruling, book):
            parts = tuple(replace(part, reason=part.reason + since) for part in parts)
        return explain(*parts, *more, *modifiers(ruling.key))

    bonus_move = explain(Part(0, "no modifier"), *(modifiers("bonus-move") or _from_the_perk(columns, book)))
    return Derived(
        figure(rulings.ACTION_POINTS).within(1, MOST_AP),
        figure(rulings.HIT_POINTS, *_from_levels(columns, book, gained_under)).within(1, limits.COUNT),
        figure(rulings.ARMOUR_CLASS),
        figure(rulings.DETECTION).within(0, limits.COUNT),
        figure(rulings.CRITICAL_CHANCE).within(0, 100),
        bonus_move.within(0, MOST_AP),
    )


def one_for_each_level(levels: int, earlier: Sequence[Book], now: Book) -> list[Book]:
    """The rules for so many gained levels: the `earlier` ones as far as they go, and `now` for the rest."""
    return [*earlier[:levels], *[now] * (levels - len(earlier))]


def _from_the_perk(columns: Values, book: Book) -> list[Part]:
    """What the perk Bonus Move gives by itself. A modifier to that figure stands in for it."""
    ranks = sum(count for name, count in columns.get("perks", {}).items() if slug(name) == "bonus-move")
    return [Part(ranks * rulings.BONUS_MOVE.value(book.rulings), "the perk Bonus Move")] if ranks else []


def _since(ruling: FigureRuling, book: Book) -> str:
    start = book.since(ruling.key)
    return f" ({start.words})" if start else ""


def _from_levels(columns: Values, book: Book, gained_under: Sequence[Book]) -> Iterator[Part]:
    """One part for each run of levels that brought the same Hit Points by the same rule."""
    gains = []
    for level, then in enumerate(one_for_each_level(columns["level"] - 1, gained_under, book), 2):
        hit_points = total_of(rulings.A_LEVEL.value(then.rulings), {**columns, "level": level})
        gains.append((hit_points, _since(rulings.A_LEVEL, then)))
    for place, ((each, since), run) in enumerate(groupby(gains)):
        count = len(list(run))
        levels = plural(count, "more level") if place else f"{plural(count, 'level')} after the first"
        yield Part(count * each, f"{levels}, at {each} each{since}")
