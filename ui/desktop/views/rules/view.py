"""The game's tables, its rulings, and what the campaign adds of its own."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget

from manager.replay.differences import Area
from manager.sheet.blocks import On
from ui.desktop.session.session import Session
from ui.desktop.views.catalogue import CataloguePanel
from ui.desktop.views.rules.rulings import RulingsPanel
from ui.desktop.views.view import View
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import Label, Slot, column, literal, scrolling


class RulesView(View):
    """Tabs for the rulings, the tables, and each catalogue that adds to the rules."""

    shows = Area.NOTHING

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Rules")
        self.tabs.tabBar().setAccessibleName("Parts of the rules")
        self.tabs.addTab(RulingsPanel(session), "Rulings")
        self.tabs.addTab(_TablesPanel(session), "Tables")
        for catalogue in session.state.system.catalogues:
            if catalogue.view == "rules":
                self.tabs.addTab(CataloguePanel(session, catalogue), literal(catalogue.title))
        self.setLayout(column(self.tabs, margins=(0, 8, 0, 0)))
        self.setFocusProxy(self.tabs)

    def refresh(self) -> None:
        """Each tab is a view, and refreshes itself."""


class _TablesPanel(View):
    """The game's tables under this campaign's rulings, and its credit."""

    shows = Area.BOOK

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._slot = Slot()
        area = scrolling(self._slot)
        area.setAccessibleName("Tables")
        area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setLayout(column(area))

    def refresh(self) -> None:
        state = self.session.state
        credit = Label(f"{state.system.credit} Gravebook is unofficial.", "small", wrap=True)
        blocks = (replace(block, on=On.ALL) for block in state.system.reference(state.book))
        self._slot.fill(column(lay_out(blocks, 22), credit, None, spacing=22, margins=26))
