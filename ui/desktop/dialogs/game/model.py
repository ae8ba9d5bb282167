"""A game's draft as a table: a row for each crew, each character, and each line of loot."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal

from manager.basics.english import counted, dotted
from manager.fields.compound import Counts
from manager.fields.field import Field
from manager.fields.simple import Whole
from manager.journal.named import CREWS
from ui.desktop.dialogs.game.draft import Draft
from ui.desktop.dialogs.game.line_up import ABSENT
from ui.desktop.dialogs.game.rows import LISTS, NO_CREW, OCCASIONAL, Kind, Row
from ui.desktop.widgets.controls import tip
from ui.desktop.widgets.lists import Index

NAME, OUTCOME = 0, 1
_READ_ALOUD = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole


class ResultsModel(QAbstractTableModel):
    """Its columns are the name, the outcome, the game's result fields, a rulebook's tallies, and earnings.

    A crew's tallies are in its heading. Any other row but a result has two cells, and the second is wide.
    """

    edited = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft
        self.rows = draft.rows()
        of_its_day = draft.state.system.result_fields(draft.state.book.in_game(draft.line_up.number))
        self._keys = [field.key for field in of_its_day if _has_column(field)]
        self._earned: Mapping[str, str] = {}
        self._columns = draft.state.columns_in_game(draft.line_up.number)

    @property
    def fields(self) -> list[Field]:
        """The game's own are as they are now, so that a monster added from the form is a choice at once."""
        return [
            *(field for field in self.draft.state.result_fields if field.key in self._keys),
            *self.tallies,
        ]

    @property
    def tallies(self) -> tuple[Field, ...]:
        """The rulebook's columns: the characters', and then the crews', if there are any crews."""
        return *self._columns.result, *self.crew_tallies

    @property
    def crew_tallies(self) -> tuple[Field, ...]:
        return self._columns.crew_result if self.draft.state.book.items[CREWS] else ()

    def take_new_columns(self) -> Field | None:
        """Takes up the rulebook as the draft now has it, and gives the column that is new."""
        known = {field.key for field in self.tallies}
        self.beginResetModel()
        self._columns = self.draft.state.columns_in_game(self.draft.line_up.number)
        self.endResetModel()
        self.edited.emit()
        return next((field for field in self.tallies if field.key not in known), None)

    def span_of(self, row: Row) -> int:
        """How many columns a row's second cell takes. A heading leaves room for its tallies and earnings."""
        if row.kind is Kind.RESULT:
            return 1
        has_own_cells = row.kind is Kind.CREW and row.who != NO_CREW and bool(self.crew_tallies)
        return self.columnCount() - OUTCOME - (len(self.crew_tallies) + 1 if has_own_cells else 0)

    def title_of(self, field: Field) -> str:
        """A column's title. A tally's takes two lines, where that makes its column narrower."""
        words = field.label.split()
        if field not in self.tallies or len(words) == 1:
            return field.label
        ways = (f"{' '.join(words[:at])}\n{' '.join(words[at:])}" for at in range(1, len(words)))
        return min(ways, key=lambda title: max(map(len, title.splitlines())))

    def is_tick_box(self, field: Field | None) -> bool:
        return isinstance(field, Whole) and field.maximum == 1 and field in self.tallies

    @property
    def has_counts(self) -> bool:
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

    def field_over(self, column: int) -> Field | None:
        fields, place = self.fields, column - OUTCOME - 1
        return fields[place] if 0 <= place < len(fields) else None

    def field(self, index: Index) -> Field | None:
        """The result field or the crew's tally of that cell, if it has one."""
        if not index.isValid():
            return None
        row, field = self.rows[index.row()], self.field_over(index.column())
        whose = Kind.CREW if field in self.crew_tallies else Kind.RESULT
        return field if row.kind is whose and row.who != NO_CREW else None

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
        count = f"{len(playing)} of {len(could_play)} played"
        earned = "" if self.crew_tallies else self._earned.get(crew, "")
        return dotted("Lost" if lost else "", count, earned) if playing else ""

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
        return len(self.fields) + 3

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return ("Name", "Result", *map(self.title_of, self.fields), "Earns")[section]
        if role == Qt.ItemDataRole.ToolTipRole and (field := self.field_over(section)):
            return tip(f"{field.label}\n{field.help}".strip())
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        field = self.field(index)
        is_list = index.column() == OUTCOME and self.rows[index.row()].kind in LISTS
        is_number = field is not None and not isinstance(field, Counts) and not self.is_tick_box(field)
        is_typed = is_list or is_number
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
            return "" if self.field_over(index.column()) else self._earned.get(row.who, "")
        value = self.data(index, Qt.ItemDataRole.EditRole)
        if isinstance(field, Counts):
            return ", ".join(counted(field.label_of(key), count) for key, count in value.items())
        if field in self.tallies and value == "0":
            return ""
        return "yes" if self.is_tick_box(field) else str(value)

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
