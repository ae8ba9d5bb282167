"""Changes to the campaign's rulebook, whole or by the part. Each is a correction, or starts `when`."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain, count
from typing import Any

from manager.basics.errors import Refusal
from manager.basics.names import name_key, quoted
from manager.changes.in_force.dating import When, book_to_change
from manager.changes.in_force.rulebook_entries import changing, ordering
from manager.changes.intents import NOTHING, intent
from manager.fields.field import Values
from manager.fields.simple import Text
from manager.journal.steps import Change
from manager.rulebooks import parts
from manager.rulebooks.base import BaseGame
from manager.rulebooks.documents import (
    ABOUT,
    CREW,
    Document,
    Written,
    key_of,
    laid_over,
    put_together,
    section_of,
    take_apart,
)
from manager.rulebooks.keys import ABOUT_KEYS
from manager.rulebooks.parts import Of
from manager.rulebooks.problems import BadRulebook, Problem
from manager.rulebooks.reading import key_from, read_rulebook, usual_label, why_no_key
from manager.rulebooks.stored import ARMOURY_ID, as_stored, as_written, in_order
from manager.rules.in_force.book import Book
from manager.rules.playing import PlayedInGames
from manager.rules.rulebook.storage import RULEBOOK
from manager.rules.state import State
from manager.rules.things import ARMOURY

_COLUMN = Text("name", "Name", required=True)
_ONLY_SHOWN = frozenset({*ABOUT_KEYS, "label", "show", "scale", "unit", "says", "by"})
"""The keys that change how a part reads, and no number."""
_ACT_WHEN_NEW = (parts.Award.SECTION, CREW)
"""The sections in which a new part changes numbers by itself, before anybody has chosen or rolled it."""


def written_in(book: Book) -> Written:
    """These rules' parts, as they would be written. An item has its present name and price in the armoury."""
    items = book.items[RULEBOOK.key]
    written = as_written(items)
    for part, keys in written.items():
        stocked = book.items[ARMOURY].get(str(items[part][ARMOURY_ID]))
        if stocked and section_of(part) == parts.Item.SECTION:
            written[part] = _as_stocked(part, keys, stocked)
    return written


def document_of(state: State) -> dict[str, Any]:
    """The rulebook in force, ready to be written to a file."""
    written, base = written_in(state.book), state.system.as_base(state.book)
    about = written.get(ABOUT, {}) | ({"base": base.key} if base.key else {})
    return put_together({**written, ABOUT: about})


@intent
def set_rulebook(state: State, document: Document, when: When = None, *, adding: bool = False) -> Change:
    """Replaces the rulebook with this document, or with `adding`, adds the document's parts to it."""
    base = state.system.as_base(state.book)
    problems: list[Problem] = []
    given = take_apart(document, problems)
    if given or not problems:
        problems += _about_the_base(given.get(ABOUT, {}).pop("base", ""), base)
    present = written_in(_book_for(when, state, keeping=adding))
    wanted = laid_over(present, given) if adding else given
    if problems := [*problems, *read_rulebook(wanted, base).problems]:
        raise BadRulebook(problems)
    name = given.get(ABOUT, {}).get("name")
    label = f"{'Added' if adding else 'Loaded'} the rulebook {name}" if name else "Changed the rulebook"
    return changing(present, wanted, label, when, state)


@intent
def save_part(state: State, part: str, keys: Values, when: When = None) -> Change:
    """Adds the part with this id, or changes the given keys of it. A key that is None is taken out.

    A correction changes the earliest values, so give it only what the user changed.
    """
    return save_parts({part: keys}, when)(state)


@intent
def save_parts(state: State, edits: Mapping[str, Values], when: When = None) -> Change:
    """Like `save_part`, for parts that name each other. The step is called after the first."""
    present = written_in(book_to_change(when, state))
    whole = {
        part: {key: value for key, value in {**present.get(part, {}), **keys}.items() if value is not None}
        for part, keys in edits.items()
    }
    # The keys are checked by themselves first, so that nothing is stored which a file could not hold.
    alone = read_rulebook(written_in(state.book) | whole, state.system.as_base(state.book))
    if problems := [each for each in alone.problems if each.key in edits.get(each.part or ABOUT, ())]:
        raise BadRulebook(problems)
    first = next(iter(edits))
    kind = parts.SECTIONS.get(section_of(first))
    what = f"the {kind.NOUN} {as_stored(first, whole[first])['name']}" if kind else "the rulebook"
    label = f"{'Added' if kind and first not in present else 'Changed'} {what}"
    return changing(present, present | whole, label, when, state)


