"""Declared inputs. Forms, spreadsheet columns and KEY=VALUE arguments all come from these.

A field's value is plain JSON data. `parse` takes that, or the text that `format` writes.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Self

from manager.core import limits
from manager.core.dates import read_date
from manager.core.errors import Refusal
from manager.core.numbers import read_flag, read_whole
from manager.core.text import clean, find, listed

Values = Mapping[str, Any]


@dataclass(frozen=True)
class Option:
    key: str
    label: str
    text: str = ""
    aliases: tuple[str, ...] = ()
    barred: str = ""
    """Why it cannot be chosen now. A barred option stays in view."""


def label_of(key: object, options: Iterable[Option], missing: str) -> str:
    return next((option.label for option in options if option.key == key), missing)


def find_option(text: str, options: Iterable[Option], what: str) -> Option:
    return find(text, ((name, o) for o in options for name in (o.label, o.key, *o.aliases)), what)


@dataclass(frozen=True)
class Field(ABC):
    key: str
    label: str
    _: KW_ONLY
    default: Any = None
    required: bool = False
    help: str = ""
    aliases: tuple[str, ...] = ()
    """Other usual spellings of the key."""
    section: str = ""
    """The heading that it stands under in a form."""
    in_forms: bool = True
    in_tables: bool = True

    def parse(self, raw: object) -> Any:
        """The value to store. Nothing, or blank text, is the default."""
        blank = raw is None or (isinstance(raw, str) and not clean(raw))
        if blank and self.required:
            raise Refusal(f"{self.label} is needed.", field=self.key)
        try:
            return self.default if blank else self._read(raw)
        except Refusal as refusal:
            raise type(refusal)(f"{self.label}: {refusal}", field=self.key) from None

    def format(self, value: Any) -> str:
        return "" if value is None else str(value)

    @abstractmethod
    def fits(self, value: object) -> bool:
        """Whether a stored value has the right shape. Somebody else's file may hold anything.

        It never asks what a form would take today: what was legal when it was stored stays readable.
        """

    def completed(self, value: Any) -> Any:
        """A stored value that fits, with whatever an older release did not store filled in."""
        return value

    def widened(self) -> Self:
        """This field without the form's bounds, to read a value that was stored as text."""
        return self

    def unknown(self, value: object) -> bool:
        """Whether a stored value names something that only a newer release knows. Damage does not."""
        return False

    @abstractmethod
    def _read(self, raw: Any) -> Any: ...


@dataclass(frozen=True, kw_only=True)
class Text(Field):
    default: Any = ""
    multiline: bool = False
    suggestions: tuple[str, ...] = ()

    @property
    def limit(self) -> int:
        return limits.NOTES if self.multiline else limits.NAME

    def fits(self, value: object) -> bool:
        return isinstance(value, str) and len(value) <= self.limit

    def _read(self, raw: Any) -> str:
        text = clean(str(raw), multiline=self.multiline)
        if len(text) > self.limit:
            raise Refusal(f"{len(text):,} characters is past the limit of {self.limit:,}.")
        return text


@dataclass(frozen=True, kw_only=True)
class Whole(Field):
    """A whole number. With a default of None it can be left unset."""

    minimum: int = 0
    maximum: int = limits.COUNT
    """The bounds of new input. A release may move them."""
    limit: int = limits.POINTS
    """The largest stored value that rules and drawing cope with. No release lowers it."""

    @property
    def _lowest(self) -> int:
        """Whether a number can be negative is part of its shape."""
        return -self.limit if self.minimum < 0 else 0

    def fits(self, value: object) -> bool:
        return type(value) is int and self._lowest <= value <= self.limit

    def allows(self, number: int) -> bool:
        """Whether it could be entered today."""
        return self.minimum <= number <= self.maximum

    def widened(self) -> Self:
        return replace(self, minimum=self._lowest, maximum=self.limit)

    def _read(self, raw: Any) -> int:
        number = read_whole(raw)
        if not self.allows(number):
            raise Refusal(f"{number:,} is outside the limits, {self.minimum:,} to {self.maximum:,}.")
        return number


@dataclass(frozen=True, kw_only=True)
class Flag(Field):
    default: Any = False

    def format(self, value: Any) -> str:
        return "yes" if value else "no"

    def fits(self, value: object) -> bool:
        return isinstance(value, bool)

    def _read(self, raw: Any) -> bool:
        return read_flag(raw)


@dataclass(frozen=True, kw_only=True)
class Choice(Field):
    """The key of one option."""

    options: tuple[Option, ...]
    unset: str = "None"
    """What a form calls choosing nothing."""
    changing: bool = False
    """The options come from a catalogue, so the game itself holds a stored key that has gone."""

    def format(self, value: Any) -> str:
        return label_of(value, self.options, value or "")

    def fits(self, value: object) -> bool:
        return isinstance(value, str) and (self.changing or any(o.key == value for o in self.options))

    def unknown(self, value: object) -> bool:
        return isinstance(value, str) and bool(value) and not self.fits(value)

    def _read(self, raw: Any) -> str:
        return find_option(str(raw), self.options, "choice").key


@dataclass(frozen=True, kw_only=True)
class Date(Field):
    default: Any = ""

    def fits(self, value: object) -> bool:
        return isinstance(value, str) and len(value) <= 10

    def _read(self, raw: Any) -> str:
        return read_date(raw).isoformat()


@dataclass(frozen=True, kw_only=True)
class Picture(Field):
    """The digest of a picture that is kept in the campaign."""

    default: Any = ""
    in_tables: bool = False

    def fits(self, value: object) -> bool:
        return isinstance(value, str) and len(value) in (0, 64)

    def _read(self, raw: Any) -> str:
        if not self.fits(raw):
            raise Refusal("a picture is chosen in the window.")
        return str(raw)


def find_field(key: str, fields: Iterable[Field], what: str = "field") -> Field:
    return find(key, ((name, f) for f in fields for name in (f.key, f.label, *f.aliases)), what)


def parse_given(fields: Iterable[Field], raw: Values, what: str = "field") -> dict[str, Any]:
    """Only the values that were given, under their fields' own keys."""
    fields = tuple(fields)
    exact = {field.key: field for field in fields}
    values: dict[str, Any] = {}
    for key, value in raw.items():
        field = exact.get(key) or find_field(key, fields, what)
        if field.key in values:
            raise Refusal(f"{field.label} is given twice.", field=field.key)
        values[field.key] = field.parse(value)
    return values


def require(fields: Iterable[Field], values: Values) -> None:
    missing = [field for field in fields if field.required and field.key not in values]
    if missing:
        verb = "is" if len(missing) == 1 else "are"
        raise Refusal(f"{listed(field.label for field in missing)} {verb} needed.", field=missing[0].key)


def parse_all(fields: Iterable[Field], raw: Values, what: str = "field") -> dict[str, Any]:
    """A value for every field: the one given, or else its default."""
    fields = tuple(fields)
    values = parse_given(fields, raw, what)
    require(fields, values)
    return {field.key: values.get(field.key, field.default) for field in fields}


def sound(fields: Iterable[Field], stored: Values) -> tuple[dict[str, Any], list[Field]]:
    """Stored values that rules can rely on, and the fields whose values were missing or unreadable."""
    values, unfit = dict(stored), []
    for field in fields:
        value = stored.get(field.key)
        if value is None or not field.fits(value):
            values[field.key] = field.default
            if value is not None or field.required:
                unfit.append(field)
        else:
            values[field.key] = field.completed(value)
    return values, unfit
