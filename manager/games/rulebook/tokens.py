"""What the table remembers in a game of one's own. Kinds and field names are stored in the journal."""

from typing import Annotated, Literal

from pydantic import Field

from manager.basics import limits
from manager.play.board import Token


class Marker(Token):
    """Where one character's marker is on one track. Its id is theirs and the part's key: see `id_of`."""

    KIND = "marker"
    slot: Annotated[int, Field(ge=-limits.RESULT, le=limits.RESULT)] | None = None


class Counted(Token):
    """One character's tally in this game. Its id is made as a marker's is."""

    KIND = "counted"
    count: Annotated[int, Field(ge=0, le=limits.POINTS)] = 0


class Standing(Token):
    """Whether a character is still in the fight."""

    KIND = "standing"
    fate: Literal["", "out", "dead"] = ""


def id_of(character: str, key: str) -> str:
    """A token for each part, so that two copies' moves on different parts both count after a merge."""
    return f"{character}:{key}"


TOKENS = (Counted, Marker, Standing)
