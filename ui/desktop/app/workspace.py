"""The window's content while a campaign is open: the side bar, the notices and the current view."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from manager.rules.playing import PlayedInGames
from ui.desktop.app.notices import Notices
from ui.desktop.app.sidebar import Sidebar
from ui.desktop.app.views import make_view, views_of
from ui.desktop.session.session import Session
from ui.desktop.session.watch import Watch
from ui.desktop.views.view import View
from ui.desktop.widgets.controls import column, row
from ui.desktop.widgets.room import Overflow
from ui.desktop.widgets.text_size import follow, scaled

_WIDE, _TALL = 1000, 560
"""With less room than this, the side bar shrinks."""


class Workspace(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        session.setParent(self)
        self.watch = Watch(session)
        self.titles = views_of(session.state.system)
        self.action = "Record a game" if isinstance(session.state.system, PlayedInGames) else "Take an action"
        self._views: dict[str, View] = {}
        self._pages: dict[str, Overflow] = {}
        self._shown = ""
        self._stack = QStackedWidget()
        self.sidebar = Sidebar(self.titles, self.action)
        self.sidebar.chosen.connect(self._show)
        self.sidebar.primary.clicked.connect(self.play)
        self.setLayout(row(self.sidebar, column(Notices(session), self._stack, spacing=0), spacing=0))
        follow(self, self._fit_sidebar)
        session.changed.connect(self._refresh)
        session.wanted.connect(self.go)
        self._refresh()

    @property
    def view(self) -> View:
        return self._views[self._shown]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_sidebar()

    def _fit_sidebar(self) -> None:
        self.sidebar.fit(narrow=self.width() < scaled(_WIDE), low=self.height() < scaled(_TALL))

    def go(self, view: str, subject: str = "") -> None:
        self.sidebar.choose(view)
        if subject:
            self.view.reveal(subject)

    def play(self) -> None:
        if isinstance(self.session.state.system, PlayedInGames):
            from ui.desktop.dialogs.game.form import GameDialog

            GameDialog(self.session).open()
        else:
            self.go("map", "act")

    def _show(self, key: str) -> None:
        if key not in self._views:
            self._views[key] = make_view(key, self.session)
            self._pages[key] = Overflow(column(self._views[key]))
            self._stack.addWidget(self._pages[key])
        self._shown = key
        self._stack.setCurrentWidget(self._pages[key])

    def _refresh(self) -> None:
        self.sidebar.show_state(self.session.state)
        self.sidebar.primary.setEnabled(self.session.editable)
