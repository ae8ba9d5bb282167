"""What a game declares to the window.

Declarations load at launch, so they import a view or a dialog only when it is opened.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from ui.desktop.session.navigation import ViewId
    from ui.desktop.session.session import Session
    from ui.desktop.views.shared import DeclaredView


class MainAction(NamedTuple):
    """What a game's players do most often. It has the side bar's button, and heads the Campaign menu."""

    title: str
    run: Callable[[Session], object]


class Tool(NamedTuple):
    """Something that needs no campaign. It is in the File menu, and on the welcome page."""

    title: str
    menu_text: str
    """The title as a menu has it, with `&` before its access key."""
    run: Callable[[QWidget], object]
    """It is given the window, as a parent for its dialogs."""


class GameParts(NamedTuple):
    """All that the window knows of one game, beside its rules."""

    views: tuple[DeclaredView, ...]
    """In the order of the side bar. A campaign opens on the first."""
    main_action: MainAction
    events_view: ViewId | None = None
    """The view in which its events are corrected. Without one, the shared dialogs correct them."""
    tools: tuple[Tool, ...] = ()


def _record_game(session: Session) -> None:
    from ui.desktop.dialogs.game.form import GameDialog

    GameDialog(session).open()


RECORD_A_GAME = MainAction("Record a game", _record_game)
