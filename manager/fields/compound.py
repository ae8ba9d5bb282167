"""Fields that hold several things: counts by name, a row of numbers, a list of rows."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import field, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, Self

from pydantic import BaseModel, ValidationError

from manager.basics import limits
from manager.basics.english import listed
from manager.basics.errors import Refusal
from manager.basics.frozen import names_the_unknown
from manager.basics.immutable import immutable
from manager.basics.names import name_key, quoted, slug
from manager.basics.numbers import read_whole
from manager.fields.field import (
    Field,
    Form,
    Option,
    Values,
    find_option,
    form_of,
    label_of,
    parse_all,
    references_in,
    unknown_keys,
)
from manager.fields.simple import Text, Whole

_TIMES_AFTER = re.compile(r"(.*\S)(?:\s+[x*]|\s*×|\s*\([x×]?(?=\s*\d+\)))\s*(-?\d{1,9})\)?", re.IGNORECASE)
"""A name and then its count: "Scrap x2", "Scrap×2", "Scrap (2)"."""
_TIMES_BEFORE = re.compile(r"(\d{1,9})\s*[x×*]\s+(.+)", re.IGNORECASE)
"""A count and then its name, as in "2x Scrap"."""
_BARE_COUNT = re.compile(r"(.*?)[\s:=]*[xX]?(\d{1,4})")
"""As in "Sprint 2" or "Sprint: 2". It is trusted only after a known name, since "Unit 2" may be a name."""
_GROUPED_COUNT = re.compile(r"(?<=[ (][xX×*])\s*\d{1,3}(?:,\d{3})+\b|(?<=×)\d{1,3}(?:,\d{3})+\b")
"""The commas in "Scrap x1,500" do not part two items."""
MEASURES = "ft|feet|foot|m|metres?|meters?|mm|inch|inches|yards?|gauge|bore|cal|calibre|caliber|kg|lbs?"
"""A number before one of these is a size, as in "50 ft rope"."""
_NUMBER_FIRST = rf"(?i)([1-9]\d{{0,8}})\s+(?!(?:{MEASURES})\b)(\S.*)"
"""A count and then its name, with nothing between: "20 Scrap"."""
_GROUPED_NUMBER_FIRST = r"(?:^ *|(?<=[;\n]) *|(?<=, ))\d{1,3}(?:,\d{3})+(?= )"
"""The comma in "1,500 Scrap" does not part two items either."""
_NUMBER_BEFORE_QUOTES = r'(?:^|(?<=[;,\n])) *(?P<count>\d{1,9}) ?[xX×*]? +(?P<name>"(?:[^"]|"")+")'
_IN_QUOTES = re.compile(r'"((?:[^"]|"")*)"')
NO_ITEMS = ("none", "nil", "nothing", "n/a", "0")
"""What a spreadsheet's cell may say for an empty list."""


def quote(name: str, marks: str = ";,") -> str:
    """A name inside a list. One that holds a separator, or looks like a count, goes in quotes."""
    breaks_the_list = any(mark in name for mark in marks) or name.startswith('"')
    looks_counted = _TIMES_AFTER.fullmatch(name) or _TIMES_BEFORE.fullmatch(name)
    if breaks_the_list or looks_counted or name.lower() in NO_ITEMS:
        return _in_quotes(name)
    return name


