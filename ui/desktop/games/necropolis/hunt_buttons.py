"""The buttons at the foot of a hunt's side panel, whoever plays the Stalkers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from manager.basics.english import dotted
from manager.games.necropolis.stalking.hunt import Hunt
from manager.games.necropolis.stalking.moves import Move, Moves
from manager.games.necropolis.stalking.positions import position_words
from manager.play.board import Board
from ui.desktop.games.necropolis.board_page import evenly
from ui.desktop.session.navigation import TABLE
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import button, column, literal


class HuntButtons(QWidget):
    """Goes to the hunt's game, reveals the nest or secret terrain, and ends the hunt."""

    _moves: Moves

    def __init__(self, session: Session, board: QWidget, play: Callable[[Move], object]) -> None:
        super().__init__()
        self._board, self._play, self._game = board, play, ""
        self._to_table = button("Go to the table", lambda: session.go(TABLE, self._game), "small")
        self._nest = button("Reveal the nest", lambda: self._reveal(self._moves.find_nest()), "small")
        self._terrain = button("Reveal terrain…", role="small")
        self._pieces = QMenu(self._terrain)
        self._terrain.setMenu(self._pieces)
        end = button("End the hunt", lambda: play(self._moves.end()), "small")
        self.setLayout(column(evenly((self._to_table, self._terrain)), evenly((self._nest, end))))

    def show_hunt(self, moves: Moves, hunt: Hunt, game: Board | None) -> None:
        self._moves, self._game = moves, game.id if game else ""
        self._to_table.setVisible(game is not None)
        self._nest.setVisible(hunt.plan.nest is not None)
        self._nest.setEnabled(not hunt.nest_found)
        self._terrain.setVisible(bool(hunt.plan.secret_terrain))
        for action in self._pieces.actions():
            # Not `clear`, which would delete an action while its own signal is being handled.
            self._pieces.removeAction(action)
            action.deleteLater()
        for number, piece in hunt.plan.secret_terrain.items():
            words = dotted(piece.title, position_words(hunt.plan.table, piece.bounds.corners[0]))
            reveal = partial(self._reveal, moves.reveal_terrain(number))
            self._pieces.addAction(literal(words), reveal)

    def _reveal(self, move: Move) -> None:
        # Or the keyboard would pass to "End the hunt".
        self._board.setFocus()
        self._play(move)
