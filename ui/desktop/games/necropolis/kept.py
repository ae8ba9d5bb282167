"""The replay of a recorded game's hunt, which its page in the Games view leads to."""

from PySide6.QtWidgets import QWidget

from manager.basics.english import capital
from manager.games.necropolis.play.pairing import hunts_kept
from manager.games.necropolis.play.tokens import Hunted
from manager.play.board import Board
from ui.desktop.games.necropolis.replay import ReplayPane
from ui.desktop.session.navigation import GAMES
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, column, line, row


class KeptHunt(QWidget):
    """The replay of a recorded game's hunt.

    It needs no plan, since the first move holds it as it then stood.
    """

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.game = ""
        """The id of the game to show, if one has been asked for."""
        self._title, self.replay = Label(role="subtitle", wrap=True), ReplayPane(shareable=False)
        back = button("Back to the game", lambda: session.go(GAMES, self.game))
        head = row(self._title, back, margins=(18, 14, 14, 10))
        head.setStretch(0, 1)
        layout = column(head, line(), self.replay, spacing=0)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def refresh(self) -> bool:
        """Says whether there is a hunt to show."""
        session = self._session
        if self.game not in session.state.ledger.games:
            return False
        board = Board(session.state, self.game, session.moves(self.game))
        hunts = hunts_kept(board, session.moves)
        if hunts:
            photo = board.all(Hunted)[-1].photo
            self._title.setText(f"{capital(session.state.game(self.game).name)}: the hunt")
            self.replay.show_hunts(hunts, session.picture(photo) if photo else None)
        return bool(hunts)
