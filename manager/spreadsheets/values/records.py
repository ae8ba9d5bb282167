"""One row of a table, read into values."""

from typing import Any

from manager.basics.immutable import immutable
from manager.fields.field import Values
from manager.spreadsheets.kinds import TableKind
from manager.spreadsheets.values.columns import emptied

FOUND = "found"
"""In a log's record, the key of the things that were found in the game."""


@immutable(slots=True)
class Record:
    """One character, result, crew, item or monster. A row of a log may give several."""

    sheet: int
    """The table's place in the import."""
    row: int
    values: dict[str, Any]
    """By key, for each of the table's columns. An empty cell is None, and a bad one is absent."""
    sound: bool
    """Whether every cell could be read."""
    partial: frozenset[str] = frozenset()
    """The keys of the lists and notes that only kept columns give, and so say nothing of the rest."""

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

    def laid_over(self, row: Values, present: Values) -> dict[str, Any]:
        """A row's values, with each that is partial completed by what its holder has now."""
        partial = self.partial & row.keys() & present.keys()
        return {**row, **{key: laid_over(present[key], row[key]) for key in partial}}


def laid_over(present: Any, kept: Any) -> Any:
    """Counts with some of them set, or notes with some "Heading: text" lines set."""
    if isinstance(kept, dict):
        spelt = {name.casefold(): name for name in present or {}}
        counts = dict(present or {})
        for name, count in kept.items():
            counts[spelt.get(name.casefold(), name)] = count
        return {name: count for name, count in counts.items() if count}
    fresh = {line.partition(": ")[0]: line for line in kept.splitlines()}
    lines = [fresh.pop(line.partition(": ")[0], line) for line in (present or "").splitlines()]
    return "\n".join([*lines, *fresh.values()])
