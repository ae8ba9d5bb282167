"""The crews that are in a game at the table."""

from manager.journal.named import CREWS
from manager.play.board import Board
from manager.rules.character import Character


def crew_of(board: Board, character: Character) -> str:
    """The id of their crew, or nothing."""
    crew = board.state.holdings.present(character.career.crew)
    return crew if crew in board.book.items[CREWS] else ""


def crews_in(board: Board) -> dict[str, str]:
    """The names of the line-up's crews, by id."""
    crews = (crew_of(board, character) for character in board.line_up)
    return {crew: board.state.holder_name(crew) for crew in crews if crew}
