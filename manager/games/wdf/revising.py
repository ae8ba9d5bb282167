"""From a roster row, which says how a character stands now, to what the journal keeps."""

import sys
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from manager.basics import limits
from manager.basics.english import listed, plural
from manager.basics.errors import Refusal
from manager.fields.field import Values
from manager.games.wdf.character import Hero
from manager.games.wdf.editions import EDITIONS, SCORES
from manager.games.wdf.hero_class import HeroClass, find_class
from manager.games.wdf.kept import KEPT, Kept
from manager.games.wdf.levels import levels_on_joining, points_in
from manager.games.wdf.monsters import SCORE_FIELDS
from manager.rules.career import Event
from manager.rules.catalogues import ReadOnlyCampaign
from manager.rules.picks import Revision

_WORKED_OUT = ("xp", *SCORES, "choices-open", "skills", "granted", KEPT.key)
"""The columns that follow from the career, and so are not simply stored."""
_LATEST = sys.maxsize
"""A place in the order of play that follows every game and every change of rule."""


def enlist(values: Values, campaign: ReadOnlyCampaign) -> Values:
    """What to store for a newcomer. Scores that were left empty come from an earlier recruit of the class."""
    hero_class, xp = find_class(values["class"], campaign.book), values.get("xp", 0)
    kept = Kept.from_rows(values.get(KEPT.key, ()))
    levels = levels_on_joining(xp, kept.level, campaign.book.rulings)
    missing = [key for key in SCORES if values.get(key) is None]
    scores = _starting_scores(hero_class, missing, campaign) if missing else {}
    for rise, key in hero_class.rising(values.get("swapped", False)).items():
        if key in scores:
            scores[key] = min(limits.COUNT, scores[key] + points_in(levels, rise))

    choices = max(0, points_in(levels, "choice") + kept.choices)
    made = _choices_made(values["name"], choices, values.get("choices-open") or 0)
    skills = _picked(values.get("skills", {}), kept.starts(hero_class.starts))
    stored = {"skills": skills or None, "choices-open": None, "choices-made": made or None}
    return {**values, **scores, **stored, KEPT.key: kept.rows() or None}


def revise(hero: Hero, changed: Values) -> Revision:
    """What to store so that the hero's columns come to have these values.

    XP goes first, so that scores and picks are compared with what the new level makes them.
    """
    revision = Revision({key: value for key, value in changed.items() if key not in _WORKED_OUT})
    if KEPT.key in changed and hero.values[KEPT.key]:
        # For anybody else the column follows from this campaign's own changes of rule.
        revision.values[KEPT.key] = changed[KEPT.key]
    if "xp" in changed:
        revision.adjust("xp", changed["xp"] - hero.xp)
    if "granted" in changed:
        revision.repick(hero.picks, hero.values["granted"], changed["granted"], granted=True)
    if "skills" in changed:
        wanted = _picked(changed["skills"], _revised(hero, revision).starts)
        levelled = _revised(hero, Revision(events=revision.events))
        # The higher level has every pick that the list could be leaving out.
        revision.repick(max(hero, levelled, key=lambda each: each.xp).picks, hero.values["skills"], wanted)
    scores = {key: changed[key] for key in SCORES if changed.get(key) is not None}
    if changed.get("choices-open") is not None:
        _reopen(hero, changed["choices-open"], scores, revision)
        _rechoose(_revised(hero, revision), changed["choices-open"], scores, revision)
    _rescore(_revised(hero, revision), scores, revision)
    return revision


def recruit_like(hero: Hero) -> Values:
    """The columns of a fresh recruit, with the scores that this hero had at level 1, as far as is known."""
    scores = {key: hero.values[key] for key in SCORES}
    for rung in hero.climb.brought:
        if scores.get(rung.score):
            scores[rung.score] = max(0, scores[rung.score] - rung.level.points)
    kept = ("class", "swapped", "player", "crew", "role", "spells", "equipment", "notes")
    return {key: hero.values[key] for key in kept} | scores


