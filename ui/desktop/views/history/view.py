"""Every step in plain words, with undo back to any of them."""

from PySide6.QtWidgets import QHeaderView, QTreeView

from manager.basics.english import plural
from manager.replay.differences import Area
from manager.replay.history import HistoryLine, history
from ui.desktop.session.session import Session
from ui.desktop.views.history.model import HistoryModel
from ui.desktop.views.view import View
from ui.desktop.widgets.controls import Label, button, column, row, search_box


class HistoryView(View):
    """The searchable list of steps, over a button that undoes back to the chosen one."""

    shows = Area.HISTORY

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._lines: list[HistoryLine] = []
        self._model = HistoryModel(self)
        self._search = search_box("Search the history", lambda text: self._filter())
        self._tree = QTreeView(uniformRowHeights=True)
        self._tree.setAccessibleName("History")
        self._tree.setProperty("role", "framed")
        self._tree.setModel(self._model)
        header = self._tree.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(1, 160)
        self._note = Label(role="small", wrap=True)
        self._undo = button("Undo back to here", self._undo_back)
        foot = row(self._note, self._undo)
        foot.setStretch(0, 1)
        self.setLayout(column(self._search, self._tree, foot, spacing=12, margins=(22, 16, 22, 16)))
        self.setFocusProxy(self._tree)
        self._tree.selectionModel().currentChanged.connect(self._show_choice)

    def refresh(self) -> None:
        self._lines = history(self.session.campaign.journal, self.session.state)
        self._filter()

    def _filter(self) -> None:
        self._model.show_lines(self._lines, self._search.text())
        self._show_choice()

    def _later_steps(self) -> list[str]:
        """What undoing back to the chosen step would undo. That step stays, with any moves under it."""
        line, journal = self._model.line(self._tree.currentIndex()), self.session.campaign.journal
        if line is None or line.undone:
            return []
        last = max(journal.by_id[each.step] for each in (line, *line.folded))
        return [step.id for step in journal.undo_stack if step > last]

    def _show_choice(self) -> None:
        later = len(self._later_steps())
        self._undo.setEnabled(bool(later) and self.session.editable)
        undoes = f"This undoes the {plural(later, 'step')} after it. Redo brings them back one by one."
        self._note.setText(
            undoes if later else "Choose an earlier step to go back to how things stood after it."
        )

    def _undo_back(self) -> None:
        self.session.undo_through(self._later_steps()[0])
