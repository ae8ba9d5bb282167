"""What every game stores for a rulebook: its parts and its events.

These are declared without reading any rulebook, so what a part leaves behind stays readable once it has gone.
"""

from collections.abc import Iterable
from dataclasses import field
from typing import Any, NamedTuple

from manager.basics import limits
from manager.basics.english import capital, ending_in, gained_or_lost, plural
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.fields.field import Field, Values
from manager.fields.links import Link
from manager.fields.simple import Text, Whole
from manager.journal.named import CREWS
from manager.rules.catalogues import Catalogue
from manager.rules.events import EventKind, Merging
from manager.rules.in_force.book import Book
from manager.rules.in_force.rule_changes import Edit, ItemEdit

TALLY_PREFIX = "tally."
"""With a tally's key, its key in a result. That keeps it apart from the game's own, such as WDF's `kills`."""
FROM_THE_RULEBOOK = "rulebook"
"""The id of an adjustment that a trait or an item makes to the base game. It is worked out, never stored."""
MISSES, KIND = ".misses", ".kind"
"""What an edit can change beside the rulebook's own keys, none of which has a dot."""
_DUE = {"picks": "pick", "tables": "roll"}
"""By section, what a part can make due."""


class RulebookColumns(NamedTuple):
    """The fields that a rulebook adds: see `manager.rules.rulebook.columns`."""

    roster: tuple[Field, ...] = ()
    crew: tuple[Field, ...] = ()
    result: tuple[Field, ...] = ()
    """A character's tallies in one game."""
    crew_result: tuple[Field, ...] = ()


def as_words(written: object) -> str:
    """What a part has under one key, without the marks of its file: "on 4-5, label Bad leg, add (limp 1)"."""

    def within(value: object) -> str:
        return f"({as_words(value)})" if isinstance(value, dict | list) else as_words(value)

    if isinstance(written, dict):
        return ", ".join(f"{key} {within(value)}" for key, value in written.items())
    if isinstance(written, list):
        return ", ".join(map(within, written))
    if isinstance(written, bool):
        return "yes" if written else "no"
    return "" if written is None else str(written)


@immutable(kw_only=True)
class _AsWritten(Field):
    """One key of a part, as its file has it. `manager.rulebooks` checks it with the rest of the rulebook."""

    in_forms: bool = False
    in_tables: bool = False

    def format(self, value: Any) -> str:
        return as_words(value)

    def fits(self, value: object) -> bool:
        return True

    def _read(self, raw: Any) -> Any:
        raise Refusal("it is changed in the rulebook.")


class _Order(_AsWritten):
    """The ids of the parts, in order."""

    def combined(self, base: Any, ours: Any, theirs: Any) -> Any:
        """One copy's order, chosen so that both copies choose the same. It is not worth a question."""
        return min(ours, theirs, key=str)


def _tell_part_edit(edit: ItemEdit, name: str, book: Book) -> str:
    from manager.rulebooks.telling import tell_edit, title_of

    if edit.edit is Edit.CHANGE:
        return tell_edit(edit.item, name, edit.values, book.rulebook)
    return f"{'added' if edit.edit is Edit.ADD else 'removed'} {title_of(edit.item, name)}"


_PART_KEYS = (
    *(
        "title",
        "base",
        "credit",
        "licence",
        "noun",
        "score",
        "by",
        "item",
        "text",
        "of",
        "show",
        "scale",
        "unit",
    ),
    *("entries", "price", "money", "start", "min", "max", "formula", "group", "limit", "needs", "costs"),
    *("changes", "add", "dice", "earned", "rows", "must", "says"),
)
RULEBOOK = Catalogue(
    "rulebook",
    "rulebook part",
    "Rulebook",
    (
        Text("name", "Label", required=True),
        *(_AsWritten(key, capital(key)) for key in _PART_KEYS),
        _Order("ids", "Order"),
    ),
    unique=False,
    dated=True,
    can_lapse=True,
    tell_edit=_tell_part_edit,
)
"""One item for each part: see `manager.rulebooks.stored`."""


