"""Comparing two states: what a preview lists, and which views must be drawn again."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import starmap

from manager.basics.english import counted
from manager.fields import simple
from manager.fields.field import Field, Values
from manager.replay.differences import (
    Area,
    Changed,
    Difference,
    Joined,
    Left,
    NowHeld,
    Released,
    Ruled,
    Shift,
)
from manager.rules import common
from manager.rules.catalogues import Catalogue
from manager.rules.character import Character
from manager.rules.held import Held
from manager.rules.holders import by_name
from manager.rules.in_force.stories import story_of, written_rules
from manager.rules.rulebook.statement import Statement
from manager.rules.rulebook.storage import RULEBOOK
from manager.rules.standings import Crew, Verdict
from manager.rules.state import State
from manager.rules.weapons import WEAPONS

_SIDES = ("crew", "player")
_TOLD_APART = (common.NAME.key, common.STATUS.key, common.GAMES_SURVIVED.key, common.CARRIES.key, *_SIDES)
"""The fields that a `Changed` reports by themselves, and so leaves out of `edited`."""


def differences(before: State, after: State) -> Iterator[Difference]:
    """All that a preview lists: rules, the roster, catalogues, crews, the world, and what is held."""
    if before.book is not after.book:
        yield from _in_rules(before, after)
        yield from _in_rulebook(before, after)
    yield from _in_roster(before, after)
    for catalogue in after.system.catalogues:
        is_told_already = catalogue is RULEBOOK
        if catalogue.previewed and not (catalogue.secret or is_told_already):
            yield from _in_catalogue(catalogue, before, after)
    yield from _in_crews(before, after)
    if before.world and after.world:
        yield from shifts(before.world.facts, after.world.facts)
    yield from map(NowHeld, held_only_in(after, before))
    yield from map(Released, held_only_in(before, after))


def edited_items(before: State, after: State) -> Iterator[Changed]:
    """The edits to monsters, classes and other rules that `differences` tells only by their effects."""
    for catalogue in after.system.catalogues:
        is_untold_rule = catalogue.dated and not catalogue.previewed
        if catalogue is RULEBOOK or not is_untold_rule:
            continue
        earlier = before.book.items[catalogue.key]
        for item, now in after.book.items[catalogue.key].items():
            if now != (was := earlier.get(item, now)) and (changed := _in_item(catalogue, was, now)):
                follows = shifts(catalogue.facts(was, before.book), catalogue.facts(now, after.book))
                yield replace(changed, shifts=(*changed.shifts, *follows))


def shifts(was: Mapping[str, str], now: Mapping[str, str]) -> Iterator[Shift]:
    for label in {**was, **now}:
        if was.get(label) != now.get(label):
            yield Shift(label, was.get(label, ""), now.get(label, ""))


def held_only_in(state: State, other: State) -> list[Held]:
    """What is held in `state` and not in `other`.

    Like things are counted: where a skill is now held twice and was held once, one of them is new.
    """
    unmatched = Counter(held.identity for held in other.held)
    only = []
    for held in state.held:
        if unmatched[held.identity]:
            unmatched[held.identity] -= 1
        else:
            only.append(held)
    return only


def _in_rules(before: State, after: State) -> Iterator[Ruled]:
    for ruling in after.system.rulings:
        was, now = story_of(ruling, before.book), story_of(ruling, after.book)
        if was != now:
            yield Ruled(ruling.title, was, now)
    spans = {rule.id: rule.span for rule in written_rules(before.book)}
    for rule in written_rules(after.book):
        if rule.span != spans.get(rule.id, rule.span):
            yield Ruled(rule.values["name"], spans[rule.id], rule.span)


def _in_rulebook(before: State, after: State) -> Iterator[Ruled]:
    earlier, later = (state.book.items.get(RULEBOOK.key, {}) for state in (before, after))
    if earlier != later:
        from manager.rulebooks.telling import tell_parts

        yield from (Ruled(title, "", detail) for title, detail in tell_parts(earlier, later))


def _stocked_by_the_rulebook(state: State) -> set[str]:
    return set(state.book.rulebook.armoury_ids.values()) if state.book.rulebook else set()


def _in_roster(before: State, after: State) -> Iterator[Difference]:
    yield from (Left(was.name) for who, was in before.characters.items() if who not in after.characters)
    for who, now in after.characters.items():
        was = before.characters.get(who)
        if was is None:
            yield Joined(now.name)
        elif was is not now and (changed := _in_character(was, now, after)):
            yield changed


def _in_character(was: Character, now: Character, state: State) -> Changed:
    survived = shifts(
        {"games survived": str(was.games_survived)}, {"games survived": str(now.games_survived)}
    )
    carried = shifts(_in_words(was.values["carries"]), _in_words(now.values["carries"]))
    figures = tuple(shifts(_facts(was, state), _facts(now, state)))
    # After "XP from 0 to 5", there is no need for "new XP".
    told = {figure.label.lower() for figure in figures}
    had, has = _weapon_names(was, state), _weapon_names(now, state)
    if had != has:
        told.add(WEAPONS)
    untold = (field for field in state.character_fields if field.label.lower() not in told)
    sides = shifts({key: was.values[key] for key in _SIDES}, {key: now.values[key] for key in _SIDES})
    return Changed(
        now.name,
        was.name,
        status=None if was.status is now.status else (was.status, now.status),
        shifts=(*sides, *survived, *figures, *carried, *_in_outlook(was, now, state)),
        edited=_edited(untold, was.values, now.values),
        gained=tuple(starmap(counted, (has - had).items())),
        lost=tuple(starmap(counted, (had - has).items())),
    )


def _in_outlook(was: Character, now: Character, state: State) -> Iterator[Shift]:
    """A new schedule can put off somebody's next reward, though it changes nothing that they have."""
    only_the_rules_moved = was.book.rulings != now.book.rulings and was.score == now.score
    if now.active and only_the_rules_moved:
        yield from shifts(state.sheet(was).outlook(), state.sheet(now).outlook())


