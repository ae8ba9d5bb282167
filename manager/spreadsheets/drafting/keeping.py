"""The rulebook's parts for columns that are kept as a tally or a value."""

from collections.abc import Sequence
from dataclasses import replace

from manager.basics.errors import Refusal
from manager.basics.names import name_key
from manager.rules.rulebook.storage import TALLY_PREFIX
from manager.rules.state import State
from manager.spreadsheets.cells.marks import mark_in
from manager.spreadsheets.cells.worksheets import filled, is_number
from manager.spreadsheets.drafting.draft import Draft
from manager.spreadsheets.kinds import CREWS, GAMES, crew_column_key
from manager.spreadsheets.shapes.table import Table, Use


def add_kept_parts(draft: Draft) -> int:
    """Adds the parts that the campaign lacks, and says how many. The tables' columns then name them."""
    findings, before = draft.findings, _count(draft.state)
    tables = []
    for sheet, table in enumerate(findings.tables):
        columns = dict(table.columns)
        for place in (place for place, use in table.columns.items() if use in (Use.TALLY, Use.VALUE)):
            try:
                columns[place] = _column_key(draft, table, place)
            except Refusal as refusal:
                findings.refuse_cell(sheet, 0, place, str(refusal))
        tables.append(table if columns == table.columns else replace(table, columns=columns))
    findings.tables = tables
    return _count(draft.state) - before


def _count(state: State) -> int:
    return len(state.book.rulebook.parts) if state.book.rulebook else 0


def _column_key(draft: Draft, table: Table, place: int) -> str:
    """Finds or adds a column's part, by its heading."""
    # A campaign that has no rulebook loads none of its code.
    from manager.changes.in_force.rulebooks import add_column, free_key, save_part
    from manager.rulebooks.parts import Of, Tally, Value

    is_a_tally = table.columns[place] == Use.TALLY
    of = Of.CREW if table.kind == CREWS else Of.CHARACTER
    label = table.heading(place)
    if is_a_tally and name_key(label) in _labels_taken(draft.state, of.value):
        label = f"{label} tally"

    def find() -> str | None:
        rulebook = draft.state.book.rulebook
        parts: Sequence[Tally | Value] = []
        if rulebook:
            parts = rulebook.all(Tally, of) if is_a_tally else rulebook.all(Value, of)
        return next((part.key for part in parts if name_key(part.label) == name_key(label)), None)

    if find() is None:
        if is_a_tally:
            cells = filled([row.at(place) for row in table.data])
            has_ticks = (
                table.kind == GAMES and bool(cells) and all(mark_in(c) and not is_number(c) for c in cells)
            )
            wanted = add_column(label, of, tick_box=has_ticks)
        else:
            keys = {"label": label, "of": of.value if of is Of.CREW else None}
            wanted = save_part(f"{Value.SECTION}.{free_key(label, Value.SECTION, draft.state)}", keys)
        draft.entries += wanted(draft.state).entries
        draft.settle()
    key = find() or ""
    if is_a_tally:
        return TALLY_PREFIX + key
    return crew_column_key(key) if of is Of.CREW else key


def _labels_taken(state: State, of: str) -> set[str]:
    """The `name_key`s of the game form's columns, but for the tallies that this holder could add to."""
    ruled = state.rulebook_columns
    own = ruled.crew_result if of == "crew" else ruled.result
    others = (field for field in (*state.result_fields, *ruled.crew_result) if field not in own)
    return {"outcome", *(name_key(field.label) for field in others)}
