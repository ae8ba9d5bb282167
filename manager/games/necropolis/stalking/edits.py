"""Preparing a plan. Each edit gives a new plan, or refuses."""

import random
from collections.abc import Callable, Sequence

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.fields.simple import Text
from manager.games.necropolis.stalking.plan import DEPLOY_STEPS, Plan, Stalker, StalkerModels, letters
from manager.games.necropolis.stalking.terrain import Feature

Edit = Callable[[Plan], Plan]

POINT_NAME = Text("name", "Name", help="The players see it too. Leave it empty for no name.")


class TooNear(Refusal):
    """A Stalker is placed too near the opponents. It is the one refusal that the GM can overrule."""


def place_stalker(
    plan: Plan, point: int, kind: StalkerModels, *, diagonal: bool, overrule: bool = False
) -> Plan:
    used = {stalker.letter for stalker in plan.stalkers}
    new = Stalker(letter=next(letter for letter in letters() if letter not in used), kind=kind, point=point)
    stalkers = sorted((*plan.stalkers, new), key=lambda stalker: (len(stalker.letter), stalker.letter))
    return _deployed_on(plan.changed(stalkers=stalkers), point, diagonal, overrule)


def move_piece(plan: Plan, start: int, end: int, *, diagonal: bool, overrule: bool = False) -> Plan:
    """Moves what is uppermost on a point: a Stalker, the opponents, or the nest."""
    if plan.stalker_on(start):
        stalkers = [s.model_copy(update={"point": end}) if s.point == start else s for s in plan.stalkers]
        return _deployed_on(plan.changed(stalkers=stalkers), end, diagonal, overrule)
    if start in plan.opponents:
        return plan.changed(opponents=sorted({*plan.opponents} - {start} | {end}))
    return plan.changed(nest=end) if plan.nest == start else plan


def remove_stalker(plan: Plan, point: int) -> Plan:
    return plan.changed(stalkers=[stalker for stalker in plan.stalkers if stalker.point != point])


def clear_point(plan: Plan, point: int) -> Plan:
    """Takes every mark off a point, and leaves its links."""
    return remove_stalker(plan, point).changed(
        names={other: name for other, name in plan.names.items() if other != point},
        blocked=[other for other in plan.blocked if other != point],
        opponents=[other for other in plan.opponents if other != point],
        nest=None if plan.nest == point else plan.nest,
    )


def toggle_opponent(plan: Plan, point: int) -> Plan:
    return plan.changed(opponents=sorted({*plan.opponents} ^ {point}))


def toggle_block(plan: Plan, point: int) -> Plan:
    if plan.stalker_on(point) or point in plan.opponents:
        raise Refusal(f"Point {point} cannot be impassable while somebody stands on it.")
    return plan.changed(blocked=sorted({*plan.blocked} ^ {point}))


def toggle_nest(plan: Plan, point: int) -> Plan:
    return plan.changed(nest=None if plan.nest == point else point)


def name_point(plan: Plan, point: int, name: str) -> Plan:
    plan.grid().require(point)
    names = plan.names | {point: POINT_NAME.parse(name)}
    return plan.changed(names={key: text for key, text in sorted(names.items()) if text})


def add_terrain(plan: Plan, piece: Feature) -> Plan:
    if piece in plan.terrain:
        raise Refusal(f"{piece.subject} is already there.")
    return plan.changed(terrain=(*plan.terrain, piece))


def change_terrain(plan: Plan, piece: Feature, into: Feature | None) -> Plan:
    """Puts another piece in this one's place, or with None removes it."""
    if piece not in plan.terrain:
        raise Refusal(f"{piece.subject} has been changed or removed in another window.")
    terrain: list[Feature | None] = list(plan.terrain)
    terrain[terrain.index(piece)] = into
    return plan.changed(terrain=[each for each in terrain if each])


def deploy(plan: Plan, kinds: Sequence[StalkerModels], rng: random.Random, *, diagonal: bool) -> Plan:
    """Adds these Stalkers, each on a free and legal point chosen at random."""
    free = [point for point in plan.legal(diagonal) if not plan.stalker_on(point)]
    if len(free) < len(kinds):
        room = f"Only {plural(len(free), 'point is', 'points are')}" if free else "No point is"
        raise Refusal(
            f"{room} free and legal to deploy on, for {plural(len(kinds), 'Stalker')}. "
            "Move the opponents, or place Stalkers yourself and overrule the distance."
        )
    used = {stalker.letter for stalker in plan.stalkers}
    unused = (letter for letter in letters() if letter not in used)
    spots = zip(kinds, rng.sample(free, len(kinds)), strict=True)
    new = [Stalker(letter=next(unused), kind=kind, point=point) for kind, point in spots]
    return plan.changed(stalkers=(*plan.stalkers, *new))


def _deployed_on(plan: Plan, point: int, diagonal: bool, overrule: bool) -> Plan:
    """The plan, unless the Stalker on this point is too near the opponents."""
    away = plan.too_near(diagonal).get(point)
    if away is None or overrule:
        return plan
    where = f"{plural(away, 'step')} from the opponents" if away else "where the opponents start"
    raise TooNear(
        f"Point {point} is too near: it is {where}, and a Stalker deploys {DEPLOY_STEPS} or more away."
    )
