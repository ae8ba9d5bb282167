"""Changes to the roster."""

from dataclasses import replace
from typing import Any

from manager.basics.errors import Refusal
from manager.basics.names import name_key, quoted, successor
from manager.changes.events import event_entry
from manager.changes.holdings.belongings import BELONGINGS, store_belongings
from manager.changes.intents import NOTHING, intent
from manager.fields.field import Values, parse_given, require
from manager.journal.entries import (
    CharacterEdited,
    CharacterJoined,
    CharacterRemoved,
    Entry,
    EventRecorded,
    EventWithdrawn,
    new_id,
)
from manager.journal.steps import Change
from manager.replay.replay import advance
from manager.rules import common
from manager.rules.career import Status
from manager.rules.character import Character
from manager.rules.rulebook.opening import OPENING, Opening
from manager.rules.state import State

_VERBS = {"active": "Brought back", "retired": "Retired", "dead": "Buried", "idle": "Idled"}


@intent
def add_character(
    state: State,
    values: Values,
    character_id: str | None = None,
    *,
    paying: bool = True,
    opening: Opening | None = None,
) -> Change:
    """Recruits a character.

    Somebody who comes from elsewhere is not `paying`, so no price and no limit stops them. An `opening`
    stands in for the rulebook's columns.
    """
    given = parse_given(state.character_fields, values)
    require(state.character_fields, given)
    _check_name(state, given["name"])
    who = character_id or new_id()
    belongings = store_belongings(who, given, state)
    enlisted = {**state.system.enlist(_own(given, state), state), **belongings.values}
    stored = {key: value for key, value in enlisted.items() if value not in (None, "")}
    joining = CharacterJoined(id=who, values=stored, after=state.last_game)
    if opening:
        joining = joining.model_copy(update={"values": {**stored, OPENING.key: opening.stored()}})
    elif state.book.rulebook:
        from manager.changes.by_rulebook.openings import with_opening

        joining = with_opening(joining, belongings.entries, given, state, paying=paying)
    label = (
        f"Added {given['name']} as a guest" if given.get(common.GUEST.key) else f"Recruited {given['name']}"
    )
    strict = belongings.transfers | {who}
    return Change(label, (joining, *belongings.entries), strict, subject=who, within_limits=paying)


@intent
def edit_character(state: State, who: str, values: Values, *, exactly: bool = False) -> Change:
    """Makes a character's columns read as these values do. Only what differs is stored.

    With `exactly`, even a rulebook's column that is given as it already stood stays so.
    """
    character = state.character(who)
    given = parse_given(state.character_fields, values)
    changed = _differing(given, character)
    if not changed:
        return NOTHING
    if "name" in changed:
        _check_name(state, changed["name"], character)
    entries = _revise(state, character, changed)
    # One column can move another that was also given, as XP raises a score. The given value wins.
    unchanged = {key: value for key, value in given.items() if key not in changed}
    kept = {key: value for key, value in unchanged.items() if _is_held_fast(key, value, state, exactly)}
    if kept:
        after = advance(state, entries)
        revised = after.characters[character.id]
        if moved := _differing(kept, revised):
            entries += _revise(after, revised, moved)
    if not entries:
        return NOTHING
    events = frozenset(entry.id for entry in entries if isinstance(entry, EventRecorded))
    suggestion = character.suggestion(changed)
    warnings = (suggestion.text,) if suggestion else ()
    label = _edit_label(character, changed)
    return Change(label, tuple(entries), events, warnings=warnings, subject=character.id)


@intent
def duplicate_character(state: State, who: str) -> Change:
    """A fresh recruit with the same make-up and kit, and none of the history."""
    original = state.character(who)
    name = successor(original.name, (character.name for character in state.characters.values()))
    change = add_character({**state.system.recruit_like(original), "name": name})(state)
    return replace(change, label=f"Duplicated {original.name} as {name}")


@intent
def remove_character(state: State, who: str) -> Change:
    character = state.character(who)
    return Change(f"Removed {character.name}", (CharacterRemoved(id=character.id),))


def _own(values: Values, state: State) -> dict[str, Any]:
    """The columns that the game itself decides how to store."""
    others = {*BELONGINGS, *(column.key for column in state.rulebook_columns.roster)}
    return {key: value for key, value in values.items() if key not in others}


def _is_held_fast(key: str, value: object, state: State, exactly: bool) -> bool:
    """Whether a column that was given as it already stood must stay so, when another would move it.

    A form gives every column. So the rulebook's are let go, or a new trait could never change a value.
    """
    is_let_go = not exactly and any(column.key == key for column in state.rulebook_columns.roster)
    return value is not None and not is_let_go


def _differing(values: Values, character: Character) -> dict[str, Any]:
    columns = character.columns()
    return {key: value for key, value in values.items() if value != columns.get(key)}


def _revise(state: State, character: Character, changed: Values) -> list[Entry]:
    """The entries that give a character these changed columns."""
    own = {
        key: value for key, value in _own(changed, state).items() if key not in ("status", "games-survived")
    }
    revision, belongings = state.system.revise(character, own), store_belongings(character.id, changed, state)
    revision.values |= belongings.values
    if "games-survived" in changed:
        difference = changed["games-survived"] - character.career.survived.unbounded
        revision.shift(common.GAMES_SURVIVED, character.values["games-survived"], difference)
    if status := changed.get("status"):
        # A return goes before the edit's other events, and a death or a retirement after them.
        place = 0 if status == Status.ACTIVE else len(revision.events)
        revision.events.insert(place, ("status", {"status": status}))
    entries: list[Entry] = [EventWithdrawn(id=event) for event in revision.withdrawn]
    if revision.values:
        entries.append(CharacterEdited(id=character.id, values=revision.values, after=state.last_game))
    entries += (event_entry(state, kind, character.id, values) for kind, values in revision.events)
    entries += belongings.entries
    if any(column.key in changed for column in state.rulebook_columns.roster):
        from manager.changes.by_rulebook.accounts import account_edits

        entries += account_edits(character.id, changed, advance(state, entries))
    return entries


def _edit_label(character: Character, changed: Values) -> str:
    if changed.keys() == {"name"}:
        return f"Renamed {character.name} to {changed['name']}"
    if changed.keys() == {"status"}:
        return f"{_VERBS[changed['status']]} {character.name}"
    return f"Edited {character.name}"


def _check_name(state: State, name: str, owner: Character | None = None) -> None:
    """Refuses a name that anybody but its `owner` has, and suggests a free one."""
    key = name_key(name)
    if key not in state.by_name:
        return
    others = (each for each in state.characters.values() if each.name_key == key and each is not owner)
    if other := next(others, None):
        heir = quoted(successor(other.name, state.by_name))
        problem = "is dead, and the dead keep their names" if other.status is Status.DEAD else "is taken"
        raise Refusal(f"{quoted(other.name)} {problem}. Try {heir}.", field="name")
