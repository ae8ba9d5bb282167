"""Campaign settings: a game's figures, and the places where its published rules conflict or are silent."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, field, replace
from typing import Any, Self

from manager.basics.english import listed
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import find
from manager.fields.compound import Rising
from manager.fields.field import Field, Option, Values, find_option, label_of
from manager.fields.simple import Choice

Rulings = Mapping[str, str]
"""Every ruling of a game by key, each as the text that `Ruling.parse` gives, and the campaign's edition."""


@immutable
class Ruling:
    """One question that the published rules leave open, with the answers that a campaign can choose."""

    key: str
    title: str
    reason: str
    options: tuple[Option, ...]
    """The answers on offer. The first is the default."""
    other: Field | None = None
    """The field that reads a house answer, where the options are not all that is possible."""
    section: str = ""
    """The heading that it stands under in the Rules view."""

    @property
    def default(self) -> str:
        return self.options[0].key

    def in_edition(self, edition: str) -> Self:
        """This ruling with the default of that edition."""
        return self

    def parse(self, raw: object) -> str:
        """The text to store for what the user gave: an option's key, or else a value of `other`."""
        try:
            return find_option(str(raw), self.options, "choice").key
        except Refusal as refusal:
            if self.other is None or not str(raw).strip():
                raise Refusal(f"{self.title}: {refusal}", field=self.key) from None
        try:
            return self.other.format(self.other.parse(raw))
        except Refusal as refusal:
            options = listed((option.key for option in self.options), "or")
            raise Refusal(f"{refusal} It can also be {options}.", field=self.key) from None

    def read(self, stored: str) -> str:
        """Like `parse`, for a stored value. It ignores today's bounds, so an old value stays readable."""
        return (replace(self, other=self.other.widened()) if self.other else self).parse(stored)

    def knows(self, stored: str) -> bool:
        try:
            self.read(stored)
        except Refusal:
            return False
        return True

    def show(self, value: str) -> str:
        return label_of(value, self.options, value)

    def in_words(self, value: str) -> str:
        """Like `show`, with a choice by its label, and with spaces between a ladder's numbers."""
        if isinstance(self.other, Choice):
            return label_of(value, (*self.other.options, *self.options), value)
        text = self.show(value)
        return text.replace(",", ", ") if isinstance(self.other, Rising) and text == value else text


PUBLISHED = "published"
"""In place of a figure: go back to the one in the game's own rules."""


@immutable
class FigureRuling(Ruling):
    """A number, a row of numbers or a formula of the published rules, which a club can replace.

    Its one option is the published value. Make one with `Editions.ruling`.
    """

    _: KW_ONLY
    reader: Field
    published: Callable[[str], Any] = field(compare=False)
    """The value in the edition with this number."""
    _values: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)

    def in_edition(self, edition: str) -> Self:
        text = self.reader.format(self.published(edition))
        return self if text == self.default else replace(self, options=(Option(text, text),))

    def parse(self, raw: object) -> str:
        if str(raw).strip().lower() in (PUBLISHED, "default"):
            return self.default
        return self.reader.format(replace(self.reader, required=True).parse(raw))

    def read(self, stored: str) -> str:
        return self.reader.format(self._value_of(stored))

    def value(self, rulings: Rulings) -> Any:
        """What it is under these rulings, as its field stores it: a number, say."""
        return self._value_of(rulings[self.key])

    def _value_of(self, stored: str) -> Any:
        if stored not in self._values:
            self._values[stored] = replace(self.reader.widened(), required=True).parse(stored)
        return self._values[stored]


def parse_rulings(rulings: Iterable[Ruling], raw: Values) -> dict[str, str]:
    """The text to store for each ruling that was given, by key. No default is added."""
    named = [(ruling.key, ruling) for ruling in rulings]
    found = [(find(key, named, "ruling"), value) for key, value in raw.items()]
    return {ruling.key: ruling.parse(value) for ruling, value in found}


def with_defaults(rulings: Iterable[Ruling], given: Values) -> dict[str, str]:
    rulings = tuple(rulings)
    return {ruling.key: ruling.default for ruling in rulings} | parse_rulings(rulings, given)
