"""What the journal can say. An entry has a stable kind and a version, and never a Python path.

The kinds are the same for every game. A game gives them meaning through its fields, its kinds of
event, its catalogues and its moves.
"""

from typing import Any, ClassVar
from uuid import uuid4

from pydantic import ValidationError

from manager.core.tables import Frozen

Data = dict[str, Any]


def new_id() -> str:
    return str(uuid4())


class Entry(Frozen):
    KIND: ClassVar[str]
    VERSION: ClassVar[int] = 1

    secret: bool = False
    """The GM's alone. Nothing public may depend on it."""


class CampaignRenamed(Entry):
    KIND = "campaign-renamed"
    name: str


class RulingSet(Entry):
    KIND = "ruling-set"
    key: str
    value: str


class CharacterJoined(Entry):
    KIND = "character-joined"
    id: str
    values: Data
    after: str | None = None
    """Here and below: the game that this followed."""


class CharacterEdited(Entry):
    KIND = "character-edited"
    id: str
    values: Data
    after: str | None = None


class CharacterRemoved(Entry):
    KIND = "character-removed"
    id: str


class GameRecorded(Entry):
    KIND = "game-recorded"
    id: str
    values: Data
    results: dict[str, Data]
    before: str | None = None
    source: str = ""
    """A fingerprint of the rows that it was imported from."""


class GameAmended(Entry):
    KIND = "game-amended"
    id: str
    values: Data = {}
    results: dict[str, Data | None] = {}
    """Whole results, by character. None makes that character absent."""


class GameMoved(Entry):
    KIND = "game-moved"
    id: str
    before: str | None = None


class GameDeleted(Entry):
    KIND = "game-deleted"
    id: str


class EventRecorded(Entry):
    """Something between games: a pick, a retirement, a grant, a Necromancer's action."""

    KIND = "event-recorded"
    id: str
    kind: str
    character: str | None = None
    values: Data = {}
    after: str | None = None


class EventChanged(Entry):
    KIND = "event-changed"
    id: str
    values: Data
    character: str | None = None
    """Set when it was somebody else's after all."""


class EventWithdrawn(Entry):
    KIND = "event-withdrawn"
    id: str


class ItemSaved(Entry):
    """Adds to a catalogue, or changes the given values of what is there."""

    KIND = "item-saved"
    catalogue: str
    id: str
    values: Data


class ItemRemoved(Entry):
    KIND = "item-removed"
    catalogue: str
    id: str


class MoveMade(Entry):
    """Something at the table or in a hunt. It is read only when its scope is opened."""

    KIND = "move-made"
    scope: str
    """The id of the game or plan that it belongs to."""
    kind: str
    values: Data = {}


class Unreadable(Entry):
    """An entry that this version cannot read. It is kept exactly as it was stored."""

    KIND = "unreadable"
    kind: str
    version: int
    payload: str

    @property
    def from_the_future(self) -> bool:
        """As opposed to damaged."""
        return self.kind not in KINDS or self.version > KINDS[self.kind].VERSION


KINDS: dict[str, type[Entry]] = {cls.KIND: cls for cls in Entry.__subclasses__() if cls is not Unreadable}


def encode(entry: Entry) -> tuple[str, int, str]:
    """Kind, version and JSON payload."""
    if isinstance(entry, Unreadable):
        return entry.kind, entry.version, entry.payload
    return entry.KIND, entry.VERSION, entry.model_dump_json(exclude_defaults=True)


def decode(kind: str, version: int, payload: str, *, secret: bool = False) -> Entry:
    cls = KINDS.get(kind)
    if cls is not None and version == cls.VERSION:
        try:
            return cls.model_validate_json(payload)
        except ValidationError:
            pass
    return Unreadable(kind=kind, version=version, payload=payload, secret=secret)
