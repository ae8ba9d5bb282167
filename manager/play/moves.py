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


def stored(board: Board, kind: str, done: Done, roll: Roll | None = None) -> tuple[MoveMade, ...]:
    """A public move, and then whatever in the action is the GM's alone."""
    dice, why = (roll.dice, roll.why) if roll else ((), ())
    public = Happening(said=done.said, changes=_changes(board, done, secret=False), dice=dice, why=why)
    return _move(board, kind, public, secret=False), *in_secret(board, replace(done, said=""))


def in_secret(
    board: Board, done: Done, kind: str = _FOR_THE_GM, roll: Roll | None = None
) -> tuple[MoveMade, ...]:
    """The moves for what only the GM sees. They change no public token."""
    dice, why = (roll.dice, roll.why) if roll else ((), ())
    happening = Happening(said=done.said, changes=_changes(board, done, secret=True), dice=dice, why=why)
    if happening == Happening():
        return done.elsewhere
    return _move(board, kind, happening, secret=True), *done.elsewhere


def turn_begun(board: Board, tracker: Tracker) -> Change:
    done = tracker.next_turn(board)
    said = f"Began {tracker.turn_noun} {board.turn + 1}" + (f": {done.said}" if done.said else "")
    return Change(said, stored(board, NEXT_TURN, replace(done, said=said)))


def _move(board: Board, kind: str, happening: Happening, *, secret: bool) -> MoveMade:
    values = happening.model_dump(mode="json", exclude_defaults=True)
    return MoveMade(scope=board.id, kind=kind, values=values, secret=secret)


def _changes(board: Board, done: Done, *, secret: bool) -> dict[str, dict[str, Data | None]]:
    """What becomes of the secret tokens, or else of the public ones."""
    changes: dict[str, dict[str, Data | None]] = {}
    for token in (token for token in done.put if secret == token.SECRET):
        if (changed := _changed(board, token)) or not board.holds(token):
            changes.setdefault(token.KIND, {})[token.id] = changed
    for token in (token for token in done.drop if secret == token.SECRET):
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
