"""What a game gives Gravebook so that it can be tracked at the table."""

from __future__ import annotations

from abc import abstractmethod
from functools import cached_property
from typing import TYPE_CHECKING

from manager.journal.entries import MoveMade
from manager.play.board import Token, Vocabulary
from manager.rules.playing import PlayedInGames
from manager.rules.system import GameSystem

if TYPE_CHECKING:
    from manager.play.tracker import Tracker

_NO_TOKENS = Vocabulary(())


class PlayedAtTheTable(PlayedInGames):
    """A game system whose games can be followed move by move, in the Table view."""

    @property
    @abstractmethod
    def tracker(self) -> Tracker: ...

    @property
    @abstractmethod
    def tokens(self) -> tuple[type[Token], ...]:
        """Every kind of token that its tracker puts on the table."""

    def knows_move(self, move: MoveMade) -> bool:
        """False for a stored move that may come from a newer release. A merely corrupt one is known."""
        return self._vocabulary.covers(move.values)

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self.tokens)


def tracker_of(system: GameSystem) -> Tracker | None:
    """The game's tracker, if it is played at the table."""
    return system.tracker if isinstance(system, PlayedAtTheTable) else None


def tokens_of(system: GameSystem) -> tuple[type[Token], ...]:
    """The game's kinds of token, if it is played at the table."""
    return system.tokens if isinstance(system, PlayedAtTheTable) else ()


def knows_move(system: GameSystem, move: MoveMade) -> bool:
    """`PlayedAtTheTable.knows_move`, for any game."""
    if isinstance(system, PlayedAtTheTable):
        return system.knows_move(move)
    return _NO_TOKENS.covers(move.values)
