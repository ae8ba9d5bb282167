"""What a game's page keeps from the table: the objectives met, the log, and a replay."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from manager.basics.english import capital, dotted, plural
from manager.play.board import TABLES_IN_PLAY, Board, Logged
from manager.play.system import tracker_of
from manager.rules.career import Game
from manager.rules.state import State
from manager.sheet.blocks import Column, Table
from ui.desktop.session.navigation import ViewId
from ui.desktop.session.session import Session
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import Label, Slot, button, column, frame, row, section


def from_the_table(session: Session, game: Game) -> Iterator[QWidget]:
    """Nothing, for a game that was only recorded."""
    state = session.state
    if game.objectives:
        rows = tuple((text, _crew_name(crew, state)) for text, crew in game.objectives.items())
        table = Table((Column(weight=2), Column(muted=True)), rows, "", title="Objectives met")
        yield frame(column(lay_out((table,))))
    if game.id in state.book.items.get(TABLES_IN_PLAY.key, {}):
        board = Board(state, game.id, session.moves(game.id))
        if board.log:
            yield _Log(session, board)


def _crew_name(crew: str, state: State) -> str:
    return state.holder_name(state.holdings.present(crew)) if crew else ""


class _Log(QWidget):
    """A game's log. It is long and has the GM's secrets in it, so it is drawn only when it is asked for."""

    def __init__(self, session: Session, board: Board) -> None:
        super().__init__()
        tracker = tracker_of(session.state.system)
        assert tracker, "only a game with a tracker can have been on the table"
        self._board, self._noun = board, tracker.turn_noun
        self._lines, self._toggle = Slot(), button("Show the log", self._show_or_hide)
        replays = (
            button(each.label, partial(session.go, ViewId(each.view, capital(each.view)), board.id))
            for each in tracker.replays(board)
        )
        length = Label(dotted(plural(board.turn, self._noun), plural(len(board.log), "move")), "muted")
        self.setLayout(
            column(section("At the table"), row(self._toggle, *replays, length, None), self._lines)
        )

    def _show_or_hide(self) -> None:
        showing = self._lines.content is None
        columns = Column(muted=True, weight=0.6), Column(weight=3), Column(muted=True)
        table = Table(columns, tuple(map(self._line, self._board.log)), "")
        self._lines.fill(lay_out((table,)) if showing else None)
        self._toggle.setText("Hide the log" if showing else "Show the log")
        self._toggle.setAccessibleName(self._toggle.text())

    def _line(self, logged: Logged) -> tuple[str, str, str]:
        return f"{capital(self._noun)} {logged.turn}", logged.happening.said, logged.aside
