"""The options of `import` that say how a sheet is read, as the preview's controls do in the window."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from manager.basics.english import listed
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import find, name_key, quoted, suggestion
from manager.rules.state import State
from manager.spreadsheets.cells.encodings import find_encoding
from manager.spreadsheets.cells.sources import read_file
from manager.spreadsheets.cells.worksheets import Worksheet
from manager.spreadsheets.findings import Question
from manager.spreadsheets.kinds import kinds_of
from manager.spreadsheets.layout import lay_out, read_as
from manager.spreadsheets.shapes.captions import name_of
from manager.spreadsheets.shapes.table import KEPT, Role, Table, Use
from manager.spreadsheets.subjects.columns import uses_for
from manager.spreadsheets.subjects.recognising import kind_of

ANSWERS = {
    Question.DAY_ORDER: "Give --day-first or --month-first.",
    Question.YEAR: "Give the year, like --year 2026.",
    Question.STRANGERS: "--recruit adds whoever is not on the roster.",
    Question.ENCODING: "--encoding names the encoding, like --encoding windows-1250.",
    Question.KIND: "To read a sheet another way, give --as roster, games, monsters, crews or items; "
    "--sheet NAME; --header ROW; or --by-column.",
    Question.SHEET_NAMES: "--no-sheet-names takes no crew, status or game from a sheet’s name.",
    Question.ROWS: "--row says what a row is, like --row 5=data, 5=dead, 5=heading or 5=skip.",
    Question.KEEPING: "--keep keeps a column, like --keep Kills=tally, =value, =item or =notes.",
}
"""How to answer each question on the command line."""
_KEEPING = {"tally": Use.TALLY, "value": Use.VALUE, "item": Use.ITEM, "notes": Use.NOTES, "note": Use.NOTES}
_ROW = re.compile(r"(?:(?P<sheet>.+)!)?(?P<row>\w+)=(?P<role>.+)")


@immutable
class TableOptions:
    """Each is as the user typed it, and empty if it was not given."""

    kind: str
    sheets: Sequence[str]
    encoding: str
    year: int | None
    header: str
    by_column: bool | None
    named: bool | None
    rows: Sequence[str]
    keep: Sequence[str]

    def read(self, paths: Sequence[Path], state: State) -> list[Worksheet]:
        encoding = find_encoding(self.encoding) if self.encoding else ""
        return [sheet for path in paths for sheet in read_file(path, state, encoding=encoding)]

    def tables(self, sheets: Sequence[Worksheet], state: State) -> list[Table]:
        kind = find(self.kind, kinds_of(state).items(), "kind of table") if self.kind else None
        wanted = {_sheet_called(name, sheets) for name in self.sheets}
        tables = lay_out(sheets, state, kind, turn=self.by_column, wanted=wanted)
        tables = [
            replace(table, year=self.year, named=table.named if self.named is None else self.named)
            for table in tables
            if not wanted or table.sheet.name in wanted
        ]
        if self.header:
            tables = [_from_header(table, self.header, bool(kind), state) for table in tables]
        for row in self.rows:
            tables = _with_row(tables, row)
        # A column that is named goes before "all the others".
        for keep in sorted(self.keep, key=lambda keep: "=" not in keep):
            tables = _keeping(tables, keep, state)
        return tables


def _sheet_called(name: str, sheets: Sequence[Worksheet]) -> str:
    return find(name, ((sheet.name, sheet.name) for sheet in sheets), "sheet")


def _place_of(table: Table, row: str) -> int | None:
    """Among the sheet's rows, that of the one with this number, or with this letter if it is turned."""
    names = (table.row_name(each.number) for each in table.sheet.rows)
    return next((place for place, name in enumerate(names) if name == row.upper()), None)


def _from_header(table: Table, row: str, kind_is_given: bool, state: State) -> Table:
    if table.why_unused:
        return table
    place = _place_of(table, row)
    if place is None:
        raise Refusal(f"{table.sheet.name} has nothing in {table.row_word} {row}, so that is no header.")
    kinds, cells = kinds_of(state), table.sheet.rows[place].cells
    kind = kinds[table.kind] if kind_is_given else kind_of(cells, name_of(table.sheet), kinds)
    return read_as(table, kind, place, state)


def _with_row(tables: Sequence[Table], option: str) -> list[Table]:
    given = _ROW.fullmatch(option)
    if given is None:
        raise Refusal(f"{quoted(option)} should be written like 5=skip, or Roster!5=skip.")
    role = find(given["role"], ((role.value, role) for role in Role), "kind of row")
    read = [table for table in tables if table.kind]
    if given["sheet"]:
        name = _sheet_called(given["sheet"], [table.sheet for table in read])
        read = [table for table in read if table.sheet.name == name]
    if not read:
        return list(tables)
    if len(read) > 1:
        raise Refusal(f"Say which sheet’s row that is, like {read[0].sheet.name}!{option}.")
    table, place = read[0], _place_of(read[0], given["row"])
    if place is None or role not in table.roles_for(table.sheet.rows[place]):
        raise Refusal(f"{table.sheet.name} has no {table.row_word} {given['row']} that can be “{role}”.")
    changed = table.with_role([table.sheet.rows[place].number], role)
    return [changed if each is table else each for each in tables]


def _keeping(tables: Sequence[Table], option: str, state: State) -> list[Table]:
    """The tables, with a column kept as the option says. With no name, every unused column that can be is."""
    heading, _, word = option.rpartition("=")
    use = find(word, _KEEPING.items(), "way to keep a column")
    kinds, changed, headings = kinds_of(state), [], []
    for table in tables:
        places = [
            p for p in table.used_places if table.kind and name_key(table.heading(p)) == name_key(heading)
        ]
        headings += places
        offered = uses_for(kinds[table.kind], state) if table.kind else {}
        if places and use not in offered:
            ways = listed((words for other, words in KEPT.items() if other in offered), "or")
            raise Refusal(f"In a table of {table.kind}, {quoted(heading)} can be kept only as {ways}.")
        kept = places if heading or use not in offered else table.unused_places
        changed.append(replace(table, columns={**table.columns, **dict.fromkeys(kept, use)}))
    if heading and not headings and any(table.kind for table in tables):
        every = [
            (table.heading(place), table.heading(place)) for table in tables for place in table.unused_places
        ]
        raise Refusal(f"There is no column called {quoted(heading)}.{suggestion(heading, every)}")
    return changed
