"""A sheet's cells as text, after a first column that says what each row is."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QColor, QFont

from manager.basics.english import capital
from manager.spreadsheets.cells.worksheets import Row
from manager.spreadsheets.kinds import CREWS, GAMES, ITEMS, MONSTERS, ROSTER
from manager.spreadsheets.shapes.table import Role, Table, places_in
from ui.desktop.widgets.controls import tip
from ui.desktop.widgets.lists import Index
from ui.desktop.widgets.text_size import scaled
from ui.desktop.widgets.theme import colours, font

Data = Qt.ItemDataRole
_MOST_SHOWN = 80
_NOUNS = {ROSTER: "Character", GAMES: "Result", MONSTERS: "Monster", CREWS: "Crew", ITEMS: "Item"}
_ROLES = {
    Role.DEAD: "Dead character",
    Role.CONTINUED: "More of the last",
    Role.HEADING: "Heading",
    Role.LEFT_OUT: "Left out",
}


def role_label(role: Role, table: Table) -> str:
    return _NOUNS[table.kind] if role is Role.DATA else _ROLES[role]


class CellsModel(QAbstractTableModel):
    """Cells with a problem are marked, headings are bold, and what is not read is greyed."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self.rows = [row for row in table.sheet.rows if row is not table.headings]
        above = places_in(table.sheet.rows[: table.header or 0])
        shown = sorted({*table.used_places, *above})[:_MOST_SHOWN]
        self.places: list[int | None] = [None, *shown] if table.kind else [*shown]
        """None stands for the column of roles."""
        self.problems: dict[tuple[int, int | None], str] = {}
        self.bad_rows: set[int] = set()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.places)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Data.DisplayRole) -> object:
        if role != Data.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            place = self.places[section]
            return f"{capital(self.table.row_word)} is" if place is None else self.table.heading(place)
        number = self.rows[section].number
        return f"{'! ' if number in self.bad_rows else ''}{self.table.row_name(number)}"

    def data(self, index: Index, role: int = Data.DisplayRole) -> object:
        row, place = self.rows[index.row()], self.places[index.column()]
        if place is None:
            return self._of_role(row, role)
        problem = self.problems.get((row.number, place)) or self.problems.get((row.number, None))
        if role == Data.DisplayRole:
            return " ".join(str(row.at(place))[:200].split())
        if role == Data.ToolTipRole:
            return tip(problem or str(row.at(place))[:600])
        if role == Data.ForegroundRole and problem:
            return QColor(colours().accent)
        if role == Data.ForegroundRole and not self._is_read(row, place):
            return QColor(colours().muted)
        if role == Data.BackgroundRole and problem:
            return QColor(colours().tint)
        return self._font(row, place, bool(problem)) if role == Data.FontRole else None

    def _of_role(self, row: Row, role: int) -> object:
        if role == Data.DisplayRole:
            return role_label(self.table.role(row), self.table)
        if role == Data.ToolTipRole:
            return tip(f"Click, or press Space, to say what this {self.table.row_word} is.")
        is_usual = self.table.role(row) is Role.DATA and row.number not in self.table.signs
        if role == Data.FontRole:
            return font(scaled(13), bold=not is_usual)
        return QColor(colours().muted) if role == Data.ForegroundRole and is_usual else None

    def _is_read(self, row: Row, place: int) -> bool:
        role = self.table.role(row)
        return role is Role.HEADING or (role is not Role.LEFT_OUT and place in self.table.columns)

    def _font(self, row: Row, place: int, has_a_problem: bool) -> QFont:
        face = QFont(font(scaled(14), bold=has_a_problem or self.table.role(row) is Role.HEADING))
        face.setStrikeOut((row.number, place) in self.table.sheet.looks.struck)
        return face
