"""A game's draft as a table: a row for each crew, each character, and each line of loot."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal

from manager.basics.english import counted, dotted
from manager.fields.compound import Counts
from manager.fields.field import Field
from ui.desktop.dialogs.game.draft import Draft
from ui.desktop.dialogs.game.line_up import ABSENT
from ui.desktop.dialogs.game.rows import LISTS, NO_CREW, OCCASIONAL, Kind, Row
from ui.desktop.widgets.controls import tip
from ui.desktop.widgets.lists import Index

NAME, OUTCOME = 0, 1
_READ_ALOUD = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole


class ResultsModel(QAbstractTableModel):
    """Its columns are the name, the outcome, each of the game's result fields, and what the game earns.

    Every row but a result has only two cells, and the second takes the rest of the width.
    """

    edited = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft
        self.rows = draft.rows()
        of_its_day = draft.state.system.result_fields(draft.state.book.in_game(draft.line_up.number))
        self._keys = [field.key for field in of_its_day if _has_column(field)]
        self._earned: Mapping[str, str] = {}

    @property
    def fields(self) -> list[Field]:
        """As they are now, so that a monster added from inside the form is a choice at once."""
        return [field for field in self.draft.state.result_fields if field.key in self._keys]

    @property
    def has_tallies(self) -> bool:
        return any(isinstance(field, Counts) for field in self.fields)

    def show_column(self, key: str, shown: bool) -> None:
        """Adds or takes away the column of one result field."""
        self.beginResetModel()
        self._keys = [*(other for other in self._keys if other != key), *([key] if shown else [])]
        self.endResetModel()

    @contextmanager
    def changing(self) -> Iterator[Draft]:
        """Wraps each change to the draft."""
        yield self.draft
        self._rearrange()
        self.edited.emit()

    def field(self, index: Index) -> Field | None:
        """The result field of that cell, if it has one."""
        place = index.column() - OUTCOME - 1
        has_one = 0 <= place < len(self._keys) and self.rows[index.row()].kind is Kind.RESULT
        return self.fields[place] if has_one else None

    def chosen(self, row: Row) -> str:
        """The box that is marked in a result or a heading, if any is."""
        line_up = self.draft.line_up
        if row.kind is Kind.RESULT:
            return line_up.outcome(row.who)
        return line_up.verdicts.get(row.who, "" if line_up.playing(row.who) else ABSENT)

    def crew_note(self, crew: str) -> str:
        """Such as "Lost · 2 of 3 played"."""
        line_up = self.draft.line_up
        playing = line_up.playing(crew)
        could_play = {*playing, *(who for who in line_up.members(crew) if not line_up.was_out(who))}
        lost = crew != NO_CREW and line_up.verdicts and crew not in line_up.verdicts
        return (
            dotted("Lost" if lost else "", f"{len(playing)} of {len(could_play)} played") if playing else ""
        )

    def bequest(self, who: str) -> str:
        """What becomes of a dead character's things, in words."""
        state, heir = self.draft.state, self.draft.spoils.heir(who)
        if heir is None:
            return "Lost"
        if heir == who:
            return "Left with them"
        if heir == self.draft.line_up.crew_of(who):
            return "To the crew’s stash"
        return f"To {state.holder_name(heir)}"

    def show_earned(self, earned: Mapping[str, str]) -> None:
        self._earned = earned
        self._repaint()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return len(self._keys) + 3

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return ("Name", "Result", *(field.label for field in self.fields), "Earns")[section]
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        field = self.field(index)
        is_list = index.column() == OUTCOME and self.rows[index.row()].kind in LISTS
        is_typed = is_list or (field is not None and not isinstance(field, Counts))
        return flags | Qt.ItemFlag.ItemIsEditable if is_typed else flags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row, field = self.rows[index.row()], self.field(index)
        if role == Qt.ItemDataRole.EditRole and field:
            value = self.draft.line_up.value(row.who, field.key, field.default)
            return value if isinstance(field, Counts) else field.format(value)
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip(self._text(index))
        return self._text(index) if role in (*_READ_ALOUD, Qt.ItemDataRole.EditRole) else None

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        row, field = self.rows[index.row()], self.field(index)
        if value == self.data(index, Qt.ItemDataRole.EditRole):
            return False
        if field:
            with self.changing() as draft:
                draft.line_up.set_value(row.who, field.key, value)
        else:
            # Half a name is no cause for a refusal, so `edited` waits until the list is finished.
            self.draft.spoils.lists[row] = value
            self._rearrange()
        return True

    def _text(self, index: Index) -> str:
        row, field = self.rows[index.row()], self.field(index)
        if index.column() == NAME:
            return self._name(row)
        if row.kind in LISTS:
            return self.draft.spoils.lists.get(row, "")
        if row.kind in OCCASIONAL:
            return self.draft.occasional[row.kind].in_words(self.draft.line_up.results()[row.who] or {})
        if row.kind is Kind.LEAVES:
            return self.bequest(row.who)
        if index.column() == OUTCOME:
            return self.chosen(row)
        if field is None:
            return self._earned.get(row.who, "")
        value = self.data(index, Qt.ItemDataRole.EditRole)
        if isinstance(field, Counts):
            return ", ".join(counted(field.label_of(key), count) for key, count in value.items())
        return str(value)

    def _name(self, row: Row) -> str:
        state = self.draft.state
        if row.kind is Kind.LEAVES:
            return "Their things"
        if row.kind in OCCASIONAL:
            return self.draft.occasional[row.kind].title
        if row.kind in LISTS:
            return row.kind.title() if row.who in state.characters else f"Stash {row.kind}"
        return "No crew" if row.who == NO_CREW else state.holder_name(row.who)

    def _rearrange(self) -> None:
        """Rows come and go one by one, so that the cursor keeps its place."""
        wanted = self.draft.rows()
        staying = set(wanted)
        for place in reversed(range(len(self.rows))):
            if self.rows[place] not in staying:
                self._remove(place)
        for place, row in enumerate(wanted):
            if self.rows[place : place + 1] != [row]:
                if row in self.rows:
                    self._remove(self.rows.index(row))
                self.beginInsertRows(QModelIndex(), place, place)
                self.rows.insert(place, row)
                self.endInsertRows()
        self._repaint()

    def _remove(self, place: int) -> None:
        self.beginRemoveRows(QModelIndex(), place, place)
        del self.rows[place]
        self.endRemoveRows()

    def _repaint(self) -> None:
        self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1))


def _has_column(field: Field) -> bool:
    return field.in_forms and not field.occasional
