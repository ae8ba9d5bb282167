"""The entries in force, gathered by what they are about. `manager.journal.fold` writes it."""

from dataclasses import dataclass, field, fields
from typing import Any

from manager.journal.entries import CharacterEdited, CharacterJoined, EventRecorded, GameRecorded, Unreadable


@dataclass
class Ledger:
    """Values inside its containers are replaced and never changed, so a copy is shallow and cheap."""

    name: str = ""
    rulings: dict[str, str] = field(default_factory=dict)
    recruits: dict[str, CharacterJoined] = field(default_factory=dict)
    edits: dict[str, tuple[CharacterEdited, ...]] = field(default_factory=dict)
    games: dict[str, GameRecorded] = field(default_factory=dict)
    sequence: list[str] = field(default_factory=list)
    """Game ids in order of play. A deleted game keeps its place, for what is anchored to it."""
    events: dict[str, EventRecorded] = field(default_factory=dict)
    items: dict[str, dict[str, dict[str, Any]]] = field(default_factory=dict)
    named: dict[tuple[str, str], str] = field(default_factory=dict)
    """By catalogue and id, the first spelling of each crew and player that a character's entry has named."""
    order: dict[str, int] = field(default_factory=dict)
    """When each character, game and event entered the journal."""
    games_of: dict[str, tuple[str, ...]] = field(default_factory=dict)
    events_of: dict[str, tuple[str, ...]] = field(default_factory=dict)
    unreadable: list[Unreadable] = field(default_factory=list)

    def copy(self) -> "Ledger":
        containers = {f.name: getattr(self, f.name).copy() for f in fields(self) if f.name != "name"}
        return Ledger(self.name, **containers)
