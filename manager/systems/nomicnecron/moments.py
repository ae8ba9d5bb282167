"""When an action was taken. Days are UTC, and weeks start on Monday."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any

from manager.core.dates import AmbiguousDate, read_date, read_moment, show_date
from manager.core.errors import Refusal
from manager.core.fields import Text
from manager.core.text import quoted

_YEARS = range(1900, 9000)
_SPOKEN = re.compile(r"(.*?)(?:[\s,]+(?:at\s+)?(\d{1,2})(:\d\d(?::\d\d)?)\s*(?:UTC|Z)?)?", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Moment(Text):
    """Stored as ISO text. It also reads what `show_moment` writes."""

    def format(self, value: Any) -> str:
        return show_moment(datetime.fromisoformat(value)) if value else ""

    def fits(self, value: object) -> bool:
        if not isinstance(value, str) or not value:
            return value == "" and not self.required
        try:
            return stamp(datetime.fromisoformat(value)) == value
        except (ValueError, OverflowError, Refusal):
            return False

    def _read(self, raw: Any) -> str:
        return stamp(_read_spoken(super()._read(raw)))


def _read_spoken(text: str) -> datetime:
    try:
        return read_moment(text)
    except Refusal:
        match = _SPOKEN.fullmatch(text)
    try:
        if match and ":" not in match[1]:
            return read_moment(f"{read_date(match[1])}T{int(match[2] or 0):02}{match[3] or ':00'}")
    except AmbiguousDate:
        raise
    except Refusal:
        pass
    raise Refusal(f"{quoted(text)} is not a time. Write it like 2 Jan 2024, 18:30.")


def stamp(moment: datetime) -> str:
    if moment.year not in _YEARS:
        raise Refusal(f"The year {moment.year} is outside the limits, {_YEARS[0]} to {_YEARS[-1]}.")
    return (moment.astimezone(UTC) if moment.tzinfo else moment).strftime("%Y-%m-%dT%H:%M:%SZ")


def show_day(day: date) -> str:
    return show_date(day.isoformat())


def show_moment(moment: datetime) -> str:
    return f"{show_day(moment.date())}, {moment:%H:%M}" + (f":{moment:%S}" if moment.second else "")


def next_day(day: date) -> date:
    return day + timedelta(1)


def next_monday(day: date) -> date:
    return day + timedelta(7 - day.weekday())
