"""A plan from words, as the command line gives them."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from manager.basics.errors import Refusal
from manager.basics.names import quoted, slug
from manager.basics.numbers import read_whole
from manager.fields.simple import Text, Whole
from manager.games.necropolis.stalking import edits
from manager.games.necropolis.stalking.catalogue import MAGGOTS, ROACHES
from manager.games.necropolis.stalking.grid import MOST_POINTS
from manager.games.necropolis.stalking.plan import PLURALS, Plan, StalkerModels

_CREATURE = Text("creature", "A Stalker’s name")
_AT_RANDOM = Whole("deploy", "Stalkers to deploy", maximum=MOST_POINTS)
_PAIRS = {
    word: kind
    for kind, words in ((ROACHES, ("roach", "roaches")), (MAGGOTS, ("maggot", "maggots")))
    for word in (*words, slug(kind.name), slug(PLURALS[kind.name]))
}


@dataclass(frozen=True)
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

    def onto(self, plan: Plan, rng: random.Random, *, diagonal: bool, overrule: bool) -> Plan:
        """The plan with these marks."""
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


def _with_kind(text: str) -> tuple[int, StalkerModels]:
    """Reads `NUMBER` or `NUMBER=CREATURE`."""
    number, _, creature = text.partition("=")
    name = _CREATURE.parse(creature)
    single = StalkerModels(name=name) if name else StalkerModels()
    return read_whole(number), _PAIRS.get(slug(name), single)
