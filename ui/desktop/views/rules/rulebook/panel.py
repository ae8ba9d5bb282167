"""The Rulebook tab: an invitation until there is a rulebook, and then its editor."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSplitter, QStackedLayout

from manager.basics.english import capital, listed
from manager.changes.in_force.rulebooks import written_in
from manager.replay.differences import Area
from manager.rulebooks.documents import ABOUT, CREW, STANDINGS, Written, section_of
from manager.rulebooks.parts import SECTIONS, Table
from ui.desktop.session.session import Session
from ui.desktop.views.rules.rulebook import saving
from ui.desktop.views.rules.rulebook.drafts import Drafts
from ui.desktop.views.rules.rulebook.files import file_menu
from ui.desktop.views.rules.rulebook.invitation import invitation, quick_starts
from ui.desktop.views.rules.rulebook.listing import PartList, name_as_typed
from ui.desktop.views.rules.rulebook.live_sheet import LiveSheet
from ui.desktop.views.rules.rulebook.page import PartPage
from ui.desktop.views.rules.rulebook.wording import SORTS, name_of
from ui.desktop.views.view import View
from ui.desktop.widgets.controls import Slot, button, column, frame, row, search_box
from ui.desktop.widgets.text_size import scaled

_LONG_LIST = 14
_ROOM_FOR_THREE = 980
_LIST_WIDTH, _FORM_WIDTH, _SHEET_WIDTH = 220, 560, 370
_BEGINNINGS = {Table.SECTION: {"dice": "d6", "rows": [{"on": "1-3"}, {"on": "4-6"}]}}
"""By section, what a new part's form starts with."""


