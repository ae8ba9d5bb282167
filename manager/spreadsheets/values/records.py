"""From a table's rows to values by field, with every fault noted on the way."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from manager.basics import limits
from manager.basics.dates import AmbiguousDate
from manager.basics.english import listed
from manager.basics.errors import Refusal
from manager.basics.names import did_you_mean, quoted, slug
from manager.basics.progress import Progress
from manager.fields.simple import Date, Text
from manager.spreadsheets.cells.worksheets import Row, filled, is_blank, letters, too_many_rows
from manager.spreadsheets.findings import Findings, some
from manager.spreadsheets.kinds import GAMES, MONSTERS, ROSTER, TableKind
from manager.spreadsheets.layout import is_header
from manager.spreadsheets.values.columns import ColumnReader, date_order, emptied

_TOTALS = ("total", "totals", "sum", "grand-total")


@dataclass(frozen=True, slots=True)
class Record:
    """One row of a table, read into values."""

    sheet: int
    """The table's place in the import."""
    row: int
    values: dict[str, Any]
    """By key, for each of the table's columns. An empty cell is None, and a bad one is absent."""
    sound: bool
    """Whether every cell could be read."""

    @property
    def given(self) -> dict[str, Any]:
        return {key: value for key, value in self.values.items() if value is not None}

    def standing(self, kind: TableKind) -> dict[str, Any]:
        """The values for somebody who is already there. For them, an empty note or list means "none"."""
        return {k: value for k, value in self.values.items() if value is not None or emptied(kind.by_key[k])}

    def standing_as_newcomer(self, kind: TableKind) -> dict[str, Any]:
        """The same for a newcomer, whose tallies go by the log if their cell is empty.

        Their other empty lists do mean "none", or a rulebook would give again what they have used up.
        """
        return {k: value for k, value in self.standing(kind).items() if k != "tallies" or value is not None}


