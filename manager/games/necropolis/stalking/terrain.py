"""What stands on the table. A plan stores its terrain as it is here, so the keys stay."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field, FiniteFloat

from manager.basics import limits
from manager.basics.frozen import Frozen


class Kind(StrEnum):
    """What a piece of terrain is."""

    BUILDING = "building"
    WALL = "wall"
    WATER = "water"
    WOODS = "woods"
    OBJECTIVE = "objective"
    DEPLOYMENT = "deployment"

    @property
    def label(self) -> str:
        return "Deployment zone" if self is Kind.DEPLOYMENT else self.value.capitalize()


class Feature(Frozen):
    """One piece of terrain."""

    kind: Kind
    outline: Annotated[tuple[tuple[FiniteFloat, FiniteFloat], ...], Field(min_length=2)]
    """Its corners, in inches from the GM's far left."""
    name: Annotated[str, Field(max_length=limits.NAME)] = ""
    secret: bool = False
    blocks_sight: bool = False
