"""Fields that hold the id of something else in the campaign. A form never shows one: it shows a name."""

from collections.abc import Iterable
from dataclasses import field
from typing import Any

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.fields.field import Field


@immutable(kw_only=True)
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


@immutable(kw_only=True)
class Links(Link):
    """A list of ids."""

    default: Any = field(default_factory=list)

    def fits(self, value: object) -> bool:
        return isinstance(value, list) and all(map(_is_id, value))

    def references(self, value: Any) -> Iterable[str]:
        return tuple(value)


@immutable(kw_only=True)
class CountsByHolder(Link):
    """By id, and then by key, a count."""

    default: Any = field(default_factory=dict)

    def format(self, value: Any) -> str:
        return "; ".join(
            f"{key} {count}" for counts in (value or {}).values() for key, count in counts.items()
        )

    def fits(self, value: object) -> bool:
        rows = list(value.values()) if isinstance(value, dict) else [None]
        return all(
            isinstance(row, dict) and all(type(count) is int for count in row.values()) for row in rows
        )

    def references(self, value: Any) -> Iterable[str]:
        return tuple(value)

    def combined(self, base: Any, ours: Any, theirs: Any) -> Any:
        """Joins the two copies' counts holder by holder, since each may have entered its own crew's."""
        whole = {}
        for holder in sorted({*ours, *theirs}):
            was, our, their = (each.get(holder) for each in (base or {}, ours, theirs))
            if was not in (our, their) and our != their:
                return None
            whole[holder] = their if our == was else our
        return {holder: counts for holder, counts in whole.items() if counts}


@immutable(kw_only=True)
class CountedLinks(Link):
    """By id, how many there are of each."""

    default: Any = field(default_factory=dict)

    def fits(self, value: object) -> bool:
        counts = list(value.values()) if isinstance(value, dict) else [None]
        return all(type(count) is int and 0 < count <= limits.COUNT for count in counts)

    def references(self, value: Any) -> Iterable[str]:
        return tuple(value)


def _is_id(value: object) -> bool:
    return isinstance(value, str) and len(value) <= limits.NAME


@immutable(kw_only=True)
class LinksByText(Link):
    """By a line of text, an id or an empty text."""

    default: Any = field(default_factory=dict)

    def format(self, value: Any) -> str:
        return "; ".join(value or ())

    def fits(self, value: object) -> bool:
        return isinstance(value, dict) and all(
            isinstance(text, str) and _is_id(value[text]) for text in value
        )

    def references(self, value: Any) -> Iterable[str]:
        return tuple(filter(None, value.values()))

    def combined(self, base: Any, ours: Any, theirs: Any) -> Any:
        """Where it had none, each copy may have added lines of its own."""
        ours, theirs = ours or {}, theirs or {}
        disagree = any(ours[text] != theirs[text] for text in ours.keys() & theirs.keys())
        return None if base or disagree else dict(sorted((ours | theirs).items()))
