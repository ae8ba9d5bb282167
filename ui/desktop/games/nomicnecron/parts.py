"""What the Nomicnecron declares to the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.desktop.games.nomicnecron.navigation import MAP, NEW_ACTION
from ui.desktop.games.parts import GameParts, MainAction
from ui.desktop.views.shared import ARMOURY, HISTORY, NOTEBOOK, PRINT, ROSTER, RULES, TABLE, DeclaredView

if TYPE_CHECKING:
    from ui.desktop.session.session import Session
    from ui.desktop.views.view import View


def _map(session: Session) -> View:
    from ui.desktop.games.nomicnecron.view import MapView

    return MapView(session)


PARTS = GameParts(
    views=(ROSTER, DeclaredView(MAP, _map), TABLE, ARMOURY, NOTEBOOK, PRINT, RULES, HISTORY),
    main_action=MainAction("Take an action", lambda session: session.go(MAP, NEW_ACTION)),
    events_view=MAP,
)
