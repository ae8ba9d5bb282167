"""The draft of a game's results: one row for everybody who could have played."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal

from manager.basics.english import counted
from manager.fields.compound import Counts
from manager.fields.field import Field, Values
from manager.rules.character import Character
from manager.rules.state import State
from ui.desktop.widgets.controls import tip
from ui.desktop.widgets.lists import Index

OUTCOMES = ("survived", "died", "absent")
NAME, OUTCOME = 0, 1


class ResultsModel(QAbstractTableModel):
    """Its columns are the name, the outcome, each of the game's result fields, and what the game earns."""

    edited = Signal()

    def __init__(self, state: State, results: Mapping[str, Values], *, everybody: bool) -> None:
        """Those in `results` come first. The dead and the retired are listed only with `everybody`."""
        super().__init__()
        self.fields = [field for field in state.result_fields if field.in_forms]
        playing = [c for c in state.characters.values() if c.id in results]
        others = [c for c in state.characters.values() if c.id not in results]
        absent = [c for c in others if c.active]
        if everybody:
            absent += [c for c in others if not c.active]
        self.characters = [*playing, *absent]
        drafts = {c.id: {"outcome": "survived", **results[c.id]} for c in playing}
        drafts |= {c.id: {"outcome": "absent", **c.next_result()} for c in absent}
        # A game stores its results in the order of the roster, whatever the order of the rows.
        self._drafts: dict[str, dict[str, Any]] = {
            who: drafts[who] for who in state.characters if who in drafts
        }
        self._earned: Mapping[str, str] = {}

    def results(self) -> dict[str, Values | None]:
        """Each result as it stands, by character. It is None for the absent."""
        return {who: None if draft["outcome"] == "absent" else draft for who, draft in self._drafts.items()}

    def field(self, index: Index) -> Field | None:
        """The result field of that column, if it has one."""
        place = index.column() - OUTCOME - 1
        return self.fields[place] if 0 <= place < len(self.fields) else None

    def outcome(self, row: int) -> str:
        return str(self._drafts[self.characters[row].id]["outcome"])

    def set_outcome(self, row: int, outcome: str) -> None:
        self._drafts[self.characters[row].id]["outcome"] = outcome
        self._changed(row)

    def set_everybody(self, outcome: str) -> None:
        for character in self.characters:
            if character.active or outcome == "absent":
                self._drafts[character.id]["outcome"] = outcome
        self._repaint()
        self.edited.emit()

    def join(self, character: Character) -> None:
        """Adds a row at the top, for somebody who was recruited from inside the form."""
        self.beginInsertRows(QModelIndex(), 0, 0)
        self.characters.insert(0, character)
        self._drafts[character.id] = {"outcome": "survived"}
        self.endInsertRows()
        self.edited.emit()

    def follow(self, state: State) -> None:
        """Takes up the fields afresh, so that a monster added from inside the form is a choice at once."""
        self.fields = [field for field in state.result_fields if any(field.key == f.key for f in self.fields)]

    def show_earned(self, earned: Mapping[str, str]) -> None:
        self._earned = earned
        self._repaint()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.characters)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return len(self.fields) + 3

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return ("Name", "Result", *(field.label for field in self.fields), "Earns")[section]
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        field = self.field(index)
        return flags | Qt.ItemFlag.ItemIsEditable if field and not isinstance(field, Counts) else flags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        character, field = self.characters[index.row()], self.field(index)
        if role == Qt.ItemDataRole.EditRole and field:
            value = self._drafts[character.id].get(field.key, field.default)
            return value if isinstance(field, Counts) else field.format(value)
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip(self.data(index))
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if index.column() <= OUTCOME:
            return character.name if index.column() == NAME else self.outcome(index.row())
        if field is None:
            return self._earned.get(character.id, "")
        value = self.data(index, Qt.ItemDataRole.EditRole)
        if isinstance(field, Counts):
            return ", ".join(counted(field.label_of(key), count) for key, count in value.items())
        return value

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        field, draft = self.field(index), self._drafts[self.characters[index.row()].id]
        if field is None or value == self.data(index, Qt.ItemDataRole.EditRole):
            return False
        draft[field.key] = value
        if draft["outcome"] == "absent":
            draft["outcome"] = "survived"
        self._changed(index.row())
        return True

    def _changed(self, row: int) -> None:
        self.dataChanged.emit(self.index(row, 0), self.index(row, self.columnCount() - 1))
        self.edited.emit()

    def _repaint(self) -> None:
        self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1))
