"""A scenario's creatures and loot, which only the GM's copy has, until they come onto the table."""

from collections.abc import Iterator
from dataclasses import replace

from manager.basics.english import counted
from manager.play import finds
from manager.play.board import Board
from manager.play.tokens import BroughtOn
from manager.play.tracker import Action, Done, Given, Group, Piece, Tracker

_MOST_AT_ONCE = 20


def groups(board: Board, tracker: Tracker) -> Iterator[Group]:
    """The reserve's heading and cards, while anything is left in it."""
    if pieces := (*_creatures(board, tracker), *finds.still_hidden(board)):
        yield Group("In reserve (GM only)", pieces)


def _creatures(board: Board, tracker: Tracker) -> Iterator[Piece]:
    """A card for each kind of creature that is waiting, with buttons to bring on many or one."""
    if not board.scenario:
        return
    for creature, values, count in board.scenario.creatures:
        left = count - board.get(BroughtOn, creature).count
        if left > 0:
            batches = dict.fromkeys((min(left, _MOST_AT_ONCE), 1))
            actions = tuple(_bringing(board, tracker, creature, batch) for batch in batches)
            yield Piece(
                f"reserve/{creature}", counted(values["name"], left), note="Creature", actions=actions
            )


def _bringing(board: Board, tracker: Tracker, creature: str, count: int) -> Action:
    def do(given: Given) -> Done:
        done = tracker.bring_on(board, creature, count)
        so_far = board.get(BroughtOn, creature)
        return replace(done, put=(*done.put, so_far.but(count=so_far.count + count)))

    return Action(f"bring-on/{count}", f"Bring on {count}", do, stored_as="bring-on")
