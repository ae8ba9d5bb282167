"""Playing by the rulebook: picking a trait, rolling on a table, editing an account, and overruling a limit.

A holder is a character or a crew, named as `State.holder` takes it.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from manager.basics import limits
from manager.basics.english import capital
from manager.basics.errors import Refusal
from manager.basics.names import find
from manager.changes.intents import NOTHING, intent
from manager.dice.rolling import Throw, faces_of
from manager.fields.field import Values, parse_given
from manager.fields.simple import Text
from manager.journal.entries import CharacterEdited, Entry, EventRecorded, new_id
from manager.journal.steps import Change
from manager.replay.limits import newly_broken
from manager.replay.replay import advance
from manager.rulebooks import parts
from manager.rules.rulebook.columns import account_columns
from manager.rules.rulebook.opening import OPENING
from manager.rules.rulebook.statement import Statement
from manager.rules.rulebook.storage import (
    ACCOUNT_EDITED,
    KIND,
    LIMIT_OVERRULED,
    MISSES,
    TABLE_ROLLED,
    TRAIT_PICKED,
)
from manager.rules.state import Intent, State

_REASON = Text("note", "Reason", required=True)


@intent
def pick_trait(state: State, who: str, trait: str) -> Change:
    statement = _statement(who, state)
    traits = statement.rulebook.all(parts.Trait, statement.of)
    chosen = find(trait, ((name, each) for each in traits for name in (each.label, each.key)), "trait")
    entry = _event(TRAIT_PICKED.key, statement.holder, {"trait": chosen.key}, state)
    label = f"{state.holder_name(statement.holder)} took {chosen.label}"
    return Change(label, (entry,), frozenset({entry.id}), subject=statement.holder, within_limits=True)


@intent
def roll_on(
    state: State, table: str, who: str, faces: Sequence[int] | None = None, rng: Random | None = None
) -> Change:
    """Rolls on a table: with the `faces` of real dice, or else with Gravebook's own."""
    statement = _statement(who, state)
    tables = statement.rulebook.all(parts.Table)
    chosen = find(table, ((name, each) for each in tables for name in (each.label, each.key)), "table")
    throw = Throw(faces, rng)
    rolled = statement.try_roll(chosen, throw)
    throw.finish()
    entry = _event(
        TABLE_ROLLED.key, statement.holder, {"table": chosen.key, "faces": faces_of(throw.thrown)}, state
    )
    label = f"{state.holder_name(statement.holder)} rolled {'; then '.join(map(str, rolled))}"
    return Change(label, (entry,), frozenset({entry.id}), subject=statement.holder)


@intent
def edit_account(state: State, who: str, values: Values) -> Change:
    """Makes the rulebook's columns read as these values do, by recording the differences."""
    statement = _statement(who, state)
    given = parse_given(account_columns(statement.rulebook, statement.of), values)
    entries = account_edits(statement.holder, given, state)
    label = f"Edited {state.holder_name(statement.holder)}"
    return Change(label, tuple(entries), subject=statement.holder) if entries else NOTHING


@intent
def overruling(state: State, wanted: Intent, note: str) -> Change:
    """Makes a change although it breaks a limit, and records why."""
    change, reason = wanted(state), _REASON.parse(note)
    after = advance(state, change.entries)
    notes = (
        _event(LIMIT_OVERRULED.key, holder, {"limit": breach.says, "note": reason}, after)
        for holder, breach in newly_broken(state, after)
    )
    return replace(change, entries=(*change.entries, *notes), within_limits=False)


