"""Dates in their usual spellings. A date is stored as ISO text."""

import re
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta

from manager.basics.errors import Refusal
from manager.basics.names import name_key, quoted

_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_TIME = re.compile(r"[t ,]\s*(at\s*)?\d{1,2}:\d\d.*$")
_SPOKEN = re.compile(r"([^:]*?)(?:[\s,T]+(?:AT\s+)?(\d{1,2})(:\d\d(?::\d\d)?)\s*(?:UTC|GMT|Z)?)?")
_TOKEN = re.compile(r"(\d{1,8})(?:st|nd|rd|th)?|([^\W\d_]+)", re.ASCII)
_DAYS_AGO = {"today": 0, "yesterday": 1}
_FURTHEST_PLAN = timedelta(days=334)
"""A year, less a month."""
_LONGEST_LEAP = 8
"""The most years from one 29 February to the next."""


class AmbiguousDate(Refusal):
    """A date such as 01/02/2026, which is another day in another country."""

    doubt = ""
    """The two days that it could be, as a sentence with no advice. `read_date` sets it."""


def read_date(raw: object, *, day_first: bool | None = None) -> date:
    """A date, however it is spelled. `day_first` settles one such as 01/02/2026."""
    if isinstance(raw, date):
        return raw.date() if isinstance(raw, datetime) else raw
    text = str(raw)
    days = _days(_TIME.sub("", name_key(text[:80])), day_first)
    if not days:
        raise Refusal(f"{quoted(text)} is not a date. Write it like 2026-11-14 or 14 Nov 2026.")
    if len(days) > 1:
        first, second = (show_date(day.isoformat()) for day in days)
        doubt = f"{quoted(text)} could be {first} or {second}."
        refusal = AmbiguousDate(f"{doubt} Write the month as a word.")
        refusal.doubt = doubt
        raise refusal
    return days[0]


def read_typed_date(
    text: str, today: date, order: str, months: Mapping[str, int], *, planned: bool = False
) -> date | None:
    """The likeliest day, for an editor that shows its reading. Where nobody would see it, use `read_date`.

    `order` is "dmy", "mdy" or "ymd", and `months` has the number of each month by its local names.
    A date with no year is the nearest one that is not in the future. For something that is `planned`,
    it is the next one, unless that day passed in the last month.
    """
    typed = _TIME.sub("", name_key(text[:80]))
    if typed in _DAYS_AGO:
        return today - timedelta(_DAYS_AGO[typed])
    typed = re.sub(r"[^\W\d_]+", lambda word: _in_english(word[0], months), typed)
    if order == "ymd" and re.fullmatch(r"\d\d(\W+\d\d?){2}\W*", typed):
        typed = f"20{typed}"
    usual = order == "dmy"
    latest = today + _FURTHEST_PLAN if planned else today
    for day_first in (usual, not usual):
        if whole := _days(typed, day_first):
            return whole[0]
        years = range(latest.year, latest.year - _LONGEST_LEAP - 1, -1)
        days = (day for year in years for day in _days(f"{typed} {year}", day_first) if day <= latest)
        if nearest := next(days, None):
            return nearest
    return None


def time_in(text: str) -> str:
    """The time of day that follows a date, such as 18:30, or nothing."""
    found = _TIME.search(name_key(text[:80]))
    return re.sub(r"^\D+", "", found[0]).upper() if found else ""


def spell_date(day: date) -> str:
    """Like Thursday 5 November 2026, which nobody can take for another day."""
    return f"{_WEEKDAYS[day.weekday()].title()} {day.day} {_MONTHS[day.month - 1]} {day.year}"


def show_date(iso: str) -> str:
    """Like 14 Nov 2026 in every locale, so that a page prints alike everywhere."""
    try:
        day = date.fromisoformat(iso[:10])
    except ValueError:
        return iso
    return f"{day.day} {_MONTHS[day.month - 1][:3]} {day.year}"


def show_moment(moment: datetime) -> str:
    """A date and a time of day, in the user's own time zone."""
    local = moment.astimezone()
    return f"{show_date(local.date().isoformat())}, {local:%H:%M}"


def stamp(moment: datetime) -> str:
    """A time as the journal stores it."""
    return moment.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


def is_stamp(value: object) -> bool:
    """Whether a stored value is a time as `stamp` writes it."""
    try:
        return isinstance(value, str) and stamp(datetime.fromisoformat(value)) == value
    except (ValueError, OverflowError, OSError):
        return False


def show_stamp(stored: str) -> str:
    """A stored time as "3 Nov 2026, 18:30". It stays in UTC, so that it reads the same to every player."""
    moment = datetime.fromisoformat(stored)
    return f"{show_date(moment.date().isoformat())}, {moment:%H:%M}"


def read_moment(text: str) -> datetime:
    """A time in UTC, from ISO text or from a date and a time of day. One without a zone is in UTC."""
    written = " ".join(text[:200].upper().split())
    try:
        try:
            moment = datetime.fromisoformat(written)
        except ValueError:
            if not (match := _SPOKEN.fullmatch(written)):
                raise
            moment = datetime.fromisoformat(
                f"{read_date(match[1])}T{int(match[2] or 0):02}{match[3] or ':00'}"
            )
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except AmbiguousDate:
        raise
    except (ValueError, OverflowError, Refusal):
        example = "2 Jan 2024, 18:30 or 2024-01-02T18:30Z"
        raise Refusal(f"{quoted(text)} is not a time. Write it like {example}.") from None


def _in_english(word: str, months: Mapping[str, int]) -> str:
    """English comes first, because that is how an editor shows the date that it starts with."""
    is_english = any(month.lower().startswith(word) for month in _MONTHS)
    return word if is_english or word not in months else _MONTHS[months[word] - 1].lower()


def _days(text: str, day_first: bool | None) -> list[date]:
    return list(dict.fromkeys(day for parts in _readings(text, day_first) if (day := _day(*parts))))


def _readings(text: str, day_first: bool | None) -> list[tuple[str, str, str]]:
    """Each way to read the text, as year, month and day."""
    numbers, months = [], []
    if re.search(r"[^\x20-\x7e]", text):
        return []
    for number, word in _TOKEN.findall(text):
        month = [i for i, name in enumerate(_MONTHS, 1) if len(word) > 2 and name.lower().startswith(word)]
        if number:
            numbers.append(number)
        elif month:
            months.append(str(month[0]))
        elif word not in ("of", "the") and not any(day.startswith(word) for day in _WEEKDAYS):
            return []
    match numbers, months:
        case [packed], [] if len(packed) == 8:
            return [(packed[:4], packed[4:6], packed[6:])]
        case [first, second], [named]:
            return [(first, named, second) if len(first) == 4 else (second, named, first)]
        case [year, second, third], [] if len(year) == 4:
            return [(year, second, third)]
        case [first, second, year], []:
            with_day_first, with_month_first = (year, second, first), (year, first, second)
            if day_first is None:
                return [with_day_first, with_month_first]
            return [with_day_first if day_first else with_month_first]
    return []


def _day(year: str, month: str, day: str) -> date | None:
    if len(year) not in (2, 4):
        return None
    century = 0
    if len(year) == 2:
        century = 2000 if int(year) < 69 else 1900
    try:
        return date(century + int(year), int(month), int(day))
    except ValueError:
        return None
