"""The main window as its menus, commands, drops and welcome page see it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMainWindow

    from ui.desktop.session.navigation import ViewId
    from ui.desktop.session.session import Session


class Shell(Protocol):
    """What the window's own parts may ask of it. The window imports them, so they do not import it."""

    @property
    def widget(self) -> QMainWindow:
        """The window itself, as a parent for dialogs."""

    @property
    def session(self) -> Session | None:
        """The open campaign. There is none on the welcome page."""

    def show_welcome(self) -> None:
        """Closes any campaign, and shows the welcome page."""

    def new_campaign(self) -> None:
        """Asks for a name and a game, and opens the campaign that is made."""

    def new_campaign_by(self, rulebook: Path) -> None:
        """Like `new_campaign`, with this rulebook file already chosen."""

    def choose_campaign(self) -> None:
        """Asks for a file, and opens it."""

    def open_campaign(self, path: Path) -> None:
        """Opens a file, or tells the user why it cannot be opened."""

    def open_sample(self, system: str) -> None:
        """Opens the sample of the game with this key."""

    def focus_view(self, view: ViewId) -> None:
        """Shows a view of the open campaign, and gives it the keyboard."""
