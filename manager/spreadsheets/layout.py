"""From sheets to tables: first each one's shape, and then what it is a table of."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from manager.basics.errors import Refusal
from manager.basics.names import name_key
from manager.rules.state import State
from manager.spreadsheets.cells.sources import in_encoding
from manager.spreadsheets.cells.worksheets import Cell, Worksheet
from manager.spreadsheets.kinds import GAMES, ROSTER, TableKind, kinds_of
from manager.spreadsheets.shapes.captions import name_of
from manager.spreadsheets.shapes.header import (
    can_turn,
    find_header,
    has_headings_last,
    is_on_its_side,
    turned,
)
from manager.spreadsheets.shapes.headings import name_columns
from manager.spreadsheets.shapes.neighbours import rows_of_other_tables
from manager.spreadsheets.shapes.rows import sort_rows
from manager.spreadsheets.shapes.table import FAR_COLUMN, Table
from manager.spreadsheets.subjects.columns import with_columns_by_contents, with_unheaded_names
from manager.spreadsheets.subjects.recognising import kind_of
from manager.spreadsheets.subjects.sheets import (
    has_strange_monsters,
    left_out,
    with_sheet_names_as_headings,
    without_other_lists,
)


def lay_out(
    sheets: Sequence[Worksheet],
    state: State,
    given: TableKind | None = None,
    *,
    turn: bool | None = None,
    wanted: Collection[str] = (),
) -> list[Table]:
    """Guesses how to read each sheet, but for its kind and its way up where those are given.

    The sheets whose names are `wanted` are read even if they are hidden, or seem to be no roster.
    """
    guesses = [guess_table(sheet, state, given, turn=turn) for sheet in sheets]
    tables = [left_out(table, "it is hidden") if table.sheet.hidden else table for table in guesses]
    if given is None:
        tables = without_other_lists([_without_strange_monsters(table, state) for table in tables])
        tables = [replace(table, guessed=True) for table in tables]
    pairs = zip(guesses, tables, strict=True)
    return with_sheet_names_as_headings(
        [guess if guess.sheet.name in wanted else table for guess, table in pairs]
    )


def guess_table(
    sheet: Worksheet, state: State, given: TableKind | None = None, *, turn: bool | None = None
) -> Table:
    """Guesses how to read one sheet, without regard to the others."""
    kinds = kinds_of(state)

    def kind_under(cells: Sequence[Cell]) -> TableKind | None:
        return given or kind_of(cells, name_of(sheet), kinds)

    if turn and not can_turn(sheet):
        raise Refusal(f"{sheet.name} has too many rows to be read with a column for each.")
    header = find_header(sheet, kind_under)
    table = Table(sheet)
    if turn is None:
        turn = is_on_its_side(sheet, header, kind_under)
    if turn:
        table = Table(turned(sheet, headings_last=has_headings_last(sheet, kind_under)), unturned=sheet)
        header = find_header(table.sheet, kind_under)
    return read_as(table, given or header.kind, header.place, state)


def read_as(table: Table, kind: TableKind | None, header: int | None, state: State) -> Table:
    """The same sheet, as this kind of table and from this header. Its columns and rows are guessed afresh."""
    table = replace(left_out(table, ""), header=header)
    if kind is None:
        return table
    known = state.by_name.keys() if kind.key in (ROSTER, GAMES) else ()
    table = replace(table, kind=kind.key, columns=name_columns(kind, table.headings.cells))
    table = with_unheaded_names(table, kind)
    elsewhere = {row.number for row in rows_of_other_tables(table, kinds_of(state).values(), known)}
    table = sort_rows(table, kind, known, {name_key(crew.name) for crew in state.crews}, elsewhere)
    return with_columns_by_contents(table, kind, state, known)


def with_encoding(table: Table, encoding: str, state: State) -> Table:
    """The same table from its file read in another encoding, with all that the user has chosen."""
    assert table.sheet.legacy, "only a file that is not Unicode has a choice"
    sheet = in_encoding(table.sheet.legacy, encoding, state)
    has_same_rows = [row.number for row in sheet.rows] == [row.number for row in table.original.rows]
    if not has_same_rows:
        return guess_table(sheet, state)
    if not table.unturned:
        return replace(table, sheet=sheet)
    headings_last = table.sheet.rows[0].number == FAR_COLUMN
    return replace(table, sheet=turned(sheet, headings_last=headings_last), unturned=sheet)


def _without_strange_monsters(table: Table, state: State) -> Table:
    kind = kinds_of(state).get(table.kind)
    if kind and has_strange_monsters(table, kind):
        return left_out(table, "it looks like a list of another game’s monsters")
    return table
