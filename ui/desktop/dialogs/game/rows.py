"""The kinds of row in the results grid."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    """What a row of the game form is for."""

    CREW = "crew"
    """A heading."""
    RESULT = "result"
    SHARED = "shared"
    """A character's shares in what several did together."""
    EXTRA = "extra"
    """The other values that few results have, such as a bonus."""
    FOUND = "found"
    LOST = "lost"
    LEAVES = "leaves"
    """The question of what becomes of a dead character's things."""


LISTS = Kind.FOUND, Kind.LOST
OCCASIONAL = Kind.SHARED, Kind.EXTRA
NO_CREW = ""


class Row(NamedTuple):
    """Names a row of the game form, by what it is for and whom it is about."""

    kind: Kind
    who: str
    """The id of a character or of a crew. The heading of those with no crew has `NO_CREW`."""
