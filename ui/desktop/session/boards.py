"""Reading a game at the table, for the Table view and for the form that ends the game."""

from manager.play.board import Board
from manager.play.tracker import Tracker
from ui.desktop.session.session import Session


def read_board(session: Session, tracker: Tracker, table: str) -> Board:
    """The game with this id, after all the moves that have been made in it."""
    watched = {scope: session.moves(scope) for scope in tracker.watches(session.state)}
    return Board(session.state, table, session.moves(table), watched)