def _in_quotes(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def unquote(text: str) -> tuple[str, str] | None:
    """The quoted name that the text starts with, and what follows it."""
    match = _IN_QUOTES.match(text)
    return (match[1].replace('""', '"'), text[match.end() :].strip()) if match else None


def split_list(text: str, marks: str = ";\n") -> list[str]:
    """Splits text at any of the `marks`, except inside a quoted name.

    Only a quotation mark at an item's start opens a name. Anywhere else it means inches.
    """
    pattern = rf"\s*((?:{_IN_QUOTES.pattern})?[^{marks}]*)"
    return [item for match in re.finditer(pattern, text) if (item := match[1].strip())]


def _check_length(count: int) -> None:
    if count > limits.LIST:
        raise Refusal(f"a list of {count:,} is past the limit of {limits.LIST}.")


@immutable(kw_only=True)
class Counts(Field):
    """How many of each, written `Hardened x2; Sprint`. With options, the keys are the options' keys."""

    default: Any = field(default_factory=dict)
    options: tuple[Option, ...] | None = None
    noun: str = "choice"
    catalogue: str = ""
    """The catalogue that the options come from, so that a form can add to it."""
    most: int = limits.COUNT
    """Of any one."""

    def label_of(self, key: str) -> str:
        return label_of(key, self.options or (), key)

    def written(self, key: str) -> str:
        """One name, as it must stand in a list to be read back whole."""
        return quote(self.label_of(key))

    def format(self, value: Any) -> str:
        counts = (value or {}).items()
        return "; ".join(self.written(key) + (f" x{count}" if count != 1 else "") for key, count in counts)

    def fits(self, value: object) -> bool:
        return isinstance(value, dict) and all(
            type(count) is int and 0 < count <= self.most for count in value.values()
        )

    def references(self, value: Any) -> Iterable[str]:
        return () if self.options is None else tuple(value)

    def _read(self, raw: Any) -> dict[str, int]:
        if isinstance(raw, Mapping):
            pairs = [(str(name), read_whole(count)) for name, count in raw.items()]
        else:
            items = raw if isinstance(raw, list | tuple) else self._items(str(raw))
            _check_length(len(items))
            pairs = [self._pair(str(item)) for item in items]
        counts: dict[str, int] = {}
        for name, count in pairs:
            key = self._key(name, counts)
            counts[key] = counts.get(key, 0) + count
            if count < 0 or counts[key] > self.most:
                raise Refusal(f"the count of {quoted(name)} is outside the limits, 0 to {self.most:,}.")
        return {key: count for key, count in counts.items() if count}

    def _key(self, name: str, earlier: Mapping[str, int]) -> str:
        """The key to count a name under: its option's, or without options the name as it was first spelt."""
        if self.options is not None:
            return find_option(name, self.options, self.noun).key
        name = Text("name", "A name", required=True).parse(name)
        return next((key for key in earlier if name_key(key) == name_key(name)), name)

    def _known(self, name: str) -> bool:
        return any(slug(option.label) == slug(name) for option in self.options or ())

    def _items(self, text: str) -> list[str]:
        """Splits a list at semicolons and line ends, and then at commas, unless they are in a known name."""
        parts = split_list(_GROUPED_COUNT.sub(lambda count: count[0].replace(",", ""), text))
        _check_length(len(parts))
        items = []
        for part in parts:
            is_several = "," in part and not self._known(self._pair(part)[0])
            items += split_list(part, ",") if is_several else [part]
        return items

    def _pair(self, item: str) -> tuple[str, int]:
        """One item of a list as a name and a count. A known name is never taken apart."""
        if (found := unquote(item)) and (match := re.fullmatch(r"(?:[xX×*]\s*(\d{1,9}))?", found[1])):
            return found[0], int(match[1] or 1)
        counted = self._counted(item) if len(item) <= 2 * limits.NAME else None
        return counted if counted and not self._known(item) else (item, 1)

    def _counted(self, item: str) -> tuple[str, int] | None:
        """The name and the count, if the item is written with a count."""
        if match := _TIMES_AFTER.fullmatch(item):
            return match[1], int(match[2])
        if match := _TIMES_BEFORE.fullmatch(item):
            return match[2], int(match[1])
        if (match := _BARE_COUNT.fullmatch(item)) and self._known(match[1]):
            return match[1], int(match[2])
        return None


@immutable(kw_only=True)
class ThingCounts(Counts):
    """Counts of things, where the number may also come first, as money is always told: `20 Scrap`."""

    noun: str = "item"
    most: int = limits.POINTS
    whole_names: tuple[str, ...] = ()
    """Names that are in use, so that the number in one such as "7 Up" is not taken for a count."""

    def written(self, key: str) -> str:
        return _in_quotes(key) if re.fullmatch(_NUMBER_FIRST, key) else super().written(key)

    def _items(self, text: str) -> list[str]:
        text = re.sub(_GROUPED_NUMBER_FIRST, lambda count: count[0].replace(",", ""), text)
        return super()._items(re.sub(_NUMBER_BEFORE_QUOTES, r"\g<name> x\g<count>", text))

    def _counted(self, item: str) -> tuple[str, int] | None:
        if counted := super()._counted(item):
            return counted
        match = re.fullmatch(_NUMBER_FIRST, item)
        if match is None or name_key(item) in map(name_key, self.whole_names):
            return None
        return match[2], int(match[1])


@immutable(kw_only=True)
class Numbers(Field):
    """A fixed row of numbers, written `3/3/3`, or with letters `2S, 1Z, 0G`."""

    parts: tuple[Whole, ...]
    letters: str = ""

    def format(self, value: Any) -> str:
        if value is None:
            return ""
        if self.letters:
            return ", ".join(f"{number}{letter}" for number, letter in zip(value, self.letters, strict=True))
        return "/".join(map(str, value))

    def fits(self, value: object) -> bool:
        return (
            isinstance(value, list)
            and len(value) == len(self.parts)
            and all(part.fits(number) for part, number in zip(self.parts, value, strict=True))
        )

    def widened(self) -> Self:
        return replace(self, parts=tuple(part.widened() for part in self.parts))

    def _read(self, raw: Any) -> list[int]:
        numbers = list(raw) if isinstance(raw, list | tuple) else self._split(str(raw).strip())
        if len(numbers) != len(self.parts) or any(number in (None, "") for number in numbers):
            example = self.format(self.default or [part.default or part.minimum for part in self.parts])
            raise Refusal(f"give {listed(part.label for part in self.parts)}, like {example}.")
        return [part.parse(number) for part, number in zip(self.parts, numbers, strict=True)]

    def _split(self, text: str) -> list[Any]:
        """The numbers in a text, in the order of the parts. It gives none if their letters make no sense."""
        if not self.letters or not re.search("[a-zA-Z]", text):
            return re.split(r"\s*[/,;]\s*|(?<=\d)-|\s+", text)
        pattern = r"(-?\d+)\s*([a-zA-Z]+)"
        found = re.findall(pattern, text[:200])
        by_letter = {word[0].upper(): number for number, word in found}
        words = {word.lower() for _, word in found}
        known = all(any(part.label.lower().startswith(word) for part in self.parts) for word in words)
        each_once = len(by_letter) == len(found)
        left_over = re.sub(pattern, "", text[:200]).strip(" ,;/\xa0")
        well_formed = known and each_once and not left_over
        if not well_formed:
            return []
        return [by_letter.get(letter, 0) for letter in self.letters]


@immutable(kw_only=True)
class Rising(Field):
    """A list of numbers, each above the one before, written `100,200,400`."""

    minimum: int = 1
    maximum: int = limits.POINTS
    longest: int = 30

    def format(self, value: Any) -> str:
        return ",".join(map(str, value or ()))

    def fits(self, value: object) -> bool:
        return isinstance(value, list) and all(type(number) is int for number in value)

    def _read(self, raw: Any) -> list[int]:
        given = raw if isinstance(raw, list | tuple) else re.findall(r"[^\s,;/]+", str(raw))
        if not 1 <= len(given) <= self.longest:
            raise Refusal(f"give from 1 to {self.longest} numbers, with commas between them.")
        numbers = [read_whole(number) for number in given]
        for earlier, later in pairwise(numbers):
            if later <= earlier:
                raise Refusal(f"each number must be above the one before, and {later} follows {earlier}.")
        if numbers[0] < self.minimum or numbers[-1] > self.maximum:
            raise Refusal(f"the numbers must be from {self.minimum:,} to {self.maximum:,}.")
        return numbers


@immutable(kw_only=True)
class Rows(Field):
    """A list of like things, such as weapons. The game says how one row reads and writes as text."""

    default: Any = field(default_factory=list)
    columns: tuple[Field, ...]
    """The fields of one row. One that is not `in_forms` stays with its row, unseen, while that is edited."""
    read_row: Callable[[str], Values]
    write_row: Callable[[Values], str]
    presets: tuple[Values, ...] = ()
    """Rows to offer, named by their first column."""
    noun: str = "row"

    def format(self, value: Any) -> str:
        return "; ".join(self.write_row(row) for row in value or ())

    def fits(self, value: object) -> bool:
        return isinstance(value, list) and all(map(self._row_fits, value))

    def completed(self, value: Any) -> list[dict[str, Any]]:
        """A row from before a column was added has that column's default."""
        return [self._defaults | _without_blanks(row) for row in value]

    def _row_fits(self, row: object) -> bool:
        if not isinstance(row, dict):
            return False
        # `sound` would tell too, but it copies the row, and a launch checks thousands.
        for column in self.columns:
            cell = row.get(column.key)
            is_readable = not column.required if cell is None else column.fits(cell)
            if not is_readable:
                return False
        return True

    def unknown(self, value: object) -> bool:
        rows = value if isinstance(value, list) else []
        return any(unknown_keys(self._form, row) for row in rows if isinstance(row, dict))

    @cached_property
    def _form(self) -> Form:
        return form_of(self.columns)

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        return {column.key: column.default for column in self.columns}

    def references(self, value: Any) -> Iterable[str]:
        return [named for row in value for named in references_in(self.columns, row)]

    def _read(self, raw: Any) -> list[dict[str, Any]]:
        rows = raw if isinstance(raw, list | tuple) else split_list(str(raw))
        _check_length(len(rows))
        return [
            parse_all(self.columns, row if isinstance(row, Mapping) else self.read_row(str(row)))
            for row in rows
        ]


def _without_blanks(row: dict[str, Any]) -> dict[str, Any]:
    return {key: cell for key, cell in row.items() if cell is not None} if None in row.values() else row


@immutable(kw_only=True)
class Structured(Field):
    """Data with a view of its own, such as a stalking plan. A model vouches for its shape."""

    model: type[BaseModel]
    refers_to: Callable[[Values], Iterable[str]] = lambda value: ()
    """The ids that a stored value names: see `Field.references`."""
    in_forms: bool = False
    in_tables: bool = False

    def fits(self, value: object) -> bool:
        try:
            self.model.model_validate(value)
        except (ValidationError, Refusal):
            return False
        return True

    def unknown(self, value: object) -> bool:
        return names_the_unknown(self.model, value)

    def references(self, value: Any) -> Iterable[str]:
        return self.refers_to(value)

    def _read(self, raw: Any) -> Any:
        try:
            return self.model.model_validate(raw).model_dump(mode="json")
        except ValidationError as error:
            raise Refusal(error.errors()[0]["msg"].removeprefix("Value error, ")) from None
