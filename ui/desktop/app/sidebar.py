"""The dark bar at the left: the campaign's name, its views, and the one thing most often done."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QStyledItemDelegate

from manager.basics.english import dotted
from manager.rules.state import State
from ui.desktop.session.navigation import ViewId
from ui.desktop.widgets.controls import Label, button, column, frame, tip
from ui.desktop.widgets.icons import icon
from ui.desktop.widgets.text_size import keep_scaled, scaled
from ui.desktop.widgets.theme import colours, font

_WIDTH, _NARROW_WIDTH, _SUMMARY_WIDTH = 196, 62, 160


class _IconsOnly(QStyledItemDelegate):
    """Draws a row without its name. The name stays in the list, for a screen reader and for typing."""

    def displayText(self, value: object, locale: QLocale | QLocale.Language) -> str:
        return ""


class Sidebar(QFrame):
    """Lists the views. In a small window it shrinks to their icons."""

    chosen = Signal(object)
    """The `ViewId` of the row that is now current."""
    resized = Signal(int)
    """Its new width."""

    def __init__(self, views: Sequence[ViewId], action: str) -> None:
        super().__init__()
        self.setProperty("role", "side")
        self._action = action
        self._views = views
        self._name = Label(role="subtitle", wrap=True)
        keep_scaled(self._name.setMaximumHeight, 80)
        self._name.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._summary = Label(role="small", wrap=True)
        self._list = QListWidget()
        self._icons_only, self._with_names = _IconsOnly(self), QStyledItemDelegate(self)
        self._list.setAccessibleName("Views")
        self._list.setIconSize(QSize(20, 20))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for view in views:
            self._list.addItem(QListWidgetItem(icon(view.key, colours().side_text), view.title))
        self._list.currentRowChanged.connect(lambda place: self.chosen.emit(self._views[place]))
        self.primary = button(action, role="primary")
        self._head = frame(column(self._name, self._summary, spacing=2, margins=(10, 8, 4, 4)))
        self._foot = column(self.primary)
        self.setLayout(column(self._head, self._list, self._foot, margins=(9, 12, 9, 8)))

    def fit(self, *, narrow: bool, low: bool) -> None:
        """Fits the bar to the window. A narrow one has only icons, and a low one sets its rows closer."""
        self.setFixedWidth(_NARROW_WIDTH if narrow else scaled(_WIDTH))
        self._list.setProperty("narrow", narrow)
        self._list.setProperty("low", low and not narrow)
        self._list.style().polish(self._list)
        self._list.doItemsLayout()
        self._head.setVisible(not narrow)
        margin = 0 if narrow else 6
        self._foot.setContentsMargins(margin, margin, margin, margin)
        self._list.setItemDelegate(self._icons_only if narrow else self._with_names)
        for item in map(self._list.item, range(self._list.count())):
            item.setToolTip(tip(item.text()) if narrow else "")
        self.primary.setText("+" if narrow else self._action)
        self.primary.setToolTip(tip(self._action) if narrow else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit(self.width())

    def show_state(self, state: State) -> None:
        self._name.setText(state.name)
        self._name.setToolTip(tip(state.name))
        games = state.system.games_played(len(state.games))
        summary = dotted(state.system.name, games)
        fits = QFontMetrics(font(13)).horizontalAdvance(summary) <= _SUMMARY_WIDTH
        self._summary.setText(summary if fits else summary.replace(" · ", "\n"))

    def choose(self, view: ViewId) -> None:
        self._list.setCurrentRow(self._views.index(view))
