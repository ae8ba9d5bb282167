"""A table's dates, read together: one of them may show the order of all, and none may have a year."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from itertools import pairwise

from manager.basics.dates import AmbiguousDate, read_date, show_date
from manager.basics.errors import Refusal
from manager.basics.names import quoted
from manager.spreadsheets.cells.days import LEAP_YEAR, first_day, lacks_a_year
from manager.spreadsheets.cells.worksheets import Cell

_SERIAL = re.compile(r"([2-7]\d{4})(?:[.,]\d+)?")
_SERIAL_ZERO = date(1899, 12, 30)
_DAYS_IN_A_YEAR = 366
_PATTERN = re.compile(r"(?<![\w/.-])(d{1,2}\W+m{1,3}|m{1,3}\W+d{1,2})\b", re.IGNORECASE)
_BACK_TO_A_NEW_YEAR = 3
"""A game that seems so many months earlier than the one before it is in the next year."""


class NoYear(Refusal):
    """A date such as 12 March, when the user has not said which year it is in."""


class Dates:
    """Reads the dates of one table. Each is known by a number, such as its row's."""

    def __init__(
        self,
        cells: Mapping[int, Cell],
        day_first: bool | None,
        year: int | None,
        *,
        in_order: bool,
        heading: str,
    ) -> None:
        """`in_order` says that the cells are known to be in the order of play, and not its reverse."""
        self._cells = cells
        self._texts = {cell: _dated(cell) for cell in dict.fromkeys(cells.values())}
        self._yearless = {cell for cell, text in self._texts.items() if lacks_a_year(text)}
        self._orders = {cell: _orders(self._whole(cell, LEAP_YEAR)) for cell in self._texts}
        self._day_first = self._order_shown(heading) if day_first is None else day_first
        self._known: dict[tuple[Cell, int | None], str] = {}
        self.warnings: list[str] = []
        self._years = self._count_years(year, in_order) if year else {}
        if span := next((cell for cell in self._texts if first_day(str(cell))), None):
            self.warnings.append(
                f"A game on several days, such as {quoted(str(span))}, has the first of them."
            )

    def read(self, number: int) -> str:
        """The date as ISO text."""
        asked = self._cells[number], self._years.get(number)
        if asked not in self._known:
            self._known[asked] = self._read(*asked).isoformat()
        return self._known[asked]

    def _order_shown(self, heading: str) -> bool | None:
        """Whether the day comes first, by the first date that reads only one way, or else by the heading."""
        for orders in self._orders.values():
            if len(orders) == 1:
                return True in orders
        return _order_in(heading)

    def _whole(self, cell: Cell, year: int) -> str:
        return f"{self._texts[cell]} {year}" if cell in self._yearless else self._texts[cell]

    def _read(self, cell: Cell, year: int | None) -> date:
        if self._day_first is not None and self._orders[cell] == {not self._day_first}:
            order, other = ("day", "month") if self._day_first else ("month", "day")
            raise Refusal(
                f"{quoted(str(cell))} has the {other} first, and the others have the {order} first."
            )
        if cell in self._yearless and not self._years:
            raise NoYear(f"{quoted(str(cell))} has no year. Say which year the first game was in.")
        return read_date(self._whole(cell, year or LEAP_YEAR), day_first=self._day_first)

    def _count_years(self, year: int, in_order: bool) -> dict[int, int]:
        """The year of each date that has none, in a season that may run from December into January."""
        days = {}
        for number, cell in self._cells.items():
            if cell in self._yearless:
                # A date that could be either day is refused when it is read, so either will do here.
                day_first = self._day_first if len(self._orders[cell]) > 1 else True in self._orders[cell]
                with suppress(Refusal):
                    days[number] = read_date(self._whole(cell, LEAP_YEAR), day_first=day_first is not False)
        is_newest_first = not in_order and _runs_backwards(days.values())
        years, month = dict.fromkeys(self._cells, year), 1
        for number in reversed(days) if is_newest_first else days:
            if days[number].month <= month - _BACK_TO_A_NEW_YEAR:
                year += 1
                first = show_date(days[number].isoformat()).rpartition(" ")[0]
                self.warnings.append(f"From {first} on, the dates are taken to be in {year}.")
            years[number], month = year, days[number].month
        return years


def _order_in(heading: str) -> bool | None:
    """Whether the day comes first, by a heading such as "Date (dd/mm)"."""
    pattern = _PATTERN.search(heading)
    return pattern[1].lower().startswith("d") if pattern else None


def _runs_backwards(days: Iterable[date]) -> bool:
    """Whether most steps from one day to the next are shorter going back round the year than forward."""
    steps = [(second - first).days % _DAYS_IN_A_YEAR for first, second in pairwise(days) if first != second]
    backward = [step for step in steps if step > _DAYS_IN_A_YEAR / 2]
    return len(backward) > len(steps) / 2


def question_about(refusal: Refusal) -> str:
    """What to ask once for a whole table, if this is a refusal that an answer settles."""
    if isinstance(refusal, AmbiguousDate):
        return f"{refusal.doubt} Say whether the dates are day-first or month-first."
    return str(refusal) if isinstance(refusal, NoYear) else ""


def _dated(cell: Cell) -> str:
    """One day as text, from a date, a spreadsheet's serial number, or a span of days."""
    if serial := _SERIAL.fullmatch(str(cell)):
        cell = _SERIAL_ZERO + timedelta(int(serial[1]))
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    return first_day(str(cell)) or str(cell)


def _orders(text: str) -> set[bool]:
    """The values of `day_first` under which the text is a date."""
    orders = set()
    for day_first in (True, False):
        with suppress(Refusal):
            read_date(text, day_first=day_first)
            orders.add(day_first)
    return orders
