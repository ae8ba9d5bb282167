"""What Necropolis declares to the window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.desktop.games.parts import RECORD_A_GAME, GameParts, Tool
from ui.desktop.session.navigation import ViewId
from ui.desktop.views.shared import (
    BESTIARY,
    GAMES,
    HISTORY,
    NOTEBOOK,
    OVERVIEW,
    PRINT,
    ROSTER,
    RULES,
    TABLE,
    DeclaredView,
)

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from ui.desktop.session.session import Session
    from ui.desktop.views.view import View


def _stalking(session: Session) -> View:
    from ui.desktop.games.necropolis.view import StalkingView

    return StalkingView(session)


def _print_kit(window: QWidget) -> None:
    from ui.desktop.games.necropolis.kit import ask_for_kit

    ask_for_kit(window)


STALKING = DeclaredView(ViewId("stalking", "Stalking"), _stalking)

PARTS = GameParts(
    views=(ROSTER, GAMES, OVERVIEW, STALKING, TABLE, BESTIARY, NOTEBOOK, PRINT, RULES, HISTORY),
    main_action=RECORD_A_GAME,
    tools=(Tool("Print a stalking kit", "Print a stalking &kit…", _print_kit),),
)
