"""From what an action did to the journal's entries."""

from dataclasses import replace

from pydantic import ValidationError

from manager.basics.errors import Refusal
from manager.dice.checks import Roll
from manager.journal.entries import Data, MoveMade
from manager.journal.steps import Change
from manager.play.board import NEXT_TURN, Board, Happening, Token
from manager.play.tracker import Done, Tracker

_FOR_THE_GM = "for-the-gm"


def moves_for(board: Board, kind: str, done: Done, roll: Roll | None = None) -> tuple[MoveMade, ...]:
    """The moves that store what an action did: a public one, and then any that are the GM's alone."""
    dice, why = (roll.dice, roll.why) if roll else ((), ())
    public = Happening(said=done.said, changes=_changes(board, done, secret=False), dice=dice, why=why)
    return _move(board, kind, public, secret=False), *secret_moves(board, replace(done, said=""))


def secret_moves(
    board: Board, done: Done, kind: str = _FOR_THE_GM, roll: Roll | None = None
) -> tuple[MoveMade, ...]:
    """The moves for what only the GM sees. They change no public token."""
    dice, why = (roll.dice, roll.why) if roll else ((), ())
    happening = Happening(said=done.said, changes=_changes(board, done, secret=True), dice=dice, why=why)
    has_nothing_secret = happening == Happening()
    if has_nothing_secret:
        return done.elsewhere
    return _move(board, kind, happening, secret=True), *done.elsewhere


def turn_begun(board: Board, tracker: Tracker) -> Change:
    """The change that begins the next turn, with whatever happens by itself as this one ends."""
    done = tracker.next_turn(board)
    said = f"Began {tracker.turn_noun} {board.turn + 1}" + (f": {done.said}" if done.said else "")
    return Change(said, moves_for(board, NEXT_TURN, replace(done, said=said)))


def _move(board: Board, kind: str, happening: Happening, *, secret: bool) -> MoveMade:
    values = happening.model_dump(mode="json", exclude_defaults=True)
    return MoveMade(scope=board.id, kind=kind, values=values, secret=secret)


def _changes(board: Board, done: Done, *, secret: bool) -> dict[str, dict[str, Data | None]]:
    """What becomes of the secret tokens, or else of the public ones."""
    changes: dict[str, dict[str, Data | None]] = {}
    put = [token for token in done.put if secret == token.SECRET]
    dropped = [token for token in done.drop if secret == token.SECRET]
    for token in put:
        changed = _changed(board, token)
        # A new token is stored even if every field has its default.
        if changed or not board.holds(token):
            changes.setdefault(token.KIND, {})[token.id] = changed
    for token in dropped:
        changes.setdefault(token.KIND, {})[token.id] = None
    return changes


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
