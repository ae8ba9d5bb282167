"""The Stalker player's choices, as Gravebook makes them. They are pure: all chance comes from the seed."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from statistics import fmean

from manager.games.necropolis.stalking.hunt import Details, Did, Hunt, Hunter, NewMove, Stance, advance
from manager.games.necropolis.stalking.links import Position
from manager.games.necropolis.stalking.plan import DEPLOY_STEPS, Plan
from manager.games.necropolis.stalking.temperaments import Solo, Temperament
from manager.games.necropolis.stalking.terrain import Kind

REACH = 1
"""A Stalker springs from this many steps away, or fewer."""
_LONGEST_DETOUR = 2
"""How many more steps one of a pack takes to get round the others, rather than queue behind them."""
_FEWEST_TO_DRAW_FROM = 12
"""A start or a lair is drawn from at least this many points, so that it cannot be guessed."""

_Steps = Mapping[int, int]
"""Each point's steps from somewhere. One with no way there is left out."""


def starting_points(plan: Plan, count: int, solo: Solo, *, diagonal: bool) -> list[int]:
    """Where so many Stalkers deploy: on legal points, and near enough to take part.

    With too few of those, which the players must have overruled, the rest start as far off as they can.
    """
    steps, luck = plan.grid(diagonal).steps_from(plan.opponents), solo.luck("deployment")
    points = [point for point in plan.positions if point not in plan.blocked]
    luck.shuffle(points)
    points.sort(key=lambda point: _away(steps, point))
    legal = [point for point in points if _away(steps, point) >= DEPLOY_STEPS]
    connected = [point for point in legal if point in steps]
    if len(connected) >= count:
        return luck.sample(connected[: max(_FEWEST_TO_DRAW_FROM, 3 * count)], count)
    return luck.sample(legal[:count] if len(legal) >= count else points[-count:], count)


def straggler(nearest: Sequence[int], plan: Plan) -> list[int]:
    """The points with the fewest opponents, and of those the ones farthest from the rest."""
    heads, places = Counter(nearest), plan.positions

    def company(point: int) -> tuple[int, float]:
        return heads[point], -round(sum(math.dist(places[point], places[other]) for other in nearest), 3)

    least = min(map(company, heads), default=None)
    return [point for point in heads if company(point) == least]


