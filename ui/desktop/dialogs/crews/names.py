"""The editor for the name of a crew or a player."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QSizePolicy

from manager.basics.names import search_key, sort_key
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Slot, button, literal, row
from ui.desktop.widgets.forms.editor import Editor

_MOST_OFFERED = 4
_AROUND_A_NAME = 24
"""The width that a small button adds to its text, with the gap after it."""


class NameEditor(Editor):
    """A line for a name, with the known names that match it as buttons beside it.

    A pop-up list would cover the next field and take its click. Down and Up step through the matches.
    """

    def __init__(self, label: str, known: Callable[[], Iterable[str]]) -> None:
        super().__init__()
        self._known = known
        self._matches: list[str] = []
        self._line, self._offers = QLineEdit(), Slot()
        self._line.setAccessibleName(label)
        self._line.setAccessibleDescription("Press Down for the names that are already in use.")
        self._line.textChanged.connect(self.changed)
        self._line.textEdited.connect(self.suggest)
        self._offers.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = row(self._line, self._offers)
        layout.setStretch(0, 4)
        layout.setStretch(1, 5)
        self.setLayout(layout)
        self.setFocusProxy(self._line)

    def value(self) -> str:
        return self._line.text()

    def set_value(self, value: Any) -> None:
        self._line.setText(value or "")
        self.suggest()

    def suggest(self, typed: str = "") -> None:
        """Offers the known names that have this text in them, those that start with it first."""
        names, wanted = sorted(self._known(), key=sort_key), search_key(typed)
        self._matches = [name for name in names if wanted in search_key(name)]
        self._matches.sort(key=lambda name: not search_key(name).startswith(wanted))
        self._offers.setVisible(bool(names))
        self._show_offers()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}.get(Qt.Key(event.key()))
        if step is None or not self._matches:
            super().keyPressEvent(event)
        elif self.value() in self._matches:
            self._take(self._matches[(self._matches.index(self.value()) + step) % len(self._matches)])
        else:
            self._take(self._matches[0 if step > 0 else -1])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_offers()

    def _take(self, name: str) -> None:
        self._line.setText(name)
        self._line.setFocus()

    def _show_offers(self) -> None:
        """Shows as many of the matches as fit, and a list of the rest. The first may be cut short."""
        offers, metrics, room = row(spacing=4), self.fontMetrics(), self._offers.width()
        needed = sum(metrics.horizontalAdvance(name) + _AROUND_A_NAME for name in self._matches)
        if len(self._matches) > 1 and (needed > room or len(self._matches) > _MOST_OFFERED):
            room -= metrics.horizontalAdvance(f"+{len(self._matches)}") + _AROUND_A_NAME
        for name in self._matches[:_MOST_OFFERED]:
            text = metrics.elidedText(name, Qt.TextElideMode.ElideRight, room - _AROUND_A_NAME)
            if text != name and offers.count():
                break
            offer = button(text, partial(self._take, name), "small", f"{self._line.accessibleName()}: {name}")
            offer.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            offers.addWidget(offer)
            room -= metrics.horizontalAdvance(text) + _AROUND_A_NAME
        if rest := self._matches[offers.count() :]:
            offers.addWidget(self._list_of(rest))
        offers.addStretch(1)
        self._offers.fill(offers)

    def _list_of(self, names: list[str]) -> QPushButton:
        more = button(f"+{len(names)}", role="small", name=f"{self._line.accessibleName()}: the others")
        more.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        menu = QMenu(more)
        for name in names:
            menu.addAction(literal(name), partial(self._take, name))
        more.setMenu(menu)
        return more


def name_editors(session: Session) -> dict[str, NameEditor]:
    """Editors for the fields `crew` and `player`. They ask the campaign anew for each suggestion."""
    return {
        "player": NameEditor("Player", lambda: _players(session)),
        "crew": NameEditor("Crew", lambda: (crew.name for crew in session.state.crews)),
    }


def _players(session: Session) -> set[str]:
    """The standings leave out the player of a crew that has nobody yet."""
    state = session.state
    return {player.name for player in state.players} | {crew.player for crew in state.crews if crew.player}
