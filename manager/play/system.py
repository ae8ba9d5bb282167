"""What a game gives Gravebook so that it can be tracked at the table."""

from __future__ import annotations

from abc import abstractmethod
from functools import cached_property
from typing import TYPE_CHECKING

from manager.journal.entries import Entry, ItemSaved, MoveMade
from manager.journal.steps import Change
from manager.play.board import TABLES_IN_PLAY, KnownWords, Token, in_play
from manager.rules.playing import PlayedInGames
from manager.rules.state import State
from manager.rules.system import GameSystem

if TYPE_CHECKING:
    from manager.play.tracker import MovesOf, Tracker

_NO_TOKENS = KnownWords(())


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
        return self._known_words.covers(move.values)

    @cached_property
    def _known_words(self) -> KnownWords:
        return KnownWords(tokens_of(self))


def tracker_of(system: GameSystem) -> Tracker | None:
    """The game's tracker with all that games share around it, if it is played at the table."""
    if not isinstance(system, PlayedAtTheTable):
        return None
    from manager.play.whole_game import WholeGame

    return WholeGame(system.tracker)


def kept_in_step(change: Change, state: State, moves_of: MovesOf) -> Change:
    """`Tracker.in_step`, for any change in any game. Most have nothing to do with the table."""
    if change.arrivals or not isinstance(state.system, PlayedAtTheTable):
        return change
    playing = in_play(state)

    def concerns_a_table(entry: Entry) -> bool:
        is_a_table = isinstance(entry, ItemSaved) and entry.catalogue == TABLES_IN_PLAY.key
        return is_a_table or isinstance(entry, MoveMade) or entry.about in playing

    if not any(map(concerns_a_table, change.entries)):
        return change
    return state.system.tracker.in_step(change, state, moves_of)


def tokens_of(system: GameSystem) -> tuple[type[Token], ...]:
    """The game's own kinds of token and those that games share, if it is played at the table."""
    from manager.play.tokens import SHARED_TOKENS

    return (*system.tokens, *SHARED_TOKENS) if isinstance(system, PlayedAtTheTable) else ()


def knows_move(system: GameSystem, move: MoveMade) -> bool:
    """`PlayedAtTheTable.knows_move`, for any game."""
    if isinstance(system, PlayedAtTheTable):
        return system.knows_move(move)
    return _NO_TOKENS.covers(move.values)
