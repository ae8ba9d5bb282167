"""A table block whose rows lead somewhere."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetrics, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from manager.basics.english import dotted
from manager.sheet.blocks import Table
from ui.desktop.widgets.controls import ENTER, tip
from ui.desktop.widgets.lists import Index
from ui.desktop.widgets.painting import LEFT, RIGHT, draw_box, draw_text, magnify
from ui.desktop.widgets.text_size import follow, scaled
from ui.desktop.widgets.theme import colours, font

Explain = Callable[[int, int], str]
"""Gives the tooltip for the cell at a row and a column, or "" to repeat the cell's own text."""

_ROW, _PADDING, _MOST_ROWS = 32, 8, 12
_WIDEST_TEXT = 170


class ChoosableTable(QTableView):
    """A click or Enter chooses a row. It is as tall as its rows, and scrolls only when they are many."""

    chosen = Signal(int)

    def __init__(self, table: Table, name: str, explain: Explain = lambda place, column: "") -> None:
        super().__init__(showGrid=False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.table = table
        self.pointed_at = -1
        self.setModel(_Model(self, table, explain))
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(name)
        self.setStyleSheet("QTableView, QHeaderView, QHeaderView::section { background: transparent; }")
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setMinimumSectionSize(_PADDING)
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))
        follow(self, self._fit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.currentIndex().isValid():
            self.chosen.emit(self.currentIndex().row())
        else:
            super().keyPressEvent(event)
            self.viewport().update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self.rowAt(int(event.position().y())))
        super().mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(-1)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()

    def _point_at(self, place: int) -> None:
        self.pointed_at = place
        self.viewport().update()

    def _fit(self) -> None:
        """The heaviest column takes the spare room, and the others are as wide as their text."""
        header, rows = self.horizontalHeader(), self.table.rows
        heaviest = max(self.table.columns, key=lambda column: column.weight)
        for place, column in enumerate(self.table.columns):
            if column is heaviest:
                header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
                continue
            header.setSectionResizeMode(place, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(place, scaled(_column_width(self.table, place)))
        header.setFixedHeight(scaled(_ROW))
        self.verticalHeader().setDefaultSectionSize(scaled(_ROW))
        self.setFixedHeight(scaled(_ROW) * (1 + min(len(rows), _MOST_ROWS)))


def width_needed(table: Table) -> int:
    """The width at which a `ChoosableTable` has room for every column, at the usual text size."""
    return sum(_column_width(table, place) for place in range(len(table.columns)))


def _column_width(table: Table, place: int) -> int:
    heads, cells = QFontMetrics(font(12, bold=True)), QFontMetrics(font(14, bold=True))
    widest = max((cells.horizontalAdvance(str(row[place])) for row in table.rows), default=0)
    head = heads.horizontalAdvance(table.columns[place].label)
    return max(min(widest, _WIDEST_TEXT), head) + 2 * _PADDING + 2


class _Model(QAbstractTableModel):
    """Presents a sheet's `Table` to Qt, read-only."""

    def __init__(self, parent: QObject, table: Table, explain: Explain) -> None:
        super().__init__(parent)
        self._table, self._explain = table, explain

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self._table.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return len(self._table.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation != Qt.Orientation.Horizontal:
            return None
        column = self._table.columns[section]
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return RIGHT if column.right else LEFT
        return column.label if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        cells = [str(cell) for cell in self._table.rows[index.row()]]
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip(self._explain(index.row(), index.column()) or cells[index.column()])
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            labels = (column.label for column in self._table.columns)
            return dotted(*(f"{label} {cell}".strip() for label, cell in zip(labels, cells, strict=True)))
        return cells[index.column()] if role == Qt.ItemDataRole.DisplayRole else None


class _Delegate(QStyledItemDelegate):
    """Paints a cell, tinted if its row has the keyboard or is under the pointer."""

    def __init__(self, view: ChoosableTable) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, theme = self._view, colours()
        column = view.table.columns[index.column()]
        has_keyboard = view.hasFocus() and view.currentIndex().row() == index.row()
        painter.save()
        if has_keyboard or view.pointed_at == index.row():
            draw_box(painter, option.rect, theme.tint)
        draw_box(painter, option.rect.adjusted(0, option.rect.height() - 1, 0, 0), theme.line)
        box = magnify(painter, option.rect).adjusted(_PADDING, 0, -_PADDING, 0)
        face, ink = font(14, bold=column.strong), theme.muted if column.muted else theme.ink
        draw_text(painter, box, index.data(), face, ink, RIGHT if column.right else LEFT)
        painter.restore()
