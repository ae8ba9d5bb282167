"""The history as a tree: the latest step first, with a game's moves folded under it."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QColor

from manager.basics.dates import show_moment
from manager.basics.names import search_key
from manager.replay.history import HistoryLine
from ui.desktop.widgets.controls import tip
from ui.desktop.widgets.lists import Index
from ui.desktop.widgets.theme import colours

_WHEN = 1


class HistoryModel(QAbstractItemModel):
    """A tree of two levels. An index's id is 0 at the top level, and below it is its parent's row plus 1."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._lines: list[HistoryLine] = []

    def show_lines(self, lines: list[HistoryLine], search: str) -> None:
        self.beginResetModel()
        self._lines = [found for line in reversed(lines) if (found := _matching(line, search_key(search)))]
        self.endResetModel()

    def line(self, index: Index) -> HistoryLine | None:
        if not index.isValid():
            return None
        above = index.internalId()
        return self._lines[above - 1].folded[-1 - index.row()] if above else self._lines[index.row()]

    def index(self, row: int, column: int, parent: Index = QModelIndex()) -> QModelIndex:
        if not self.hasIndex(row, column, parent):
            return QModelIndex()
        return self.createIndex(row, column, parent.row() + 1)

    def parent(self, child: Index = QModelIndex()) -> QModelIndex:  # type: ignore[override]
        return self.createIndex(child.internalId() - 1, 0, 0) if child.internalId() else QModelIndex()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        if not parent.isValid():
            return len(self._lines)
        can_have_moves = parent.internalId() == 0 and parent.column() == 0
        return len(self._lines[parent.row()].folded) if can_have_moves else 0

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 2

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        return ("Step", "When")[section] if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        line = self.line(index)
        if line is None:
            return None
        is_time = index.column() == _WHEN
        if role == Qt.ItemDataRole.DisplayRole:
            return _local(line.at) if is_time else _text(line)
        if role == Qt.ItemDataRole.ForegroundRole:
            return QColor(colours().muted) if line.undone or is_time else None
        return tip(line.text) if role == Qt.ItemDataRole.ToolTipRole else None


def _text(line: HistoryLine) -> str:
    return f"{line.text}  (undone)" if line.undone else line.text


def _matching(line: HistoryLine, wanted: str) -> HistoryLine | None:
    """The line if it matches the search, or else the line with only those of its moves that do."""
    if not wanted or wanted in search_key(line.text):
        return line
    moves = [move for move in line.folded if wanted in search_key(move.text)]
    return replace(line, folded=moves) if moves else None


def _local(at: str) -> str:
    with suppress(ValueError, OverflowError, OSError):
        return show_moment(datetime.fromisoformat(at))
    return ""
