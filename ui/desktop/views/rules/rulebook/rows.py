"""A table's rows: a grid of rolls and results, and under it what the chosen row does."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from manager.basics.english import capital, dotted, plural
from manager.basics.errors import Refusal
from manager.dice.formulas.parsing import parse
from manager.fields.field import Values
from manager.rulebooks.keys import totals
from manager.rulebooks.parts import CREW_PREFIX, OPEN_END
from manager.rulebooks.rulebook import Rulebook
from manager.rulebooks.wording import amounts_in_words
from ui.desktop.views.rules.rulebook.editors import Choosers, Context, Following, as_number, flattened
from ui.desktop.views.rules.rulebook.form import PartForm
from ui.desktop.views.rules.rulebook.wording import ROWS
from ui.desktop.widgets.controls import Label, button, column, frame, row, tip
from ui.desktop.widgets.lists import Index
from ui.desktop.widgets.text_size import scaled

_ROLL, _RESULT, _EFFECTS = range(3)
_ROW_HEIGHT, _MOST_IN_VIEW = 28, 8

MakeTrait = Callable[[str, Callable[[str], None]], None]
"""Asks for a new trait with this name, and hands on its key."""


class RowsEditor(Following):
    """Rolls and results are typed in the grid. Its last column sums up the form below."""

    def __init__(self, context: Context, make_trait: MakeTrait) -> None:
        super().__init__()
        self._context, self._make_trait = context, make_trait
        self._rows: list[dict[str, Any]] = []
        self.grid = _grid()
        self._title = Label(role="strong", wrap=True)
        self._details = PartForm(ROWS, context)
        adds = self._details.editors["add"]
        assert isinstance(adds, Choosers)
        self._adds = adds
        adds.buttons.insertWidget(1, button("New trait…", self._ask_for_trait, "small"))
        self._remove = button("Remove the row", self._remove_row, "small")
        self._card = frame(column(self._title, self._details, margins=12), "card")
        buttons = row(button("+ Row", self._add_row, "small"), self._remove, None)
        self.setLayout(column(self.grid, buttons, self._card, spacing=6))
        self.setFocusProxy(self.grid)
        self.grid.itemChanged.connect(self._take_cell)
        self.grid.currentCellChanged.connect(self._show_details)
        self.grid.itemDelegate().closeEditor.connect(self._go_down)
        self.grid.cellClicked.connect(self._go_to_effects)
        self._details.changed.connect(self._take_details)

    def value(self) -> list[dict[str, Any]]:
        return [{key: value for key, value in each.items() if value is not None} for each in self._rows]

    def set_value(self, value: Any) -> None:
        self._rows = deepcopy(value or [])
        self._fill(0)

    def follow(self) -> None:
        self._details.follow()
        self._sum_up()

    def _fill(self, chosen: int) -> None:
        with QSignalBlocker(self.grid):
            self.grid.setRowCount(len(self._rows))
            for place, each in enumerate(self._rows):
                roll = "" if each.get("on") is None else str(each["on"])
                self.grid.setItem(place, _ROLL, QTableWidgetItem(roll))
                self.grid.setItem(place, _RESULT, QTableWidgetItem(each.get("label") or ""))
                effects = QTableWidgetItem()
                effects.setFlags(effects.flags() & ~Qt.ItemFlag.ItemIsEditable)
                self.grid.setItem(place, _EFFECTS, effects)
            self.grid.setCurrentCell(min(chosen, len(self._rows) - 1), _RESULT)
        in_view = min(max(len(self._rows), 1), _MOST_IN_VIEW)
        self.grid.setFixedHeight(
            self.grid.horizontalHeader().sizeHint().height() + scaled(_ROW_HEIGHT) * in_view + 12
        )
        self._show_details()

    def _show_details(self) -> None:
        self._card.setVisible(bool(self._rows))
        self._remove.setEnabled(bool(self._rows))
        if self._rows:
            self._details.set_values(self._chosen)
            self.follow()

    @property
    def _chosen(self) -> dict[str, Any]:
        return self._rows[max(self.grid.currentRow(), 0)]

    def _sum_up(self) -> None:
        with QSignalBlocker(self.grid):
            for place, each in enumerate(self._rows):
                if item := self.grid.item(place, _EFFECTS):
                    item.setText(capital(dotted(*_effects(each, self._context.rulebook))))
                    item.setToolTip(tip(item.text()))
        if self._rows:
            self._title.setText(
                dotted(f"On a roll of {self._chosen.get('on', '?')}", self._chosen.get("label") or "")
            )

    def _go_down(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """After Enter, as in a spreadsheet."""
        below = self.grid.currentRow() + 1
        if hint is QAbstractItemDelegate.EndEditHint.SubmitModelCache:
            self.grid.setFocus()
            self.grid.setCurrentCell(min(below, len(self._rows) - 1), self.grid.currentColumn())

    def _go_to_effects(self, place: int, column: int) -> None:
        """Takes the keyboard to a row's effects, whose form may be out of view under a long grid."""
        if column == _EFFECTS:
            self._details.point_at("status")
            self._details.point_at("add")

    def _take_cell(self, item: QTableWidgetItem) -> None:
        typed = {"on": as_number(item.text())} if item.column() == _ROLL else {"label": item.text() or None}
        self._rows[item.row()] |= typed
        self._announce()

    def _take_details(self) -> None:
        self._chosen.update(self._details.values())
        self._announce()

    def _announce(self) -> None:
        self._sum_up()
        self.changed.emit()

    def _add_row(self) -> None:
        place = self.grid.currentRow() + 1
        self._rows.insert(place, {"on": _total_after(self._rows[place - 1]) if place else 1})
        self._fill(place)
        self.grid.setFocus()
        self.changed.emit()

    def _remove_row(self) -> None:
        place = self.grid.currentRow()
        del self._rows[place]
        self._fill(place)
        self.changed.emit()

    def _ask_for_trait(self) -> None:
        self._make_trait(self._chosen.get("label") or "", self._give)

    def _give(self, trait: str) -> None:
        self._adds.add_line(trait, 1)
        self._take_details()


