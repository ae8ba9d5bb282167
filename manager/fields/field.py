"""Declared inputs. Forms, spreadsheet columns and KEY=VALUE arguments all come from these.

A field's value is plain JSON data. `parse` takes that, or the text that `format` writes.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY
from typing import Any, Self

from manager.basics.english import listed
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import clean, find

Values = Mapping[str, Any]


@immutable
class Option:
    """One thing that can be chosen. Its key is stored, its label is shown, and its text explains it."""

    key: str
    label: str
    text: str = ""
    aliases: tuple[str, ...] = ()
    barred: str = ""
    """Why it cannot be chosen now. A barred option stays in view."""


def label_of(key: object, options: Iterable[Option], missing: str) -> str:
    return next((option.label for option in options if option.key == key), missing)


def find_option(text: str, options: Iterable[Option], what: str) -> Option:
    """The option that the user means by its label, key or alias. A refusal calls it a `what`."""
    named = ((name, option) for option in options for name in (option.label, option.key, *option.aliases))
    return find(text, named, what)


@immutable
class Field(ABC):
    """One declared input: how its value is read from a user, written as text, checked and merged."""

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
    occasional: bool = False
    """Few results need it, so the game form gives it no column, and asks by its `section`."""
    secret: bool = False
    """The GM's alone: the players' copy has the field's default in its place."""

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
        """A stored value as text, which `parse` reads back."""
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

    def references(self, value: Any) -> Iterable[str]:
        """The ids of the characters, games and items that a value names. A merge asks before dropping one."""
        return ()

    def pictures(self, value: Any) -> Iterable[str]:
        """The digests of the pictures that a value shows. They travel with it to other copies."""
        return ()

    def combined(self, base: Any, ours: Any, theirs: Any) -> Any:
        """What a merge makes of a value that both copies have changed. None leaves it to the user."""
        return None

    def unlike(self, value: Any, other: Any) -> Iterable[str]:
        """Lines that tell a value from the other copy's in a conflict, where its summary may not."""
        return ()

    @abstractmethod
    def _read(self, raw: Any) -> Any:
        """The value to store, for input that is not blank. `parse` puts the label before any refusal."""


Form = Mapping[str, Field]
"""The fields of one kind of thing, by key."""


def form_of(fields: Iterable[Field]) -> Form:
    return {field.key: field for field in fields}


def unknown_keys(form: Form, stored: Values) -> list[str]:
    """The keys that only a newer release knows, and those whose value names something that only it knows."""
    return [key for key, value in stored.items() if key not in form or form[key].unknown(value)]


def find_field(key: str, fields: Iterable[Field], what: str = "field") -> Field:
    """The field that the user means by its key, label or alias. A refusal calls it a `what`."""
    named = ((name, field) for field in fields for name in (field.key, field.label, *field.aliases))
    return find(key, named, what)


def parse_given(fields: Iterable[Field], raw: Values, what: str = "field") -> dict[str, Any]:
    """Parses the values that were given, and puts each under its field's own key. No default is added."""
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
    """Refuses values that leave out a required field."""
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


def references_in(fields: Iterable[Field], stored: Values) -> list[str]:
    """The ids that any of these stored values name."""
    readable = (field for field in fields if field.key in stored and field.fits(stored[field.key]))
    return [named for field in readable for named in field.references(stored[field.key])]
