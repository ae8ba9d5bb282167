"""A sheet's cells, under a row of choices that say how each column is read."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics
from PySide6.QtWidgets import QHeaderView, QTableView

from manager.spreadsheets.cells.worksheets import letters
from manager.spreadsheets.findings import Problem
from manager.spreadsheets.kinds import TableKind
from manager.spreadsheets.layout import Table
from ui.desktop.widgets.controls import tip
from ui.desktop.widgets.forms.editor import ComboBox
from ui.desktop.widgets.lists import Index
from ui.desktop.widgets.text_size import scaled
from ui.desktop.widgets.theme import colours, font

Role = Qt.ItemDataRole
_MOST_SHOWN = 80
_HEADING, _CHOICE = 28, 34


class _Model(QAbstractTableModel):
    """A sheet's cells as text. Those with a problem are marked, and unused columns are greyed."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table, self.rows = table, table.rows
        self.places = table.used_places()[:_MOST_SHOWN]
        self.problems: dict[tuple[int, int | None], str] = {}
        self.bad_rows: set[int] = set()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.places)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self.table.heading(self.places[section])
        number = self.rows[section].number
        return f"! {number}" if number in self.bad_rows else str(number)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        row, place = self.rows[index.row()], self.places[index.column()]
        problem = self.problems.get((row.number, place)) or self.problems.get((row.number, None))
        if role == Role.DisplayRole:
            return " ".join(str(row.at(place))[:200].split())
        if role == Role.ToolTipRole:
            return tip(problem or str(row.at(place))[:600])
        if role == Role.ForegroundRole and problem:
            return QColor(colours().accent)
        if role == Role.ForegroundRole and place not in self.table.columns:
            return QColor(colours().muted)
        if role == Role.BackgroundRole and problem:
            return QColor(colours().tint)
        return font(scaled(14), bold=True) if role == Role.FontRole and problem else None


class CellsView(QTableView):
    """Shows the cells, with a drop-down in each column's header. `remapped` follows a choice there."""

    remapped = Signal(Table)

    def __init__(self, table: Table, kind: TableKind | None) -> None:
        super().__init__()
        self.choices: list[ComboBox] = []
        self._model = _Model(table)
        self._model.setParent(self)
        self.setModel(self._model)
        self.setAccessibleName("Cells")
        self.setProperty("role", "framed")
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setDefaultSectionSize(scaled(28))
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        header.setFixedHeight(scaled(_HEADING + (_CHOICE + 6 if kind else 0)))
        header.setHighlightSections(False)
        self.choices = [self._choice(place, kind) for place in self._model.places] if kind else []
        for section in range(len(self._model.places)):
            self.setColumnWidth(section, self._width(section))
        header.sectionResized.connect(self._place_choices)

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

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self._place_choices()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._place_choices()

    def _choice(self, place: int, kind: TableKind) -> ComboBox:
        table, box = self._model.table, ComboBox()
        box.setParent(self.horizontalHeader().viewport())
        box.setAccessibleName(f"Read column {letters(place)} as")
        box.addItem("Not used", "")
        for field in kind.fields:
            box.addItem(field.label, field.key)
        box.view().setMinimumWidth(190)
        box.setCurrentIndex(box.findData(table.columns.get(place, "")))
        box.activated.connect(lambda: self._remap(place, box.currentData()))
        box.installEventFilter(self)
        return box

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Tabbing to a choice brings its column into view."""
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, ComboBox):
            bar, room = self.horizontalScrollBar(), self.viewport().width()
            bar.setValue(bar.value() + min(watched.x() - 4, max(0, watched.geometry().right() + 4 - room)))
        return super().eventFilter(watched, event)

    def _remap(self, place: int, key: str) -> None:
        """Reads a column as the field with this key. Any other column that was read as it becomes unused."""
        model = self._model
        columns = {other: its for other, its in model.table.columns.items() if other != place and its != key}
        model.table = replace(model.table, columns=columns | ({place: key} if key else {}))
        for shown, box in zip(model.places, self.choices, strict=True):
            box.setCurrentIndex(box.findData(model.table.columns.get(shown, "")))
        self.remapped.emit(model.table)

    def _width(self, section: int) -> int:
        model, metrics = self._model, QFontMetrics(font(scaled(14), bold=True))
        place = model.places[section]
        texts = [model.table.heading(place), *(str(row.at(place))[:60] for row in model.rows[:40])]
        choice = metrics.horizontalAdvance(self.choices[section].currentText()) + 54 if self.choices else 0
        return max(112, choice, min(220, max(map(metrics.horizontalAdvance, texts)) + 20))

    def _place_choices(self) -> None:
        header = self.horizontalHeader()
        for section, box in enumerate(self.choices):
            left = header.sectionViewportPosition(section)
            box.setGeometry(left + 3, scaled(_HEADING), header.sectionSize(section) - 6, scaled(_CHOICE))
