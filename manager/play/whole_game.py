"""What every game has at the table, around its own tracker: objectives, loot, tallies and a reserve."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from manager.fields.field import Values
from manager.journal.steps import Change
from manager.play import finds, objectives, reserve
from manager.play.board import Board
from manager.play.tallies import Tallies, crew_groups
from manager.play.tracker import Done, Group, MovesOf, Piece, Recording, Reminder, Scene, Tracker
from manager.rules.character import Character
from manager.rules.rulebook.storage import TALLY_PREFIX
from manager.rules.state import State


class WholeGame(Tracker):
    """Adds to the scene and the results of a game's own tracker, and passes everything else on to it."""

    def __init__(self, own: Tracker) -> None:
        self._own = own
        self.turn_noun = own.turn_noun

    def scene(self, board: Board) -> Scene:
        own = self._own.scene(board)
        groups = (
            *(_with_shared_buttons(board, group) for group in own.groups),
            *crew_groups(board),
            *objectives.groups(board),
            *finds.groups(board),
            *reserve.groups(board, self._own),
        )
        return replace(own, groups=groups, due=(*own.due, *self._out_of_turns(board)))

    def results(self, board: Board) -> Mapping[str, Values]:
        return _with_tallies(board, self._own.results(board))

    def results_for_the_form(self, board: Board) -> Mapping[str, Values]:
        return _with_tallies(board, self._own.results_for_the_form(board))

    def loose_ends(self, board: Board) -> tuple[str, ...]:
        return self._own.loose_ends(board)

    def next_turn(self, board: Board) -> Done:
        return self._own.next_turn(board)

    def fills(self, board: Board, character: Character, check: str) -> Mapping[str, Values]:
        return self._own.fills(board, character, check)

    def bring_on(self, board: Board, creature: str, count: int) -> Done:
        return self._own.bring_on(board, creature, count)

    def in_step(self, change: Change, state: State, moves_of: MovesOf) -> Change:
        return self._own.in_step(change, state, moves_of)

    def replays(self, board: Board) -> tuple[Recording, ...]:
        return self._own.replays(board)

    def watches(self, state: State) -> tuple[str, ...]:
        return self._own.watches(state)

    def _out_of_turns(self, board: Board) -> Iterator[Reminder]:
        if board.turn_limit and board.turn >= board.turn_limit:
            was = "is" if board.turn == board.turn_limit else "was"
            yield Reminder(
                f"The scenario’s last {self.turn_noun} {was} {board.turn_limit}. End the game after it."
            )


def _with_shared_buttons(board: Board, group: Group) -> Group:
    return replace(group, pieces=tuple(_card(board, piece) for piece in group.pieces))


def _card(board: Board, piece: Piece) -> Piece:
    """A character's card gets the shared buttons, and any other stays as it is."""
    character = next((character for character in board.line_up if character.id == piece.id), None)
    if character is None:
        return piece
    tallies = Tallies(board, character.id)
    shared = (
        *tallies.actions(),
        finds.button_for_any_find(board, character),
        objectives.button_for_any_objective(board, character),
    )
    return replace(piece, tags=(*piece.tags, *tallies.tags), actions=(*piece.actions, *shared))


def _with_tallies(board: Board, results: Mapping[str, Values]) -> Mapping[str, Values]:
    return {
        who: {**result, **{TALLY_PREFIX + key: n for key, n in Tallies(board, who).counts.items()}}
        for who, result in results.items()
    }
