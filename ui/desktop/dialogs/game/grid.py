"""The results grid, made for the keyboard: S, D or A sets a row and moves to the next."""

from PySide6.QtCore import QEvent, QModelIndex, QObject, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from manager.basics.english import capital
from manager.fields.compound import Counts
from ui.desktop.dialogs.game.results import NAME, OUTCOME, OUTCOMES, ResultsModel
from ui.desktop.widgets.controls import ENTER
from ui.desktop.widgets.lists import Index, draw_selection
from ui.desktop.widgets.painting import CENTRE, LEFT, draw_box, draw_text
from ui.desktop.widgets.text_size import scaled
from ui.desktop.widgets.theme import colours, font

_WIDTHS = (76, 50, 64)
"""Of the box of each outcome."""


def outcome_boxes(cell: QRect) -> dict[str, QRect]:
    boxes, left = {}, cell.left() + 6
    for outcome, width in zip(OUTCOMES, _WIDTHS, strict=True):
        boxes[outcome] = QRect(left, cell.center().y() - scaled(13), scaled(width), scaled(28))
        left += scaled(width)
    return boxes


class ResultsGrid(QTableView):
    """Shows a `ResultsModel`. It leaves Enter to the dialog, which saves the game."""

    counts_wanted = Signal(QModelIndex)
    """The user has opened the tally of this cell."""

    def __init__(self, results: ResultsModel) -> None:
        super().__init__(showGrid=False)
        self.setTabKeyNavigation(False)
        self.results = results
        self.setModel(results)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName("Results")
        self.setProperty("role", "framed")
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(QTableView.EditTrigger.AnyKeyPressed | QTableView.EditTrigger.EditKeyPressed)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(scaled(42))
        header = self.horizontalHeader()
        header.setDefaultAlignment(LEFT)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        narrow = [OUTCOME + 1 + i for i, field in enumerate(results.fields) if not isinstance(field, Counts)]
        for place, width in ((OUTCOME, sum(_WIDTHS) + 12), *((place, 78) for place in narrow)):
            header.setSectionResizeMode(place, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(place, scaled(width))
        self.setCurrentIndex(results.index(0, OUTCOME))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, typed = self.currentIndex(), event.text().lower()
        field = self.results.field(index)
        outcome = next((outcome for outcome in OUTCOMES if typed == outcome[0]), None)
        is_stray_digit = typed.isdigit() and field is None
        if not index.isValid():
            super().keyPressEvent(event)
        elif event.key() in ENTER:
            event.ignore()
        elif outcome:
            self.results.set_outcome(index.row(), outcome)
            self.setCurrentIndex(index.siblingAtRow(min(index.row() + 1, self.results.rowCount() - 1)))
        elif isinstance(field, Counts) and typed in (" ", "+"):
            self.counts_wanted.emit(index)
        elif typed == " ":
            following = OUTCOMES.index(self.results.outcome(index.row())) + 1
            self.results.set_outcome(index.row(), OUTCOMES[following % len(OUTCOMES)])
        elif is_stray_digit and self.results.fields:
            self.setCurrentIndex(index.siblingAtColumn(OUTCOME + 1))
            super().keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point = event.position().toPoint()
        index = self.indexAt(point)
        if not index.isValid() or event.button() != Qt.MouseButton.LeftButton:
            return
        if index.column() == OUTCOME:
            for outcome, box in outcome_boxes(self.visualRect(index)).items():
                if box.contains(point):
                    self.results.set_outcome(index.row(), outcome)
        elif isinstance(self.results.field(index), Counts):
            self.counts_wanted.emit(index)
        elif self.results.field(index):
            self.edit(index)


class _Delegate(QStyledItemDelegate):
    """Draws every cell of the grid, and edits those that are typed in."""

    def __init__(self, grid: ResultsGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        """Commits at each key, so that the earnings keep up and Enter cannot save the game without it."""
        editor = QLineEdit(parent)
        editor.textEdited.connect(lambda: self.commitData.emit(editor))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if not (isinstance(editor, QLineEdit) and editor.isModified()):
            super().setEditorData(editor, index)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """Enter in a cell is left to the dialog, as it is everywhere else in the grid."""
        if isinstance(event, QKeyEvent) and event.key() in ENTER:
            return False
        return super().eventFilter(editor, event)

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(option.rect.adjusted(4, 7, -4, -7))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, box, results = colours(), option.rect, self._grid.results
        outcome = results.outcome(index.row())
        ink = theme.muted if outcome == "absent" else theme.ink
        focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected and self._grid.hasFocus():
            draw_selection(painter, box, edge=index.column() == NAME)
        if index.column() == NAME:
            draw_text(
                painter,
                box.adjusted(10, 0, 0, 0),
                index.data(),
                font(scaled(14), bold=outcome != "absent"),
                ink,
            )
        elif index.column() == OUTCOME:
            _draw_outcomes(painter, box, outcome)
        elif results.field(index):
            cell = box.adjusted(4, 7, -4, -7)
            placeholder = "+" if isinstance(results.field(index), Counts) else ""
            draw_box(painter, cell, theme.surface, theme.ink if focused else theme.line, 5)
            draw_text(painter, cell.adjusted(8, 0, -4, 0), index.data() or placeholder, font(scaled(13)), ink)
        else:
            painter.setFont(font(scaled(12), bold=True))
            painter.setPen(theme.accent)
            painter.drawText(
                box.adjusted(8, 0, -2, 0), LEFT | Qt.TextFlag.TextWordWrap, capital(index.data())
            )
        painter.restore()


def _draw_outcomes(painter: QPainter, cell: QRect, chosen: str) -> None:
    theme, boxes = colours(), outcome_boxes(cell)
    draw_box(painter, boxes["survived"].united(boxes["absent"]), theme.surface, theme.line, 6)
    looks = {
        "survived": (theme.ink, theme.paper),
        "died": (theme.fill, "white"),
        "absent": (theme.deep_shade, theme.ink),
    }
    fill, ink = looks.get(chosen, looks["survived"])
    for outcome, box in boxes.items():
        if outcome == chosen:
            draw_box(painter, box, fill, radius=6)
            draw_text(painter, box, outcome.title(), font(scaled(13), bold=True), ink, CENTRE)
        else:
            draw_text(painter, box, outcome.title(), font(scaled(13)), theme.muted, CENTRE)
