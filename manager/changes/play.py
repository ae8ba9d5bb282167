"""Starting a game at the table, and its moves. Ending it is `record_game`, under the table's id."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from manager.basics.errors import Refusal
from manager.basics.names import clean
from manager.changes.in_force.book import add_item, edit_item, remove_item
from manager.changes.intents import NOTHING, intent, together
from manager.changes.notebook import reveal
from manager.fields.field import Values, parse_all
from manager.journal.entries import Data, MoveMade
from manager.journal.steps import Change
from manager.notebook.scenarios import SCENARIOS, scenario_called
from manager.play.board import TABLES_IN_PLAY, Board, in_play, table_playing
from manager.play.moves import moves_for, secret_moves, turn_begun
from manager.play.system import tracker_of
from manager.play.tallies import with_kill_counted
from manager.play.tracker import Given, Tracker
from manager.rules.state import State

UNTITLED = "Untitled game"

Play = Callable[[State, Sequence[MoveMade]], Change]
"""For `Campaign.play`, with the table's id as the scope."""


@intent
def start_game(state: State, line_up: Iterable[str], title: str = "") -> Change:
    """Starts a game at the table. The change's subject is the table's id."""
    _tracker(state)  # Refuses a game that has no table to track.
    values = {"name": clean(title) or UNTITLED, "line-up": _line_up(state, line_up)}
    change = add_item(TABLES_IN_PLAY.key, values)(state)
    return replace(change, label=f"Started {clean(title) or 'a game'} at the table")


@intent
def play_scenario(state: State, which: str) -> Change:
    """Reveals a scenario and starts it, with its hunt. The change's subject is the table's id."""
    _tracker(state)  # Refuses a game that has no table to track.
    scenario = scenario_called(which, state)
    scenario.require_unplayed()
    if table_playing(scenario.id, state):
        raise Refusal(f"{scenario.title} is already on the table.")
    if not scenario.line_up:
        raise Refusal(f"{scenario.title} has nobody in its line-up who can play.", field="line-up")
    line_up = _line_up(state, (character.id for character in scenario.line_up))
    start = add_item(
        TABLES_IN_PLAY.key, {"name": scenario.title, "line-up": line_up, "scenario": scenario.id}
    )
    revealing = [reveal(SCENARIOS.key, scenario.id)] if scenario.is_secret else []
    return together([*revealing, start], f"Started {scenario.title} at the table")(state)


@intent
def change_line_up(state: State, table: str, line_up: Iterable[str], title: str = "") -> Change:
    playing = [character.id for character in Board(state, table, ()).line_up]
    values = {"name": clean(title) or UNTITLED, "line-up": _line_up(state, line_up, playing)}
    return edit_item(TABLES_IN_PLAY.key, table, values, "Changed the game at the table")(state)


@intent
def abandon_game(state: State, table: str) -> Change:
    return replace(remove_item(TABLES_IN_PLAY.key, table)(state), label="Abandoned the game at the table")


def act(
    table: str,
    piece: str,
    key: str,
    values: Values | None = None,
    *,
    faces: Sequence[int] | None = None,
    overrule: bool = False,
    rng: Random | None = None,
    watched: Mapping[str, Sequence[MoveMade]] | None = None,
) -> Play:
    """Does the action `key` of a piece, or of a group when `piece` is empty.

    `faces` are real dice; without them it rolls with `rng`. With `overrule`, a barred action is done anyway.
    `watched` has the moves of the other scopes that the tracker watches.
    """

    def play(state: State, moves: Sequence[MoveMade]) -> Change:
        board = _board(state, table, moves, watched)
        action = _tracker(state).scene(board).action(piece, key)
        if action.barred and not overrule:
            raise Refusal(action.barred)
        given = parse_all(action.fields, values or {})
        check = action.check
        roll = check.roll(action.inputs(given), state.book.rulings, faces, rng) if check else None
        done = action.do(Given(given, roll))
        kind = action.stored_as or key
        if check and check.secret:
            return Change(f"Rolled in secret: {check.title}", secret_moves(board, done, kind, roll))
        if action.barred:
            done = replace(done, said=f"{done.said} (overruled)")
        return Change(done.said, moves_for(board, kind, with_kill_counted(board, done), roll))

    return play


def mark(table: str, piece: str, key: str, slot: int) -> Play:
    """Moves a gauge's marker."""

    def play(state: State, moves: Sequence[MoveMade]) -> Change:
        board = _board(state, table, moves)
        gauge = _tracker(state).scene(board).gauge(piece, key)
        if slot == gauge.track.marker:
            return NOTHING
        if not 0 <= slot - gauge.track.first < gauge.track.slots:
            raise Refusal(f"That track has no slot {slot}.")
        done = gauge.move(slot)
        return Change(done.said, moves_for(board, key, with_kill_counted(board, done)))

    return play


def next_turn(table: str) -> Play:
    def play(state: State, moves: Sequence[MoveMade]) -> Change:
        return turn_begun(_board(state, table, moves), _tracker(state))

    return play


def title_of(board: Board) -> str:
    """The title that the user gave the game, which may be empty."""
    return "" if board.name == UNTITLED else board.name


def _tracker(state: State) -> Tracker:
    tracker = tracker_of(state.system)
    if tracker is None:
        raise Refusal(f"{state.system.name} has no table to track.")
    return tracker


def _board(
    state: State,
    table: str,
    moves: Sequence[MoveMade],
    watched: Mapping[str, Sequence[MoveMade]] | None = None,
) -> Board:
    if table not in in_play(state):
        raise Refusal("That game is over.")
    return Board(state, table, moves, watched)


def _line_up(state: State, names: Iterable[str], playing: Sequence[str] = ()) -> Data:
    """The line-up to store. Those who are already `playing` may stay, even if no longer active."""
    characters = [state.character(who) for who in names]
    if not characters:
        raise Refusal(f"A game needs at least one {state.system.noun}.", field="line-up")
    for character in characters:
        if not character.active and character.id not in playing:
            raise Refusal(f"{character.name} is {character.status}, and cannot play.", field="line-up")
    return {"characters": list(dict.fromkeys(character.id for character in characters))}