class RulebookPanel(View):
    """The list of parts, the chosen part's form, and the live sheet."""

    shows = Area.BOOK | Area.ROSTER | Area.TIMELINE | Area.THINGS

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._drafts = Drafts(session.campaign.id)
        self._written: Written = {}
        self._part = ""
        self.page: PartPage | None = None
        self._made_from: object = None
        """What the page was filled from. While that stays the same, so does the page."""
        self._list, self._slot, self._sheet = PartList(), Slot(), LiveSheet()
        self._search = search_box("Search the rulebook", lambda text: self._list_parts())
        self._list.chosen.connect(self._choose)
        self._add = self._add_button("+ Add")
        file = button("File…", name="Rulebook file")
        file.setMenu(file_menu(session, file))
        top = column(row(self._add, file), self._search, margins=(12, 12, 12, 4))
        self._work = QSplitter(childrenCollapsible=False, handleWidth=1)
        self._work.addWidget(self._slot)
        self._work.addWidget(self._sheet)
        self._work.setSizes([scaled(_FORM_WIDTH), scaled(_SHEET_WIDTH)])
        self._editor = QSplitter(childrenCollapsible=False, handleWidth=1)
        self._editor.addWidget(frame(column(top, self._list, spacing=4), "panel"))
        self._editor.addWidget(self._work)
        self._editor.setStretchFactor(1, 1)
        self._editor.setSizes([scaled(_LIST_WIDTH), scaled(_FORM_WIDTH + _SHEET_WIDTH)])
        self._invitation = Slot()
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self._invitation)
        self._stack.addWidget(self._editor)

    def refresh(self) -> None:
        state = self.session.shown
        self._written = written_in(state.book)
        self._add.setEnabled(self.session.editable)
        self.session.note_rulebook_draft(exists=bool(self._drafts.by_part))
        if not (self._written or self._drafts.by_part or state.system.is_all_rulebook):
            self._invitation.fill(
                invitation(self.session, self, self._add_button("Add a part…"), self._reveal)
            )
            self._stack.setCurrentWidget(self._invitation)
            return
        self._stack.setCurrentWidget(self._editor)
        self._search.setVisible(len(self._written) > _LONG_LIST or bool(self._search.text()))
        saved = (part for section in SORTS for part in self._written if section_of(part) == section)
        there = [*self._drafts.by_part, *saved, ABOUT, CREW, STANDINGS]
        self._choose(self._part if self._part in there else there[0])
        self._list_parts()

    def reveal(self, subject: str) -> None:
        """Shows a part. For any other subject it shows the first in the list, where drafts come first."""
        self._search.clear()
        self._reveal(subject)

    @property
    def ready(self) -> bool:
        return self._sheet.ready and (self.page is None or self.page.ready)

    def hideEvent(self, event: QHideEvent) -> None:
        """The other views save as they go, so whoever leaves an edit here may take it to be in force."""
        drafts = self._drafts.by_part
        if drafts and not event.spontaneous():
            names = listed(name_as_typed(part, self._written, drafts) for part in drafts)
            self.session.announce(f"Not in force until you save it in Rules > Rulebook: {names}.")

    def resizeEvent(self, event: QResizeEvent) -> None:
        """With no room beside the form, the sheet goes under it."""
        is_wide = self.width() >= scaled(_ROOM_FOR_THREE)
        self._work.setOrientation(Qt.Orientation.Horizontal if is_wide else Qt.Orientation.Vertical)

    def _choose(self, part: str) -> None:
        self._part = part
        made_from = part, self._written.get(part), saving.siblings(part, self._written), self.session.editable
        if self.page and made_from == self._made_from:
            self.page.try_out()
        else:
            self._open(part)
        self._made_from = made_from

    def _reveal(self, part: str) -> None:
        self._part = part
        self.refresh()

    def _open(self, part: str) -> None:
        is_a_saved_part = part in self._written and section_of(part) in SECTIONS
        more = self._more_button(part) if is_a_saved_part else None
        self.page = PartPage(
            self.session, self._drafts.of(part), self._sheet, more, partial(self._end_draft, part)
        )
        self.page.typed.connect(self._keep_typing)
        self._slot.fill(self.page)

    def _list_parts(self) -> None:
        self._list.show_parts(self._written, self._drafts.by_part, self._part, self._search.text())

    def _keep_typing(self) -> None:
        assert self.page
        self._drafts.keep(self.page.draft)
        self.session.note_rulebook_draft(exists=bool(self._drafts.by_part))
        self._list_parts()

    def _end_draft(self, part: str, next_part: str) -> None:
        self._drafts.drop(part)
        self._made_from = None
        self._reveal(next_part)

    def _begin(self, section: str, keys: dict[str, object]) -> None:
        self._search.clear()
        self._reveal(self._drafts.begin(section, keys).part)
        assert self.page
        self.page.form.point_at("label")

    def _add_button(self, text: str) -> QPushButton:
        add = button(text, name="Add a part")
        menu = QMenu(add)
        for section, sort in SORTS.items():
            if section in SECTIONS:
                words = f"{capital(SECTIONS[section].NOUN)}\t{sort.brief}"
                menu.addAction(words, partial(self._begin_new, section))
        menu.addSeparator()
        for start in quick_starts(self.session.state):
            menu.addAction(f"{start.title}…", partial(start.open, self.session, self, self._reveal))
        add.setMenu(menu)
        return add

    def _begin_new(self, section: str) -> None:
        self._begin(section, dict(_BEGINNINGS.get(section, {})))

    def _more_button(self, part: str) -> QPushButton:
        more = button("More…", name="More for this part")
        menu, order = QMenu(more), saving.siblings(part, self._written)
        copy = self._written[part] | {"label": f"{name_of(part, self._written)} copy"}
        menu.addAction("Duplicate", partial(self._begin, section_of(part), copy))
        menu.addAction("Move up", partial(saving.move, self.session, self, part, -1)).setEnabled(
            part != order[0]
        )
        menu.addAction("Move down", partial(saving.move, self.session, self, part, 1)).setEnabled(
            part != order[-1]
        )
        menu.addSeparator()
        menu.addAction(
            "Remove…",
            partial(saving.offer_removal, self.session, self, part, partial(self._end_draft, part, "")),
        )
        more.setMenu(menu)
        return more
