"""Which hunt is part of which game at the table."""

from collections.abc import Iterator, Sequence

from manager.basics.immutable import immutable
from manager.games.necropolis.play.tokens import Hunted
from manager.games.necropolis.stalking.catalogue import PLANS
from manager.games.necropolis.stalking.hunt import Hunt, replay_hunts, watchable
from manager.journal.entries import MoveMade
from manager.play.board import Board, in_play
from manager.play.tracker import MovesOf
from manager.rules.state import State


@immutable
class Running:
    """A hunt that has not ended."""

    plan: str
    number: int
    """Which of the plan's hunts it is, from 1."""
    hunt: Hunt

    @property
    def key(self) -> str:
        return f"{self.plan}/{self.number}"

    def key_of(self, letter: str) -> str:
        """A Stalker's key. It names the hunt too, since a later hunt on the plan uses the same letters."""
        return f"{self.key}/{letter}"


def running_hunts(state: State, moves_of: MovesOf) -> Iterator[Running]:
    for plan in state.book.items[PLANS.key]:
        hunts = replay_hunts(moves_of(plan))
        if hunts and not hunts[-1][-1].over:
            yield Running(plan, len(hunts), hunts[-1][-1])


def pairs(state: State, moves_of: MovesOf) -> dict[str, Running]:
    """By the id of a game at the table, its running hunt.

    A hunt that is part of no game yet goes with the latest game that has none. The first move in either
    stores that, and from then on they stay together.
    """
    tables = list(in_play(state))
    loose = {each.key: each for each in running_hunts(state, moves_of)} if tables else {}
    if not loose:
        return {}
    paired = {}
    for table in tables:
        for token in Board(state, table, moves_of(table)).all(Hunted):
            if token.id in loose:
                paired[table] = loose.pop(token.id)
    free = [table for table in reversed(tables) if table not in paired]
    return paired | dict(zip(free, reversed(loose.values()), strict=False))


def hunt_of(board: Board) -> Running | None:
    def moves_of(scope: str) -> Sequence[MoveMade]:
        return board.moves if scope == board.id else board.watched.get(scope, ())

    return pairs(board.state, moves_of).get(board.id)


def game_of(plan: str, state: State, moves_of: MovesOf) -> Board | None:
    """The game at the table that this plan's running hunt is part of."""
    tables = (table for table, running in pairs(state, moves_of).items() if running.plan == plan)
    return next((Board(state, table, moves_of(table)) for table in tables), None)


def hunts_kept(board: Board, moves_of: MovesOf) -> list[list[Hunt]]:
    """A game's hunts, as `replay_hunts` gives them. They outlive any change to their plans."""
    return watchable(
        hunt
        for token in board.all(Hunted)
        for hunt in replay_hunts(moves_of(token.plan))[token.number - 1 : token.number]
    )
