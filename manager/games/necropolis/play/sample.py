"""A game that the sample campaign has left on the table, in its second turn."""

from collections.abc import Callable, Iterator

from manager.changes.play import Play, act, next_turn, start_game
from manager.fields.field import Values
from manager.games.necropolis.play.tracker import TRACKER
from manager.journal.entries import MoveMade
from manager.journal.steps import Change
from manager.play.board import Board, in_play
from manager.rules.state import Intent, State


def sample_table(title: str, gunner: str, keeper: str, diver: str, lookout: str) -> Iterator[Intent]:
    """The steps that start the game and make its moves. The last four arguments are the line-up's names."""
    moves: list[MoveMade] = []

    def step(play: Callable[[Board], Play]) -> Intent:
        def intent(state: State) -> Change:
            change = play(Board(state, list(in_play(state))[-1], moves))(state, moves)
            moves.extend(entry for entry in change.entries if isinstance(entry, MoveMade))
            return change

        return intent

    def press(name: str, key: str, values: Values, *faces: int, by: str = "") -> Intent:
        def play(board: Board) -> Play:
            piece = next((piece.id for piece in TRACKER.scene(board).pieces if piece.name == name), "")
            attacker = {"by": board.state.character(by).id} if by else {}
            return act(board.id, piece, key, {**values, **attacker}, faces=faces)

        return step(play)

    yield start_game((gunner, keeper, diver, lookout), title)
    yield press("", "set-out", {})
    yield press("Cluster 1", "awareness", {})
    yield press(diver, "attack", {"lethal": 2}, 9)
    yield step(lambda board: next_turn(board.id))
    yield press(lookout, "call-out", {}, 5, 2, 4)
    yield press("Cluster 1", "attack", {"lethal": 4, "weapon": "Machinegun"}, 3, 9, 6, 1, by=gunner)