def _starting_scores(hero_class: HeroClass, wanted: list[str], campaign: ReadOnlyCampaign) -> dict[str, int]:
    """The scores of the first who joined this class at level 1. An anti-hero can adapt their hero's."""
    sources: list[tuple[str, Mapping[str, int]]] = [(hero_class.key, {})]
    edition = EDITIONS.of(campaign.book.rulings)
    if anti := edition.anti_heroes_by_key.get(hero_class.key):
        sources.append((anti.copies, anti.change))
    for source, change in sources:
        for character in campaign.characters.values():
            first = character.values
            joined_at_level_one = isinstance(character, Hero) and len(character.climb.brought) == 1
            has_the_scores = None not in map(first.get, wanted)
            is_a_model = joined_at_level_one and has_the_scores
            if is_a_model and first["class"] == source:
                return {key: min(limits.COUNT, max(0, first[key] + change.get(key, 0))) for key in wanted}
    classes = listed((find_class(source, campaign.book).name for source, _ in sources), "or")
    needed = f"{listed(SCORES[key] for key in wanted)} {'is' if len(wanted) == 1 else 'are'} needed"
    raise Refusal(f"{needed}: no {classes} has joined at level 1 to copy scores from.", field=wanted[0])


def _picked(skills: Mapping[str, int], starts: tuple[str, ...]) -> dict[str, int]:
    """The skills without those that the character starts with."""
    return dict(Counter(skills) - Counter(starts))


def _choices_made(name: str, unspent: int, wanted_open: int) -> int:
    """How many score choices were made on paper, if this many are to stay open."""
    if wanted_open > unspent:
        have = plural(unspent, "score choice")
        raise Refusal(
            f"{name}’s levels leave {have}, so {wanted_open:,} cannot be open.", field="choices-open"
        )
    return unspent - wanted_open


def _revised(hero: Hero, revision: Revision) -> Hero:
    """How the character would stand, with what is in the revision so far."""
    career = hero.career
    kept = (m for m in career.timeline if not (isinstance(m, Event) and m.id in revision.withdrawn))
    added = (Event("new", kind, hero.id, values, _LATEST, _LATEST) for kind, values in revision.events)
    values: dict[str, Any] = {**career.values, **revision.values}
    return Hero(replace(career, values=values, timeline=(*kept, *added)), hero.book)


def _reopen(hero: Hero, wanted_open: int, scores: dict[str, int], revision: Revision) -> None:
    """Takes back choices while too few are open: one whose score is going down, or else the latest."""
    while (now := _revised(hero, revision)).choices.open < wanted_open:
        latest = now.choices.taken[::-1]
        going_down = {key for key, score in scores.items() if score < now.scores[key]}
        undone = [pick for pick in latest if pick.choice in going_down]
        if now.choices_earned - len(latest) < wanted_open:
            undone += latest
        if not undone or undone[0].event is None:
            return
        revision.withdrawn.append(undone[0].event)
        # As with a choice that was made on paper, a score moves only when it is given.
        scores.setdefault(undone[0].choice, now.scores[undone[0].choice])


def _rechoose(hero: Hero, wanted_open: int, scores: Mapping[str, int], revision: Revision) -> None:
    """Closes score choices. One that closes as a score goes up was spent on it; any other, on paper."""
    raised = Counter({key: score - hero.scores[key] for key, score in scores.items() if key != "hits"})
    spent = list(raised.elements())[: max(0, hero.choices.open - wanted_open)]
    revision.events += [("pick", {"choice": key}) for key in spent]
    if hero.choices.open - len(spent) != wanted_open:
        unspent = hero.choices_earned - len(hero.choices.taken) - len(spent)
        revision.values["choices-made"] = _choices_made(hero.name, unspent, wanted_open)


def _rescore(hero: Hero, scores: Mapping[str, int], revision: Revision) -> None:
    """Makes up whatever difference is left between the hero's scores and the wanted ones."""
    for field in (field for field in SCORE_FIELDS if field.key in scores):
        start, difference = hero.values[field.key], scores[field.key] - hero.score_parts(field.key).unbounded
        if difference or start is None:
            revision.shift(field, start or 0, difference)
