"""Adding to a catalogue, or changing what is there. What follows from it shows as the user types."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from manager.basics.errors import Refusal
from manager.changes.in_force.book import add_item, edit_item
from manager.changes.in_force.dating import When, has_a_past
from manager.changes.intents import with_pictures
from manager.fields.field import Values, parse_all
from manager.rules.bestiary import PICTURE
from manager.rules.catalogues import Catalogue
from manager.rules.in_force.house_rules import wording_of
from manager.rules.playing import PlayedInActions
from manager.rules.state import Intent
from ui.desktop.dialogs.preview import show_preview
from ui.desktop.dialogs.when import ask_when
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.forms.dialog import FormDialog
from ui.desktop.widgets.portraits.editor import PortraitEditor


class ItemDialog(FormDialog):
    """The form for one item of a catalogue. It edits `item`, or else adds one that starts from `draft`."""

    saved = Signal(str)
    """The id of the item."""

    def __init__(
        self,
        session: Session,
        parent: QWidget,
        catalogue: Catalogue,
        item: str | None = None,
        draft: Values | None = None,
    ) -> None:
        values = session.state.book.items[catalogue.key][item] if item else draft
        title = f"Edit {values['name']}" if item and values else f"New {catalogue.noun}"
        has_a_picture = PICTURE in catalogue.fields
        self._picture = PortraitEditor(session.picture) if has_a_picture else None
        editors = {PICTURE.key: self._picture} if self._picture else None
        super().__init__(parent, title, catalogue.fields, values, editors=editors)
        self._session, self._catalogue, self._item = session, catalogue, item
        self._stored = dict(values or {})
        self.summary = Label(role="strong", wrap=True)
        self.body.addWidget(self.summary)
        self.form.changed.connect(self._show_working)
        self._show_working()

    def submit(self) -> bool:
        session, key = self._session, self._catalogue.key
        could_be_dated = self._catalogue.dated and has_a_past(session.state)
        if self._item is None:
            values = self._stored | self.form.values()
            if could_be_dated and self._has_a_start:
                ask_when(session, self, partial(add_item, key, values), partial(self._added, values["name"]))
                return False
            intent = self._with_picture(add_item(key, values))
        else:
            edited = self.form.edited()
            if could_be_dated and edited.keys() - wording_of(self._catalogue):
                ask_when(session, self, partial(self._edit, self._item, edited), self.finish)
                return False
            intent = self._with_picture(edit_item(key, self._item, edited))
            if (effect := session.preview(intent)).differences:
                show_preview(session, self, intent, effect, self.finish)
                return False
        self.saved.emit(session.apply(intent).change.subject)
        return True

    def _edit(self, item: str, edited: Values, when: When) -> Intent:
        return self._with_picture(edit_item(self._catalogue.key, item, edited, when=when))

    def _with_picture(self, intent: Intent) -> Intent:
        return with_pictures(intent, self._picture.pictures) if self._picture else intent

    @property
    def _has_a_start(self) -> bool:
        """A new monster touches no past game. What can lapse, or is part of a shared world, could."""
        return self._catalogue.can_lapse or isinstance(self._session.state.system, PlayedInActions)

    def _added(self, name: str) -> None:
        self.saved.emit(self._session.state.book.id_for(self._catalogue.key, name))
        self.finish()

    def _show_working(self) -> None:
        text = ""
        with suppress(Refusal):
            # The working does not depend on the name, so it shows before one is typed.
            values = parse_all(self._catalogue.fields, self._stored | self.form.values() | {"name": "?"})
            describe = self._catalogue.working or self._catalogue.summary
            text = describe(values, self._session.state.book)
        self.summary.setText(text)
