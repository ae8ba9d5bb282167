"""The table's buttons for a hunt in which Gravebook plays the Stalkers. None depends on a hidden one."""

from dataclasses import replace

from manager.games.necropolis.play.pairing import Running
from manager.games.necropolis.stalking import solo
from manager.games.necropolis.stalking.moves import checked_moves
from manager.games.necropolis.stalking.typed import NEAREST, SIGHT, read_points, write_points
from manager.play.tracker import Action, Done, Given
from manager.rules.state import State

REPORT = "report"


def report(running: Running) -> Action:
    hunt = running.hunt

    def do(given: Given) -> Done:
        choice = solo.reported(read_points(given[NEAREST.key], hunt.plan, NEAREST))
        return Done("Said where the characters are", elsewhere=checked_moves(running.plan, hunt, [choice]))

    field = replace(NEAREST, default=write_points(hunt.nearest))
    text = "The hidden Stalkers move as the turn ends."
    return Action(REPORT, "Say where you are", do, fields=(field,), text=text)


def look(running: Running, state: State, plain: Action, looker: str) -> Action:
    """The action of looking for a Stalker.

    It has no check, since whoever saw the die could tell a failed roll from an empty success.
    """
    hunt = running.hunt

    def do(given: Given) -> Done:
        choice = solo.looked(hunt, state, read_points(given[SIGHT.key], hunt.plan, SIGHT))
        return Done(f"{looker} looked for a Stalker", elsewhere=checked_moves(running.plan, hunt, [choice]))

    text = "Gravebook rolls the d10 in secret."
    return replace(plain, do=do, fields=(SIGHT,), check=None, text=text, minor=False)
