"""Reads a table's rows by its fields' columns, and notes every fault on the way."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from manager.basics import limits
from manager.basics.english import some
from manager.basics.errors import Refusal
from manager.basics.names import quoted
from manager.basics.progress import Progress
from manager.fields.simple import Date, Text
from manager.spreadsheets.cells.worksheets import Row, is_blank, too_many_rows
from manager.spreadsheets.findings import SheetFindings
from manager.spreadsheets.kinds import GAMES, ROSTER, TableKind
from manager.spreadsheets.shapes.blocks import Under, rows_under_headings
from manager.spreadsheets.shapes.headings import is_a_list
from manager.spreadsheets.shapes.neighbours import starts_a_known_table
from manager.spreadsheets.shapes.table import Role
from manager.spreadsheets.values.columns import ColumnReader, added_up
from manager.spreadsheets.values.dittos import Dittos


@dataclass
class ReadRow:
    """A row with the values of its fields' columns, on its way to being records."""

    row: Row
    under: Under
    values: dict[str, Any] = field(default_factory=dict)
    sound: bool = True


class RowReader:
    """Reads the columns that are fields. Dates and outcomes are read together, by `results`."""

    def __init__(self, findings: SheetFindings, kinds: Mapping[str, TableKind]) -> None:
        self._findings, self._kinds, self._table = findings, kinds, findings.table
        self._kind = kinds[self._table.kind]
        fields = ((place, self._kind.by_key.get(key)) for place, key in self._table.columns.items())
        self._columns = {
            place: ColumnReader(own)
            for place, own in fields
            if own and not isinstance(own, Date) and own.key != "outcome"
        }

    def read(self, progress: Progress) -> list[ReadRow]:
        table = self._table
        if len(table.rows) > limits.TABLE_ROWS:
            raise too_many_rows()
        counts_cells = table.sheet.delimited and table.header is not None
        read: list[ReadRow] = []
        overlong = []
        dittos = Dittos(table)
        for done, (row, under) in enumerate(rows_under_headings(table)):
            progress(done, len(table.rows))
            if starts_a_known_table(row, self._kinds.values()):
                advice = "Give it a sheet or a file of its own."
                self._findings.refuse(row.number, f"A second table starts here. {advice}")
                break
            beyond = row.cells[len(table.headings.cells) :] if counts_cells else ()
            if not all(map(is_blank, beyond)):
                advice = "Put quotation marks around any cell that holds a comma or a semicolon."
                self._findings.refuse(row.number, f"It has more cells than the header has. {advice}")
                continue
            if beyond:
                overlong.append(row.number)
            continues = bool(read) and table.role(row) is Role.CONTINUED
            whole = dittos.filled_in(row)
            if not continues:
                read.append(ReadRow(whole, under))
            self._fill(read[-1], whole, continues)
        self._warn(overlong)
        self._findings.warn(*dittos.warnings)
        return read

    def _warn(self, overlong: list[int]) -> None:
        if 0 < len(overlong) < len(self._table.data):
            advice = "Check that a stray separator has not pushed the cells along."
            self._findings.warn(
                f"There are more separators in row {some(overlong)} than in the header. {advice}"
            )
        lists = [column.lists for column in self._columns.values() if column.lists]
        if cut := [text for reader in lists for text in reader.doubtful]:
            advice = "To keep a name whole, put it in quotation marks."
            self._findings.warn(f"Several weapons are read from {some(map(quoted, cut), 2)}. {advice}")
        if remarks := [quoted(text) for column in self._columns.values() for text in column.with_remarks]:
            self._findings.warn(f"Only the status is read from {some(remarks, 3)}.")

    def _fill(self, read: ReadRow, row: Row, continues: bool) -> None:
        """Adds a row's cells to what has been read, which is nothing unless it `continues` another."""
        merged = self._table.sheet.looks.merged_from_above
        for place, column in self._columns.items():
            if continues and (row.number, place) in merged:
                continue
            key, value = column.field.key, column.read(row.at(place))
            earlier = read.values.get(key)
            is_missing = value is None and not continues
            if is_missing and self._is_needed(column):
                value = Refusal(f"{column.field.label} is needed. Fill it in, or delete the row.")
            elif earlier is not None and not isinstance(value, Refusal):
                value = _together(earlier, value, column, read.row)
            if isinstance(value, Refusal):
                self._findings.refuse(row.number, str(value), place)
                read.sound = False
            else:
                read.values[key] = value

    def _is_needed(self, column: ColumnReader) -> bool:
        """Whether every row must fill this column in.

        A game's label may stand on its first row alone, and a known character needs only a name.
        """
        own = column.field
        if self._kind.key == GAMES:
            return own.required and own.key != "game"
        return own.required and (self._kind.key != ROSTER or isinstance(own, Text))


def _together(earlier: Any, value: Any, column: ColumnReader, first: Row) -> Any:
    """Two cells' values for one field, or a `Refusal` if it is no list and they differ."""
    if value is None:
        return earlier
    if is_a_list(column.field):
        return added_up(earlier, value)
    said = quoted(column.field.format(earlier))
    return earlier if value == earlier else Refusal(f"This goes with row {first.number}, which has {said}.")
