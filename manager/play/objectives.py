"""Objectives, ticked at the table as they are met."""

from collections.abc import Iterator
from dataclasses import replace

from manager.fields.simple import Text
from manager.play.board import Board
from manager.play.crews import crew_of, crews_in
from manager.play.tokens import Met
from manager.play.tracker import Action, Done, Given, Group, Piece
from manager.rules.character import Character

_MOST_BUTTONS = 3


def met(board: Board) -> dict[str, str]:
    """By its text, each objective that has been met, with the id of the crew that met it, if one did."""
    return {token.id: token.crew for token in board.all(Met)}


def groups(board: Board) -> Iterator[Group]:
    """The scenario's objectives, and then any other that has been met."""
    planned = board.scenario.objectives if board.scenario else []
    if texts := dict.fromkeys((*planned, *met(board))):
        yield Group("Objectives", tuple(_piece(board, text) for text in texts))


def button_for_any_objective(board: Board, character: Character) -> Action:
    """The button for an objective that no scenario lists."""

    def do(given: Given) -> Done:
        return _meeting(board, given["objective"], crew_of(board, character))

    fields = (Text("objective", "Objective", required=True),)
    return Action("objective-met", "Met an objective", do, fields=fields, minor=True)


def _piece(board: Board, text: str) -> Piece:
    key, token = f"objective/{text}", board.get(Met, text)
    if board.holds(token):
        undone = Done(f"Not met after all: {text}", drop=(token,))
        action = Action("objective-unmet", "Take back", lambda given: undone)
        return Piece(key, text, tags=(_met_by(board, token.crew),), actions=(action,))
    crews = list(crews_in(board))
    has_crewless = not all(crew_of(board, character) for character in board.line_up)
    is_all_one_crew = len(crews) == 1 and not has_crewless
    # The empty side is for an objective that no crew in particular has met.
    sides = crews if is_all_one_crew else [*crews, ""]
    if len(sides) == 1:
        # Alone on its row, "Met by Dogs" would read as if it had been.
        only = replace(_tick(board, text, sides[0], minor=False), label="Mark as met")
        return Piece(key, text, actions=(only,))
    actions = []
    for place, crew in enumerate(sides):
        is_unlikely = not crew and not has_crewless
        actions.append(_tick(board, text, crew, minor=is_unlikely or place >= _MOST_BUTTONS))
    return Piece(key, text, actions=tuple(actions), either="Met by")


def _tick(board: Board, text: str, crew: str, *, minor: bool) -> Action:
    done = _meeting(board, text, crew)
    return Action(f"objective-met/{crew}", _met_by(board, crew), lambda given: done, minor=minor)


def _meeting(board: Board, text: str, crew: str) -> Done:
    return Done(f"{_met_by(board, crew)}: {text}", (Met(id=text, crew=crew),))


def _met_by(board: Board, crew: str) -> str:
    name = board.state.holder_name(board.state.holdings.present(crew)) if crew else ""
    return f"Met by {name}" if name else "Met"
