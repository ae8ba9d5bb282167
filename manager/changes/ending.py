"""Ending a game at the table: all that the table knows of its result."""

from collections.abc import Mapping

from manager.basics.immutable import immutable
from manager.changes.holdings.loot import Loot
from manager.changes.play import title_of
from manager.fields.field import Values
from manager.play import finds, objectives
from manager.play.board import Board
from manager.play.crews import crews_in
from manager.play.tallies import Tallies
from manager.play.tracker import Tracker


@immutable
class Ending:
    """What fills in the result form, as `record_game` and `with_loot` take it."""

    table: str
    values: Values
    results: Mapping[str, Values]
    loot: Loot
    tallies: Mapping[str, Values]
    objectives: Mapping[str, str]
    loose_ends: tuple[str, ...] = ()
    """Sentences on what a result cannot hold."""

    @classmethod
    def of(cls, board: Board, tracker: Tracker) -> "Ending":
        """Reads the result off the table. It has a date only if its scenario has one."""
        date = board.scenario.values["date"] if board.scenario else ""
        counts = {crew: Tallies(board, crew).counts for crew in crews_in(board)}
        return cls(
            board.id,
            {"title": title_of(board), **({"date": date} if date else {})},
            tracker.results_for_the_form(board),
            Loot(finds.found(board)),
            {crew: theirs for crew, theirs in counts.items() if any(theirs.values())},
            objectives.met(board),
            tracker.loose_ends(board),
        )
