"""The rulebook's parts for columns that are kept as a tally or a value."""

from dataclasses import replace
from typing import TYPE_CHECKING

from manager.basics.errors import Refusal
from manager.basics.names import name_key
from manager.rules.rulebook.storage import TALLY_PREFIX
from manager.rules.state import Intent, State
from manager.spreadsheets.cells.marks import mark_in
from manager.spreadsheets.cells.worksheets import filled, is_number
from manager.spreadsheets.drafting.draft import Draft
from manager.spreadsheets.kinds import CREWS, GAMES, crew_column_key
from manager.spreadsheets.shapes.table import Table, Use

if TYPE_CHECKING:
    from manager.rulebooks.parts import Of, Tally, Value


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
    """The key that a kept column is read by. Its part is added to the rulebook first, if it is new."""
    # A campaign that has no rulebook loads none of its code.
    from manager.rulebooks.parts import Of

    of = Of.CREW if table.kind == CREWS else Of.CHARACTER
    if table.columns[place] == Use.TALLY:
        return TALLY_PREFIX + _tally_key(draft, table, place, of)
    key = _value_key(draft, table.heading(place), of)
    return crew_column_key(key) if of is Of.CREW else key


def _tally_key(draft: Draft, table: Table, place: int, of: "Of") -> str:
    from manager.changes.in_force.rulebooks import add_column
    from manager.rulebooks.parts import Tally

    label = table.heading(place)
    if name_key(label) in _labels_taken(draft.state, of.value):
        label = f"{label} tally"
    if not _key_labelled(label, Tally, of, draft.state):
        _take(draft, add_column(label, of, tick_box=_has_only_ticks(table, place)))
    return _key_labelled(label, Tally, of, draft.state)


def _value_key(draft: Draft, label: str, of: "Of") -> str:
    from manager.changes.in_force.rulebooks import free_key, save_part
    from manager.rulebooks.parts import Of, Value

    if not _key_labelled(label, Value, of, draft.state):
        part = f"{Value.SECTION}.{free_key(label, Value.SECTION, draft.state)}"
        _take(draft, save_part(part, {"label": label, "of": of.value if of is Of.CREW else None}))
    return _key_labelled(label, Value, of, draft.state)


def _key_labelled(label: str, kind: "type[Tally] | type[Value]", of: "Of", state: State) -> str:
    """The key of the rulebook's tally or value that has this label, or nothing."""
    parts = state.book.rulebook.all(kind, of) if state.book.rulebook else ()
    return next((part.key for part in parts if name_key(part.label) == name_key(label)), "")


def _has_only_ticks(table: Table, place: int) -> bool:
    """Whether a log's column holds marks such as "yes", and no numbers."""
    cells = filled([row.at(place) for row in table.data])
    are_marks = all(mark_in(cell) and not is_number(cell) for cell in cells)
    return table.kind == GAMES and bool(cells) and are_marks


def _take(draft: Draft, intent: Intent) -> None:
    draft.entries += intent(draft.state).entries
    draft.settle()


def _labels_taken(state: State, of: str) -> set[str]:
    """The `name_key`s of the game form's columns, but for the tallies that this holder could add to."""
    ruled = state.rulebook_columns
    own = ruled.crew_result if of == "crew" else ruled.result
    others = (field for field in (*state.result_fields, *ruled.crew_result) if field not in own)
    return {"outcome", *(name_key(field.label) for field in others)}
