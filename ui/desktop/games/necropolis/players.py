"""The window for a second screen."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from manager.basics import platforms
from manager.games.necropolis.stalking.hunt import Seen
from ui.desktop.games.necropolis.area import BoardArea
from ui.desktop.games.necropolis.scene import Scene, seen_scene
from ui.desktop.widgets.controls import Label, button, column, frame, row, scrolling
from ui.desktop.widgets.keys import close_by_key
from ui.desktop.widgets.room import screen_room
from ui.desktop.widgets.text_size import keep_scaled

_LATEST_NOTES = 10


class Showing(NamedTuple):
    """What the players' window displays: a heading for the moment, the board, and the latest news."""

    moment: str
    scene: Scene
    notes: Sequence[str]

    @classmethod
    def of(cls, seen: Seen) -> "Showing":
        notes = [f"Turn {turn}: {words}" for turn, words in seen.notes[::-1][:_LATEST_NOTES]]
        moment = f"Turn {seen.turn}" if seen.turn else "Before the hunt"
        return cls(moment, seen_scene(seen), notes or ["Nothing has shown itself."])


class PlayersWindow(QWidget):
    """The board as the players may see it. It opens on another screen, if there is one."""

    escaped = Signal()
    """The GM's key hides the board whichever of the two windows has the keyboard."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("The hunt")
        self.area = BoardArea()
        self.area.board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._title, self._moment = Label(role="title", wrap=True), Label(role="subtitle")
        self._notes = Label(role="large", wrap=True)
        whole = button("Full screen", self._toggle_full_screen, "small")
        side = scrolling(
            frame(column(self._moment, self._notes, None, whole, spacing=14, margins=20), "panel")
        )
        keep_scaled(side.setFixedWidth, 300)
        self.setLayout(row(column(self._title, self.area, margins=20), side, spacing=0))
        self.resize(QSize(1000, 620).boundedTo(screen_room(self)))
        QShortcut(QKeySequence(platforms.current().full_screen_key), self, self._toggle_full_screen)
        QShortcut(QKeySequence("Esc"), self, self.escaped.emit)
        close_by_key(self)
        if other := next((s for s in QGuiApplication.screens() if s is not parent.screen()), None):
            self.move(other.availableGeometry().center() - self.rect().center())

    def display(self, title: str, showing: Showing, photo: bytes | None) -> None:
        self._title.setText(title)
        self._moment.setText(showing.moment)
        self._notes.setText("\n\n".join(showing.notes))
        # A replay shows where the Stalkers were, but secret terrain may be wanted for another hunt.
        plan = showing.scene.plan
        plan = plan.changed(terrain=plan.public().terrain)
        self.area.show_scene(replace(showing.scene, plan=plan, edge="The GM’s edge of the table"))
        self.area.board.show_photo(photo)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