def could_start_later(edits: Mapping[str, Values], state: State) -> bool:
    """Whether it makes a difference when these edits start. It makes none to words, or to most new parts."""
    present = written_in(state.book)
    return any(
        not _ONLY_SHOWN.issuperset(keys) if part in present else section_of(part) in _ACT_WHEN_NEW
        for part, keys in edits.items()
    )


@intent
def remove_part(state: State, part: str, when: When = None) -> Change:
    """Removes a part. What was recorded for it is kept, and counts again if its key comes back."""
    present = written_in(book_to_change(when, state))
    if part not in present:
        raise Refusal("That is not in the rulebook at that point.")
    label = f"Removed {as_stored(part, present[part])['name']} from the rulebook"
    others = {each: keys for each, keys in present.items() if each != part}
    return changing(present, others, label, when, state)


@intent
def reorder_parts(state: State, ids: list[str]) -> Change:
    """Puts these parts in this order, in the places that they now have among the others."""
    order, moving = in_order(state.book.original.items[RULEBOOK.key]), iter(ids)
    wanted = [next(moving) if part in ids else part for part in order]
    return Change("Reordered the rulebook", (ordering(wanted),)) if wanted != order else NOTHING


@intent
def add_column(state: State, name: str, of: Of = Of.CHARACTER, *, tick_box: bool = False) -> Change:
    """Adds a tally with this label, which is a column in the form of every game, past ones too."""
    label, rulebook = _COLUMN.parse(name), state.book.rulebook
    if not isinstance(state.system, PlayedInGames):
        raise Refusal(f"{state.system.name} is played by dated actions, and has no game form.")
    tallies = rulebook.all(parts.Tally) if rulebook else []
    taken = [*(field.label for field in state.result_fields), *(tally.label for tally in tallies), "Outcome"]
    if name_key(label) in map(name_key, taken):
        raise Refusal(f"The game form already has a column called {quoted(label)}.", field="name")
    keys = {"label": label, "of": of.value if of is Of.CREW else None, "max": 1 if tick_box else None}
    part = f"{parts.Tally.SECTION}.{free_key(label, parts.Tally.SECTION, state)}"
    return replace(save_part(part, keys)(state), label=f"Added the column {label}")


def free_key(label: str, section: str, state: State, beside: Iterable[str] = ()) -> str:
    """A key for a new part, made from its label, that no part has at any point of the campaign.

    `beside` are the ids of parts that are to be saved with it.
    """
    base, stem = state.system.as_base(state.book), key_from(label) or parts.SECTIONS[section].NOUN
    taken = {key_of(part) for part in (*state.book.original.items[RULEBOOK.key], *beside)}

    def is_free(key: str) -> bool:
        return key not in taken and not key.isdigit() and not why_no_key(key, section, base)

    first = f"club_{stem}" if why_no_key(stem, section, base) else stem
    numbered = (f"{stem}_{number}" for number in count(2))
    return next(filter(is_free, chain([first], numbered)))


def _book_for(when: When, state: State, *, keeping: bool) -> Book:
    """The rules that a whole file is laid over. The earliest lack any part that was added in mid-season."""
    return state.book.eras[0] if when is None and not keeping else book_to_change(when, state)


def _about_the_base(given: object, base: BaseGame) -> list[Problem]:
    """The problem with a file's `base`, if it names another game than the campaign's."""
    if name_key(str(given)) in (name_key(base.key), name_key(base.name) if base.key else ""):
        return []
    if not base.key:
        return [
            Problem("", "base", f"It is for {quoted(str(given))}, and this campaign is a game of its own.")
        ]
    what = f"It is for {quoted(str(given))}" if given else "With no base it is a whole game"
    return [Problem("", "base", f'{what}, and this campaign plays {base.name}. Write base = "{base.key}".')]


def _as_stocked(part: str, keys: Values, stocked: Values) -> dict[str, Any]:
    """An item's keys, with the name, notes and price that it now has in the armoury."""
    is_a_formula = stocked["price"] is None and isinstance(keys.get("price"), str)
    now = {
        "label": None if stocked["name"] == usual_label(part) else stocked["name"],
        "text": stocked["notes"] or None,
        "price": keys["price"] if is_a_formula else stocked["price"],
        "money": stocked["money"] or None,
    }
    return {key: value for key, value in {**keys, **now}.items() if value is not None}
