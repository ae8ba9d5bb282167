"""The pane beside the roster, which shows a character or a crew."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from manager.rules.character import Character
from ui.desktop.session.session import Session
from ui.desktop.views.roster.character_page import character_page
from ui.desktop.widgets.controls import Slot, column, scrolling


class Pane(QWidget):
    """Shows one page. It is rebuilt only when it could look different, to keep the focus."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._slot = Slot()
        self._area = scrolling(self._slot)
        self._area.setAccessibleName("Character")
        self._subject = ""
        self._made_from: tuple[object, ...] = ()
        self._is_placed = False
        self._first_page: Callable[[], QLayout] | None = None
        self.setLayout(column(self._area))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The first page waits to be placed: Qt styles every widget anew each time its view is moved."""
        make, self._first_page, self._is_placed = self._first_page, None, True
        if make:
            self._slot.fill(make())

    def show_instead(self, widget: QWidget) -> None:
        self._subject, self._made_from, self._first_page = "", (), None
        self._slot.fill(widget)

    def show_character(self, character: Character) -> None:
        session, state = self._session, self._session.shown
        self._area.setAccessibleName("Character")
        # Their story names others, and whether they can give things away depends on there being any.
        names = [each.name for each in state.characters.values()]
        made_from = (
            character,
            names,
            state.holdings,
            state.book,
            session.editable,
            session.links.backlinks(character.id),
        )
        self._show(character.id, made_from, lambda: character_page(session, character))

    def show_crew(self, crew_id: str) -> None:
        from ui.desktop.views.roster.crew_page import crew_page

        session, state = self._session, self._session.shown
        self._area.setAccessibleName("Crew")
        self._show(crew_id, (state,), lambda: crew_page(session, state.crew(crew_id)))

    def _show(self, subject: str, made_from: tuple[object, ...], make: Callable[[], QLayout]) -> None:
        if subject != self._subject:
            self._area.verticalScrollBar().setValue(0)
        elif made_from == self._made_from:
            return
        self._subject, self._made_from = subject, made_from
        if self._is_placed:
            self._slot.fill(make())
        else:
            self._first_page = make