def _facts(character: Character, state: State) -> dict[str, str]:
    return _by_the_rulebook(character.statement) | dict(state.sheet(character).facts())


def _by_the_rulebook(statement: Statement | None) -> dict[str, str]:
    if statement is None:
        return {}
    from manager.rules.sheets.statement import statement_facts

    return statement_facts(statement)


def _weapon_names(character: Character, state: State) -> Counter[str]:
    return Counter(row["name"] for row in (character.values[WEAPONS] if state.weapons_field else ()))


def _in_crews(before: State, after: State) -> Iterator[Changed]:
    """The changes to each crew's stash, and to its wins, draws and losses. The roster tells the rest."""
    earlier = {crew.id: _crew_facts(crew, before) for crew in before.crews}
    for crew in after.crews:
        moved = tuple(shifts(earlier.get(crew.id, {}), _crew_facts(crew, after)))
        if moved:
            yield Changed(crew.name, crew.name, shifts=moved)


def _crew_facts(crew: Crew, state: State) -> dict[str, str]:
    record = {"wins": Verdict.WON, "draws": Verdict.DREW, "losses": Verdict.LOST}
    counts = {label: crew.count(verdict) for label, verdict in record.items()}
    return (
        _in_words(counts)
        | _in_words(by_name(state.things(crew.id)))
        | _by_the_rulebook(state.statement(crew.id))
    )


def _in_words(counts: Mapping[str, int]) -> dict[str, str]:
    return {label: f"{count:,}" for label, count in counts.items() if count}


def _in_catalogue(catalogue: Catalogue, before: State, after: State) -> Iterator[Difference]:
    earlier, later = before.book.items[catalogue.key], after.book.items[catalogue.key]
    place = catalogue.title.lower()
    yield from (Left(was["name"], place) for item, was in earlier.items() if item not in later)
    told_already = _stocked_by_the_rulebook(after) - _stocked_by_the_rulebook(before)
    for item, now in later.items():
        if item in told_already:
            continue
        if item not in earlier:
            yield Joined(now["name"], place)
        elif now != (was := earlier[item]):
            yield _in_item(catalogue, was, now)


def _in_item(catalogue: Catalogue, was: Values, now: Values) -> Changed:
    """How an item has changed. A rule's figures are told with their values, and all else is only named."""
    short = simple.Whole | simple.Flag
    figures = [field for field in catalogue.fields if catalogue.dated and isinstance(field, short)]
    moved = tuple(shifts(_as_typed(figures, was), _as_typed(figures, now)))
    rest = (field for field in catalogue.fields if field not in figures)
    return Changed(now["name"], was["name"], shifts=moved, edited=_edited(rest, was, now))


def _as_typed(fields: Iterable[Field], values: Values) -> dict[str, str]:
    return {field.label: field.format(values[field.key]) for field in fields}


def _edited(fields: Iterable[Field], was: Values, now: Values) -> tuple[str, ...]:
    others = (field for field in fields if field.key not in _TOLD_APART)
    return tuple(field.label for field in others if was.get(field.key) != now.get(field.key))


def areas_changed(before: State, after: State) -> Area:
    """The areas in which two states differ. It is quick, since replay reuses what a change did not touch."""
    changed = {
        Area.NAME: before.name != after.name,
        Area.ROSTER: before.characters != after.characters or before.held != after.held,
        Area.TIMELINE: before.games != after.games or before.ledger.events != after.ledger.events,
        Area.THINGS: before.holdings is not after.holdings,
        Area.BOOK: before.book != after.book,
    }
    areas = Area.NOTHING
    for area, differs in changed.items():
        if differs:
            areas |= area
    return areas
