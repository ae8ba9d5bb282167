"""Adding to a catalogue, or changing what is there. What follows from it shows as the user types."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from manager.basics.errors import Refusal
from manager.changes.book import add_item, edit_item
from manager.changes.dating import When, has_a_past
from manager.changes.intents import together
from manager.fields.field import Values, parse_all
from manager.rules.catalogues import Catalogue
from manager.rules.house_rules import WRITTEN_RULES
from manager.rules.playing import PlayedInActions
from manager.rules.state import Intent
from ui.desktop.dialogs.preview import show_preview
from ui.desktop.dialogs.when import ask_when
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.forms.dialog import FormDialog

_WORDING = frozenset({"name", "notes"})
"""The fields that only describe an item, so that a change to them is always a correction."""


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
        super().__init__(parent, title, catalogue.fields, values)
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
            intent = add_item(key, values)
        else:
            edited = self.form.edited()
            if could_be_dated and edited.keys() - self._wording:
                ask_when(session, self, partial(self._edit, self._item, edited), self.finish)
                return False
            intent = edit_item(key, self._item, edited)
            if (effect := session.preview(intent)).differences:
                show_preview(session, self, intent, effect, self.finish)
                return False
        self.saved.emit(session.apply(intent).change.subject)
        return True

    @property
    def _has_a_start(self) -> bool:
        """A new monster touches no past game. What can lapse, or is part of a shared world, could."""
        return self._catalogue.can_lapse or isinstance(self._session.state.system, PlayedInActions)

    @property
    def _wording(self) -> frozenset[str]:
        """A written rule has none: its words are the rule."""
        return frozenset() if self._catalogue is WRITTEN_RULES else _WORDING

    def _edit(self, item: str, edited: Values, when: When) -> Intent:
        """Corrects the wording, and changes the rest from then on."""
        key = self._catalogue.key
        wording = {field: value for field, value in edited.items() if field in self._wording}
        rest = {field: value for field, value in edited.items() if field not in wording}
        change = edit_item(key, item, rest, when=when)
        return together([edit_item(key, item, wording), change]) if wording else change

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
