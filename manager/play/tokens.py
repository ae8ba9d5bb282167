"""What the table remembers in every game. Kinds and field names are stored in the journal."""

from typing import Annotated

from pydantic import Field

from manager.basics import limits
from manager.play.board import Count, Token

Points = Annotated[int, Field(ge=0, le=limits.POINTS)]


class Counted(Token):
    """A character's or a crew's count of one of the rulebook's tallies in this game: see `id_of`."""

    KIND = "counted"
    count: Points = 0


class Met(Token):
    """An objective that has been met. Its id is the objective's text."""

    KIND = "objective-met"
    crew: str = ""


class Find(Token):
    """Loot that a character has found."""

    KIND = "find"
    name: str = ""
    count: Points = 0
    by: str = ""


class BroughtOn(Token):
    """How many of a creature have left the scenario's reserve, under its id in the bestiary."""

    KIND = "fielded"
    SECRET = True
    count: Count = 0


def id_of(holder: str, key: str) -> str:
    """The id of a holder's token for one part. Each has its own, so that a merge keeps moves on both."""
    return f"{holder}:{key}"


SHARED_TOKENS = (Counted, BroughtOn, Find, Met)
