"""The preview of an import: how each sheet was read, and what will change or what is wrong."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QSizePolicy, QTabWidget, QWidget

from manager.basics.english import plural
from manager.basics.errors import Cancelled, Refusal
from manager.basics.progress import Progress
from manager.journal.steps import Change
from manager.rules.state import State
from manager.spreadsheets.cells.sources import read_file
from manager.spreadsheets.findings import Problem, Question
from manager.spreadsheets.importing import Answers, ImportPlan, additions, plan_import
from manager.spreadsheets.layout import lay_out
from manager.spreadsheets.readings import how_read
from manager.spreadsheets.shapes.table import Table
from ui.desktop.dialogs.preview import preview_line
from ui.desktop.session.session import Session
from ui.desktop.transfer.spreadsheets.sheet_page import SheetPage
from ui.desktop.widgets.controls import Label, button, literal, row
from ui.desktop.widgets.dialogs import Dialog, choose_file
from ui.desktop.widgets.forms.editor import ComboBox
from ui.desktop.widgets.lists import Line, LineList
from ui.desktop.widgets.text_size import scaled

_FILTERS = "Spreadsheets (*.csv *.tsv *.txt *.md *.xlsx *.xlsm *.xls *.ods);;All files (*)"
_MOST_LINES = 1_000
_LEAST_LINES = 110
"""The least height of the list of changes."""


def choose_tables(session: Session, parent: QWidget, path: Path | None = None) -> list[Table]:
    path = path or choose_file(parent, "Import a spreadsheet", _FILTERS)
    return session.run(f"Reading {path.name}", partial(_read, path, session.state)) if path else []


def _read(path: Path, state: State, progress: Progress) -> list[Table]:
    return lay_out(read_file(path, state, progress), state)


class ImportDialog(Dialog):
    """A tab for each sheet, over the problems or the changes. Any choice checks the rows again.

    Its constructor makes the first check, and so may raise `Refusal` or `Cancelled`.
    """

    def __init__(self, session: Session, tables: Sequence[Table]) -> None:
        first = session.run("Checking the rows", partial(_preview, session.state, tables, Answers()))
        super().__init__(session.window, "Import a spreadsheet", "Import")
        self._session = session
        self._pages: list[SheetPage] = []
        self._problems: list[Problem] = []
        self._tabs = QTabWidget()
        self._tabs.setAccessibleName("Sheets")
        self._tabs.tabBar().setAccessibleName("Sheets")
        self._add(tables)
        self._order = ComboBox()
        self._order.setAccessibleName("Order of dates")
        self._order.setPlaceholderText("Is the day or the month first?")
        self._order.setMinimumContentsLength(26)
        self._order.addItem("Day first: 01/02 is 1 February", True)
        self._order.addItem("Month first: 01/02 is 2 January", False)
        self._recruit = QCheckBox("Recruit whoever is not on the roster")
        self._recruit.setAccessibleName(self._recruit.text())
        self._verdict = Label(role="strong", wrap=True)
        self._lines = LineList("What changes", wrap=True, framed=True)
        self._lines.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._lines.setMinimumHeight(scaled(_LEAST_LINES))
        verdict = row(self._verdict, self._recruit, self._order, spacing=14)
        verdict.setStretch(0, 1)
        self.body.addWidget(self._tabs, 3)
        self.body.addLayout(verdict)
        self.body.addWidget(self._lines, 1)
        self.extras.addWidget(button("Add another file…", self._add_file))
        for question in (self._order, self._recruit):
            question.hide()
        self._order.activated.connect(self._check)
        self._recruit.clicked.connect(self._check)
        self._lines.chosen.connect(self._point_at)
        self._lines.clicked.connect(lambda: self._point_at(self._lines.key))
        self.fit(980, 760)
        self._show(*first)
        if self._problems:
            self._tabs.setCurrentIndex(self._problems[0].sheet)
        first_stop = self.primary if self.primary.isEnabled() else self._lines
        first_stop.setFocus()

    def submit(self) -> bool:
        tables, answers, previewed = self._tables, self._answers, self._plan

        def change(state: State, progress: Progress) -> Change:
            if previewed.effect.before is state:
                return previewed.change()
            # Another window has changed the campaign since the preview.
            return plan_import(state, tables, answers, progress).change()

        effect = self._session.apply_slowly("Importing", change)
        # The warnings have been read here, and would not fit the status bar.
        if effect.change.warnings == previewed.effect.change.warnings:
            self._session.announced.emit(f"{effect.change.label}.", True)
        return True

    def refused(self, refusal: Refusal) -> None:
        self.problem.tell(str(refusal).partition("\n")[0])

    @property
    def _tables(self) -> list[Table]:
        return [page.table for page in self._pages]

    @property
    def _answers(self) -> Answers:
        return Answers(self._order.currentData(), self._recruit.isChecked())

    def _add(self, tables: Sequence[Table]) -> None:
        for table in tables:
            page = SheetPage(table, self._session)
            page.changed.connect(self._check)
            page.refused.connect(self.refused)
            page.year_chosen.connect(partial(self._give_year, page))
            self._pages.append(page)
            self._tabs.addTab(page, literal(table.sheet.name[:40]))

    def _give_year(self, asking: SheetPage, year: int) -> None:
        """One answer serves every sheet that has none yet."""
        for page in self._pages:
            if page is asking or page.lacks_a_year:
                page.set_year(year)
        self._check()

    def _add_file(self) -> None:
        try:
            if tables := choose_tables(self._session, self):
                self._add(tables)
                self._tabs.setCurrentWidget(self._pages[-len(tables)])
                self._check()
        except Refusal as refusal:
            self.refused(refusal)
        except Cancelled:
            pass

    def _check(self) -> None:
        self.problem.hide()
        work = partial(_preview, self._session.state, self._tables, self._answers)
        try:
            self._show(*self._session.run("Checking the rows", work))
        except (Refusal, Cancelled) as stopped:
            self.primary.setEnabled(False)
            self._lines.show_lines(())
            self._verdict.setText(str(stopped) or "The check was cancelled. Choose a column to check again.")

    def _show(self, plan: ImportPlan, lines: list[Line], readings: list[str]) -> None:
        self._plan, self._problems = plan, plan.problems
        change, questions = plan.effect.change, plan.findings.questions
        for place, page in enumerate(self._pages):
            page.cells.mark(problem for problem in self._problems if problem.sheet == place)
            page.tell(readings[place])
            if place in questions.get(Question.YEAR, ()):
                page.ask_year()
        # A question that was asked stays, so that its answer can be changed.
        self._order.setVisible(Question.DAY_ORDER in questions or not self._order.isHidden())
        self._recruit.setVisible(Question.STRANGERS in questions or not self._recruit.isHidden())
        if self._problems:
            self._verdict.setText(
                f"{plural(len(self._problems), 'problem')} to mend before this can be imported"
            )
        elif change:
            # The list is short, so some of them may be out of sight.
            to_read = f", with {plural(len(change.warnings), 'warning')} to read" if change.warnings else ""
            self._verdict.setText(f"Ready to import {change.label.removeprefix('Imported ')}{to_read}")
        else:
            self._verdict.setText("Nothing to change: the campaign has all of this already")
        self.primary.setEnabled(bool(change) and not self._problems)
        self._lines.setAccessibleName("Problems" if self._problems else "What changes")
        mode = LineList.SelectionMode
        self._lines.setSelectionMode(mode.SingleSelection if self._problems else mode.NoSelection)
        self._lines.blockSignals(True)
        self._lines.show_lines(lines, "0")
        self._lines.blockSignals(False)
        self._lines.scrollToTop()

    def _point_at(self, key: str) -> None:
        if key:
            problem = self._problems[int(key)]
            self._tabs.setCurrentIndex(problem.sheet)
            self._pages[problem.sheet].cells.point_at(problem)


def _preview(
    state: State, tables: Sequence[Table], answers: Answers, progress: Progress
) -> tuple[ImportPlan, list[Line], list[str]]:
    """The plan, its problems or its changes, and how each sheet was read."""
    plan = plan_import(state, tables, answers, progress)
    lines = [Line(str(i), p.where or "The table", p.text, "problem") for i, p in enumerate(plan.problems)]
    lines += [Line("", "Take note", warning, "warning") for warning in plan.effect.change.warnings]
    if not plan.findings.problems:
        lines += map(preview_line, (*plan.effect.told, *additions(plan.effect)))
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = [Line("", f"And {len(lines) - _MOST_LINES:,} more", dimmed=True)]
    return plan, lines, [how_read(table, state) for table in tables]
