"""The fields that hold one thing: a text, a number, a flag, a choice, a date or a picture."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, Self

from manager.basics import limits
from manager.basics.dates import read_date
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import clean
from manager.basics.numbers import read_flag, read_whole
from manager.fields.field import Field, Option, find_option, label_of


@immutable(kw_only=True)
class Text(Field):
    """A line of text, or with `multiline` a longer note."""

    default: Any = ""
    multiline: bool = False
    suggestions: tuple[str, ...] = ()
    is_moment: ClassVar[bool] = False
    """Whether it holds a date with a time of day, so that a form edits it as a date."""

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


@immutable(kw_only=True)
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


@immutable(kw_only=True)
class Flag(Field):
    """Yes or no."""

    default: Any = False

    def format(self, value: Any) -> str:
        return "yes" if value else "no"

    def fits(self, value: object) -> bool:
        return isinstance(value, bool)

    def _read(self, raw: Any) -> bool:
        return read_flag(raw)


@immutable(kw_only=True)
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
        return isinstance(value, str) and (self.changing or value in self._keys)

    @cached_property
    def _keys(self) -> frozenset[str]:
        return frozenset(option.key for option in self.options)

    def unknown(self, value: object) -> bool:
        return isinstance(value, str) and bool(value) and not self.fits(value)

    def references(self, value: Any) -> Iterable[str]:
        return (value,) if self.changing else ()

    def _read(self, raw: Any) -> str:
        return find_option(str(raw), self.options, "choice").key


@immutable(kw_only=True)
class Date(Field):
    """A day, stored as ISO text."""

    default: Any = ""
    planned: bool = False
    """It is usually yet to come, which decides the year where a form is given none."""

    def fits(self, value: object) -> bool:
        return isinstance(value, str) and len(value) <= 10

    def _read(self, raw: Any) -> str:
        return read_date(raw).isoformat()


@immutable(kw_only=True)
class Picture(Field):
    """The digest of a picture that is kept in the campaign."""

    default: Any = ""
    in_tables: bool = False

    def fits(self, value: object) -> bool:
        return isinstance(value, str) and len(value) in (0, 64)

    def pictures(self, value: Any) -> Iterable[str]:
        return (value,) if value else ()

    def _read(self, raw: Any) -> str:
        if not self.fits(raw):
            raise Refusal("a picture is chosen in the window.")
        return str(raw)
