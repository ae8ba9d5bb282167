"""What the table remembers of a scenario. Kinds and field names are stored in the journal."""

from typing import Literal

from pydantic import Field

from manager.play.board import Count, Token


class Harm(Token):
    """The Hits that a model has lost. Hits left are not stored, so that a corrected score moves them."""

    KIND = "harm"
    lost: Count = 0


class Tally(Token):
    """A character's clues, and their kills and captures by the monster's id in the bestiary."""

    KIND = "tally"
    clues: Count = 0
    kills: dict[str, Count] = Field(default_factory=dict)
    captures: dict[str, Count] = Field(default_factory=dict)

    def deeds(self, deed: str) -> dict[str, int]:
        return self.kills if deed == "kills" else self.captures


class Monster(Token):
    """One monster on the table."""

    KIND = "monster"
    entry: str = ""
    """Its id in the bestiary."""
    number: Count = 1
    fate: Literal["", "killed", "captured", "banished"] = ""
    visitation: bool = False
    host: str = ""
    last_turn: Count = 0
    """Once its host has fallen, the turn by whose end it must have another."""
    stayed_in: Count = 0
    """The latest turn in which it passed its test to remain in our world."""


class SharedKill(Token):
    """A kill that several characters made together. It has the monster's id, and outlasts its card."""

    KIND = "shared-kill"
    entry: str = ""
    sharers: tuple[str, ...] = ()


TOKENS = (Harm, Monster, SharedKill, Tally)
