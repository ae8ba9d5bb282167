"""A sheet's cells, with a choice over each column and beside each row of how it is read."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QFontMetrics, QGuiApplication, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QHeaderView, QMenu, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from manager.rules.state import State
from manager.spreadsheets.findings import Problem
from manager.spreadsheets.kinds import TableKind
from manager.spreadsheets.shapes.headings import is_a_list
from manager.spreadsheets.shapes.table import KEPT, Role, Table
from manager.spreadsheets.subjects.columns import uses_for
from ui.desktop.transfer.spreadsheets.cells_model import CellsModel, role_label
from ui.desktop.widgets.forms.editor import ComboBox
from ui.desktop.widgets.lists import Index
from ui.desktop.widgets.text_size import scaled
from ui.desktop.widgets.theme import colours, font

_HEADING, _CHOICE, _ROLES_WIDTH = 28, 34, 138


class _WithChevron(QStyledItemDelegate):
    """Shows that a cell opens a menu."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        x, y, size = option.rect.right() - scaled(13), option.rect.center().y() + 1, scaled(7) / 2
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours().muted), 1.4))
        painter.drawPolyline(
            [QPointF(x - size, y - size / 2), QPointF(x, y + size / 2), QPointF(x + size, y - size / 2)]
        )
        painter.restore()


class CellsView(QTableView):
    """Shows the cells. `changed` follows a choice in a column's drop-down, or in a row's menu."""

    changed = Signal(Table)

    def __init__(self, table: Table, kind: TableKind | None, state: State) -> None:
        super().__init__()
        self._boxes: dict[int, ComboBox] = {}
        """By section."""
        self._kind = kind
        self._model = CellsModel(table)
        self._model.setParent(self)
        self.setModel(self._model)
        self.setAccessibleName("Cells")
        self.setProperty("role", "framed")
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setDefaultSectionSize(scaled(28))
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        header.setFixedHeight(scaled(_HEADING + (_CHOICE + 6 if kind else 0)))
        header.setHighlightSections(False)
        for section, place in enumerate(self._model.places):
            if kind and place is not None:
                self._boxes[section] = self._choice(place, kind, state)
            self.setColumnWidth(
                section, scaled(_ROLES_WIDTH) if place is None else self._width(section, place)
            )
        if kind:
            self.setItemDelegateForColumn(0, _WithChevron(self))
            self.clicked.connect(self._click)
        header.sectionResized.connect(self._place_choices)

    @property
    def choices(self) -> list[ComboBox]:
        return list(self._boxes.values())

    def mark(self, problems: Iterable[Problem]) -> None:
        model = self._model
        model.problems = {(problem.row, problem.column): problem.text for problem in problems}
        model.bad_rows = {row for row, _ in model.problems}
        model.headerDataChanged.emit(Qt.Orientation.Vertical, 0, max(0, len(model.rows) - 1))
        self.viewport().update()

    def point_at(self, problem: Problem) -> None:
        model = self._model
        row = next((i for i, row in enumerate(model.rows) if row.number == problem.row), None)
        if row is not None:
            section = model.places.index(problem.column) if problem.column in model.places else 0
            self.setCurrentIndex(model.index(row, section))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._offer_roles()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._offer_roles()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self._place_choices()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._place_choices()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Tabbing to a choice brings its column into view."""
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, ComboBox):
            bar, room = self.horizontalScrollBar(), self.viewport().width()
            bar.setValue(bar.value() + min(watched.x() - 4, max(0, watched.geometry().right() + 4 - room)))
        return super().eventFilter(watched, event)

    def _click(self, index: Index) -> None:
        is_selecting = QGuiApplication.keyboardModifiers() != Qt.KeyboardModifier.NoModifier
        if index.column() == 0 and not is_selecting:
            self._offer_roles()

    def _offer_roles(self) -> None:
        """Opens the menu of what the selected rows can be."""
        current, table = self.currentIndex(), self._model.table
        if not self._kind or not current.isValid():
            return
        selected = {current.row(), *(index.row() for index in self.selectedIndexes())}
        rows = [self._model.rows[at] for at in selected]
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for role in table.roles_for(min(rows, key=lambda row: row.number)):
            action = menu.addAction(role_label(role, table))
            action.setCheckable(True)
            action.setChecked(all(table.role(row) is role for row in rows))
            action.triggered.connect(partial(self._give_role, [row.number for row in rows], role))
        menu.popup(self.viewport().mapToGlobal(self.visualRect(current).bottomLeft()))

    def _give_role(self, numbers: list[int], role: Role, _checked: bool = False) -> None:
        self._model.table = self._model.table.with_role(numbers, role)
        self.viewport().update()
        self.changed.emit(self._model.table)

    def _choice(self, place: int, kind: TableKind, state: State) -> ComboBox:
        table, box, uses = self._model.table, ComboBox(), uses_for(kind, state)
        box.setParent(self.horizontalHeader().viewport())
        box.setAccessibleName(f"Read {table.column_word} {table.column_name(place)} as")
        groups = (
            {"": "Not used"} | {use.value: label for use, label in uses.items() if use in KEPT},
            {field.key: field.label for field in kind.fields},
            {use.value: label for use, label in uses.items() if use not in KEPT},
        )
        for group in filter(None, groups):
            if box.count():
                box.insertSeparator(box.count())
            for key, label in group.items():
                box.addItem(label, key)
        box.setMaxVisibleItems(20)
        box.view().setMinimumWidth(scaled(230))
        box.setCurrentIndex(box.findData(str(table.columns.get(place, ""))))
        box.activated.connect(lambda: self._remap(place, box.currentData(), kind))
        box.installEventFilter(self)
        return box

    def _remap(self, place: int, key: str, kind: TableKind) -> None:
        """Reads a column as this field or use. If only one column can give it, any other is let go."""
        model = self._model
        is_single = key in kind.by_key and not is_a_list(kind.by_key[key])
        others = ((other, its) for other, its in model.table.columns.items() if other != place)
        columns = {other: its for other, its in others if not (is_single and its == key)}
        model.table = replace(
            model.table, columns=dict(sorted((columns | ({place: key} if key else {})).items()))
        )
        for section, box in self._boxes.items():
            shown = model.places[section] or 0
            box.setCurrentIndex(box.findData(str(model.table.columns.get(shown, ""))))
            self.setColumnWidth(section, max(self.columnWidth(section), self._width(section, shown)))
        self.changed.emit(model.table)

    def _width(self, section: int, place: int) -> int:
        model, metrics = self._model, QFontMetrics(font(scaled(14), bold=True))
        texts = [model.table.heading(place), *(str(row.at(place))[:60] for row in model.rows[:40])]
        choice = metrics.horizontalAdvance(self._boxes[section].currentText()) + 54 if self._boxes else 0
        return max(112, choice, min(220, max(map(metrics.horizontalAdvance, texts)) + 20))

    def _place_choices(self) -> None:
        header = self.horizontalHeader()
        for section, box in self._boxes.items():
            left = header.sectionViewportPosition(section)
            box.setGeometry(left + 3, scaled(_HEADING), header.sectionSize(section) - 6, scaled(_CHOICE))
