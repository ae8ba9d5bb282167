"""The results grid, made for the keyboard: S, D or A sets a result and moves to the next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QHeaderView, QLineEdit, QTableView, QWidget

from manager.fields.compound import Counts
from ui.desktop.dialogs.game.cells import Cells, choice_boxes
from ui.desktop.dialogs.game.heirs import heirs_menu
from ui.desktop.dialogs.game.line_up import ABSENT, DIED, DREW, OUTCOMES, SURVIVED, WON
from ui.desktop.dialogs.game.list_line import ListLine
from ui.desktop.dialogs.game.model import NAME, OUTCOME, ResultsModel
from ui.desktop.dialogs.game.rows import LISTS, NO_CREW, OCCASIONAL, Kind, Row
from ui.desktop.dialogs.game.widths import LEAST_NAME, LEAST_WORDS, fixed_widths
from ui.desktop.widgets.controls import ENTER
from ui.desktop.widgets.painting import LEFT
from ui.desktop.widgets.text_size import scaled

ROW_HEIGHT = 36
_NAME_SHARE, _NAME_SHARE_BESIDE_COUNTS = 0.27, 0.2


class ResultsGrid(QTableView):
    """Shows a `ResultsModel`. It leaves Enter to the dialog, which saves the game.

    A key for a crew works from any of its rows, so the cursor need never stop on a heading.
    """

    counts_wanted = Signal(QModelIndex)
    """The user has opened the tally of this cell."""
    occasional_wanted = Signal(object, bool)
    """The user has asked for this `Row` of occasional fields: by its key, or else by opening it."""

    def __init__(self, results: ResultsModel) -> None:
        super().__init__(showGrid=False)
        self.setTabKeyNavigation(False)
        self.results = results
        self.setModel(results)
        self.cells = Cells(self, results)
        self.cells.list_finished.connect(self._leave_list)
        self.setItemDelegate(self.cells)
        self.setAccessibleName("Results")
        self.setProperty("role", "framed")
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setEditTriggers(QTableView.EditTrigger.AnyKeyPressed | QTableView.EditTrigger.EditKeyPressed)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self._size_sections()
        self._span_rows()
        results.rowsInserted.connect(self._span_rows)
        results.rowsRemoved.connect(self._span_rows)
        results.modelReset.connect(self._start_afresh)
        self._move_to_result(range(len(results.rows)))

    @property
    def current(self) -> Row | None:
        index = self.currentIndex()
        return self.results.rows[index.row()] if index.isValid() else None

    def point_at(self, row: Row, field: str | None = None) -> None:
        """Puts the cursor on a row, in the column of the result field with this key if there is one."""
        if row not in self.results.rows:
            return
        keys = [each.key for each in self.results.fields]
        column = OUTCOME + 1 + keys.index(field) if field in keys and row.kind not in LISTS else OUTCOME
        self.setFocus()
        self.setCurrentIndex(self.results.index(self.results.rows.index(row), column))
        self.scrollTo(self.currentIndex())
        if row.kind in LISTS:
            self.edit(self.currentIndex())
            if isinstance(editor := self.indexWidget(self.currentIndex()), QLineEdit):
                editor.end(False)

    def open_list(self, row: Row) -> None:
        """Starts a list of what was found or lost, or goes on with it."""
        if row.who != NO_CREW:
            with self.results.changing() as draft:
                draft.spoils.lists.setdefault(row, "")
            self.point_at(row)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.current
        if event.key() in ENTER:
            event.ignore()
        elif row and (act := self._action_for(event, row)):
            act()
        elif row and row.kind in LISTS and event.text().isalnum():
            # Left to Qt, a stray key would replace the whole list.
            self.point_at(row)
        elif row and event.text().isdigit():
            self._take_digit(row, event)
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point = event.position().toPoint()
        index = self.indexAt(point)
        if not index.isValid() or event.button() != Qt.MouseButton.LeftButton or index.column() == NAME:
            return
        row = self.results.rows[index.row()]
        if row.kind in (*LISTS, *OCCASIONAL, Kind.LEAVES) or isinstance(self.results.field(index), Counts):
            self._open(row)
        elif self.results.is_tick_box(self.results.field(index)):
            self._toggle(index)
        elif self.results.field(index):
            self.edit(index)
        else:
            for choice, box in choice_boxes(row, self.visualRect(index.siblingAtColumn(OUTCOME))).items():
                if box.contains(point):
                    self._choose(row, choice)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_names()

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        if isinstance(editor, ListLine):
            self.results.edited.emit()

    def _leave_list(self) -> None:
        """Hands the cursor back to whoever the list belongs to, and drops it if it is empty.

        A click elsewhere drops nothing, because the rows would move under the mouse.
        """
        draft, row = self.results.draft, self.current
        if row is None:
            return
        self.point_at(Row(Kind.RESULT if row.who in draft.line_up else Kind.CREW, row.who))
        if not draft.spoils.lists.get(row, "").strip():
            with self.results.changing():
                draft.spoils.lists.pop(row, None)

    def _take_digit(self, row: Row, event: QKeyEvent) -> None:
        """Types a digit into the grid. Outside any number, it goes to the row's first."""
        index = self._cell_meant(row)
        if not self.results.field(index):
            cells = map(index.siblingAtColumn, range(self.results.columnCount()))
            index = next((cell for cell in cells if self.results.field(cell)), index)
        self.setCurrentIndex(index)
        if self.results.is_tick_box(self.results.field(index)):
            self.results.setData(index, "0" if event.text() == "0" else "1")
        else:
            super().keyPressEvent(event)

    def _cell_meant(self, row: Row) -> QModelIndex:
        """The cell under the cursor. In the column of a crew's tally, that is the crew's, from any member."""
        index, crew = self.currentIndex(), Row(Kind.CREW, self.results.draft.line_up.crew_of(row.who))
        is_a_crews = self.results.field_over(index.column()) in self.results.crew_tallies
        if is_a_crews and crew.who != NO_CREW and crew in self.results.rows:
            return index.siblingAtRow(self.results.rows.index(crew))
        return index

    def _toggle(self, index: QModelIndex) -> None:
        self.results.setData(index, "0" if index.data() else "1")

    def _action_for(self, event: QKeyEvent, row: Row) -> Callable[[], None] | None:
        crew = Row(Kind.CREW, self.results.draft.line_up.crew_of(row.who))
        has_crews = crew in self.results.rows
        holder = crew.who if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else row.who
        if has_crews and event.key() in (Qt.Key.Key_PageDown, Qt.Key.Key_PageUp):
            return partial(self._move_by_crew, crew, 1 if event.key() == Qt.Key.Key_PageDown else -1)
        actions: dict[str, Callable[[], None]] = {
            **{outcome[0]: partial(self._mark, row, outcome) for outcome in OUTCOMES},
            "f": partial(self.open_list, Row(Kind.FOUND, holder or row.who)),
            "l": partial(self.open_list, Row(Kind.LOST, holder or row.who)),
            "t": self._ask_about_nearest_death,
            " ": partial(self._open, row),
        }
        for kind, each in self.results.draft.occasional.items():
            if each.key and row.who in self.results.draft.line_up:
                actions[each.key] = partial(self.occasional_wanted.emit, Row(kind, row.who), True)
        if has_crews:
            crew_keys = {"c": ABSENT, "w": WON, "=": DREW}
            actions |= {key: partial(self._choose, crew, choice) for key, choice in crew_keys.items()}
        if isinstance(self.results.field(self.currentIndex()), Counts):
            actions["+"] = actions[" "]
        return actions.get(event.text().lower())

    def _mark(self, row: Row, outcome: str) -> None:
        """S, D or A. A heading takes them for its crew, where D is a draw: no one key kills a crew."""
        if row.who in self.results.draft.line_up:
            result = Row(Kind.RESULT, row.who)
            self._choose(result, outcome)
            self._move_to_result(range(self.results.rows.index(result) + 1, len(self.results.rows)))
        elif outcome == SURVIVED:
            with self.results.changing() as draft:
                draft.line_up.set_all(SURVIVED, draft.line_up.members(row.who))
        else:
            self._choose(Row(Kind.CREW, row.who), DREW if outcome == DIED else ABSENT)

    def _choose(self, row: Row, choice: str) -> None:
        with self.results.changing() as draft:
            if row.kind is Kind.RESULT:
                draft.line_up.set_outcome(row.who, choice)
            elif choice == ABSENT:
                draft.line_up.toggle_crew(row.who)
            else:
                draft.line_up.toggle_verdict(row.who, choice)

    def _open(self, row: Row) -> None:
        """What Space does."""
        index = self._cell_meant(row)
        if row.kind in LISTS:
            self.point_at(row)
        elif self.results.is_tick_box(self.results.field(index)):
            self._toggle(index)
        elif row.kind in OCCASIONAL:
            self.occasional_wanted.emit(row, False)
        elif row.kind is Kind.LEAVES:
            self._ask_about(row)
        elif row.kind is Kind.CREW:
            self._choose(row, ABSENT)
        elif isinstance(self.results.field(index), Counts):
            self.counts_wanted.emit(index)
        else:
            following = OUTCOMES.index(self.results.chosen(row)) + 1
            self._choose(row, OUTCOMES[following % len(OUTCOMES)])

    def _ask_about_nearest_death(self) -> None:
        """The cursor has moved on from a death by then, so it looks here, then upwards, and then below."""
        rows, here = self.results.rows, self.currentIndex().row()
        nearest_first = (Row(Kind.LEAVES, rows[here].who), *reversed(rows[:here]), *rows[here:])
        if question := next((row for row in nearest_first if row.kind is Kind.LEAVES and row in rows), None):
            self._ask_about(question)

    def _ask_about(self, question: Row) -> None:
        index = self.results.index(self.results.rows.index(question), OUTCOME)
        self.scrollTo(index)
        corner = self.viewport().mapToGlobal(self.visualRect(index).bottomLeft())
        heirs_menu(self, self.results, question.who).popup(corner)

    def _move_by_crew(self, crew: Row, step: int) -> None:
        rows = self.results.rows
        headings = [place for place, row in enumerate(rows) if row.kind is Kind.CREW]
        wanted = min(max(headings.index(rows.index(crew)) + step, 0), len(headings) - 1)
        self._move_to_result(range(headings[wanted], len(rows)))

    def _move_to_result(self, places: range) -> None:
        """Goes to the first result among these rows, and keeps its neighbours in view: a heading, say."""
        rows = self.results.rows
        place = next((place for place in places if rows[place].kind is Kind.RESULT), None)
        if place is not None:
            self.setCurrentIndex(self.results.index(place, max(self.currentIndex().column(), OUTCOME)))
        here = self.currentIndex()
        if self.isVisible():
            for offset in (1, -1, 0):
                self.scrollTo(here.siblingAtRow(here.row() + offset))

    def _start_afresh(self) -> None:
        """After a column has come or gone."""
        self._size_sections()
        self._size_names()
        self._span_rows()
        self._move_to_result(range(len(self.results.rows)))

    def _size_names(self) -> None:
        share = _NAME_SHARE_BESIDE_COUNTS if self.results.has_counts else _NAME_SHARE
        names = round(self.viewport().width() * share)
        if self.results.tallies:
            fixed = fixed_widths(self.results)
            of_words = [place for place in range(OUTCOME, self.results.columnCount()) if place not in fixed]
            spare = self.viewport().width() - sum(map(scaled, fixed.values()))
            names = max(min(names, spare // (len(of_words) + 1)), scaled(LEAST_NAME))
            for place in of_words:
                self.horizontalHeader().setSectionResizeMode(place, QHeaderView.ResizeMode.Fixed)
                self.setColumnWidth(place, max((spare - names) // len(of_words), scaled(LEAST_WORDS)))
        self.setColumnWidth(NAME, names)

    def _size_sections(self) -> None:
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(scaled(ROW_HEIGHT))
        header = self.horizontalHeader()
        header.setDefaultAlignment(LEFT)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Fixed)
        for place, width in fixed_widths(self.results).items():
            header.setSectionResizeMode(place, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(place, scaled(width))

    def _span_rows(self) -> None:
        self.clearSpans()
        for place, row in enumerate(self.results.rows):
            if (span := self.results.span_of(row)) > 1:
                self.setSpan(place, OUTCOME, 1, span)
