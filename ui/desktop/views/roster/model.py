"""The roster as rows: a heading for each crew, and then the retired, past guests and the fallen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QMimeData, QModelIndex, Qt

from manager.basics.english import dotted
from manager.basics.names import search_key, sort_key
from manager.journal.named import CREWS
from manager.rules.career import Status
from manager.rules.character import Character
from manager.rules.common import CARRIES, FATE
from manager.rules.rulebook.due import Chance, alerts, badge, due_for
from manager.rules.sheets.whole import fate
from manager.rules.state import State
from manager.rules.weapons import WEAPONS
from ui.desktop.widgets.controls import tip
from ui.desktop.widgets.lists import Index

NAME, SCORE, ROSTER_NOTE = range(3)
CHARACTER_TYPE = "application/x-gravebook-character"
"""The MIME type of a dragged row. Its data is the character's id."""


class Heading(NamedTuple):
    """The row above a group of characters."""

    text: str
    crew: str = ""
    """The id of the crew whose page it opens, if it is a crew's."""


NO_CREW = Heading("No crew")
_GUESTS = Heading("Past guests")
_OUT_OF_PLAY = {
    Status.IDLE: Heading("Idle"),
    Status.RETIRED: Heading("Retired"),
    Status.DEAD: Heading("Fallen"),
}
_AFTER_THE_CREWS = (
    NO_CREW,
    _OUT_OF_PLAY[Status.IDLE],
    _OUT_OF_PLAY[Status.RETIRED],
    _GUESTS,
    _OUT_OF_PLAY[Status.DEAD],
)
_SORT_KEYS: dict[int, Callable[[Character], tuple[float | str, ...]]] = {
    NAME: lambda character: sort_key(character.name),
    SCORE: lambda character: (character.score,),
    ROSTER_NOTE: lambda character: (-_times_due(character), -(character.nearness or 0)),
}


