"""What a board shows. The players' board is given a scene with no secret in it, and cannot draw one."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace

from manager.basics.english import capital, listed
from manager.basics.immutable import immutable
from manager.basics.names import initials
from manager.games.necropolis.stalking.grid import Grid
from manager.games.necropolis.stalking.hunt import Hunt, Hunter, Seen, Stance
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.positions import position_words
from manager.games.necropolis.stalking.terrain import Feature


@immutable
class BoardMarker:
    """A Stalker's disc on the board. `mark` is written on it, and `label` is read out for it."""

    point: int
    mark: str
    label: str
    revealed: bool = False
    chosen: bool = False
    done: bool = False
    came_from: int | None = None


@immutable
class Scene:
    """A plan, its markers, and the points to pick out: too near to deploy, legal steps, or in sight."""

    plan: Plan
    markers: tuple[BoardMarker, ...] = ()
    shaded: Collection[int] = ()
    steps: Collection[int] = ()
    ticked: Collection[int] = ()
    edge: str = "Your edge of the table"
    diagonal: bool = False
    """Whether an even grid's diagonals are links."""
    laying_out: bool = False
    """Whether points or links are being changed, so that even a plain grid shows its links."""
    doubtful: Collection[int] = ()
    """The points that are cut off, or badly spaced."""
    held: int | None = None
    """The first end of a link that is being made or cut."""
    moving: int | None = None
    """The point that is being dragged."""
    sketching: bool = False
    """Whether terrain is being changed, in place of anything on the points."""
    piece: Feature | None = None
    """The piece of terrain that has the handles. While it is dragged, it is not on the plan."""

    @property
    def grid(self) -> Grid:
        return self.plan.grid(self.diagonal, self.moving)

    @property
    def shows_links(self) -> bool:
        """Whether points are discs. Squares would not show just where among terrain each point is."""
        return any((self.laying_out, self.sketching, self.plan.terrain, not self.plan.is_plain_grid))

    def holds_piece(self, point: int) -> bool:
        plan = self.plan
        return point in (*plan.opponents, plan.nest) or any(marker.point == point for marker in self.markers)

    def describe_piece(self) -> str:
        return self.piece.in_words(self.plan.table) if self.piece else "No terrain yet"

    def describe(self, point: int) -> str:
        """Everything that is drawn on a point, in words."""
        plan = self.plan
        if point not in plan.grid().points:
            return "No points yet"
        marks = {
            "impassable": plan.blocked,
            "opponents start": plan.opponents,
            "nest": (plan.nest,),
            "too near to deploy": self.shaded,
            "a legal step": self.steps,
            "in sight": self.ticked,
        }
        words = [marker.label for marker in self.markers if marker.point == point]
        words += [word for word, points in marks.items() if point in points]
        said = capital(plan.place_name(point)) + (f": {listed(words)}" if words else "")
        if not self.shows_links:
            return said
        steps = listed(map(str, self.grid.neighbours(point))) or "no point"
        return f"{said}. {position_words(plan.table, plan.positions[point])}. Leads to {steps}."


def plan_scene(plan: Plan, diagonal: bool, moving: int | None = None) -> Scene:
    markers = tuple(BoardMarker(s.point, s.letter, f"{s.letter}, {s.kind.label}") for s in plan.stalkers)
    return Scene(plan, markers, plan.too_near(diagonal, moving), diagonal=diagonal, moving=moving)


def hunt_scene(hunt: Hunt, chosen: str = "", *, playing: bool = False) -> Scene:
    markers = (
        replace(_lettered(h), chosen=h.letter == chosen, done=playing and h.acted, came_from=h.came_from)
        for h in hunt.hunters.values()
        if h.stance is not Stance.KILLED
    )
    return Scene(hunt.plan, (*_opponents(hunt.nearest), *markers))


def seen_scene(seen: Seen) -> Scene:
    markers = (
        BoardMarker(point, initials(kind.name), kind.label, revealed=True) for point, kind in seen.revealed
    )
    return Scene(seen.plan, (*_opponents(seen.nearest), *markers))


def solo_scene(seen: Seen, revealed: Iterable[Hunter]) -> Scene:
    """The board of a solo hunt.

    With no GM the players know how many Stalkers there are, so one that is out can show its letter.
    """
    return Scene(seen.plan, (*_opponents(seen.nearest), *map(_lettered, revealed)))


def _lettered(hunter: Hunter) -> BoardMarker:
    label = f"{hunter.letter}, {hunter.kind.label}, {hunter.stance}"
    return BoardMarker(hunter.point, hunter.letter, label, revealed=hunter.stance is Stance.REVEALED)


def _opponents(nearest: Iterable[int]) -> list[BoardMarker]:
    """Where the players have told Gravebook that they are."""
    return [
        BoardMarker(point, f"×{heads}", f"{heads} of you") if heads > 1 else BoardMarker(point, "You", "you")
        for point, heads in Counter(nearest).items()
    ]
