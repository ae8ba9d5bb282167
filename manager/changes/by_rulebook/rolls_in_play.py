"""Rolling everything that is due at the table, as one step."""

from collections.abc import Mapping, Sequence
from random import Random

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.changes.play import Play, act
from manager.journal.entries import MoveMade
from manager.journal.steps import Change
from manager.play.board import Board
from manager.play.system import tracker_of
from manager.rules.state import State


def roll_all(
    table: str, *, rng: Random | None = None, watched: Mapping[str, Sequence[MoveMade]] | None = None
) -> Play:
    """Makes each roll in `Scene.rolls_due`, on the table as the one before left it.

    A roll that an earlier one has made needless is skipped. What these rolls make due is left to the players.
    """

    def play(state: State, moves: Sequence[MoveMade]) -> Change:
        tracker = tracker_of(state.system)
        made: list[MoveMade] = []
        rolls: list[Change] = []

        def still_due() -> list[tuple[str, str]]:
            board = Board(state, table, (*moves, *made), watched)
            return [(due.piece, due.action) for due in tracker.scene(board).rolls_due] if tracker else []

        for piece, key in dict.fromkeys(still_due()):
            if (piece, key) in still_due():
                roll = act(table, piece, key, rng=rng, watched=watched)(state, (*moves, *made))
                rolls.append(roll)
                made += [each for each in roll.entries if isinstance(each, MoveMade) and each.scope == table]
        if not rolls:
            raise Refusal("Nothing that is due needs only dice.")
        label = rolls[0].label if len(rolls) == 1 else f"Made the {plural(len(rolls), 'roll')} that were due"
        return Change(label, tuple(entry for roll in rolls for entry in roll.entries))

    return play