class TableReader:
    """Reads one table's rows into records, and notes every fault in the findings."""

    def __init__(self, findings: Findings, sheet: int, kinds: Mapping[str, TableKind]) -> None:
        self._findings, self._sheet, self._kinds = findings, sheet, kinds
        self._table = findings.tables[sheet]
        self._kind = kinds[self._table.kind]
        self._asked = False

    def records(self, day_first: bool | None, progress: Progress) -> Iterator[Record]:
        rows = self._table.rows
        if len(rows) > limits.TABLE_ROWS:
            raise too_many_rows()
        if not self._check_header():
            return
        columns = {place: self._column(place, day_first) for place in self._table.columns}
        overlong = []
        for done, row in enumerate(rows):
            progress(done, len(rows))
            if self._starts_another_table(row):
                return
            if self._is_heading(row):
                continue
            if row is rows[-1] and self._is_total(row):
                continue
            beyond = row.cells[len(self._table.headings.cells) :] if self._counts_cells else ()
            if not all(map(is_blank, beyond)):
                advice = "Put quotation marks around any cell that holds a comma or a semicolon."
                self._refuse(row.number, f"It has more cells than the header has. {advice}")
                continue
            if beyond:
                overlong.append(row.number)
            if done and row.number > rows[done - 1].number + 1:
                self._doubt_lone_name(row)
            yield self._record(row, columns)
        if 0 < len(overlong) < len(rows):
            advice = "Check that a stray separator has not pushed the cells along."
            self._warn(f"There are more separators in row {some(overlong)} than in the header. {advice}")

    @property
    def _counts_cells(self) -> bool:
        """Whether a row with more cells than the header is a sign of a stray separator."""
        return self._table.sheet.delimited and self._table.header is not None

    def _refuse(self, row: int, text: str, key: str | None = None) -> None:
        self._findings.refuse(self._sheet, row, text, key)

    def _warn(self, text: str) -> None:
        self._findings.warn(self._sheet, text)

    def _check_header(self) -> bool:
        """Notes what is wrong with the header, and says whether the rows can be read."""
        table, kind, before = self._table, self._kind, len(self._findings.problems)
        if kind.lacking:
            self._refuse(0, f"This is a table of {kind.key}. {kind.lacking}")
            return False
        unused = [place for place in table.used_places() if place not in table.columns]
        for key, count in Counter(table.columns.values()).items():
            if count > 1:
                twins = listed(
                    f"{letters(p)} ({table.heading(p)})" for p, k in table.columns.items() if k == key
                )
                self._refuse(0, f"Columns {twins} each give {kind.by_key[key].label}. Keep one of them.")
        for field in kind.missing(table.columns.values()):
            # Somebody who is already on the roster needs nothing but a name.
            if kind.key != ROSTER or field.key == "name":
                has = some(quoted(table.heading(place)) for place in table.used_places())
                self._refuse(0, f"The {kind.key} table needs a column called {field.label}. It has {has}.")
        only_names_known = kind.key == MONSTERS and list(table.columns.values()) == ["monster"]
        if only_names_known and unused:
            figures = listed(field.label for field in kind.fields[1:])
            self._refuse(0, f"These look like another game’s monsters. Here the columns are {figures}.")
        for place in unused:
            self._warn_unused(place)
        if not table.rows:
            self._warn("The table has a header and no rows.")
        return len(self._findings.problems) == before

    def _warn_unused(self, place: int) -> None:
        table = self._table
        if self._counts_cells and place >= len(table.headings.cells):
            return
        if is_blank(table.headings.at(place)):
            self._warn(f"Column {letters(place)} has no heading, and is not used.")
            return
        free = [
            (field.label, field) for field in self._kind.fields if field.key not in table.columns.values()
        ]
        hint = did_you_mean(table.heading(place), free) if len(table.heading(place)) > 2 else ""
        self._warn(f"The column {quoted(table.heading(place))} is not used.{hint}")

    def _column(self, place: int, day_first: bool | None) -> ColumnReader:
        field = self._kind.by_key[self._table.columns[place]]
        if isinstance(field, Date) and day_first is None:
            day_first = date_order(row.at(place) for row in self._table.rows)
        return ColumnReader(field, day_first)

    def _is_heading(self, row: Row) -> bool:
        """Whether the row is the header again, as where two exports were joined."""
        columns = self._table.columns
        return len(columns) > 1 and all(self._kind.key_of(row.at(p)) == key for p, key in columns.items())

    def _starts_another_table(self, row: Row) -> bool:
        first = filled(row.cells)[0]
        if not any(kind.key_of(first) for kind in self._kinds.values()) or self._is_heading(row):
            return False
        if found := any(is_header(row.cells, kind) for kind in self._kinds.values()):
            self._refuse(row.number, "A second table starts here. Give it a sheet or a file of its own.")
        return found

    def _is_total(self, row: Row) -> bool:
        words = [slug(cell).rstrip(":") for cell in row.cells if isinstance(cell, str) and cell.strip()]
        words = [word for word in words if any(map(str.isalpha, word))]
        says_total = len(words) == 1 and words[0] in _TOTALS
        is_total = says_total and len(filled(row.cells)) > 1
        if is_total:
            self._warn(f"Row {row.number} is a total, and is left out.")
        return is_total

    def _doubt_lone_name(self, row: Row) -> None:
        """Warns of a row after a gap that has one cell filled. It may be a footnote or a heading."""
        cells = filled(row.cells)
        stands_alone = len(cells) == 1 and len(self._table.columns) > 2
        if stands_alone and self._kind.key != GAMES:
            self._warn(f"Row {row.number} has only {quoted(str(cells[0]))}. If that is a note, delete it.")

    def _record(self, row: Row, columns: Mapping[int, ColumnReader]) -> Record:
        values, sound = {}, True
        for place, column in columns.items():
            key, value = column.field.key, column.read(row.at(place))
            if value is None and self._needed(column):
                value = Refusal(f"{column.field.label} is needed. Fill it in, or delete the row.")
            if isinstance(value, AmbiguousDate):
                self._ask_order(row, key, value)
            elif isinstance(value, Refusal):
                self._refuse(row.number, str(value), key)
            else:
                values[key] = value
            sound &= key in values
        return Record(self._sheet, row.number, values, sound)

    def _needed(self, column: ColumnReader) -> bool:
        """Whether every row must fill this column in.

        A game's label may stand on its first row alone, and a known character needs only a name.
        """
        field = column.field
        if self._kind.key == GAMES:
            return field.required and field.key != "game"
        return field.required and (self._kind.key != ROSTER or isinstance(field, Text))

    def _ask_order(self, row: Row, key: str, refusal: AmbiguousDate) -> None:
        """Asks whether dates are day-first or month-first, once for the whole table."""
        if not self._asked:
            self._asked = self._findings.undated = True
            question = "Say whether the dates are day-first or month-first."
            self._refuse(row.number, f"{refusal.doubt} {question}", key)
