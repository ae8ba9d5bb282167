"""The Notebook: people, places and lore, beside the page of the chosen note."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QLayout, QTabBar, QWidget

from manager.basics.english import dotted
from manager.basics.names import search_key, sort_key
from manager.changes.in_force.book import remove_item
from manager.changes.notebook import hide, reveal
from manager.fields.field import Values, label_of
from manager.notebook.notes import ALREADY_SEEN, NOTES, SHELVES
from manager.notebook.searching import bare_words, excerpt, holds
from manager.replay.differences import Area
from ui.desktop.dialogs.writing import actions
from ui.desktop.session.session import Session
from ui.desktop.views.notebook.parts import backlinks, reading
from ui.desktop.views.roster.page_parts import banner
from ui.desktop.views.view import View
from ui.desktop.widgets.controls import (
    Label,
    Slot,
    button,
    column,
    empty_state,
    frame,
    row,
    scrolling,
    search_box,
)
from ui.desktop.widgets.dialogs import tell
from ui.desktop.widgets.flow import Flow
from ui.desktop.widgets.lists import Line, LineList

_TABS = {"": "All", "person": "People", "place": "Places", "lore": "Lore"}
"""By the key of a shelf."""


class NotebookView(View):
    shows = Area.BOOK | Area.ROSTER | Area.TIMELINE

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shown = ""
        self._search = search_box("Search the notes", lambda text: self.refresh())
        self._add = button("+ Note", self._write_new)
        self._shelves = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self._shelves.setAccessibleName("Kind of note")
        for title in _TABS.values():
            self._shelves.addTab(title)
        self.list = LineList("Notes")
        self._detail = Slot()
        self._area = scrolling(self._detail)
        top = column(row(self._search, self._add), self._shelves, spacing=4, margins=(14, 16, 14, 0))
        self.split(frame(column(top, self.list, spacing=4), "panel"), self._area, 360)
        self.setFocusProxy(self.list)
        self._shelves.currentChanged.connect(lambda: self.refresh())
        self._search.returnPressed.connect(self.list.setFocus)
        self.list.chosen.connect(self._show)
        self.list.activated.connect(self._edit)

    def refresh(self) -> None:
        links, wanted = self.session.links, search_key(self._search.text()).split()
        texts = {each.item: bare_words(each, links) for each in links.passages() if each.item in self._notes}
        lines = []
        for item, note in sorted(self._notes.items(), key=lambda each: sort_key(each[1]["name"])):
            text = texts.get(item, "")
            if self._shelf in ("", note["shelf"]) and holds(wanted, note["name"], text):
                said = excerpt(text, wanted[0] if wanted else "")
                lines.append(Line(item, note["name"], said, "GM only" if note["secret"] else ""))
        self._add.setEnabled(self.session.editable)
        self._shelves.setVisible(bool(self._notes))
        self.list.show_lines(lines)

    def reveal(self, subject: str) -> None:
        self._search.clear()
        if all(line.key != subject for line in self.list.lines):
            self._shelves.setCurrentIndex(0)
        self.list.choose(subject)
        self.list.setFocus()

    @property
    def _notes(self) -> Mapping[str, Values]:
        return self.session.state.book.items[NOTES.key]

    @property
    def _shelf(self) -> str:
        return list(_TABS)[self._shelves.currentIndex()]

    def _write_new(self) -> None:
        actions.write_note(self.session, values={"shelf": self._shelf} if self._shelf else None)

    def _edit(self) -> None:
        if self.session.editable:
            actions.write_note(self.session, self.list.key)

    def _hide(self, item: str) -> None:
        if self.session.attempt(hide(NOTES.key, item)):
            tell(self, "It is the GM’s alone again", f"To the players it looks removed. {ALREADY_SEEN}")

    def _show(self, item: str) -> None:
        if item != self._shown:
            self._area.verticalScrollBar().setValue(0)
        self._shown = item
        self._detail.fill(self._page(item) if item else self._nothing())

    def _page(self, item: str) -> QLayout:
        session, note = self.session, self._notes[item]
        who_sees = "GM only" if note["secret"] else "Players can read it"
        buttons = [button("Edit", self._edit)]
        if not note["secret"]:
            buttons.append(button("Hide from players", partial(self._hide, item)))
        buttons.append(button("Remove", partial(session.attempt, remove_item(NOTES.key, item))))
        for each in buttons:
            each.setEnabled(session.editable)
        title = Label(note["name"], "title", wrap=True)
        subtitle = Label(dotted(label_of(note["shelf"], SHELVES, ""), who_sees), "muted", wrap=True)
        head = column(column(title, subtitle, spacing=0), Flow(buttons))
        text = (
            reading(session, "Note", note["text"], item, "text")
            if note["text"]
            else Label("Nothing is written yet.", "muted")
        )
        secrecy = [self._secrecy(item)] if note["secret"] else []
        linking = backlinks(session, item)
        return column(head, *secrecy, text, *linking, None, spacing=18, margins=(26, 20, 26, 24))

    def _secrecy(self, item: str) -> QWidget:
        show = button("Reveal", partial(self.session.attempt, reveal(NOTES.key, item)), "primary")
        show.setEnabled(self.session.editable)
        return banner(
            "This is the GM’s alone. Revealing it gives the players the text as it now reads.", show
        )

    def _nothing(self) -> QWidget:
        if self._search.text():
            return empty_state("No note matches", "Search by title, or by any words in a note.")
        write = button("Write a note", self._write_new, "primary")
        write.setEnabled(self.session.editable)
        text = "Keep people, places and lore here. A note can be the GM’s alone until revealed."
        return empty_state("None of these yet" if self._notes else "No notes yet", text, write)