class RosterModel(QAbstractTableModel):
    """Each row is a character, or a heading. Sorting keeps everybody under their heading."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self.rows: list[Character | Heading] = []
        self._state = state
        self._search = ""
        self._words: dict[Character, str] = {}
        """All that a search looks in. It is kept for as long as replay reuses the character."""
        self._due: dict[str, list[Chance]] = {}
        """By holder. Each is worked out when it is first drawn, and kept until the campaign changes."""
        self._order: tuple[int, Qt.SortOrder] = -1, Qt.SortOrder.AscendingOrder

    def show_state(self, state: State) -> None:
        self._state, self._due = state, {}
        self._words = {c: words for c, words in self._words.items() if state.characters.get(c.id) is c}
        self._rebuild()

    def search(self, text: str) -> None:
        self._search = search_key(text)
        self._rebuild()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = column, order
        self._rebuild()

    def character(self, index: Index) -> Character | None:
        found = self.rows[index.row()] if index.isValid() else None
        return found if isinstance(found, Character) else None

    def heading(self, index: Index) -> Heading | None:
        found = self.rows[index.row()] if index.isValid() else None
        return found if isinstance(found, Heading) else None

    def holder(self, index: Index) -> str:
        """The id of the character or the crew in a row, or ""."""
        return _holder(self.rows[index.row()]) if index.isValid() else ""

    def badge(self, row: Character | Heading) -> str:
        """What a character or a crew has to choose or roll, in a few words."""
        holder = _holder(row)
        if holder not in self._due:
            self._due[holder] = due_for(holder, self._state) if holder else []
        return badge(self._due[holder], row.to_choose if isinstance(row, Character) else 0)

    def crew_alert(self, heading: Heading) -> str:
        return alerts(self._state.statement(heading.crew)) if heading.crew else ""

    def alert(self, character: Character) -> str:
        """What must not be missed under the name: that they are a guest, hurt, or over a limit."""
        if character.status is Status.DEAD:
            return ""
        return dotted("Guest" if character.guest else "", character.injury, alerts(character.statement))

    def second_line(self, character: Character) -> str:
        """What stands under the name, after any alert: how they died, or else a summary of their sheet."""
        death_is_told = character.career.death or character.values.get(FATE.key)
        if character.status is Status.DEAD and death_is_told:
            return fate(character)
        return self._state.sheet(character).summary

    def place_of(self, holder: str) -> QModelIndex:
        """That character's or crew's row, or else the first character's, or else the first crew's."""
        holders = [_holder(row) for row in self.rows]
        if holder and holder in holders:
            return self.index(holders.index(holder), NAME)
        characters = (place for place, row in enumerate(self.rows) if isinstance(row, Character))
        return self.index(next(characters, 0), NAME)

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 3 if self._note_title else 2

    @property
    def _note_title(self) -> str:
        """A game with no note of its own gets one from a rulebook under which something can be due."""
        columns = self._state.rulebook_columns
        can_be_due = any(column.key == "due" for column in (*columns.roster, *columns.crew))
        return self._state.system.roster_note_title or ("Due" if can_be_due else "")

    def flags(self, index: Index) -> Qt.ItemFlag:
        chooseable = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        if self.character(index):
            return chooseable | Qt.ItemFlag.ItemIsDragEnabled
        return chooseable if self.holder(index) else Qt.ItemFlag.NoItemFlags

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        dragged = QMimeData()
        dragged.setData(CHARACTER_TYPE, self.holder(indexes[0]).encode())
        return dragged

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        system = self._state.system
        if role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return ("Name", system.score_title, self._note_title)[section]
        if role == Qt.ItemDataRole.TextAlignmentRole and section == SCORE:
            return Qt.AlignmentFlag.AlignCenter
        return None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole and isinstance(row, Character):
            return tip(f"{row.name}\n{dotted(self.alert(row), self.second_line(row))}")
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if isinstance(row, Heading):
            return {NAME: row.text, ROSTER_NOTE: self.badge(row)}.get(index.column(), "")
        if index.column() == ROSTER_NOTE:
            return self._roster_note(row)
        return row.name if index.column() == NAME else f"{row.score:,}"

    def _roster_note(self, character: Character) -> str:
        if due := self.badge(character):
            return due
        return self._state.sheet(character).roster_note if character.active else ""

    def _rebuild(self) -> None:
        characters = [c for c in self._state.characters.values() if self._matches(c)]
        column, order = self._order
        if column in _SORT_KEYS:
            characters.sort(key=_SORT_KEYS[column], reverse=order == Qt.SortOrder.DescendingOrder)
        groups: dict[Heading, list[Character]] = {
            heading: [] for heading in (*_crew_headings(self._state), *_AFTER_THE_CREWS)
        }
        for character in characters:
            groups[_heading_of(character)].append(character)
        rows: list[Character | Heading] = []
        for heading, members in groups.items():
            # Where there are no crews at all, "No crew" would say nothing.
            says_something = rows or heading != NO_CREW
            if (members and says_something) or self._crew_matches(heading):
                rows.append(heading)
            rows += members
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def _matches(self, character: Character) -> bool:
        if not self._search:
            return True
        if character not in self._words:
            values = character.values
            words = [values[key] for key in ("name", "player", "crew", "role", "equipment")]
            words += [self._state.sheet(character).summary, character.status.value, self.alert(character)]
            words += [*values[CARRIES.key], *(weapon["name"] for weapon in values.get(WEAPONS, ()))]
            self._words[character] = search_key(" ".join(words))
        return self._search in self._words[character]

    def _crew_matches(self, heading: Heading) -> bool:
        """Whether the search finds a crew, by its name or by what is in its stash."""
        if not heading.crew or not self._search:
            return bool(heading.crew)
        stash = (thing.name for thing in self._state.things(heading.crew))
        return self._search in search_key(" ".join((heading.text, *stash)))


def _times_due(character: Character) -> int:
    return character.to_choose + (sum(character.statement.due.values()) if character.statement else 0)


def _holder(row: Character | Heading) -> str:
    return row.crew if isinstance(row, Heading) else row.id


def _crew_headings(state: State) -> list[Heading]:
    """Crews in the order in which their first members joined, and then those that have nobody."""
    crews = dict.fromkeys(each.career.crew for each in state.characters.values() if each.career.crew)
    # Asking for `state.crews` goes through every game, so it waits until some crew may be empty.
    if state.book.items[CREWS].keys() - crews.keys() - state.holdings.joined.keys():
        crews |= dict.fromkeys(crew.id for crew in sorted(state.crews, key=lambda c: sort_key(c.name)))
    return [Heading(state.book.name_in(CREWS, crew), crew) for crew in crews]


def _heading_of(character: Character) -> Heading:
    if character.guest and character.status is Status.RETIRED:
        return _GUESTS
    if character.status in _OUT_OF_PLAY:
        return _OUT_OF_PLAY[character.status]
    return Heading(character.values["crew"], character.career.crew) if character.career.crew else NO_CREW
