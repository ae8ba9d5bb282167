"""Adding to a catalogue, or correcting what is there. What follows from it shows as the user types."""

from contextlib import suppress

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from manager.basics.errors import Refusal
from manager.changes.book import add_item, edit_item
from manager.fields.field import Values, parse_all
from manager.rules.catalogues import Catalogue
from ui.desktop.dialogs.preview import show_preview
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.forms.dialog import FormDialog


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
        if self._item is None:
            intent = add_item(self._catalogue.key, self._stored | self.form.values())
        else:
            intent = edit_item(self._catalogue.key, self._item, self.form.edited())
            if (effect := self._session.preview(intent)).differences:
                show_preview(self._session, self, intent, effect, self.finish)
                return False
        self.saved.emit(self._session.apply(intent).change.subject)
        return True

    def _show_working(self) -> None:
        text = ""
        with suppress(Refusal):
            # The working does not depend on the name, so it shows before one is typed.
            values = parse_all(self._catalogue.fields, self._stored | self.form.values() | {"name": "?"})
            describe = self._catalogue.working or self._catalogue.summary
            text = describe(values, self._session.state.book)
        self.summary.setText(text)
