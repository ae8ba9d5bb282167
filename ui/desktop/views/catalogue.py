"""One catalogue: a searchable list, and beside it the chosen item."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QPushButton, QWidget

from manager.basics.english import one
from manager.basics.names import search_key
from manager.changes.in_force.book import duplicate_item, remove_item
from manager.changes.in_force.dating import has_a_past
from manager.fields.field import Values
from manager.replay.differences import Area
from manager.rules.bestiary import PICTURE
from manager.rules.catalogues import Catalogue
from manager.rules.in_force.book import Book
from ui.desktop.dialogs.catalogue_item import ItemDialog
from ui.desktop.dialogs.rule_changes import changes_section
from ui.desktop.dialogs.when import offer_when
from ui.desktop.session.navigation import PRINT
from ui.desktop.session.session import Session
from ui.desktop.views.view import View
from ui.desktop.widgets.avatars import Avatar, Likeness
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import (
    Label,
    Slot,
    button,
    column,
    empty_state,
    frame,
    literal,
    row,
    scrolling,
    search_box,
)
from ui.desktop.widgets.flow import Flow
from ui.desktop.widgets.lists import Line, LineList


class CataloguePanel(View):
    """Lists, adds and edits the items of any catalogue. Some catalogues can make an item of a character."""

    shows = Area.BOOK | Area.ROSTER

    def __init__(self, session: Session, catalogue: Catalogue) -> None:
        super().__init__(session)
        self.catalogue = catalogue
        self._search = search_box("Search", lambda text: self.refresh())
        self.list = LineList(catalogue.title)
        self._detail = Slot()
        self._from_roster = button("From the roster…", role="small")
        self._menu = QMenu(self._from_roster)
        self._from_roster.setMenu(self._menu)
        top = row(
            self._search, button(f"+ {catalogue.noun.capitalize()}", self._open_form), margins=(14, 16, 14, 4)
        )
        self.foot = row(self._from_roster, None, margins=(14, 0, 14, 12))
        """Takes the buttons that are about the whole catalogue."""
        panel = frame(column(top, self.list, self.foot), "panel")
        self.split(panel, scrolling(self._detail), 360)
        self.setFocusProxy(self.list)
        self.list.chosen.connect(self._show)
        self.list.activated.connect(lambda: self._open_form(self.list.key))

    @property
    def book(self) -> Book:
        """Items that are rules are shown as they were, while the user is looking back."""
        return (self.session.shown if self.catalogue.dated else self.session.state).book

    def refresh(self) -> None:
        state, catalogue, wanted = self.session.state, self.catalogue, search_key(self._search.text())
        self.list.show_lines(
            line for line in self.lines() if wanted in search_key(f"{line.title} {line.text}")
        )
        self._menu.clear()
        for character in state.characters.values():
            if catalogue.from_character and (draft := catalogue.from_character(character.id, state)):
                self._menu.addAction(literal(character.name), partial(self._open_form, None, draft))
        self._from_roster.setVisible(not self._menu.isEmpty())

    def reveal(self, subject: str) -> None:
        self._search.clear()
        self.list.choose(subject)

    def lines(self) -> Iterable[Line]:
        """A row for every item, before any search."""
        book, catalogue = self.book, self.catalogue
        items = book.items[catalogue.key].items()
        return (Line(key, values["name"], catalogue.summary(values, book)) for key, values in items)

    def buttons(self, item: str) -> list[QPushButton]:
        """What can be done to an item, for the head of its page."""
        session, catalogue = self.session, self.catalogue
        buttons = [
            button("Edit", partial(self._open_form, item)),
            button("Duplicate", partial(self._duplicate, item)),
        ]
        if catalogue is session.state.system.bestiary:
            buttons.append(button("Print card", lambda: session.go(PRINT, item)))
        if item not in catalogue.published(session.state.book.rulings):
            buttons.append(button("Remove", partial(self._remove, item)))
        return buttons

    def description(self, item: str) -> list[QWidget | QLayout]:
        """The body of an item's page."""
        book, key = self.book, self.catalogue.key
        changes = (change for change in book.changes if change.edit_of(key, item))
        described = lay_out(self.catalogue.describe(book.items[key][item], book))
        return [described, *changes_section(self.session, self, changes)]

    def _remove(self, item: str) -> None:
        removal = partial(remove_item, self.catalogue.key, item)
        if self.catalogue.can_lapse and has_a_past(self.session.state):
            offer_when(self.session, self, removal)
        else:
            self.session.attempt(removal())

    def _open_form(self, item: str | None = None, draft: Values | None = None) -> None:
        if item and self.book is not self.session.state.book:
            self.session.announce("The past is read-only. Go back to today first.")
            return
        dialog = ItemDialog(self.session, self, self.catalogue, item, draft)
        dialog.saved.connect(self.reveal)
        dialog.open()

    def _duplicate(self, item: str) -> None:
        if effect := self.session.attempt(duplicate_item(self.catalogue.key, item)):
            self.reveal(effect.change.subject)

    def _show(self, item: str) -> None:
        self._detail.fill(self._page(item) if item else self._nothing())

    def _page(self, item: str) -> QWidget:
        name = self.book.name_in(self.catalogue.key, item)
        head = row(column(Label(name, "title", wrap=True), Flow(self.buttons(item))), spacing=16)
        head.setStretch(0, 1)
        if picture := self.book.items[self.catalogue.key][item].get(PICTURE.key):
            head.insertWidget(0, Avatar(Likeness(name, picture), self.session.picture_if_idle))
        return frame(column(head, *self.description(item), None, spacing=18, margins=(26, 20, 26, 24)))

    def _nothing(self) -> QWidget:
        if self._search.text():
            return empty_state("Nothing matches", "Try fewer letters.")
        add = button(f"Add {one(self.catalogue.noun)}", self._open_form, "primary")
        return empty_state(f"No {self.catalogue.noun} yet", self.catalogue.text, add)
