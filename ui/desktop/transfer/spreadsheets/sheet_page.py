"""One sheet in the import dialog: how it is read, the controls that change that, and its cells."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from manager.basics.english import capital
from manager.basics.errors import Cancelled, Refusal
from manager.rules.state import State
from manager.spreadsheets.cells.encodings import ENCODINGS
from manager.spreadsheets.cells.worksheets import HEADER_DEPTH
from manager.spreadsheets.kinds import GAMES, ROSTER, kinds_of
from manager.spreadsheets.layout import guess_table, read_as, with_encoding
from manager.spreadsheets.readings import name_as_heading
from manager.spreadsheets.shapes.header import can_turn
from manager.spreadsheets.shapes.table import Table
from ui.desktop.session.session import Session
from ui.desktop.transfer.spreadsheets.cells import CellsView
from ui.desktop.widgets.controls import Label, Slot, column, frame, literal, row
from ui.desktop.widgets.forms.editor import ComboBox
from ui.desktop.widgets.text_size import scaled

_YEARS_OFFERED = 40
_LEAST_CELLS = 150
Items = Sequence[tuple[str, object]]


class SheetPage(QWidget):
    """Keeps `table` as the user has chosen to read it, and signals each change."""

    changed = Signal()
    year_chosen = Signal(int)
    refused = Signal(Refusal)

    def __init__(self, table: Table, session: Session) -> None:
        super().__init__()
        self.table, self._session, self._kinds = table, session, kinds_of(session.state)
        self._kind = _choice("Read as", self._change_kind)
        self._way_up = _choice("Which way up", self._turn)
        self._header = _choice("Header", self._change_header)
        self._encoding = _choice("Encoding", self._change_encoding)
        self._year = _choice("Year", lambda: self.year_chosen.emit(self._year.currentData()))
        self._year.setPlaceholderText("Which year?")
        self._named = QCheckBox()
        self._named.setAccessibleName("The sheet’s name is a heading")
        self._named.clicked.connect(lambda named: self._take(replace(self.table, named=named)))
        self._reading = Label(role="muted", wrap=True)
        self._slot = Slot()
        # The cells take what room there is. By their own wish, the whole dialog would scroll.
        self._slot.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._slot.setMinimumHeight(scaled(_LEAST_CELLS))
        self._encoding_group = frame(row(Label("Encoding"), self._encoding))
        self._year_group = frame(row(Label("Year of the first game"), self._year))
        usual = row(
            Label("Read as"), self._kind, self._way_up, Label("  Header"), self._header, None, self._named
        )
        asked = row(self._encoding_group, self._year_group, None, spacing=16)
        self.setLayout(column(usual, asked, self._reading, self._slot, margins=(0, 10, 0, 0)))
        self._year_group.hide()
        self._show()

    @property
    def lacks_a_year(self) -> bool:
        return not self._year_group.isHidden() and self.table.year is None

    def ask_year(self) -> None:
        """The question stays once it is asked, so that its answer can be changed."""
        self._year_group.show()

    def set_year(self, year: int) -> None:
        self.table = replace(self.table, year=year)
        self._year.setCurrentIndex(self._year.findData(year))

    def tell(self, how: str) -> None:
        self._reading.setText(how)

    def _change_kind(self) -> None:
        table, kind = self.table, self._kinds.get(self._kind.currentData())
        if self._kind.currentData() == table.kind:
            return
        # A header that nothing was known in is no choice of the user's, and may be found now.
        if kind and not table.columns and table.header == 0:
            self._read_again(
                lambda state: guess_table(table.original, state, kind, turn=bool(table.unturned))
            )
        else:
            self._read_again(lambda state: read_as(table, kind, table.header, state))

    def _change_header(self) -> None:
        table, header = self.table, self._header.currentData()
        if header != table.header:
            self._read_again(lambda state: read_as(table, self._kinds.get(table.kind), header, state))

    def _turn(self) -> None:
        table, turn = self.table, self._way_up.currentData()
        if turn != bool(table.unturned):
            self._read_again(
                lambda state: guess_table(table.original, state, self._kinds.get(table.kind), turn=turn)
            )

    def _change_encoding(self) -> None:
        table, encoding = self.table, self._encoding.currentData()
        self._read_again(lambda state: with_encoding(table, encoding, state))

    def _read_again(self, reading: Callable[[State], Table]) -> None:
        state = self._session.state
        try:
            table = self._session.run("Reading the sheet", lambda progress: reading(state))
        except (Refusal, Cancelled) as stopped:
            self._show()
            if isinstance(stopped, Refusal):
                self.refused.emit(stopped)
            return
        self.table = replace(table, named=self.table.named, year=self.table.year)
        self._show()
        self.changed.emit()

    def _take(self, table: Table) -> None:
        self.table = table
        self.changed.emit()

    def _take_cells(self, table: Table) -> None:
        self._take(replace(self.table, columns=table.columns, roles=table.roles, signs=table.signs))

    def _show(self) -> None:
        table, legacy = self.table, self.table.sheet.legacy
        usable = (kind for kind in self._kinds.values() if not kind.lacking or kind.key == table.kind)
        _fill(self._kind, [*((kind.title, kind.key) for kind in usable), ("Not used", "")], table.kind)
        _fill(self._way_up, [("A row for each", False), ("A column for each", True)], bool(table.unturned))
        self._way_up.setEnabled(can_turn(table.original))
        names = (
            f"{capital(table.row_word)} {table.row_name(top.number)}"
            for top in table.sheet.rows[:HEADER_DEPTH]
        )
        _fill(
            self._header, [*((name, place) for place, name in enumerate(names)), ("None", None)], table.header
        )
        _fill(self._encoding, [(label, key) for key, label in ENCODINGS.items()], legacy and legacy.encoding)
        self._encoding_group.setVisible(legacy is not None)
        years = range(date.today().year + 1, date.today().year - _YEARS_OFFERED, -1)
        _fill(self._year, [(str(year), year) for year in years], table.year)
        self._named.setText(literal(name_as_heading(table)))
        self._named.setChecked(table.named)
        self._named.setHidden(table.kind not in (ROSTER, GAMES) or not name_as_heading(table))
        self.cells = CellsView(table, self._kinds.get(table.kind), self._session.state)
        self.cells.changed.connect(self._take_cells)
        self._slot.fill(self.cells)
        stops = [self._kind, self._way_up, self._header, self._named, self._encoding, self._year]
        for first, second in pairwise([*stops, *self.cells.choices, self.cells]):
            self.setTabOrder(first, second)


def _choice(name: str, on_choice: Callable[[], object]) -> ComboBox:
    box = ComboBox()
    box.setAccessibleName(name)
    box.activated.connect(lambda: on_choice())
    return box


def _fill(box: ComboBox, items: Items, current: object) -> None:
    box.clear()
    for text, value in items:
        box.addItem(text, value)
    values = [value for _, value in items]
    box.setMinimumContentsLength(max(9, *(len(text) - 3 for text, _ in items)))
    box.setCurrentIndex(values.index(current) if current in values else -1)
