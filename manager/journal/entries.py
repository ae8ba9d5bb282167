"""What the journal can say. An entry has a stable kind and a version, and never a Python path.

The kinds are the same for every game. A game gives them meaning through its fields, its kinds of
event, its catalogues and its moves.
"""

import json
from collections.abc import Callable
from typing import Any, ClassVar
from uuid import uuid4

from manager.basics.frozen import Frozen, names_the_unknown

Data = dict[str, Any]

RULE_CHANGED = "rule-changed"
"""The kind of event that changes rulings or items from some game on. Every game has it."""


def new_id() -> str:
    return str(uuid4())


class Entry(Frozen):
    """One fact in the journal. Each subclass is a kind, which is stored under the name `KIND`."""

    KIND: ClassVar[str]
    UPGRADES: ClassVar[tuple[Callable[[Data], Data], ...]] = ()
    """Stored entries are never rewritten. To change a payload's shape, add a function here: the first takes
    a payload of version 1 to version 2, the second takes that to version 3, and so on."""

    secret: bool = False
    """The GM's alone. Nothing public may depend on it."""

    @property
    def about(self) -> str:
        """The id of the character, game, event, item or plan that it is about, if there is one."""
        return ""

    @classmethod
    def current_version(cls) -> int:
        return len(cls.UPGRADES) + 1

    @classmethod
    def from_payload(cls, version: int, payload: str) -> "Entry":
        """Reads JSON of this or any earlier version. It raises `ValueError` for anything else."""
        if version == cls.current_version():
            return cls.model_validate_json(payload)
        if not 1 <= version < cls.current_version():
            raise ValueError(f"there is no version {version} of {cls.KIND}")
        data = json.loads(payload)
        try:
            for upgrade in cls.UPGRADES[version - 1 :]:
                data = upgrade(data)
        except (LookupError, TypeError, AttributeError) as error:
            raise ValueError(f"it is not a version {version} of {cls.KIND}") from error
        return cls.model_validate_json(json.dumps(data))


class _AboutOne(Entry):
    """An entry about one character, game, event or item, which `id` names."""

    id: str

    @property
    def about(self) -> str:
        return self.id


class CampaignRenamed(Entry):
    """Gives the campaign its name, for the first time or anew."""

    KIND = "campaign-renamed"
    name: str


class RulingSet(Entry):
    """Sets one ruling, or the edition. It holds from the start, until an event changes that rule."""

    KIND = "ruling-set"
    key: str
    value: str


class CharacterJoined(_AboutOne):
    """Puts a character on the roster, with the values that they start from."""

    KIND = "character-joined"
    values: Data
    after: str | None = None
    """The id of the game that this followed, or None before the first. Every `after` below is the same."""


class CharacterEdited(_AboutOne):
    """Changes some of a character's stored values."""

    KIND = "character-edited"
    values: Data
    after: str | None = None


class CharacterRemoved(_AboutOne):
    """Takes a character off the roster altogether. A death or a retirement is not this."""

    KIND = "character-removed"


class GameRecorded(_AboutOne):
    """A game that was played: its title, date and so on in `values`, and its results by character id."""

    KIND = "game-recorded"
    values: Data
    results: dict[str, Data]
    before: str | None = None
    """The id of the game that it goes before. None puts it last."""
    source: str = ""
    """A fingerprint of the rows that it was imported from."""


class GameAmended(_AboutOne):
    """Corrects some of a recorded game's values or results."""

    KIND = "game-amended"
    values: Data = {}
    results: dict[str, Data | None] = {}
    """Whole results, by character. None makes that character absent."""


class GameMoved(_AboutOne):
    """Moves a game to just before another in the order of play, or with None to the end."""

    KIND = "game-moved"
    before: str | None = None


class GameDeleted(_AboutOne):
    """Deletes a game with its results. What followed it now follows the game before."""

    KIND = "game-deleted"


class EventRecorded(_AboutOne):
    """Something between games: a pick, a retirement, a grant, a Necromancer's action."""

    KIND = "event-recorded"
    kind: str
    character: str | None = None
    values: Data = {}
    after: str | None = None


class EventChanged(_AboutOne):
    """Corrects some of an event's values, or whose event it is."""

    KIND = "event-changed"
    values: Data
    character: str | None = None
    """Set when it was somebody else's after all."""


class EventWithdrawn(_AboutOne):
    """Takes an event back, as if it had never happened."""

    KIND = "event-withdrawn"


class ItemSaved(_AboutOne):
    """Adds to a catalogue, or changes the given values of what is there."""

    KIND = "item-saved"
    catalogue: str
    values: Data


class ItemRemoved(_AboutOne):
    """Takes an item out of a catalogue."""

    KIND = "item-removed"
    catalogue: str


class MoveMade(Entry):
    """Something at the table or in a hunt. It is read only when its scope is opened."""

    KIND = "move-made"
    scope: str
    """The id of the game or plan that it belongs to."""
    kind: str
    values: Data = {}

    @property
    def about(self) -> str:
        return self.scope


class Unreadable(Entry):
    """An entry that this version cannot read. It is kept exactly as it was stored."""

    KIND = "unreadable"
    kind: str
    version: int
    payload: str

    @property
    def from_the_future(self) -> bool:
        """Whether its kind, its version or a key in it is one that only a newer release knows."""
        known = KINDS.get(self.kind)
        if known is None or self.version > known.current_version():
            return True
        try:
            return self.version == known.current_version() and names_the_unknown(
                known, json.loads(self.payload)
            )
        except (ValueError, RecursionError):
            return False


WithValues = (
    CharacterJoined | CharacterEdited | GameRecorded | GameAmended | EventRecorded | EventChanged | ItemSaved
)
"""The entries whose `values` fill in declared fields: see `manager.rules.forms`."""

_CLASSES = (*Entry.__subclasses__(), *_AboutOne.__subclasses__())
KINDS: dict[str, type[Entry]] = {cls.KIND: cls for cls in _CLASSES if cls not in (_AboutOne, Unreadable)}


def encode(entry: Entry) -> tuple[str, int, str]:
    """An entry as it is stored: its kind, its version and its JSON payload."""
    if isinstance(entry, Unreadable):
        return entry.kind, entry.version, entry.payload
    return entry.KIND, entry.current_version(), entry.model_dump_json(exclude_defaults=True)


def decode(kind: str, version: int, payload: str, *, secret: bool = False) -> Entry:
    """The entry that a stored row holds. It never raises: what cannot be read becomes an `Unreadable`."""
    if kind in KINDS:
        try:
            return KINDS[kind].from_payload(version, payload)
        except (ValueError, RecursionError):
            pass
    return Unreadable(kind=kind, version=version, payload=payload, secret=secret)
