"""The Bestiary view."""

from PySide6.QtWidgets import QTabWidget

from manager.replay.differences import Area
from manager.rules.things import ARMOURY
from ui.desktop.session.session import Session
from ui.desktop.views.catalogue import CataloguePanel
from ui.desktop.views.things.armoury import ArmouryPanel
from ui.desktop.views.view import View
from ui.desktop.widgets.controls import column


class BestiaryView(View):
    """Two tabs: the game's catalogue of monsters, and the armoury."""

    shows = Area.NOTHING

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        bestiary = session.state.system.bestiary
        assert bestiary, "a game lists this view only when it has a bestiary"
        self._monsters, self._armoury = CataloguePanel(session, bestiary), ArmouryPanel(session)
        self._tabs = QTabWidget()
        self._tabs.tabBar().setAccessibleName("Bestiary or armoury")
        self._tabs.addTab(self._monsters, "Bestiary")
        self._tabs.addTab(self._armoury, "Armoury")
        self._tabs.currentChanged.connect(lambda: self.setFocusProxy(self._tabs.currentWidget()))
        self.setLayout(column(self._tabs, margins=(0, 8, 0, 0)))
        self.setFocusProxy(self._monsters)

    def refresh(self) -> None:
        """Does nothing: each tab is a view, and refreshes itself."""

    def reveal(self, subject: str) -> None:
        """Shows a monster, an item, or for the armoury's own key, the armoury."""
        is_of_the_armoury = subject == ARMOURY or subject in self.session.state.book.items[ARMOURY]
        panel = self._armoury if is_of_the_armoury else self._monsters
        self._tabs.setCurrentWidget(panel)
        panel.reveal(subject)
