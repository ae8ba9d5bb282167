"""What a character or a crew starts with under a rulebook, as it is stored with them."""

from typing import Annotated, Any

import pydantic

from manager.basics import limits
from manager.basics.frozen import Frozen
from manager.fields.compound import Structured

_Number = Annotated[int, pydantic.Field(strict=True, ge=-limits.RESULT, le=limits.RESULT)]
_Count = Annotated[int, pydantic.Field(strict=True, ge=0, le=limits.RESULT)]
_EMPTY: Any = pydantic.Field(default_factory=dict, json_schema_extra={"default": {}})
"""A default of `{}`. A plain one would be deep-copied for every character, which slows a launch.

The schema still names it, for the test that guards stored defaults.
"""


class Opening(Frozen):
    """What a character or a crew starts with, where that is not what the rulebook gives everybody."""

    kind: str = ""
    values: dict[str, _Number] = _EMPTY
    """Without what their traits and things change."""
    traits: dict[str, _Count] = _EMPTY
    tallies: dict[str, _Count] = _EMPTY
    joined: dict[str, _Number] = _EMPTY
    """What `joined.KEY` reads, where they first joined in an earlier season or another campaign."""
    made: dict[str, _Count] = _EMPTY
    """The picks and rolls that they have already made."""
    due: dict[str, _Count] | None = None
    """None leaves it to the rulebook's `earned`."""
    misses: _Count = 0
    games_played: _Count = 0
    price: _Count = 0
    paid_in: str = ""
    """The id of the money, if the price is still to be taken from their crew's stash."""
    paid_for: dict[str, _Count] = _EMPTY
    """By the armoury's id, what was paid for the things that they bring."""
    equipped: bool = False
    """Whether they come with their own things, and so get none of the items in a `start`."""
    seasoned: bool = False
    """Whether they come from an earlier season, and so get no item or trait of a `start` again."""

    def stored(self) -> dict[str, Any]:
        return self.model_dump(exclude_defaults=True)


OPENING = Structured("opening", "Under the rulebook", model=Opening)
