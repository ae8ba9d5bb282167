"""The roster as rows: a heading for each crew, and then the retired and the fallen."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt

from manager.basics.names import name_key
from manager.rules.career import Status
from manager.rules.character import Character
from manager.rules.sheets import fate
from manager.rules.state import State
from ui.desktop.widgets.controls import tip
from ui.desktop.widgets.lists import Index

NAME, SCORE, ROSTER_NOTE = range(3)


class _Group(NamedTuple):
    """The characters under one heading. Groups are listed by rank."""

    rank: int
    heading: str


_CREW_RANK = 0
_NO_CREW = _Group(1, "No crew")
_OUT_OF_PLAY = {
    Status.IDLE: _Group(2, "Idle"),
    Status.RETIRED: _Group(3, "Retired"),
    Status.DEAD: _Group(4, "Fallen"),
}
_SORT_KEYS: dict[int, Callable[[Character], tuple[float | str, ...]]] = {
    NAME: lambda character: (name_key(character.name),),
    SCORE: lambda character: (character.score,),
    ROSTER_NOTE: lambda character: (-character.to_choose, -(character.nearness or 0)),
}


class RosterModel(QAbstractTableModel):
    """Each row is a character, or the text of a heading. Sorting keeps everybody under their heading."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self.rows: list[Character | str] = []
        self._state = state
        self._search = ""
        self._order: tuple[int, Qt.SortOrder] = -1, Qt.SortOrder.AscendingOrder

    def show_state(self, state: State) -> None:
        self._state = state
        self._rebuild()

    def search(self, text: str) -> None:
        self._search = name_key(text)
        self._rebuild()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = column, order
        self._rebuild()

    def character(self, index: Index) -> Character | None:
        found = self.rows[index.row()] if index.isValid() else None
        return found if isinstance(found, Character) else None

    def second_line(self, character: Character) -> str:
        """What stands under the name: how they died, or else a summary of their sheet."""
        return fate(character) if character.career.death else self._state.sheet(character).summary

    def place_of(self, who: str) -> QModelIndex:
        """That character's row, or else the first character's."""
        places = {row.id: place for place, row in enumerate(self.rows) if isinstance(row, Character)}
        return self.index(places.get(who, next(iter(places.values()), -1)), NAME)

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 3 if self._state.system.roster_note_title else 2

    def flags(self, index: Index) -> Qt.ItemFlag:
        chooseable = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        return chooseable if self.character(index) else Qt.ItemFlag.NoItemFlags

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        system = self._state.system
        if role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return ("Name", system.score_title, system.roster_note_title)[section]
        if role == Qt.ItemDataRole.TextAlignmentRole and section == SCORE:
            return Qt.AlignmentFlag.AlignCenter
        return None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole and isinstance(row, Character):
            return tip(f"{row.name}\n{self.second_line(row)}")
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if isinstance(row, str):
            return row if index.column() == NAME else ""
        if index.column() == ROSTER_NOTE:
            return self._roster_note(row)
        return row.name if index.column() == NAME else f"{row.score:,}"

    def _roster_note(self, character: Character) -> str:
        if character.to_choose:
            return f"{character.to_choose} to choose"
        return self._state.sheet(character).roster_note if character.active else ""

    def _rebuild(self) -> None:
        characters = [c for c in self._state.characters.values() if self._matches(c)]
        column, order = self._order
        if column in _SORT_KEYS:
            characters.sort(key=_SORT_KEYS[column], reverse=order == Qt.SortOrder.DescendingOrder)
        # Crews are listed in the order in which their first members joined.
        crews = dict.fromkeys(character.values["crew"] for character in self._state.characters.values())
        places = {crew: place for place, crew in enumerate(crews)}
        characters.sort(key=lambda c: (_group(c).rank, places[c.values["crew"]] if c.active else 0))
        rows: list[Character | str] = []
        for group, members in groupby(characters, _group):
            # Where there are no crews at all, "No crew" would say nothing.
            if rows or group != _NO_CREW:
                rows.append(group.heading)
            rows += members
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def _matches(self, character: Character) -> bool:
        if not self._search:
            return True
        words = [character.values[key] for key in ("name", "player", "crew", "role")]
        words += [self._state.sheet(character).summary, character.status.value]
        return self._search in name_key(" ".join(words))


def _group(character: Character) -> _Group:
    if character.status in _OUT_OF_PLAY:
        return _OUT_OF_PLAY[character.status]
    crew = character.values["crew"]
    return _Group(_CREW_RANK, crew) if crew else _NO_CREW
