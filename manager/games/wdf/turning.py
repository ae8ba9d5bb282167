"""Turning a hero into the anti-hero that copies their class, or back."""

from manager.basics import limits
from manager.basics.english import listed
from manager.fields.field import Values
from manager.games.wdf.classes import difference
from manager.games.wdf.editions import EDITIONS, SCORES
from manager.games.wdf.hero_class import HeroClass
from manager.rules.character import Suggestion
from manager.rules.in_force.book import Book


def class_suggestion(old: HeroClass, scores: Values, changed: Values, book: Book) -> Suggestion | None:
    """The scores that go with turning a hero into their anti-hero, or back, unless those are set too."""
    edition, turn = EDITIONS.of(book.rulings), (old.key, changed.get("class", ""))
    for anti in edition.anti_heroes:
        sign = {(anti.copies, anti.key): 1, (anti.key, anti.copies): -1}.get(turn)
        has_scores_to_move = bool(anti.change) and changed.keys().isdisjoint(anti.change)
        if sign and has_scores_to_move:
            new = {key: max(0, min(scores[key] + sign * by, limits.COUNT)) for key, by in anti.change.items()}
            figures = listed(f"{SCORES[key]} {score}" for key, score in new.items())
            return Suggestion(f"{difference(anti, edition)} That would make {figures}.", new)
    return None
