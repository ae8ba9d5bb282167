"""Putting the games that are new in each copy into one order of play, by their dates."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from manager.rules.career import Game
from manager.sharing.merge.settlement import Settlement


class _Waiting(NamedTuple):
    """A game that has yet to be placed."""

    date: str
    """Its own, or else that of the next dated game in its copy, which it cannot have followed."""
    number: int
    id: str


def order_by_date(settlement: Settlement) -> None:
    """Each copy's games keep their own order, and none passes a game that both copies have."""
    ours, theirs = (side.state.ledger.games for side in (settlement.sides.ours, settlement.sides.theirs))
    if ours.keys() <= theirs.keys() or theirs.keys() <= ours.keys():
        return
    order: list[str] = []
    for _, games in groupby(settlement.state.games, lambda game: game.id in ours and game.id in theirs):
        run = list(games)
        order += _interleaved(
            [game for game in run if game.id in ours], [game for game in run if game.id not in ours]
        )
    settlement.arrange(order)


def _interleaved(one: Sequence[Game], other: Sequence[Game]) -> Iterator[str]:
    """Where the dates are the same or missing, the game that was entered first stays first."""
    queues = _queue(one), _queue(other)
    while all(queues):
        if all(queue[0].date for queue in queues):
            first = min(queues, key=lambda queue: (queue[0].date, queue[0].number))
        else:
            first = min(queues, key=lambda queue: queue[0].number)
        yield first.popleft().id
    yield from (waiting.id for queue in queues for waiting in queue)


def _queue(games: Sequence[Game]) -> deque[_Waiting]:
    queue: deque[_Waiting] = deque()
    date = ""
    for game in reversed(games):
        date = game.date or date
        queue.appendleft(_Waiting(date, game.number, game.id))
    return queue
