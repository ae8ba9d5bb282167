"""What the two panes of a hunt share, whether the GM or Gravebook plays the Stalkers."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from manager.games.necropolis.stalking.hunt import Hunt, Hunter
from manager.games.necropolis.stalking.moves import Moves
from ui.desktop.games.necropolis.board_page import BoardPage
from ui.desktop.games.necropolis.questions import VanishDialog
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.lists import LineList

LATEST_NOTES = 3


class HuntPage(BoardPage):
    """The board during a hunt. Its side panel shows either the turn or a look, which a subclass builds."""

    _hunt: Hunt
    _moves: Moves
    _turn_panel: QWidget
    _look_panel: QWidget

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._looking = False
        self._turn = Label(role="subtitle")
        self._hunters = LineList("Stalkers in the hunt", framed=True)
        self._notes = Label(role="small", wrap=True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Drops the second click of a double one, which would make another move that nobody meant."""
        return event.type() == QEvent.Type.MouseButtonDblClick

    def _draw(self) -> None:
        raise NotImplementedError

    def _set_looking(self, looking: bool) -> None:
        if looking != self._looking:
            self.board.setFocus()
        self._looking = looking
        self._look_panel.setVisible(looking)
        self._turn_panel.setVisible(not looking)
        self._draw()

    def _open_vanishing(self, hunter: Hunter, point: int) -> None:
        moves = self._moves

        def vanish(reached: int, in_sight: bool) -> None:
            self._session.play(moves.plan, moves.vanish(hunter.letter, reached, in_sight=in_sight))

        VanishDialog(self, self._hunt, hunter, point, vanish).open()
