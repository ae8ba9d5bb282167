"""Ditto marks, which stand for the cell above."""

from manager.spreadsheets.cells.worksheets import Cell, Row, is_blank
from manager.spreadsheets.shapes.table import Table

_MARKS = {'"', "''", "”", "“", "„", "″", "〃", '-"-', "^", "ditto", "Ditto", "as above", "As above"}
_TAKEN_AS_WRITTEN = ("name", "notes", "epitaph", "item", "monster")


class Dittos:
    """Fills in the marks of a table's rows, which it is given from the top down."""

    def __init__(self, table: Table) -> None:
        self._places = [place for place, key in table.columns.items() if key not in _TAKEN_AS_WRITTEN]
        self._above: dict[int, Cell] = {}
        self._found_any = False

    def filled_in(self, row: Row) -> Row:
        for place in self._places:
            cell = row.at(place)
            if cell in _MARKS and place in self._above:
                self._found_any = True
                row = Row(row.number, [*row.cells[:place], self._above[place], *row.cells[place + 1 :]])
            elif not is_blank(cell):
                self._above[place] = cell
        return row

    @property
    def warnings(self) -> list[str]:
        return ["Each ditto mark is read as the cell above it."] if self._found_any else []
