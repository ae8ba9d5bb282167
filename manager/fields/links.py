"""Fields that hold the id of something else in the campaign. A form never shows one: it shows a name."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.fields.field import Field


@dataclass(frozen=True, kw_only=True)
class Link(Field):
    """One id, or an empty text for none."""

    default: Any = ""
    in_forms: bool = False
    in_tables: bool = False
    catalogue: str = ""
    """Where to look its name up, if it names an item of a catalogue."""

    def fits(self, value: object) -> bool:
        return _is_id(value)

    def references(self, value: Any) -> Iterable[str]:
        return (value,) if value else ()

    def _read(self, raw: Any) -> Any:
        if not self.fits(raw):
            raise Refusal("it is chosen by its name.")
        return raw


@dataclass(frozen=True, kw_only=True)
class Links(Link):
    """A list of ids."""

    default: Any = field(default_factory=list)

    def fits(self, value: object) -> bool:
        return isinstance(value, list) and all(map(_is_id, value))

    def references(self, value: Any) -> Iterable[str]:
        return tuple(value)


def _is_id(value: object) -> bool:
    return isinstance(value, str) and len(value) <= limits.NAME
