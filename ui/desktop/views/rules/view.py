"""The game's tables, its rulings, and what the campaign adds of its own."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget

from manager.replay.differences import Area
from manager.rules.house_rules import WRITTEN_RULES
from manager.rules.reference import reference_of
from manager.sheet.blocks import On
from ui.desktop.session.session import Session
from ui.desktop.views.catalogue import CataloguePanel
from ui.desktop.views.rules.rulebook.panel import RulebookPanel
from ui.desktop.views.rules.rulings import RulingsPanel
from ui.desktop.views.view import View
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import Label, Slot, column, literal, scrolling


class RulesView(View):
    """Tabs for the house rules, the tables, each catalogue that adds to the rules, and the rulebook."""

    shows = Area.NOTHING

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Rules")
        self.tabs.tabBar().setAccessibleName("Parts of the rules")
        self.tabs.addTab(RulingsPanel(session), "House rules")
        self.tabs.addTab(_TablesPanel(session), "Tables")
        for catalogue in session.state.system.catalogues:
            if catalogue.view == "rules" and catalogue is not WRITTEN_RULES:
                self.tabs.addTab(CataloguePanel(session, catalogue), literal(catalogue.title))
        place = 0 if session.state.system.is_all_rulebook else self.tabs.count()
        self.tabs.insertTab(place, RulebookPanel(session), "Rulebook")
        self.tabs.setCurrentIndex(0)
        self.setLayout(column(self.tabs, margins=(0, 8, 0, 0)))
        self.setFocusProxy(self.tabs)

    def refresh(self) -> None:
        """Each tab is a view, and refreshes itself."""


class _TablesPanel(View):
    """The reference as it is printed, and the game's credit."""

    shows = Area.BOOK

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._slot = Slot()
        area = scrolling(self._slot)
        area.setAccessibleName("Tables")
        area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setLayout(column(area))

    def refresh(self) -> None:
        state = self.session.shown
        credit = Label(f"{state.system.credit} Gravebook is unofficial.", "small", wrap=True)
        blocks = (replace(block, on=On.ALL) for block in reference_of(state))
        self._slot.fill(column(lay_out(blocks, 22), credit, None, spacing=22, margins=26))
