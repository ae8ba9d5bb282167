"""Counting one character's kills or captures, with a way to add a monster on the spot."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from manager.fields.compound import Counts
from manager.fields.field import Values
from ui.desktop.dialogs.catalogue_item import ItemDialog
from ui.desktop.dialogs.game.by_name import CountByName
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import button, column, scrolling
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.focus import focus_on
from ui.desktop.widgets.forms.compound import CountsEditor

_ALL_AT_ONCE = 12
"""A bestiary this short is listed whole, with a box for each."""


class TallyDialog(Dialog):
    """Edits one cell of the results grid that holds counts."""

    counted = Signal(object)

    def __init__(self, session: Session, parent: QWidget, title: str, field: Counts, counts: Values) -> None:
        super().__init__(parent, title, "Done")
        self._session, self._field = session, field
        self._editor = CountsEditor(field)
        self._editor.set_value(counts)
        options = field.options or ()
        listed_at_once = options if len(options) <= _ALL_AT_ONCE else ()
        boxes = [self._editor.add(option.key, None) for option in listed_at_once]
        self.body.addWidget(scrolling(column(self._editor, None)))
        if boxes:
            by_name = CountByName(self._editor, field)
            self.body.addWidget(by_name.hint)
            for box in boxes:
                by_name.watch(box)
        first: QWidget = boxes[0] if boxes else self._editor
        if field.catalogue:
            new = button(f"New {field.noun}…", self._add_item)
            self.extras.addWidget(new)
            first = first if options else new
        self.fit(480, max(360, 230 + 40 * len(boxes)))
        first.setFocus()

    def submit(self) -> bool:
        field = next(field for field in self._session.state.result_fields if field.key == self._field.key)
        self.counted.emit(field.parse(self._editor.value()))
        return True

    def _add_item(self) -> None:
        dialog = ItemDialog(self._session, self, self._session.state.system.catalogue(self._field.catalogue))
        dialog.saved.connect(self._count)
        dialog.open()

    def _count(self, item: str) -> None:
        self._editor.offer(self._session.state.book.options(self._field.catalogue))
        box = self._editor.add(item)
        box.line.selectAll()
        focus_on(box)
