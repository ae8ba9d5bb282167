"""The roster beside the chosen character's pane."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QResizeEvent

from manager.replay.differences import Area
from ui.desktop.dialogs.character_actions import character_menu, recruit, take_next_step
from ui.desktop.session.session import Session
from ui.desktop.views.roster.listing import RosterList
from ui.desktop.views.roster.model import RosterModel
from ui.desktop.views.roster.pane import CharacterPane
from ui.desktop.views.view import View
from ui.desktop.widgets.controls import button, column, empty_state, frame, row, search_box
from ui.desktop.widgets.text_size import follow, scaled, unscaled

_LEAST_LIST, _ROOMY_LIST, _LEAST_PANE = 330, 372, 404


class RosterView(View):
    """The searchable list of characters, and the pane of the one who is chosen. It can show the past."""

    shows = Area.ROSTER | Area.TIMELINE | Area.BOOK

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._who = ""
        self._noun = session.state.system.noun
        self.model = RosterModel(session.shown)
        self.model.setParent(self)
        self.table = RosterList(self.model, session.picture_if_idle)
        self.pane = CharacterPane(session)
        self._search = search_box("Search the roster", self.model.search)
        self._add = button(f"+ {self._noun.capitalize()}", lambda: recruit(session))
        top = row(self._search, self._add, margins=(14, 16, 14, 4))
        self._panel = frame(column(top, self.table, spacing=2), "panel")
        follow(self, self._share_width)
        self.split(self._panel, self.pane, 420)
        self.setFocusProxy(self.table)
        self.model.modelReset.connect(self._choose_again)
        self.table.selectionModel().currentRowChanged.connect(self._show_current)
        self.table.activated.connect(lambda: take_next_step(session, self._who))
        self.table.customContextMenuRequested.connect(self._show_menu)
        self._search.returnPressed.connect(self.table.setFocus)

    def refresh(self) -> None:
        self._add.setEnabled(self.session.editable)
        self.model.show_state(self.session.shown)

    def reveal(self, subject: str) -> None:
        self._search.clear()
        self.table.setCurrentIndex(self.model.place_of(subject))
        self.table.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()

    def _share_width(self) -> None:
        """In a narrow window the list gives up a little, so that the sheet beside it is whole."""
        spare = unscaled(self.width()) - _LEAST_PANE
        self._panel.setMinimumWidth(scaled(min(max(spare, _LEAST_LIST), _ROOMY_LIST)))

    def _choose_again(self) -> None:
        """After the rows have changed, goes back to the same character, or says why there is nobody."""
        place = self.model.place_of(self._who)
        if place.isValid():
            self.table.setCurrentIndex(place)
        elif self.session.shown.characters:
            self.pane.show_instead(
                empty_state("Nobody matches", "Search by name, player, crew, role or skill.")
            )
        else:
            first = button(f"Recruit a {self._noun}", lambda: recruit(self.session), "primary")
            first.setEnabled(self.session.editable)
            text = "Recruit somebody, or drop a spreadsheet on this window to bring a campaign in."
            self.pane.show_instead(empty_state("Nobody has joined yet", text, first))

    def _show_current(self) -> None:
        if character := self.model.character(self.table.currentIndex()):
            self._who = character.id
            self.pane.show_character(character)

    def _show_menu(self, point: QPoint) -> None:
        if self.model.character(self.table.currentIndex()):
            menu = character_menu(self.session, self._who, self)
            menu.aboutToHide.connect(menu.deleteLater)
            menu.popup(self.table.viewport().mapToGlobal(point))
