"""The game's tables, its rulings, and what the campaign adds of its own."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget

from manager.changes.in_force.rulebooks import written_in
from manager.replay.differences import Area
from manager.rules.in_force.house_rules import WRITTEN_RULES
from manager.rules.in_force.reference import reference_of
from manager.sheet.blocks import On
from ui.desktop.session.navigation import THE_DRAFT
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
        self._rulings, self._rulebook = RulingsPanel(session), RulebookPanel(session)
        self.tabs.addTab(self._rulings, "House rules")
        self.tabs.addTab(_TablesPanel(session), "Tables")
        for catalogue in session.state.system.catalogues:
            if catalogue.view == "rules" and catalogue is not WRITTEN_RULES:
                self.tabs.addTab(CataloguePanel(session, catalogue), literal(catalogue.title))
        place = 0 if session.state.system.is_all_rulebook else self.tabs.count()
        self.tabs.insertTab(place, self._rulebook, "Rulebook")
        self.tabs.setCurrentIndex(0)
        self.setLayout(column(self.tabs, margins=(0, 8, 0, 0)))
        self.setFocusProxy(self.tabs)

    def refresh(self) -> None:
        """Does nothing: each tab is a view, and refreshes itself."""

    @property
    def ready(self) -> bool:
        return self._rulebook.ready

    def reveal(self, subject: str) -> None:
        """Shows a part of the rulebook, an item of a catalogue, a ruling or a written rule."""
        book = self.session.state.book
        holders: list[View] = [
            panel for panel in self.findChildren(CataloguePanel) if subject in book.items[panel.catalogue.key]
        ]
        others = self._rulebook if subject == THE_DRAFT or subject in written_in(book) else self._rulings
        panel = holders[0] if holders else others
        self.tabs.setCurrentWidget(panel)
        panel.reveal(subject)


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
