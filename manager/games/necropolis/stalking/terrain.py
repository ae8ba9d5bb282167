"""What stands on the table. A plan stores its terrain as it is here, so the keys stay."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, NamedTuple, Self

from pydantic import Field, FiniteFloat, model_validator

from manager.basics import limits
from manager.basics.english import dotted
from manager.basics.errors import Refusal
from manager.basics.frozen import Frozen
from manager.basics.names import quoted
from manager.games.necropolis.stalking.links import Position
from manager.games.necropolis.stalking.positions import position_words
from manager.games.necropolis.stalking.sizes import TableSize

MOST_PIECES, MOST_CORNERS = 100, 60
SMALLEST = 0.25
"""The least that a piece measures, in inches."""
_ROUNDING = 0.001
_FARTHEST_STORED = 2_400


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

    @property
    def is_tall(self) -> bool:
        """Whether a new piece is offered as blocking sight."""
        return self in (Kind.BUILDING, Kind.WALL, Kind.WOODS)


class Bounds(NamedTuple):
    """The upright rectangle round a piece, in inches from the GM's far left."""

    left: float
    far: float
    width: float
    depth: float

    @classmethod
    def around(cls, corners: Sequence[Position]) -> "Bounds":
        xs, ys = zip(*corners, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def near(self) -> float:
        return self.far + self.depth

    @property
    def corners(self) -> tuple[Position, ...]:
        """Clockwise from the far left."""
        return (self.left, self.far), (self.right, self.far), (self.right, self.near), (self.left, self.near)


class Feature(Frozen):
    """One piece of terrain."""

    kind: Kind
    outline: Annotated[tuple[tuple[FiniteFloat, FiniteFloat], ...], Field(min_length=2)]
    """Its corners, in inches from the GM's far left. A wall has only its two ends."""
    name: Annotated[str, Field(max_length=limits.NAME)] = ""
    secret: bool = False
    blocks_sight: bool = False

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        """All that a stored piece must be. `terrain_faults` holds new input to today's limits."""
        if any(abs(inches) > _FARTHEST_STORED for corner in self.outline for inches in corner):
            raise Refusal(f"{self.subject} is far off the table.")
        return self

    @property
    def title(self) -> str:
        return self.name or self.kind.label

    @property
    def subject(self) -> str:
        """How a sentence about it begins: The building “Chapel”."""
        return f"The {self.kind.label.lower()} {quoted(self.name) if self.name else ''}".rstrip()

    @property
    def traits(self) -> str:
        """What its title leaves out."""
        return dotted(
            self.kind.label if self.name else "",
            "blocks sight" if self.blocks_sight else "",
            "secret" if self.secret else "",
        )

    @property
    def is_line(self) -> bool:
        return len(self.outline) == 2

    @property
    def bounds(self) -> Bounds:
        return Bounds.around(self.outline)

    @property
    def edges(self) -> list[tuple[Position, Position]]:
        """Each begins at the corner that has its place in the outline."""
        all_round = list(zip(self.outline, (*self.outline[1:], self.outline[0]), strict=True))
        return all_round[:1] if self.is_line else all_round

    def size_words(self, table: TableSize) -> str:
        _, _, width, depth = self.bounds
        if self.is_line:
            return f"{table.unit.short(Fraction(abs(complex(width, depth))))} long"
        return " × ".join(table.unit.short(Fraction(side)) for side in (width, depth))

    def in_words(self, table: TableSize) -> str:
        """All that a drawing of it shows."""
        where = position_words(table, self.bounds.corners[0])
        return dotted(self.title, self.traits, self.size_words(table), where)


def terrain_faults(terrain: Sequence[Feature], table: TableSize) -> Iterator[str]:
    """A sentence for each piece that is off the table, too small or past a limit."""
    width, depth = map(float, table.inches)
    for piece in terrain[MOST_PIECES:]:
        yield f"{piece.subject} is past the limit of {MOST_PIECES} pieces of terrain."
    for piece in terrain:
        bounds = piece.bounds
        if max(-bounds.left, -bounds.far, bounds.right - width, bounds.near - depth) > _ROUNDING:
            yield f"{piece.subject} is off the table, which is {table.label}."
        sides = bounds.width, bounds.depth
        if (max(sides) if piece.is_line else min(sides)) < SMALLEST:
            yield f"{piece.subject} is too small: terrain measures at least a quarter of an inch."
        if len(piece.outline) > MOST_CORNERS:
            yield f"{piece.subject} is past the limit of {MOST_CORNERS} corners."
