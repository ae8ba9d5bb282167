"""The entries in force, gathered by what they are about. `manager.journal.fold` writes it."""

from dataclasses import dataclass, field, fields
from typing import Any

from manager.journal.entries import CharacterEdited, CharacterJoined, EventRecorded, GameRecorded, Unreadable


@dataclass
class Ledger:
    """What the entries in force add up to, with corrections applied and before any game's rules.

    Values inside its containers are replaced and never changed, so a copy is shallow and cheap.
    """

    name: str = ""
    rulings: dict[str, str] = field(default_factory=dict)
    recruits: dict[str, CharacterJoined] = field(default_factory=dict)
    edits: dict[str, tuple[CharacterEdited, ...]] = field(default_factory=dict)
    games: dict[str, GameRecorded] = field(default_factory=dict)
    sequence: list[str] = field(default_factory=list)
    """Game ids in order of play. A deleted game keeps its place, for what is anchored to it."""
    events: dict[str, EventRecorded] = field(default_factory=dict)
    items: dict[str, dict[str, dict[str, Any]]] = field(default_factory=dict)
    """By catalogue and then by id, the values that have been saved for each item."""
    named: dict[tuple[str, str], str] = field(default_factory=dict)
    """By catalogue and id, the first spelling of each crew and player that a character's entry has named."""
    sole_namer: dict[tuple[str, str], str] = field(default_factory=dict)
    """For each of those that only one character has named, who that is. They can still mend its spelling."""
    order: dict[str, int] = field(default_factory=dict)
    """When each character, game, event and edit entered the journal."""
    games_of: dict[str, tuple[str, ...]] = field(default_factory=dict)
    events_of: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """These two are by character id. They are only added to, so they may name what has since gone."""
    namings: list[tuple[str, str]] = field(default_factory=list)
    """Each time that a character, a game or an item was given a name: its id, and the name."""
    links_written: dict[tuple[str, str], int] = field(default_factory=dict)
    """By id and key, for each text with a `[[link]]`, how many namings there were when it was saved."""
    unreadable: list[Unreadable] = field(default_factory=list)

    def copy(self) -> "Ledger":
        containers = {
            each.name: getattr(self, each.name).copy() for each in fields(self) if each.name != "name"
        }
        return Ledger(self.name, **containers)


def edit_key(who: str, number: int) -> str:
    """The key in `Ledger.order` for a character's first edit, their second and so on, which have no ids."""
    return f"{who}/edit {number}"
