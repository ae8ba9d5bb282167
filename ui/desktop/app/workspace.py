"""The window's content while a campaign is open: the side bar, the notices and the current view."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from ui.desktop.app.notices import Notices
from ui.desktop.app.sidebar import Sidebar
from ui.desktop.games.parts import GameParts
from ui.desktop.session.navigation import ViewId
from ui.desktop.session.session import Session
from ui.desktop.session.watch import Watch
from ui.desktop.views.view import View
from ui.desktop.widgets.controls import column, row
from ui.desktop.widgets.room import Overflow
from ui.desktop.widgets.text_size import follow, scaled

_WIDE, _TALL = 1000, 560
"""With less room than this, the side bar shrinks."""


class Workspace(QWidget):
    """Shows the views that the campaign's game declares. Each is made when it is first chosen."""

    def __init__(self, session: Session, parts: GameParts) -> None:
        super().__init__()
        self.session = session
        session.setParent(self)
        self.watch = Watch(session)
        self.action = parts.main_action.title
        self._makers = {view.id: view.make for view in parts.views}
        self._views: dict[ViewId, View] = {}
        self._pages: dict[ViewId, Overflow] = {}
        self._shown = parts.views[0].id
        self._stack = QStackedWidget()
        self.sidebar = Sidebar(list(self._makers), self.action)
        self.sidebar.chosen.connect(self._show)
        self.sidebar.primary.clicked.connect(lambda: parts.main_action.run(session))
        self.setLayout(row(self.sidebar, column(Notices(session), self._stack, spacing=0), spacing=0))
        follow(self, self._fit_sidebar)
        session.changed.connect(self._refresh)
        session.view_wanted.connect(self.go)
        self._refresh()

    @property
    def view(self) -> View:
        return self._views[self._shown]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_sidebar()

    def _fit_sidebar(self) -> None:
        self.sidebar.fit(narrow=self.width() < scaled(_WIDE), low=self.height() < scaled(_TALL))

    def go(self, view: ViewId, subject: str = "") -> None:
        self.sidebar.choose(view)
        if subject:
            self.view.reveal(subject)

    def _show(self, view: ViewId) -> None:
        if view not in self._views:
            self._views[view] = self._makers[view](self.session)
            # The view goes in last, since Qt would style all its widgets anew each time that the page moved.
            room = column()
            self._pages[view] = Overflow(room)
            self._stack.addWidget(self._pages[view])
            room.addWidget(self._views[view])
            self._views[view].show()
        self._shown = view
        self._stack.setCurrentWidget(self._pages[view])

    def _refresh(self) -> None:
        self.sidebar.show_state(self.session.state)
        self.sidebar.primary.setEnabled(self.session.editable)
