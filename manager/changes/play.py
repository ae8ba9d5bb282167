"""Starting a game at the table, and its moves. Ending it is `record_game`, under the table's id."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from pydantic import ValidationError

from manager.basics.errors import Refusal
from manager.basics.names import clean
from manager.changes.book import add_item, edit_item, remove_item
from manager.changes.intents import NOTHING, intent
from manager.dice.checks import Roll
from manager.fields.field import Values, parse_all
from manager.journal.entries import Data, MoveMade
from manager.journal.steps import Change
from manager.play.board import NEXT_TURN, TABLES_IN_PLAY, Board, Happening, Token, in_play
from manager.play.system import tracker_of
from manager.play.tracker import Done, Given, Tracker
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
        given, check = parse_all(action.fields, values or {}), action.check
        roll = check.roll(action.inputs(given), state.book.rulings, faces, rng) if check else None
        done = action.do(Given(given, roll))
        if check and check.secret:
            move = _move(board, key, Done(done.said), roll).model_copy(update={"secret": True})
            return Change(f"Rolled in secret: {check.title}", (move,))
        if action.barred:
            done = replace(done, said=f"{done.said} (overruled)")
        return Change(done.said, (_move(board, key, done, roll),))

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
        return Change(done.said, (_move(board, key, done),))

    return play


def next_turn(table: str) -> Play:
    def play(state: State, moves: Sequence[MoveMade]) -> Change:
        board, tracker = _board(state, table, moves), _tracker(state)
        done = tracker.next_turn(board)
        said = f"Began {tracker.turn_noun} {board.turn + 1}" + (f": {done.said}" if done.said else "")
        return Change(said, (_move(board, NEXT_TURN, replace(done, said=said)),))

    return play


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


def _move(board: Board, kind: str, done: Done, roll: Roll | None = None) -> MoveMade:
    """The journal's entry for what an action did."""
    changes: dict[str, dict[str, Data | None]] = {}
    for token in done.put:
        if (changed := _changed(board, token)) or not board.holds(token):
            changes.setdefault(token.KIND, {})[token.id] = changed
    for token in done.drop:
        changes.setdefault(token.KIND, {})[token.id] = None
    dice, why = (roll.dice, roll.why) if roll else ((), ())
    happening = Happening(said=done.said, changes=changes, dice=dice, why=why)
    return MoveMade(
        scope=board.id, kind=kind, values=happening.model_dump(mode="json", exclude_defaults=True)
    )


def _changed(board: Board, token: Token) -> Data:
    """The fields of a token that differ from the board's.

    Only those are stored, so that two copies' moves on one token both count after a merge.
    """
    try:
        now = token.model_validate(dict(token)).model_dump(mode="json")
    except ValidationError as error:
        problem = error.errors()[0]
        what = str(problem["loc"][0]).replace("_", " ") if problem["loc"] else token.KIND
        raise Refusal(f"The table cannot hold that ({what}). {problem['msg']}.") from None
    before = board.get(type(token), token.id).model_dump(mode="json")
    return {key: value for key, value in now.items() if value != before[key]}