class _EagerCells(QStyledItemDelegate):
    """Hands on each keystroke, so that nothing is lost in a cell that was never left."""

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        line = QLineEdit(parent)
        line.textEdited.connect(lambda: self.commitData.emit(line))
        return line

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Setting the same text again would move the cursor."""
        if isinstance(editor, QLineEdit) and editor.text() != index.data():
            editor.setText(index.data())


def _grid() -> QTableWidget:
    grid = QTableWidget(0, 3)
    grid.setItemDelegate(_EagerCells(grid))
    grid.setAccessibleName("Rows")
    grid.setProperty("role", "framed")
    grid.setHorizontalHeaderLabels(["Roll", "Result", "What happens (click to change)"])
    grid.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
    grid.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
    grid.setEditTriggers(grid.editTriggers() | QTableWidget.EditTrigger.SelectedClicked)
    grid.setTabKeyNavigation(False)
    grid.setWordWrap(False)
    grid.verticalHeader().hide()
    grid.verticalHeader().setDefaultSectionSize(scaled(_ROW_HEIGHT))
    header = grid.horizontalHeader()
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    header.resizeSection(_ROLL, scaled(64))
    header.resizeSection(_RESULT, scaled(170))
    header.setSectionResizeMode(_EFFECTS, QHeaderView.ResizeMode.Stretch)
    return grid


def _total_after(earlier: Values) -> int | None:
    try:
        _, highest = totals(earlier.get("on"))
    except Refusal:
        return None
    return None if highest == OPEN_END else highest + 1


def _effects(keys: Values, rulebook: Rulebook) -> Iterator[str]:
    def label(key: str) -> str:
        return rulebook.label(key.removeprefix(CREW_PREFIX))

    for key, amount in flattened(keys.get("add") or {}).items():
        try:
            yield amounts_in_words({key: parse(str(amount))}, rulebook)
        except Refusal:
            yield f"{amount} {label(key)}"
    for key, amount in flattened(keys.get("set") or {}).items():
        yield f"{label(key)} becomes {amount}"
    if keys.get("kind"):
        yield f"becomes {label(keys['kind'])}"
    yield keys.get("status") or ""
    if miss := keys.get("miss"):
        yield f"misses {plural(miss, 'game')}" if isinstance(miss, int) else f"misses {miss} games"
    if keys.get("roll"):
        yield f"rolls on {label(keys['roll'])}"
