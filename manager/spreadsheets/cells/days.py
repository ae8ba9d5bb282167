"""The dates that a log has and a form does not: a weekend, and a day with no year."""

import re
from datetime import date

from manager.basics.dates import AmbiguousDate, read_date
from manager.basics.errors import Refusal
from manager.spreadsheets.cells.worksheets import MONTH, Cell

LEAP_YEAR = 2000
"""Every day of the calendar is a day of this year."""

_DAY = r"\d\d?(?:st|nd|rd|th)?"
_UNTIL = r" ?(?:[-–—/&+]|to|and) ?"
_YEAR = r"(?P<year>,? \d{4})?"
_SPANS = (
    re.compile(rf"(?P<month>{MONTH}) (?P<day>{_DAY}){_UNTIL}(?:{MONTH} )?{_DAY}{_YEAR}", re.IGNORECASE),
    re.compile(rf"(?P<day>{_DAY}){_UNTIL}{_DAY} (?P<month>{MONTH}){_YEAR}", re.IGNORECASE),
    re.compile(rf"(?P<day>{_DAY}) (?P<month>{MONTH}){_UNTIL}{_DAY} {MONTH}{_YEAR}", re.IGNORECASE),
)


def first_day(text: str) -> str | None:
    """The first day of "Mar 12-13" or "12–13 March 2026", with the year if it has one."""
    text = " ".join(text[:80].split())
    found = next(filter(None, (span.fullmatch(text) for span in _SPANS)), None)
    return f"{found['day']} {found['month']}{found['year'] or ''}" if found else None


def lacks_a_year(text: str) -> bool:
    return not _is_a_date(text) and _is_a_date(f"{text} {LEAP_YEAR}")


def is_a_day(cell: Cell) -> bool:
    """Whether it is a date, with a year or without."""
    if not isinstance(cell, str):
        return isinstance(cell, date)
    text = first_day(cell) or cell
    return _is_a_date(text) or lacks_a_year(text)


def _is_a_date(text: str) -> bool:
    try:
        read_date(text)
    except Refusal as refusal:
        return isinstance(refusal, AmbiguousDate)
    return True
