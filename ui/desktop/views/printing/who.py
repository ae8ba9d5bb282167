"""Who is on a document: a list to tick, by crew."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from manager.basics.names import name_key, sort_key
from manager.printing.document import Subjects
from manager.rules.career import Status
from manager.rules.character import Character
from manager.rules.roll_call import in_stack_order
from manager.rules.state import State

_KEY = Qt.ItemDataRole.UserRole
_OUT_OF_PLAY = {Status.RETIRED: "Retired", Status.DEAD: "Fallen"}


class Candidate(NamedTuple):
    """A character, a crew or a creature that can be ticked, to be on the document."""

    key: str
    name: str
    group: str = ""
    usual: bool = True
    """Ticked unless the user says otherwise."""


def candidates_of(kind: Subjects, state: State) -> list[Candidate]:
    """All that a document of this kind could be printed for. The retired and the dead come last."""
    if kind is Subjects.CREATURES and (bestiary := state.system.bestiary):
        return [Candidate(key, values["name"]) for key, values in state.book.items[bestiary.key].items()]
    if kind is Subjects.CREWS:
        crews = sorted(state.crews, key=lambda crew: sort_key(crew.name))
        return [Candidate(crew.id, crew.name) for crew in crews]
    if kind is not Subjects.CHARACTERS:
        return []
    everybody = map(_as_candidate, in_stack_order(state.characters.values()))
    return sorted(everybody, key=lambda candidate: (not candidate.usual, bool(candidate.group)))


def _as_candidate(character: Character) -> Candidate:
    if character.status in _OUT_OF_PLAY:
        return Candidate(character.id, character.name, _OUT_OF_PLAY[character.status], usual=False)
    return Candidate(character.id, character.name, character.values["crew"])


class WhoList(QTreeWidget):
    """The candidates with a tick box each, under headings that tick a whole group."""

    edited = Signal()
    """The user changed the ticks. It comes once, however many of them one click moved."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Who is on it")
        self.setProperty("role", "framed")
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setItemsExpandable(False)
        self.setIndentation(18)
        self.setMinimumHeight(90)
        self.candidates: list[Candidate] = []
        self._items: dict[str, QTreeWidgetItem] = {}
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.edited)
        self.itemChanged.connect(lambda: self._soon.start())

    @property
    def ticked(self) -> tuple[str, ...]:
        """The keys of those who are ticked, in the order of the list."""
        return tuple(
            item.data(0, _KEY) for item in self._leaves() if item.checkState(0) == Qt.CheckState.Checked
        )

    def show_candidates(self, candidates: Iterable[Candidate], ticked: Collection[str]) -> None:
        candidates = list(candidates)
        self.blockSignals(True)
        if candidates != self.candidates:
            self.candidates = candidates
            self._fill()
        for key, item in self._items.items():
            item.setCheckState(0, Qt.CheckState.Checked if key in ticked else Qt.CheckState.Unchecked)
        self.blockSignals(False)

    def _fill(self) -> None:
        self._items.clear()
        self.clear()
        # Only the weight is set, so the rest follows the list's font.
        bold = QFont()
        bold.setBold(True)
        groups: dict[tuple[str, bool], QTreeWidgetItem] = {}
        for candidate in self.candidates:
            group = name_key(candidate.group), candidate.usual
            if candidate.group and group not in groups:
                groups[group] = head = QTreeWidgetItem(self, [candidate.group])
                head.setFlags(head.flags() | Qt.ItemFlag.ItemIsAutoTristate)
                head.setFont(0, bold)
            item = self._items[candidate.key] = QTreeWidgetItem([candidate.name])
            item.setData(0, _KEY, candidate.key)
            if candidate.group:
                groups[group].addChild(item)
            else:
                self.addTopLevelItem(item)
        self.expandAll()

    def _leaves(self) -> Iterator[QTreeWidgetItem]:
        for index in range(self.topLevelItemCount()):
            if top := self.topLevelItem(index):
                yield from [child for i in range(top.childCount()) if (child := top.child(i))] or [top]
