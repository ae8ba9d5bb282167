"""What the GM prepares. The journal stores a plan as it is here, so its keys stay."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count, product
from string import ascii_uppercase
from typing import Annotated, Self

from pydantic import Field, FiniteFloat, model_validator

from manager.basics import limits
from manager.basics.english import counted, plural
from manager.basics.errors import Refusal
from manager.basics.frozen import Frozen
from manager.games.necropolis.stalking.grid import CLOSEST, MOST_POINTS, WIDEST, Grid, outside_band, strips
from manager.games.necropolis.stalking.links import Link, Position
from manager.games.necropolis.stalking.positions import (
    cut_off_warning,
    even_positions,
    require_room,
    spacing_warning,
)
from manager.games.necropolis.stalking.sizes import TableSize
from manager.games.necropolis.stalking.terrain import Feature, terrain_faults

DEPLOY_STEPS = 4
MOST_MODELS = 99
_MOST_STORED_POINTS = 2_500
_MOST_STORED_CORNERS = 30_000

Name = Annotated[str, Field(max_length=limits.NAME)]
PLURALS = {"Blood Roach": "Blood Roaches", "Swamp Maggot": "Swamp Maggots"}


class StalkerModels(Frozen):
    """The models that one Stalker stands for."""

    creature: str = ""
    """Its id in the bestiary, if it is there."""
    name: Name = "Stalker"
    count: Annotated[int, Field(ge=1, le=MOST_MODELS)] = 1

    @property
    def label(self) -> str:
        if self.count > 1 and self.name in PLURALS:
            return f"{self.count} {PLURALS[self.name]}"
        return counted(self.name, self.count)


class Stalker(Frozen):
    """A Stalker on a plan, and the point where it starts."""

    letter: Annotated[str, Field(pattern="^[A-Z]{1,2}$")]
    kind: StalkerModels
    point: int


class Plan(Frozen):
    """Points on a table of some size, with everything that the GM has marked on them."""

    table: TableSize
    columns: int
    rows: int
    """Of an even grid. Any other layout has no columns and no rows."""
    placed: tuple[tuple[FiniteFloat, FiniteFloat], ...] | None = None
    """The points of any other layout, in order. Read `positions`, which an even grid has too."""
    linked: tuple[Link, ...] = ()
    """The links that the GM has added by hand."""
    unlinked: tuple[Link, ...] = ()
    """The links that the GM has cut."""
    names: dict[int, Name] = Field(default_factory=dict)
    blocked: tuple[int, ...] = ()
    opponents: tuple[int, ...] = ()
    stalkers: tuple[Stalker, ...] = ()
    nest: int | None = None
    terrain: tuple[Feature, ...] = ()

    @classmethod
    def on(cls, table: TableSize, columns: int | None = None, rows: int | None = None) -> Self:
        """An empty plan. The rules choose the columns and rows that are not given."""
        width, depth = table.inches
        columns = strips(width) if columns is None else columns
        rows = strips(depth) if rows is None else rows
        _require_size(columns, rows, MOST_POINTS)
        return cls(table=table, columns=columns, rows=rows)

    @classmethod
    def at(cls, table: TableSize, positions: Sequence[Position]) -> Self:
        """An empty plan with its points at these positions, numbered in this order."""
        require_room(table, positions)
        return cls(table=table, columns=0, rows=0, placed=tuple(positions))

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        """All that a stored plan must be. `on` and `changed` hold new input to today's rules."""
        if self.placed is None:
            _require_size(self.columns, self.rows, _MOST_STORED_POINTS)
        elif len(self.placed) > _MOST_STORED_POINTS:
            raise Refusal(f"A plan of {len(self.placed):,} points cannot be drawn.")
        if sum(len(piece.outline) for piece in self.terrain) > _MOST_STORED_CORNERS:
            raise Refusal("A plan with so much terrain cannot be drawn.")
        grid, taken = self.grid(), [stalker.point for stalker in self.stalkers]
        nests = () if self.nest is None else (self.nest,)
        for point in (*self.names, *self.blocked, *nests, *self.opponents, *taken):
            grid.require(point)
        for one, other in (*self.linked, *self.unlinked):
            grid.require(one)
            grid.require(other)
            if one >= other:
                raise Refusal(f"A link joins two different points, the lower first: not {one}-{other}.")
        if len({stalker.letter for stalker in self.stalkers}) < len(taken):
            raise Refusal("Two Stalkers have the same letter.")
        return self

    def changed(self, **changes: object) -> Self:
        """A copy with these changes. Refuses a new fault, but not one that the plan already had."""
        after = self.model_validate(dict(self) | changes)
        already = set(self._faults())
        for fault in after._faults():
            if fault not in already:
                raise Refusal(fault)
        return after

    def _faults(self) -> Iterator[str]:
        taken = Counter(stalker.point for stalker in self.stalkers)
        for point in (*self.opponents, *taken):
            if point in self.blocked:
                yield f"Point {point} is impassable."
        for point, stalkers in taken.items():
            if stalkers > 1:
                yield f"Two Stalkers cannot share point {point}: it is one to a point."
        yield from terrain_faults(self.terrain, self.table)

    def public(self) -> Self:
        """What anybody at the table can see. It names what it keeps, so a new field starts out secret."""
        kept = ("table", "columns", "rows", "placed", "linked", "unlinked", "names", "blocked", "opponents")
        terrain = [feature for feature in self.terrain if not feature.secret]
        return self.model_validate({name: getattr(self, name) for name in kept} | {"terrain": terrain})

    @property
    def secret_terrain(self) -> dict[int, Feature]:
        """Each secret piece, by its place among all the terrain, counting from 1."""
        return {number: piece for number, piece in enumerate(self.terrain, 1) if piece.secret}

    @property
    def is_even(self) -> bool:
        """Whether the points are a full rectangle of columns and rows."""
        return self.placed is None

    @property
    def is_plain_grid(self) -> bool:
        """Whether squares alone can show it: it is even, and no link is added or cut by hand."""
        return self.is_even and not (self.linked or self.unlinked)

    @property
    def positions(self) -> dict[int, Position]:
        """Where each point is, in inches from the GM's far left."""
        places = even_positions(self.table, self.columns, self.rows) if self.placed is None else self.placed
        return dict(enumerate(places, 1))

    def grid(self, diagonal: bool = False, moving: int | None = None) -> Grid:
        blocked = frozenset(self.blocked)
        return Grid(
            self.columns, self.rows, blocked, diagonal, self.placed, self.linked, self.unlinked, moving
        )

    def stalker_on(self, point: int) -> Stalker | None:
        return next((stalker for stalker in self.stalkers if stalker.point == point), None)

    def place_name(self, point: int) -> str:
        return f"point {point} ({self.names[point]})" if point in self.names else f"point {point}"

    def too_near(self, diagonal: bool, moving: int | None = None) -> dict[int, int]:
        """The points where no Stalker may deploy, each with its steps from the nearest opponent."""
        steps = self.grid(diagonal, moving).steps_from(self.opponents)
        return {point: away for point, away in steps.items() if away < DEPLOY_STEPS}

    def legal(self, diagonal: bool) -> list[int]:
        """The points where a Stalker may deploy."""
        barred = {*self.too_near(diagonal), *self.blocked}
        return [point for point in self.grid().points if point not in barred]

    @property
    def spacing(self) -> tuple[Fraction, Fraction]:
        """The inches between the columns and between the rows of an even grid."""
        width, depth = self.table.inches
        return width / self.columns, depth / self.rows

    @property
    def summary(self) -> str:
        if self.placed is not None:
            return f"{self.table.label} table · {plural(len(self.placed), 'point')}"
        apart = " × ".join(dict.fromkeys(map(self.table.unit.short, self.spacing)))
        return f"{self.table.label} table · {plural(self.columns * self.rows, 'point')}, {apart} apart"

    @property
    def spacing_warning(self) -> str:
        if self.placed is not None:
            return spacing_warning(self.table, self.placed)
        if max(map(outside_band, self.spacing)) <= Fraction(1, 2):
            return ""
        closest, widest, worst = map(
            self.table.unit.short, (Fraction(CLOSEST), Fraction(WIDEST), max(self.spacing, key=outside_band))
        )
        return f"The spacing of {worst} is outside the {closest} to {widest} that the rules ask for."

    def warnings(self, diagonal: bool) -> tuple[str, ...]:
        if not self.grid().points:
            return ("The plan has no points yet.",)
        near = self.too_near(diagonal)
        sentences = (
            cut_off_warning(self.grid(diagonal)),
            self.spacing_warning,
            "" if self.legal(diagonal) else "No point is legal to deploy on. The GM can overrule that.",
            *(f"Stalker {s.letter} is too near the opponents." for s in self.stalkers if s.point in near),
        )
        return tuple(filter(None, sentences))


def _require_size(columns: int, rows: int, most_points: int) -> None:
    if min(columns, rows) < 1:
        raise Refusal("A grid needs at least one column and one row.", field="columns")
    if columns * rows > most_points:
        size = f"{columns:,} × {rows:,}"
        raise Refusal(f"A grid of {size} is past the limit of {most_points:,} points.", field="columns")


def letters() -> Iterator[str]:
    """A to Z, then AA, AB and so on."""
    return ("".join(word) for length in count(1) for word in product(ascii_uppercase, repeat=length))
