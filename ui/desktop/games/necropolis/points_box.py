"""A box for point numbers, which clicks on the board also fill."""

from collections.abc import Iterable

from PySide6.QtWidgets import QLineEdit

from manager.basics.errors import Refusal
from manager.fields.field import Field
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.typed import read_points, write_points


class PointsBox(QLineEdit):
    """Its text is all that it keeps, so typing and clicking cannot disagree."""

    plan: Plan

    def __init__(self, field: Field) -> None:
        super().__init__(placeholderText="Click points, or type them")
        self._field = field
        self.setAccessibleName(field.label)

    def read(self) -> list[int]:
        """Refuses an empty box, and anything in it that is not a point."""
        return read_points(self.text(), self.plan, self._field)

    @property
    def points(self) -> list[int]:
        """The typed points that can be read so far."""
        return [point for word in self.text().replace(",", " ").split() for point in self._as_point(word)]

    def write(self, points: Iterable[int]) -> None:
        self.setText(write_points(points))

    def put(self, point: int, times: int) -> None:
        self.write([other for other in self.points if other != point] + [point] * times)

    def toggle(self, point: int) -> None:
        self.put(point, 0 if point in self.points else 1)

    def _as_point(self, word: str) -> list[int]:
        try:
            return read_points(word, self.plan, self._field)
        except Refusal:
            return []