@immutable(kw_only=True)
class _Faces(Field):
    """The faces of the dice of one roll, in the order in which they were asked for."""

    default: Any = field(default_factory=list)

    def format(self, value: Any) -> str:
        return ", ".join(map(str, value or ()))

    def fits(self, value: object) -> bool:
        return isinstance(value, list) and all(type(face) is int for face in value)

    def _read(self, raw: Any) -> list[int]:
        from manager.dice.rolling import read_faces

        return read_faces(self.format(raw) if isinstance(raw, list | tuple) else str(raw))


@immutable(kw_only=True)
class _Key(Text):
    """The key of a part in one section of the rulebook."""

    section_of_rulebook: str
    required: bool = True
    in_forms: bool = False

    def references(self, value: Any) -> Iterable[str]:
        return (f"{self.section_of_rulebook}.{value}",)


_CREW = Link("crew", "Crew", catalogue=CREWS)
"""Set where the event is a crew's. A character's event names them as any other does."""
_PICK = (_Key("trait", "Trait", section_of_rulebook="traits"), _CREW)
_ROLL = (_Key("table", "Table", section_of_rulebook="tables"), _Faces("faces", "Dice"), _CREW)
_EDIT = (
    Text("key", "Key", required=True, in_forms=False),
    Whole("amount", "By", minimum=-limits.RESULT, maximum=limits.RESULT, limit=2 * limits.RESULT, default=0),
    Text("kind", "Kind", in_forms=False),
    Text("note", "Reason"),
    _CREW,
)
_OVERRULING = (
    Text("limit", "Limit", multiline=True, in_forms=False),
    Text("note", "Reason", required=True),
    _CREW,
)


def whose(values: Values, book: Book) -> str:
    """The crew's name and a space, to start the words for a crew's event."""
    return f"{book.name_in(CREWS, values['crew']) or 'a removed crew'} " if values["crew"] else ""


def _label(key: str, book: Book) -> str:
    return book.rulebook.label(key) if book.rulebook else capital(key.replace("_", " "))


def _tell_roll(values: Values, book: Book) -> str:
    faces = ", ".join(map(str, values["faces"]))
    return f"{whose(values, book)}rolled {faces or 'no dice'} on {_label(values['table'], book)}"


def _names(key: str, book: Book) -> tuple[str, str]:
    """What several of a part are called, and what one is. An edit of a pick or a table is of those due."""
    label, part = _label(key, book), book.rulebook.by_key.get(key) if book.rulebook else None
    noun = _DUE.get(part.SECTION) if part else None
    if noun is None:
        return label, label
    one = ending_in(label, noun).removesuffix("s")
    return f"{one}s", one


def _tell_edit(values: Values, book: Book) -> str:
    if values["key"] == KIND:
        told = f"became {_label(values['kind'], book)}"
    elif values["key"] == MISSES:
        games = plural(abs(values["amount"]), "game")
        told = f"was let off missing {games}" if values["amount"] < 0 else f"was given {games} to miss"
    else:
        told = gained_or_lost(values["amount"], *_names(values["key"], book))
    return whose(values, book) + told + (f": {values['note']}" if values["note"] else "")


TRAIT_PICKED = EventKind(
    "trait-picked",
    "Pick",
    lambda book: _PICK,
    lambda values, book: f"{whose(values, book)}took {_label(values['trait'], book)}",
    merging=Merging.SPENDS,
    identity=("crew",),
)
TABLE_ROLLED = EventKind(
    "table-rolled", "Roll", lambda book: _ROLL, _tell_roll, merging=Merging.SPENDS, identity=("crew", "table")
)
ACCOUNT_EDITED = EventKind("account-edited", "Edit", lambda book: _EDIT, _tell_edit, identity=("crew", "key"))
LIMIT_OVERRULED = EventKind(
    "limit-overruled",
    "Overruling",
    lambda book: _OVERRULING,
    lambda values, book: f"{whose(values, book)}was excused from “{values['limit']}”: {values['note']}",
    merging=Merging.ADDS_UP,
)
"""Only for the story: a limit holds nothing once it is broken."""

RULEBOOK_EVENTS = (TRAIT_PICKED, TABLE_ROLLED, ACCOUNT_EDITED, LIMIT_OVERRULED)
RULEBOOK_EVENT_KEYS = frozenset(kind.key for kind in RULEBOOK_EVENTS)
