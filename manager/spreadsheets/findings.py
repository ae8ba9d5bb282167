"""What is wrong with a table, gathered so that the user hears all of it at once."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from manager.basics.english import capital
from manager.basics.immutable import immutable
from manager.spreadsheets.shapes.table import Table, Use


class Question(Enum):
    """What only the user can settle. The window and the command each say how to answer."""

    DAY_ORDER = auto()
    YEAR = auto()
    STRANGERS = auto()
    """Whether to recruit whoever is in the games and not on the roster."""
    ENCODING = auto()
    KIND = auto()
    """What a sheet is a table of, which way up it is, or where its header is."""
    SHEET_NAMES = auto()
    ROWS = auto()
    KEEPING = auto()


@immutable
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
    questions: dict[Question, set[int | None]] = field(default_factory=dict)
    """Each with the places of the tables that it is about."""

    def ask(self, question: Question, sheet: int | None = None) -> None:
        self.questions.setdefault(question, set()).add(sheet)

    def refuse(self, sheet: int, row: int, text: str, key: str | None = None) -> None:
        """A problem with a row, or with its cell for the field with this key."""
        others = (Use.NAMES, Use.SURVIVORS) if key == "character" else ()
        self.refuse_cell(sheet, row, self.tables[sheet].place_of(key or "", *others), text)

    def refuse_cell(self, sheet: int, row: int, place: int | None, text: str) -> None:
        table = self.tables[sheet]
        column = "" if place is None else f"{table.column_word} {table.heading(place)}"
        where = ", ".join(filter(None, (self._name(sheet), self.row(sheet, row) if row else "", column)))
        self.problems.append(Problem(sheet, row, place, where if self._name(sheet) else capital(where), text))

    def row(self, sheet: int, number: int) -> str:
        """Like "row 5", or "column E" in a sheet that has a column for each record."""
        table = self.tables[sheet]
        return f"{table.row_word} {table.row_name(number)}"

    def warn(self, sheet: int | None, text: str) -> None:
        name = "" if sheet is None else self._name(sheet)
        self.warnings.append(f"{name}: {text}" if name else text)

    def _name(self, sheet: int) -> str:
        """A sheet's name, where there are several to tell apart."""
        return self.tables[sheet].sheet.name if len(self.tables) > 1 else ""


@immutable
class SheetFindings:
    """The findings of an import, for whoever reads just one of its tables."""

    every: Findings
    sheet: int

    @property
    def table(self) -> Table:
        return self.every.tables[self.sheet]

    def refuse(self, row: int, text: str, place: int | None = None) -> None:
        self.every.refuse_cell(self.sheet, row, place, text)

    def warn(self, *texts: str) -> None:
        for text in texts:
            self.every.warn(self.sheet, text)

    def ask(self, question: Question) -> None:
        self.every.ask(question, self.sheet)