def account_edits(holder: str, given: Values, state: State) -> list[Entry]:
    """The entries that give a holder these parsed columns. A column that is None stays as it is.

    A kind can change traits, and a trait can change values. So the columns are set in stages, each on the
    state that the last one left, and a value that was given wins over whatever would have moved it.
    """
    statement = state.statement(holder)
    assert statement, "only a rulebook has such columns"
    of_values = (partial(_of_values, values) for values in _values_in_turn(statement))
    stages: list[_Stage] = [_of_the_kind, _of_counts, *of_values, _of_what_is_due]
    entries: list[Entry] = []
    for stage in stages:
        statement = state.statement(holder)
        assert statement, "only a rulebook has such columns"
        fresh = [
            edit if isinstance(edit, Entry) else _event(ACCOUNT_EDITED.key, holder, edit, state)
            for edit in stage(given, statement, state)
        ]
        if fresh:
            entries += fresh
            state = advance(state, fresh)
    return entries


def _statement(who: str, state: State) -> Statement:
    statement = state.statement(state.holder(who))
    if statement is None:
        raise Refusal("This campaign has no rulebook.")
    return statement


def _event(kind: str, holder: str, values: Values, state: State) -> EventRecorded:
    """An event about a character or a crew. A crew's belongs to no character, and names it in its values."""
    is_a_character = holder in state.characters
    whole = {**values, "crew": "" if is_a_character else holder}
    return EventRecorded(
        id=new_id(),
        kind=kind,
        character=holder if is_a_character else None,
        values={key: value for key, value in whole.items() if value != ""},
        after=state.last_game,
    )


_Edits = Iterator[Entry | dict[str, Any]]
"""Each is an entry, or the values of an edit of the account."""
_Stage = Callable[[Values, Statement, State], _Edits]


def _of_the_kind(given: Values, statement: Statement, state: State) -> _Edits:
    """Changes a character's kind.

    Before their first game that mends a mistake, so they start as the new kind does. Later it is an event,
    and they keep their numbers.
    """
    kind = given.get("kind")
    if not kind or kind == statement.kind:
        return
    career = state.characters[statement.holder].career
    opening = career.stored[OPENING.key] or {}
    has_played_as_it = bool(career.played and statement.kind)
    has_changed_since_joining = opening.get("kind", "") != statement.kind
    if has_played_as_it or has_changed_since_joining:
        yield {"key": KIND, "kind": kind}
    else:
        joined_after = state.ledger.recruits[career.id].after
        yield CharacterEdited(
            id=career.id, values={OPENING.key: {**opening, "kind": kind}}, after=joined_after
        )


def _of_counts(given: Values, statement: Statement, state: State) -> _Edits:
    now = statement.columns()
    for column in ("traits", "tallies"):
        if column in given:
            yield from _differences(now[column], given[column])
    if "misses" in given and given["misses"] != statement.misses:
        yield {"key": MISSES, "amount": given["misses"] - statement.misses}


def _values_in_turn(statement: Statement) -> list[list[parts.Value]]:
    """The values in the batches in which to set them.

    Those with fixed bounds go first, together. Each whose bounds read other numbers then follows by itself.
    """
    values = statement.rulebook.all(parts.Value, statement.of)
    dependent = [each for each in values if any(bound and bound.names for bound in (each.min, each.max))]
    return [[each for each in values if each not in dependent], *([each] for each in dependent)]


def _of_values(values: Sequence[parts.Value], given: Values, statement: Statement, state: State) -> _Edits:
    for value in values:
        if (wanted := given.get(value.key)) is None:
            continue
        least, most = (statement.result_of(bound) if bound else wanted for bound in (value.min, value.max))
        if wanted != statement.number(value.key) and not least <= wanted <= most:
            bound = f"below {least:,}" if wanted < least else f"above {most:,}"
            raise Refusal(f"{capital(value.label)} cannot be {bound}.", field=value.key)
        if amount := statement.difference_to(value.key, wanted):
            yield {"key": value.key, "amount": max(-limits.RESULT, min(amount, limits.RESULT))}


def _of_what_is_due(given: Values, statement: Statement, state: State) -> _Edits:
    if "due" in given:
        yield from _differences(statement.due, given["due"])


def _differences(now: Values, wanted: Values) -> _Edits:
    for key in {**now, **wanted}:
        if amount := wanted.get(key, 0) - now.get(key, 0):
            yield {"key": key, "amount": amount}
