"""Who is on a document: a list to tick, by crew."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from manager.basics.names import name_key, sort_key
from manager.printing.document import Subjects
from manager.rules.career import Status
from manager.rules.state import State

_KEY = Qt.ItemDataRole.UserRole
_OUT_OF_PLAY = {Status.RETIRED: "Retired", Status.DEAD: "Fallen"}


class Subject(NamedTuple):
    """A character, a crew or a creature that can be ticked."""

    key: str
    name: str
    group: str = ""
    usual: bool = True
    """Ticked unless the user says otherwise."""


def subjects_of(kind: Subjects, state: State) -> list[Subject]:
    if kind is Subjects.CREATURES and (bestiary := state.system.bestiary):
        return [Subject(key, values["name"]) for key, values in state.book.items[bestiary.key].items()]
    if kind is Subjects.CREWS:
        return [Subject(crew.id, crew.name) for crew in sorted(state.crews, key=lambda c: sort_key(c.name))]
    if kind is not Subjects.CHARACTERS:
        return []
    everybody = [
        Subject(c.id, c.name, _OUT_OF_PLAY.get(c.status) or c.values["crew"], c.status not in _OUT_OF_PLAY)
        for c in state.characters.values()
    ]
    return sorted(everybody, key=lambda subject: (not subject.usual, bool(subject.group)))


class WhoList(QTreeWidget):
    """The subjects with a tick box each, under headings that tick a whole group."""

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
        self.subjects: list[Subject] = []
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

    def show_subjects(self, subjects: Iterable[Subject], ticked: Collection[str]) -> None:
        subjects = list(subjects)
        self.blockSignals(True)
        if subjects != self.subjects:
            self.subjects = subjects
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
        for subject in self.subjects:
            group = name_key(subject.group), subject.usual
            if subject.group and group not in groups:
                groups[group] = head = QTreeWidgetItem(self, [subject.group])
                head.setFlags(head.flags() | Qt.ItemFlag.ItemIsAutoTristate)
                head.setFont(0, bold)
            item = self._items[subject.key] = QTreeWidgetItem([subject.name])
            item.setData(0, _KEY, subject.key)
            if subject.group:
                groups[group].addChild(item)
            else:
                self.addTopLevelItem(item)
        self.expandAll()

    def _leaves(self) -> Iterator[QTreeWidgetItem]:
        for index in range(self.topLevelItemCount()):
            if top := self.topLevelItem(index):
                yield from [child for i in range(top.childCount()) if (child := top.child(i))] or [top]
