"""Loot, noted at the table as it is found. It becomes the finder's when the game is recorded."""

from collections.abc import Iterator

from manager.basics import limits
from manager.basics.english import counted
from manager.basics.names import name_key
from manager.fields.field import Option
from manager.fields.simple import Choice, Text, Whole
from manager.journal.entries import new_id
from manager.play.board import Board
from manager.play.tokens import Find
from manager.play.tracker import Action, Done, Given, Group, Piece
from manager.rules.character import Character

_FOUND = "found"


def found(board: Board) -> dict[str, dict[str, int]]:
    """By the finder's id, how many of each thing they have found."""
    lists: dict[str, dict[str, int]] = {}
    for find in _finds(board):
        things = lists.setdefault(find.by, {})
        # Finds of one thing add up, under the spelling that was entered first.
        name = next((name for name in things if name_key(name) == name_key(find.name)), find.name)
        things[name] = things.get(name, 0) + find.count
    return lists


def groups(board: Board) -> Iterator[Group]:
    if finds := _finds(board):
        yield Group("Loot found", tuple(_piece(board, find) for find in finds))


def button_for_any_find(board: Board, character: Character) -> Action:
    """The button on a character's card for finding something, whether or not a scenario lists it."""

    def do(given: Given) -> Done:
        return _finding(board, character.id, given["thing"], given["count"])

    count = Whole("count", "How many", default=1, minimum=1, maximum=limits.POINTS)
    return Action(
        _FOUND, "Found something", do, fields=(Text("thing", "What", required=True), count), minor=True
    )


def still_hidden(board: Board) -> Iterator[Piece]:
    """A card for each thing in the scenario's loot that is not all found."""
    planned = board.scenario.values["loot"] if board.scenario and board.line_up else {}
    for name, count in planned.items():
        left = count - sum(find.count for find in _finds(board) if name_key(find.name) == name_key(name))
        if left > 0:
            action = _found_by(board, name, left)
            yield Piece(f"loot/{name}", counted(name, left), note="Loot", actions=(action,))


def _found_by(board: Board, name: str, left: int) -> Action:
    def do(given: Given) -> Done:
        return _finding(board, given["by"], name, given["count"])

    finders = tuple(Option(character.id, character.name) for character in board.line_up)
    fields = (
        Choice("by", "Found by", options=finders, required=True),
        Whole("count", "How many", default=left, minimum=1, maximum=left),
    )
    return Action(_FOUND, "Found by", do, fields=fields)


def _finding(board: Board, who: str, name: str, count: int) -> Done:
    find = Find(id=new_id(), name=name, count=count, by=who)
    return Done(f"{board.state.holder_name(who)} found {counted(name, count)}", (find,))


def _finds(board: Board) -> list[Find]:
    """All that has been found, except by somebody who has since left the roster."""
    return [find for find in board.all(Find) if find.count and find.by in board.state.characters]


def _piece(board: Board, find: Find) -> Piece:
    things, finder = counted(find.name, find.count), board.state.holder_name(find.by)
    undone = Done(f"{finder} put back {things}", drop=(find,))
    action = Action("put-back", "Put back", lambda given: undone)
    return Piece(find.id, things, note=f"Found by {finder}", actions=(action,))