class Tactics:
    """The Stalkers' choices in a hunt as it now stands."""

    def __init__(self, hunt: Hunt, solo: Solo, *, diagonal: bool) -> None:
        self._hunt, self._solo = hunt, solo
        self._grid = hunt.plan.grid(diagonal)
        self._to_anybody = self._grid.steps_from(hunt.nearest)

    def turn(self) -> Iterator[NewMove]:
        """One move for each Stalker that has yet to act. The foremost goes first, and so makes room."""
        hunt = self._hunt
        waiting = [hunter for hunter in hunt.hunters.values() if hunter.waiting]
        for hunter in sorted(waiting, key=lambda hunter: _away(self._to_goal(hunter), hunter.point)):
            if self._springs(hunter):
                choice = NewMove(Did.REVEALED, Details(stalker=hunter.letter))
            elif nearer := self._nearer(hunter, hunt):
                choice = self._step(hunter, nearer)
            else:
                choice = NewMove(Did.STAYED, Details(stalker=hunter.letter))
            hunt = advance(hunt, *choice)
            yield choice

    def make_room(self, hunter: Hunter) -> NewMove:
        """Spends a Stalker's turn on leaving its point. One that is hemmed in can only come out."""
        if free := self._free_beside(hunter, self._hunt):
            return self._step(hunter, free)
        return NewMove(Did.REVEALED, Details(stalker=hunter.letter))

    def give_up(self, seen: Iterable[Hunter]) -> Hunter | None:
        """The Stalker that a good look finds: the nearest, which loses least by coming out."""
        return min(seen, key=lambda hunter: _away(self._to_anybody, hunter.point), default=None)

    def _springs(self, hunter: Hunter) -> bool:
        match self._solo.temperament:
            case Temperament.WAITING:
                return _away(self._to_anybody, hunter.point) <= REACH
            case Temperament.STRAGGLER:
                return self._in_reach(hunter)
            case Temperament.PACK:
                is_trodden_on = hunter.point in self._hunt.nearest
                return is_trodden_on or (self._in_reach(hunter) and self._pack_is_ready)

    @cached_property
    def _pack_is_ready(self) -> bool:
        """Once one of the pack is out, or none is still on its way."""
        hunt = self._hunt
        if hunt.standing(Stance.REVEALED):
            return True
        return not any(self._nearer(hunter, hunt) for hunter in hunt.standing(Stance.HIDDEN))

    def _in_reach(self, hunter: Hunter) -> bool:
        return _away(self._to_goal(hunter), hunter.point) <= REACH

    def _nearer(self, hunter: Hunter, hunt: Hunt) -> list[int]:
        """The free points that would bring a Stalker on. One that has its quarry in reach holds still."""
        has_a_quarry = self._solo.temperament is not Temperament.WAITING
        if has_a_quarry and self._in_reach(hunter):
            return []
        steps = self._to_goal(hunter)
        here = _away(steps, hunter.point)
        return [point for point in self._free_beside(hunter, hunt) if _away(steps, point) < here]

    def _free_beside(self, hunter: Hunter, hunt: Hunt) -> list[int]:
        return [point for point in self._grid.neighbours(hunter.point) if not hunt.hidden_on(point)]

    def _step(self, hunter: Hunter, points: Sequence[int]) -> NewMove:
        """To the point that is nearest its goal. Of those, it takes one that nobody stands by if it can."""
        steps, luck = self._to_goal(hunter), self._solo.luck("step", self._hunt.turn, hunter.letter)
        best = min(
            luck.sample(points, len(points)),
            key=lambda point: (_away(steps, point), point in self._hunt.nearest),
        )
        return NewMove(Did.STEPPED, Details(stalker=hunter.letter, point=best))

    def _to_goal(self, hunter: Hunter) -> _Steps:
        match self._solo.temperament:
            case Temperament.WAITING:
                return self._to_lairs[hunter.letter]
            case Temperament.STRAGGLER if hunter.point in self._to_straggler:
                return self._to_straggler
            case Temperament.PACK if self._can_flank(hunter):
                return self._round_the_pack
            case _:
                return self._to_anybody

    def _can_flank(self, hunter: Hunter) -> bool:
        straight = _away(self._to_anybody, hunter.point)
        return _away(self._round_the_pack, hunter.point) <= straight + _LONGEST_DETOUR

    @cached_property
    def _round_the_pack(self) -> _Steps:
        """The steps to the opponents, by ways that no Stalker who is already in reach stands in."""
        points = (hunter.point for hunter in self._hunt.standing(Stance.HIDDEN))
        taken = {point for point in points if _away(self._to_anybody, point) <= REACH}
        return replace(self._grid, blocked=self._grid.blocked | taken).steps_from(self._hunt.nearest)

    @cached_property
    def _to_straggler(self) -> _Steps:
        return self._grid.steps_from(straggler(self._hunt.nearest, self._hunt.plan))

    @cached_property
    def _to_lairs(self) -> dict[str, _Steps]:
        """The steps to each Stalker's lair, by its letter.

        It keeps one lair all through a hunt, and shares none.
        """
        plan, letters = self._hunt.plan, list(self._hunt.hunters)
        places, baits = plan.positions, _baits(plan)
        points = [point for point in places if point not in plan.blocked]
        luck = self._solo.luck("lairs")
        luck.shuffle(points)  # On a ring, every point is as good as the next.
        points.sort(key=lambda point: round(min(math.dist(places[point], bait) for bait in baits), 3))
        likely = points[: max(len(letters), min(_FEWEST_TO_DRAW_FROM, len(points) // 2))]
        lairs = luck.sample(likely, len(letters))
        return {letter: self._grid.steps_from([lair]) for letter, lair in zip(letters, lairs, strict=True)}


def _baits(plan: Plan) -> list[Position]:
    """Where the opponents are likely to go: the objectives, or else the middle of the table."""
    outlines = [feature.outline for feature in plan.terrain if feature.kind is Kind.OBJECTIVE]
    middles = [(fmean(x for x, _ in corners), fmean(y for _, y in corners)) for corners in outlines]
    width, depth = plan.table.inches
    return middles or [(float(width / 2), float(depth / 2))]


def _away(steps: _Steps, point: int) -> float:
    return steps.get(point, math.inf)
