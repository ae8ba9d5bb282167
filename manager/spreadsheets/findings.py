"""What is wrong with a table, gathered so that the user hears all of it at once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from manager.basics.english import capital, listed
from manager.spreadsheets.layout import Table


@dataclass(frozen=True)
class Problem:
    """One thing that stops an import, and the cell that it is in."""

    sheet: int
    """The table's place in the import."""
    row: int
    """0 for a problem with the table as a whole."""
    column: int | None
    where: str
    text: str

    def __str__(self) -> str:
        return f"{self.where}: {self.text}" if self.where else self.text


@dataclass
class Findings:
    """The problems and warnings of an import, and the questions that it has for the user."""

    tables: Sequence[Table]
    problems: list[Problem] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    veterans: list[str] = field(default_factory=list)
    """Those whose history from before they joined may already count the imported games."""
    undated: bool = False
    """Some dates could be day-first or month-first, and the user has to say which."""
    strangers: bool = False
    """The games name somebody who is not on the roster."""

    def refuse(self, sheet: int, row: int, text: str, key: str | None = None) -> None:
        table = self.tables[sheet]
        place = next((place for place, mapped in table.columns.items() if mapped == key), None)
        column = "" if place is None else f"column {table.heading(place)}"
        where = ", ".join(filter(None, (self._name(sheet), f"row {row}" if row else "", column)))
        self.problems.append(Problem(sheet, row, place, where if self._name(sheet) else capital(where), text))

    def warn(self, sheet: int | None, text: str) -> None:
        name = "" if sheet is None else self._name(sheet)
        self.warnings.append(f"{name}: {text}" if name else text)

    def _name(self, sheet: int) -> str:
        """A sheet's name, where there are several to tell apart."""
        return self.tables[sheet].sheet.name if len(self.tables) > 1 else ""


def some(words: Iterable[object], most: int = 6) -> str:
    """A list that stays short: "a, b and 40 more"."""
    every = [str(word) for word in words]
    return listed(every if len(every) <= most + 1 else [*every[:most], f"{len(every) - most:,} more"])
