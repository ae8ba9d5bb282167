"""Founding, renaming and joining crews, and moving characters between crews and players."""

from dataclasses import replace

from manager.basics.errors import Refusal
from manager.basics.names import name_key, quoted, successor
from manager.changes.events import event_entry
from manager.changes.holdings.belongings import naming
from manager.changes.in_force.book import add_item, edit_item, remove_item
from manager.changes.intents import NOTHING, intent, together
from manager.fields.field import Values, parse_given
from manager.fields.simple import Text
from manager.holdings.catalogues import CREWS, PLAYERS
from manager.holdings.events import CREW_HANDED_OVER, CREW_RENAMED, CREWS_JOINED
from manager.journal.entries import CharacterEdited, Entry, ItemSaved
from manager.journal.named import id_key
from manager.journal.steps import Change
from manager.replay.replay import advance
from manager.rules.common import NAME
from manager.rules.rulebook.opening import OPENING
from manager.rules.state import State

_PLAYER = Text("player", "Player", help="For a crew that one person plays.")
CREW_FIELDS = tuple(
    _PLAYER if field.key == "player" else field
    for field in CREWS.fields
    if field.key not in ("founded", OPENING.key)
)
"""What a user gives for a crew. Its player goes by name here, and is stored by id."""


@intent
def save_crew(state: State, name: str, values: Values) -> Change:
    """Edits the crew of this name or id, or founds it when there is none. The key `name` renames it."""
    given = parse_given((*CREW_FIELDS, *state.rulebook_columns.crew), values, "field")
    ruled = {
        column.key: given.pop(column.key) for column in state.rulebook_columns.crew if column.key in given
    }
    crew = name if name in state.book.items[CREWS.key] else state.book.id_for(CREWS.key, name)
    if into := state.holdings.joined.get(crew):
        raise Refusal(f"{state.holder_name(crew)} has joined {state.holder_name(into)}.", field="name")
    new_players: tuple[Entry, ...] = ()
    if player := given.get("player"):
        given["player"] = state.book.id_for(PLAYERS.key, player)
        if given["player"] not in state.book.items[PLAYERS.key]:
            new_players = (ItemSaved(catalogue=PLAYERS.key, id=given["player"], values={"name": player}),)
    if crew in state.book.items[CREWS.key]:
        change = _edit(crew, given, state)
    else:
        change = add_item(CREWS.key, {"name": name, **given, "founded": True})(state)
    entries = (*new_players, *change.entries) if change else ()
    if ruled:
        from manager.changes.by_rulebook.accounts import account_edits

        entries += tuple(account_edits(crew, ruled, advance(state, entries)))
    label = change.label if change else f"Edited the crew {state.holder_name(crew)}"
    return replace(change, label=label, entries=entries, subject=crew) if entries else NOTHING


@intent
def found_crew(state: State, values: Values) -> Change:
    """Like `save_crew`, but it never edits a crew that already answers to the name."""
    name = NAME.parse(values.get("name", ""))
    known = state.book.id_for(CREWS.key, name)
    if other := next((crew for crew in state.crews if crew.id == state.holdings.present(known)), None):
        problem = "is already a crew" if other.id == known else f"is now part of {other.name}"
        raise Refusal(f"{quoted(state.book.name_in(CREWS.key, known))} {problem}.", field="name")
    about = {key: value for key, value in values.items() if key != "name"}
    return replace(save_crew(name, about)(state), label=f"Added the crew {name}")


def _edit(crew: str, given: Values, state: State) -> Change:
    was = state.book.name_in(CREWS.key, crew)
    name = given.get("name", was)
    holder = state.book.id_for(CREWS.key, name)
    if holder != crew and holder in state.book.items[CREWS.key]:
        return _take_name(crew, holder, given, state)
    # One that had dropped out of the lists comes back.
    listed = any(each.id == crew for each in state.crews)
    change = edit_item(CREWS.key, crew, given if listed else {**given, "founded": True})(state)
    change = replace(change, entries=(*change.entries, *_handover(crew, given, state)))
    if name == was:
        return change
    renaming = event_entry(state, CREW_RENAMED.key, None, {"crew": crew, "was": was, "name": name})
    return replace(change, label=f"Renamed {was} to {name}", entries=(*change.entries, renaming))


def _handover(crew: str, given: Values, state: State) -> tuple[Entry, ...]:
    """The event for a change of player, so that the crew's record so far stays with the one who had it."""
    was = state.book.items[CREWS.key][crew]["player"]
    has_played = any(each.id == crew and each.played for each in state.crews)
    changes_hands = bool(was) and given.get("player", was) != was
    if not (changes_hands and has_played):
        return ()
    values = {"crew": crew, "was": was, "player": given["player"]}
    return (event_entry(state, CREW_HANDED_OVER.key, None, values),)


def _take_name(crew: str, holder: str, given: Values, state: State) -> Change:
    """Gives a crew the name that `holder` has. That must be a vanished crew, which gets another."""
    name = state.book.name_in(CREWS.key, holder)
    if any(each.id == holder for each in state.crews):
        raise Refusal(
            f"There is already a crew called {quoted(name)}. To make them one, join them.", field="name"
        )
    former = successor(
        f"{name[:180]} (former)", (values["name"] for values in state.book.items[CREWS.key].values())
    )
    steps = [edit_item(CREWS.key, holder, {"name": former}), lambda state: _edit(crew, given, state)]
    return together(steps)(state)


@intent
def join_crews(state: State, crew: str, into: str) -> Change:
    """Makes the first crew part of the second, which takes its members, its stash and its record."""
    joining, staying = state.crew(crew), state.crew(into)
    if joining is staying:
        raise Refusal("Choose two different crews.", field="into")
    entry = event_entry(state, CREWS_JOINED.key, None, {"crew": joining.id, "into": staying.id})
    return Change(
        f"Joined {joining.name} to {staying.name}", (entry,), frozenset({entry.id}), subject=staying.id
    )


@intent
def remove_crew(state: State, crew: str) -> Change:
    return remove_item(CREWS.key, state.crew(crew).id)(state)


@intent
def rename_player(state: State, player: str, name: str) -> Change:
    key, values = state.item(PLAYERS.key, player)
    label = f"Renamed the player {values['name']} to {name}"
    return edit_item(PLAYERS.key, key, {"name": name}, label)(state)


@intent
def move_character(state: State, who: str, to: Values, *, after: int | None = None) -> Change:
    """Moves a character to the crew, the player or both that `to` names.

    The move holds from after the given game, or else from now on. After game 0 means that it was always so,
    which puts a mistake right without a word in the story.
    """
    character = state.character(who)
    fields = [field for field in state.character_fields if field.key in ("crew", "player")]
    given = parse_given(fields, to)
    if after is None:
        given = {
            key: name for key, name in given.items() if name_key(name) != name_key(character.values[key])
        }
    values = {key: value for each, name in given.items() for key, value in naming(each, name, state).items()}
    if not values:
        return NOTHING
    number = len(state.games) if after is None else after
    entry = CharacterEdited(id=character.id, values=values, after=state.game(number).id if number else None)
    entries: list[Entry] = [entry]
    if after == 0:
        recruit = state.ledger.recruits[character.id]
        kept = {key: value for key, value in recruit.values.items() if key not in map(id_key, given)}
        entries.insert(0, recruit.model_copy(update={"values": kept | values}))
    goal = " and ".join(values[key] or f"no {key}" for key in given)
    return Change(f"Moved {character.name} to {goal}", tuple(entries), subject=character.id)
