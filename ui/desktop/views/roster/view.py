"""The roster beside the page of the chosen character or crew."""

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtGui import QResizeEvent

from manager.basics.english import one
from manager.journal.named import PLAYERS
from manager.replay.differences import Area
from manager.rules.rulebook.due import due_for
from ui.desktop.dialogs.accounts.actions import work_through
from ui.desktop.dialogs.character_actions import character_menu, recruit, take_next_step
from ui.desktop.dialogs.crews import actions as crew_actions
from ui.desktop.session.navigation import RULES
from ui.desktop.session.session import Session
from ui.desktop.views.roster.dragging import CharacterDrops
from ui.desktop.views.roster.listing import RosterList
from ui.desktop.views.roster.model import RosterModel
from ui.desktop.views.roster.pane import Pane
from ui.desktop.views.things.dragging import accept_things
from ui.desktop.views.view import View
from ui.desktop.widgets.controls import button, column, empty_state, frame, literal, row, search_box
from ui.desktop.widgets.text_size import follow, scaled, unscaled

_LEAST_LIST, _ROOMY_LIST, _LEAST_PANE = 330, 372, 404


class RosterView(View):
    """The searchable list of crews and characters, and the page of the chosen one. It can show the past."""

    shows = Area.ROSTER | Area.TIMELINE | Area.THINGS | Area.BOOK

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._who = ""
        """The id of the chosen character or crew."""
        self.model = RosterModel(session.shown)
        self.model.setParent(self)
        self.table = RosterList(self.model, session.picture_if_idle)
        self.pane = Pane(session)
        self._search = search_box("Search the roster", self.model.search)
        self._add = button(self._add_words, self._recruit)
        top = row(self._search, self._add, margins=(14, 16, 14, 4))
        self._found = button("New crew…", lambda: crew_actions.found(session), "link")
        # Tab goes straight from the list to its page. The keyboard finds this in the Campaign menu.
        self._found.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        foot = row(self._found, None, margins=(8, 2, 8, 6))
        self._panel = frame(column(top, self.table, foot, spacing=2), "panel")
        follow(self, self._share_width)
        self.split(self._panel, self.pane, 420)
        self.setFocusProxy(self.table)
        self.model.modelReset.connect(self._choose_again)
        self.table.selectionModel().currentRowChanged.connect(self._show_current)
        self.table.activated.connect(self._take_next_step)
        self.table.activated_empty.connect(self._recruit_the_first)
        self.table.menu_wanted.connect(self._show_menu)
        accept_things(self.table, session, self.model.holder)
        CharacterDrops(self.table, self.model, session)
        self._search.returnPressed.connect(self.table.setFocus)
        # Left to Qt, the focus would choose the first row, which may be a crew's heading.
        self._choose_again()

    @property
    def _add_words(self) -> str:
        """A rulebook can change what a character is called."""
        return f"+ {self.session.state.system.noun.capitalize()}"

    def refresh(self) -> None:
        self._add.setText(literal(self._add_words))
        self._add.setAccessibleName(self._add_words)
        self._add.setEnabled(self.session.editable)
        self._found.setEnabled(self.session.editable)
        self.model.show_state(self.session.shown)

    def reveal(self, subject: str) -> None:
        """Shows a character or a crew. For a player, it lists their characters."""
        players = self.session.shown.book.items[PLAYERS]
        if subject in players:
            self._search.setText(players[subject]["name"])
        else:
            self._search.clear()
            self.table.setCurrentIndex(self.model.place_of(subject))
        self.table.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()

    def _recruit(self) -> None:
        """With a crew's page open, the recruit joins that crew."""
        crew = next((crew.name for crew in self.session.state.crews if crew.id == self._who), "")
        recruit(self.session, crew)

    def _recruit_the_first(self) -> None:
        """In a new campaign the list has the keyboard, so Enter does what the empty page offers."""
        if self.session.editable and not self._search.text():
            recruit(self.session)

    def _share_width(self) -> None:
        """In a narrow window the list gives up a little, so that the sheet beside it is whole."""
        spare = unscaled(self.width()) - _LEAST_PANE
        self._panel.setMinimumWidth(scaled(min(max(spare, _LEAST_LIST), _ROOMY_LIST)))

    def _choose_again(self) -> None:
        """After a change of rows, goes back to the same character or crew, or says why there is none."""
        place = self.model.place_of(self.session.shown.holdings.present(self._who))
        if place.isValid():
            self.table.setCurrentIndex(place)
        elif self._search.text():
            self.pane.show_instead(
                empty_state(
                    "Nobody matches", "Search by name, player, crew, role, skill or a thing that they hold."
                )
            )
        else:
            system = self.session.state.system
            first = button(f"Recruit {one(system.noun)}", lambda: recruit(self.session), "primary")
            first.setEnabled(self.session.editable)
            text = "Recruit somebody, or drop a spreadsheet on this window to bring a campaign in."
            buttons = [first]
            if system.is_all_rulebook:
                buttons.append(button("Write the rules", lambda: self.session.go(RULES)))
            self.pane.show_instead(empty_state("Nobody has joined yet", text, *buttons))

    def _show_current(self) -> None:
        index = self.table.currentIndex()
        self._who = self.model.holder(index) or self._who
        if character := self.model.character(index):
            self.pane.show_character(character)
        elif crew := self.model.holder(index):
            self.pane.show_crew(crew)

    def _take_next_step(self, index: QModelIndex) -> None:
        if character := self.model.character(index):
            take_next_step(self.session, character.id)
        elif (crew := self.model.holder(index)) and self.session.editable:
            if due_for(crew, self.session.state):
                work_through(self.session, [crew])
            else:
                crew_actions.edit(self.session, crew)

    def _show_menu(self, holder: str, point: QPoint) -> None:
        if holder:
            make = character_menu if holder in self.session.shown.characters else crew_actions.crew_menu
            menu = make(self.session, holder, self)
            menu.aboutToHide.connect(menu.deleteLater)
            menu.popup(point)
