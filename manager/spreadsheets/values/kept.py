"""The cells of the columns that Gravebook does not know, and keeps all the same."""

from typing import Any

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.fields.simple import Text, Whole
from manager.rules.rulebook.storage import TALLY_PREFIX
from manager.spreadsheets.cells.marks import Mark, mark_in
from manager.spreadsheets.cells.worksheets import Cell
from manager.spreadsheets.findings import SheetFindings
from manager.spreadsheets.kinds import CREWS, GAMES, TableKind
from manager.spreadsheets.shapes.table import Use
from manager.spreadsheets.values.columns import ColumnReader
from manager.spreadsheets.values.records import FOUND, laid_over
from manager.spreadsheets.values.rows import ReadRow

_AS_A_COUNT: dict[Mark | None, Cell] = {Mark.YES: 1, Mark.TICK: 1, Mark.EX: 1, Mark.NO: 0, Mark.CROSS: 0}


class KeptColumns:
    """Adds a table's kept cells to its rows' notes, things and tallies.

    A value, and a tally in a log, are fields by now: see `manager.spreadsheets.drafting.keeping`.
    """

    def __init__(self, findings: SheetFindings, kind: TableKind) -> None:
        self._findings, self._table = findings, findings.table
        self._things = {GAMES: FOUND, CREWS: "stash"}.get(kind.key, "carries")
        self._places = {
            place: key
            for place, key in self._table.columns.items()
            if key in (Use.NOTES, Use.ITEM) or (key.startswith(TALLY_PREFIX) and key not in kind.by_key)
        }
        self._texts = ColumnReader(Text("text", "Text", multiline=True))
        self._counts = ColumnReader(Whole("count", "Count", maximum=limits.POINTS))

    def add_to(self, read: ReadRow) -> frozenset[str]:
        """Adds a row's kept cells to its values, and returns the keys for its `Record.partial`."""
        if not self._places:
            return frozenset()
        kept = self._read(read)
        partial = frozenset(key for key in kept if key not in read.values or _goes_by_the_log(key, read))
        for key, value in kept.items():
            read.values[key] = value if key in partial else laid_over(read.values[key], value)
        return partial

    def _read(self, read: ReadRow) -> dict[str, Any]:
        lines: list[str] = []
        counts: dict[str, dict[str, int]] = {}
        whose = f"{read.values['character']} · " if read.values.get("character") else ""
        for place, use in self._places.items():
            cell, heading, mark = read.row.at(place), self._table.heading(place), mark_in(read.row.at(place))
            count = _AS_A_COUNT.get(mark, cell)
            value = self._texts.read(cell) if use == Use.NOTES else self._counts.read(count)
            if isinstance(value, Refusal):
                self._findings.refuse(read.row.number, str(value), place)
                read.sound = False
            elif value is None:
                continue
            elif use == Use.NOTES:
                lines.append(f"{whose}{heading}: {' '.join(value.split())}")
            elif use == Use.ITEM:
                counts.setdefault(self._things, {})[heading] = value
            else:
                counts.setdefault("tallies", {})[use.removeprefix(TALLY_PREFIX)] = value
        return {**counts, "notes": "\n".join(lines)} if lines else counts


def _goes_by_the_log(key: str, read: ReadRow) -> bool:
    return key == "tallies" and read.values[key] is None
