"""What the table remembers in a game of one's own. Kinds and field names are stored in the journal."""

from typing import Annotated, Literal

from pydantic import Field

from manager.basics import limits
from manager.play.board import Token


class Marker(Token):
    """Where one character's marker is on one track. Its id is theirs and the part's key: see `id_of`."""

    KIND = "marker"
    slot: Annotated[int, Field(ge=-limits.RESULT, le=limits.RESULT)] | None = None


class Standing(Token):
    """Whether a character is still in the fight."""

    KIND = "standing"
    fate: Literal["", "out", "dead"] = ""


TOKENS = (Marker, Standing)
