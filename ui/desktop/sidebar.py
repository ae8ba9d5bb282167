"""The dark bar at the left: the campaign's name, its views, and the one thing most often done."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem

from manager.core.state import State
from manager.core.text import dotted, plural
from ui.desktop.kit.icons import icon
from ui.desktop.kit.theme import colours, font
from ui.desktop.kit.widgets import Label, button, column, tip

_SUMMARY_WIDTH = 160


class Sidebar(QFrame):
    chosen = Signal(str)

    def __init__(self, views: Mapping[str, str], action: str) -> None:
        super().__init__()
        self.setProperty("role", "side")
        self.setFixedWidth(196)
        self._keys = list(views)
        self._name = Label(role="subtitle", wrap=True)
        self._name.setMaximumHeight(80)
        self._name.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._summary = Label(role="small", wrap=True)
        self._list = QListWidget()
        self._list.setAccessibleName("Views")
        self._list.setIconSize(QSize(20, 20))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for key, title in views.items():
            self._list.addItem(QListWidgetItem(icon(key, colours().side_text), title))
        self._list.currentRowChanged.connect(lambda place: self.chosen.emit(self._keys[place]))
        self.primary = button(action, role="primary")
        head = column(self._name, self._summary, spacing=2, margins=(10, 0, 4, 12))
        self.setLayout(column(head, self._list, column(self.primary, margins=6), margins=(9, 20, 9, 14)))

    def show_state(self, state: State) -> None:
        self._name.setText(state.name)
        self._name.setToolTip(tip(state.name))
        games = plural(len(state.games), "game") if state.system.plays_games else ""
        summary = dotted(state.system.name, games)
        fits = QFontMetrics(font(13)).horizontalAdvance(summary) <= _SUMMARY_WIDTH
        self._summary.setText(summary if fits else summary.replace(" · ", "\n"))

    def choose(self, view: str) -> None:
        self._list.setCurrentRow(self._keys.index(view))
