"""A plan from words, as the command line gives them."""

import random
from collections.abc import Sequence

from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import quoted, slug
from manager.basics.numbers import read_whole
from manager.fields.simple import Text, Whole
from manager.games.necropolis.stalking import edits, layouts
from manager.games.necropolis.stalking.catalogue import MAGGOTS, ROACHES
from manager.games.necropolis.stalking.grid import MOST_POINTS
from manager.games.necropolis.stalking.links import Link, Position, link
from manager.games.necropolis.stalking.plan import PLURALS, Plan, StalkerModels
from manager.games.necropolis.stalking.positions import read_length, ring_positions
from manager.games.necropolis.stalking.sizes import TableSize, Unit

_CREATURE = Text("creature", "A Stalker’s name")
_AT_RANDOM = Whole("deploy", "Stalkers to deploy", maximum=MOST_POINTS)
_PAIRS = {
    word: kind
    for kind, words in ((ROACHES, ("roach", "roaches")), (MAGGOTS, ("maggot", "maggots")))
    for word in (*words, slug(kind.name), slug(PLURALS[kind.name]))
}


@immutable
class Marks:
    """What to mark on a plan, as the user typed it."""

    blocked: Sequence[str] = ()
    opponents: Sequence[str] = ()
    names: Sequence[str] = ()
    """Each is `POINT=NAME`."""
    stalkers: Sequence[str] = ()
    """Each is `POINT` or `POINT=CREATURE`."""
    at_random: Sequence[str] = ()
    """Each is `COUNT` or `COUNT=CREATURE`."""
    nest: str | None = None
    linked: Sequence[str] = ()
    unlinked: Sequence[str] = ()
    """Each of these two is `POINT-POINT`."""

    def onto(self, plan: Plan, rng: random.Random, *, diagonal: bool, overrule: bool) -> Plan:
        """The plan with these marks."""
        added, cut = list(map(_read_link, self.linked)), list(map(_read_link, self.unlinked))
        for pair in (*added, *cut):
            if pair in added and pair in cut:
                raise Refusal(f"The link {pair[0]}-{pair[1]} cannot be both added and cut.")
            plan = layouts.set_link(plan, *pair, linked=pair in added, diagonal=diagonal)
        plan = plan.changed(
            blocked=sorted(set(map(read_whole, self.blocked))),
            opponents=sorted(set(map(read_whole, self.opponents))),
            nest=None if self.nest is None else read_whole(self.nest),
        )
        for text in self.names:
            point, equals, name = text.partition("=")
            if not equals:
                raise Refusal(f"{quoted(text)} should be a point and its name, like 3=Jetty.")
            plan = edits.name_point(plan, read_whole(point), name)
        placed = list(map(_with_kind, self.stalkers))
        # What cannot be overruled is refused first.
        for lenient in (True, overrule):
            stalked = plan
            for point_number, kind in placed:
                stalked = edits.place_stalker(
                    stalked, point_number, kind, diagonal=diagonal, overrule=lenient
                )
        kinds = [kind for n, kind in map(_with_kind, self.at_random) for _ in range(_AT_RANDOM.parse(n))]
        return edits.deploy(stalked, kinds, rng, diagonal=diagonal)


def read_point(text: str, table: TableSize) -> Position:
    """Reads `X,Y`, in the table's units."""
    x, y = _two_parts(text, ",", "a point’s position, like 12,30")
    return read_length(x, table.unit), read_length(y, table.unit)


def read_ring(text: str, table: TableSize) -> list[Position]:
    """Reads `N,RADIUS`, with the radius in the table's units."""
    count, radius = _two_parts(text, ",", "a number of points and a radius, like 24,18")
    return ring_positions(table, read_whole(count), read_length(radius, table.unit))


def read_corner(text: str) -> tuple[float, float]:
    """Reads `X,Y` in percent of a photo, and gives shares of it."""
    parts = _two_parts(text, ",", "a corner, in percent across and down the photo, like 12,30")
    x, y = (read_length(part.removesuffix("%"), Unit.INCHES) / 100 for part in parts)
    return x, y


def _read_link(text: str) -> Link:
    one, other = _two_parts(text, "-", "two points, like 3-7")
    return link(read_whole(one), read_whole(other))


def _two_parts(text: str, between: str, meant: str) -> tuple[str, str]:
    parts = [part.strip() for part in text.split(between)]
    if len(parts) != 2 or not all(parts):
        raise Refusal(f"{quoted(text)} should be {meant}.")
    return parts[0], parts[1]


def _with_kind(text: str) -> tuple[int, StalkerModels]:
    """Reads `NUMBER` or `NUMBER=CREATURE`."""
    number, _, creature = text.partition("=")
    name = _CREATURE.parse(creature)
    single = StalkerModels(name=name) if name else StalkerModels()
    return read_whole(number), _PAIRS.get(slug(name), single)
