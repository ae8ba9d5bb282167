"""The campaign as it would be under an edit, for the live sheet and for formulas. Nothing here is saved."""

from contextlib import suppress
from typing import Any, NamedTuple

from manager.basics.errors import Refusal
from manager.changes.characters import add_character, edit_character
from manager.changes.in_force.dating import NEXT, has_a_past
from manager.changes.in_force.rulebooks import save_parts, written_in
from manager.fields.simple import Choice, Whole
from manager.replay.replay import advance
from manager.rulebooks import parts
from manager.rulebooks.documents import Written, key_of, section_of
from manager.rulebooks.problems import Problem
from manager.rulebooks.reading import read_rulebook
from manager.rulebooks.rulebook import Rulebook
from manager.rules.career import Status
from manager.rules.rulebook.storage import RULEBOOK
from manager.rules.state import Intent, State
from ui.desktop.views.rules.rulebook.saving import problems_of

EXAMPLE, EXAMPLE_CREW = "An example recruit", "An example crew"
_SMALL_NUMBER = 3
_LEAST: dict[str, dict[str, Any]] = {
    parts.Table.SECTION: {"dice": "d6", "rows": [{"on": 1}]},
    parts.Figure.SECTION: {"formula": 0},
}
"""By section, the least that makes a sound part."""


class Trial(NamedTuple):
    """The campaign under some edits, or if they have problems, as it was."""

    state: State
    problems: list[Problem]


def attempt(edits: Written, state: State) -> Trial:
    try:
        return Trial(_under(edits, state), [])
    except Refusal as refusal:
        return Trial(state, problems_of(refusal, next(iter(edits))))


def _under(edits: Written, state: State) -> State:
    """As a correction, which shows the most, or else from the next game. It raises `Refusal`."""
    with suppress(Refusal):
        correction = save_parts(edits)(state)
        if correction and not correction.warnings:
            return advance(state, correction.entries)
    return _after(save_parts(edits, NEXT if has_a_past(state) else None), state)


def sketched(edits: Written, state: State) -> Written:
    """The saved parts, and a bare stand-in for each new one, so that it can be named before it is sound."""
    written = written_in(state.book)
    for part, keys in edits.items():
        if part not in written and section_of(part) in parts.SECTIONS:
            named = {key: keys[key] for key in ("label", "of") if keys.get(key)}
            written[part] = named | _LEAST.get(section_of(part), {})
    return written


def names_with(edits: Written, state: State) -> Rulebook:
    """The rulebook whose names a form offers while these edits are typed."""
    if state.book.rulebook and edits.keys() <= state.book.items[RULEBOOK.key].keys():
        return state.book.rulebook
    return read_rulebook(sketched(edits, state), state.system.as_base(state.book))


def with_an_example(part: str, state: State) -> State:
    """The state with an example recruit, if there is nobody or no crew to show, or if the part is a kind."""
    kinds = state.book.rulebook.all(parts.Kind) if state.book.rulebook else ()
    own_kind = [kind for kind in kinds if kind.id == part]
    anybody = any(each.status is Status.ACTIVE for each in state.characters.values())
    if anybody and state.crews and not own_kind:
        return state
    values = {"name": EXAMPLE, "crew": EXAMPLE_CREW}
    if kinds:
        values["kind"] = (own_kind or kinds)[0].key
    return _recruiting(values, state)


def _recruiting(values: dict[str, Any], state: State) -> State:
    """Whatever else the game asks of a recruit gets its first option, or a small number."""
    try:
        return _after(add_character(values, EXAMPLE, paying=False), state)
    except Refusal as refusal:
        unanswered = {field.key: field for field in state.character_fields if field.key not in values}
        match unanswered.get(refusal.field or ""):
            case Choice(key=key, options=[first, *_]):
                return _recruiting(values | {key: first.key}, state)
            case Whole(key=key, minimum=least):
                return _recruiting(values | {key: max(least, _SMALL_NUMBER)}, state)
        return state


def trying_on(part: str, who: str, state: State) -> tuple[State, str]:
    """Gives a character the trait or item that is being edited, if they lack it. The text is its name."""
    rulebook, character = state.book.rulebook, state.characters[who]
    tried = rulebook.by_key.get(key_of(part)) if rulebook else None
    if tried is None or character.statement is None or character.statement.number(tried.key):
        return state, ""
    if isinstance(tried, parts.Trait) and tried.of is parts.Of.CHARACTER:
        values = {"traits": {**character.statement.traits, tried.key: 1}}
    elif isinstance(tried, parts.Item) and not tried.money:
        values = {"carries": {**character.values["carries"], tried.label: 1}}
    else:
        return state, ""
    with suppress(Refusal):
        return _after(edit_character(who, values), state), tried.label
    return state, ""


def _after(intent: Intent, state: State) -> State:
    return advance(state, intent(state).entries)
