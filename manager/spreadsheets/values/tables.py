"""From the tables of an import to their records."""

from collections.abc import Iterator

from manager.basics.names import name_key
from manager.basics.progress import Progress
from manager.rules.state import State
from manager.spreadsheets.findings import Findings, SheetFindings
from manager.spreadsheets.kinds import GAMES, ROSTER, kinds_of
from manager.spreadsheets.shapes.table import KEPT
from manager.spreadsheets.subjects.columns import uses_for
from manager.spreadsheets.values.characters import complete_characters
from manager.spreadsheets.values.kept import KeptColumns
from manager.spreadsheets.values.records import Record
from manager.spreadsheets.values.results import LogReader, results_across
from manager.spreadsheets.values.rows import ReadRow, RowReader
from manager.spreadsheets.values.whole_table import check_header, warn_of_columns, warn_of_rows


class TablesReader:
    """Reads the tables of one kind at a time, since each may name what the last has added to the campaign."""

    def __init__(self, findings: Findings, day_first: bool | None, progress: Progress) -> None:
        self._findings, self._day_first, self._progress = findings, day_first, progress

    def read(self, key: str, state: State) -> list[Record]:
        """Monsters, items or crews."""
        return [record for sheet, rows in self._rows(key, state) for record in _records(sheet, rows, state)]

    def read_play(self, state: State) -> tuple[list[Record], list[Record]]:
        """The characters and the results. A roster may hold both."""
        characters: list[Record] = []
        results: list[Record] = []
        for sheet, rows in self._rows(ROSTER, state):
            complete_characters(sheet, rows, state)
            characters += _records(sheet, rows, state)
            results += results_across(sheet, rows, self._day_first)
        known = {*state.by_name, *(name_key(record.values.get("name") or "") for record in characters)}
        for sheet, rows in self._rows(GAMES, state):
            kept = KeptColumns(sheet, kinds_of(state)[GAMES])
            for read in rows:
                kept.add_to(read)
            results += LogReader(sheet, rows, known - {""}).records(self._day_first)
        return characters, sorted(results, key=lambda record: record.sheet)

    def _rows(self, key: str, state: State) -> Iterator[tuple[SheetFindings, list[ReadRow]]]:
        kinds = kinds_of(state)
        keepable = [words for use, words in KEPT.items() if use in uses_for(kinds[key], state)]
        for place, table in enumerate(self._findings.tables):
            if table.kind != key:
                continue
            sheet = SheetFindings(self._findings, place)
            if check_header(sheet, kinds[key]):
                warn_of_columns(sheet, kinds[key], keepable)
                warn_of_rows(sheet, kinds[key])
                yield sheet, RowReader(sheet, kinds).read(self._progress)


def _records(sheet: SheetFindings, rows: list[ReadRow], state: State) -> Iterator[Record]:
    kept = KeptColumns(sheet, kinds_of(state)[sheet.table.kind])
    for read in rows:
        partial = kept.add_to(read)
        yield Record(sheet.sheet, read.row.number, read.values, read.sound, partial)
