"""When an action was taken. Days are UTC, and weeks start on Monday.

A moment is a `datetime`. A stamp is the ISO text that stores one, such as "2024-01-02T18:30:00Z".
"""

import re
from datetime import UTC, date, datetime, timedelta
from typing import Any

from manager.basics import dates
from manager.basics.dates import read_moment, show_date
from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.fields.simple import Text

_YEARS = range(1900, 9000)
_FAR_DAYS, _YEAR = 30, 365
_STAMP = re.compile(r"\d{4}-\d\d-\d\dT(?:[01]\d|2[0-3]):\d\d:\d\dZ", re.ASCII)


@immutable(kw_only=True)
class MomentField(Text):
    """A field whose value is a stamp. It reads ISO text, and also what `show_moment` writes."""

    is_moment = True

    def format(self, value: Any) -> str:
        return show_moment(datetime.fromisoformat(value)) if value else ""

    def fits(self, value: object) -> bool:
        if not isinstance(value, str) or not _STAMP.fullmatch(value):
            return value == "" and not self.required
        try:
            return datetime.fromisoformat(value).year in _YEARS
        except ValueError:
            return False

    def _read(self, raw: Any) -> str:
        return stamp(read_moment(super()._read(raw)))


def stamp(moment: datetime) -> str:
    """The text that stores a moment. A moment with no time zone is taken to be in UTC."""
    if moment.year not in _YEARS:
        raise Refusal(f"The year {moment.year} is outside the limits, {_YEARS[0]} to {_YEARS[-1]}.")
    return dates.stamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC))


def show_day(day: date) -> str:
    return show_date(day.isoformat())


def show_moment(moment: datetime) -> str:
    return f"{show_day(moment.date())}, {moment:%H:%M}" + (f":{moment:%S}" if moment.second else "")


def far_from(at: datetime, other: datetime | None, what: str = "the latest action") -> str:
    """A sentence of doubt, if a time is so far from the other that it may be mistyped."""
    days = abs(at - other).days if other else 0
    if other is None or days <= _FAR_DAYS:
        return ""
    gap = plural(days // _YEAR, "year") if days >= 2 * _YEAR else plural(days, "day")
    side = "after" if at > other else "before"
    return f"{show_day(at.date())} is {gap} {side} {what}, which was on {show_day(other.date())}."


def next_day(day: date) -> date:
    return day + timedelta(1)


def next_monday(day: date) -> date:
    return day + timedelta(7 - day.weekday())
