"""One sheet in the import dialog: what kind of table it is, where its header is, and its cells."""

from collections.abc import Mapping
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from manager.basics.english import plural
from manager.spreadsheets.cells.worksheets import HEADER_DEPTH
from manager.spreadsheets.kinds import TableKind
from manager.spreadsheets.layout import Table
from ui.desktop.transfer.spreadsheets.cells import CellsView
from ui.desktop.widgets.controls import Label, Slot, column, row
from ui.desktop.widgets.forms.editor import ComboBox


class SheetPage(QWidget):
    """Keeps `table` as the user has chosen to read it, and signals each change."""

    changed = Signal()

    def __init__(self, table: Table, kinds: Mapping[str, TableKind]) -> None:
        super().__init__()
        self.table, self._kinds = table, kinds
        offered = [
            (kind.title, kind.key) for kind in kinds.values() if not kind.lacking or kind.key == table.kind
        ]
        self._kind = self._choice("Read as", [*offered, ("Not used", "")], table.kind)
        tops = [(f"Row {top.number}", place) for place, top in enumerate(table.sheet.rows[:HEADER_DEPTH])]
        self._header = self._choice("Header", [*tops, ("None", None)], table.header)
        self._size = Label(role="muted")
        self._slot = Slot()
        choices = row(Label("Read as"), self._kind, Label("  Header"), self._header, None, self._size)
        self.setLayout(column(choices, self._slot, margins=(0, 10, 0, 0)))
        self._show_cells()

    def _choice(self, name: str, items: list[tuple[str, object]], current: object) -> ComboBox:
        box = ComboBox()
        box.setAccessibleName(name)
        box.setMinimumContentsLength(9)
        for text, value in items:
            box.addItem(text, value)
        box.setCurrentIndex([value for _, value in items].index(current))
        box.activated.connect(self._read_again)
        return box

    def _read_again(self) -> None:
        kind, header = self._kind.currentData(), self._header.currentData()
        if (kind, header) != (self.table.kind, self.table.header):
            self.table = self.table.read_as(self._kinds.get(kind), header)
            self._show_cells()
            self.changed.emit()

    def _remapped(self, table: Table) -> None:
        self.table = table
        self.changed.emit()

    def _show_cells(self) -> None:
        self.cells = CellsView(self.table, self._kinds.get(self.table.kind))
        self.cells.remapped.connect(self._remapped)
        self._slot.fill(self.cells)
        self._size.setText(plural(len(self.table.rows), "row"))
        for first, second in pairwise([self._header, *self.cells.choices, self.cells]):
            self.setTabOrder(first, second)
