"""A hunt in which Gravebook plays the Stalkers: what it stores for each thing that the players do.

No refusal here depends on where a hidden Stalker is, since a refusal would tell that for free.
"""

import random
from collections.abc import Iterable, Sequence

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.games.necropolis.stalking.grid import steps_diagonally
from manager.games.necropolis.stalking.hunt import Details, Did, Hunt, NewMove, Stance, advance
from manager.games.necropolis.stalking.plan import Plan, Stalker, StalkerModels, letters
from manager.games.necropolis.stalking.tactics import Tactics, starting_points
from manager.games.necropolis.stalking.temperaments import Solo, Temperament
from manager.rules.state import State

_SEED_BITS = 48


@immutable
class Setup:
    """What the players say before Gravebook deploys."""

    start: Sequence[int]
    """The points that they are nearest. One is given again for each further character there."""
    kinds: Sequence[StalkerModels]
    overrule: bool = False
    """Whether Stalkers may start too near, when there are not enough legal points."""
    seed: int | None = None

    @classmethod
    def of(cls, plan: Plan) -> "Setup":
        return cls(plan.opponents, [stalker.kind for stalker in plan.stalkers])


def deployed(plan: Plan, temperament: Temperament, setup: Setup, *, diagonal: bool) -> Details:
    """The first move. Where the plan itself has its Stalkers counts for nothing."""
    if not setup.start:
        raise Refusal("Gravebook cannot deploy until the plan shows where the opponents start.")
    if not setup.kinds:
        raise Refusal("Gravebook needs at least one Stalker to play.")
    plan = plan.changed(opponents=sorted(set(setup.start)), stalkers=())
    _require_room(plan, setup, diagonal)
    seed = random.SystemRandom().getrandbits(_SEED_BITS) if setup.seed is None else setup.seed
    solo = Solo(temperament=temperament, seed=seed)
    points = starting_points(plan, len(setup.kinds), solo, diagonal=diagonal)
    stalkers = [
        Stalker(letter=letter, kind=kind, point=point)
        for letter, kind, point in zip(letters(), setup.kinds, points, strict=False)
    ]
    return Details(plan=plan.changed(stalkers=stalkers), solo=solo, nearest=tuple(sorted(setup.start)))


def _require_room(plan: Plan, setup: Setup, diagonal: bool) -> None:
    if setup.overrule:
        room, what = len(plan.positions) - len(plan.blocked), "open"
    else:
        room, what = len(plan.legal(diagonal)), "far enough from the opponents"
    if room < len(setup.kinds):
        few = f"Only {plural(room, 'point is', 'points are')}" if room else "No point is"
        raise Refusal(
            f"{few} {what}, and Gravebook has {plural(len(setup.kinds), 'Stalker')} to deploy. "
            "Start somewhere else, or use fewer Stalkers."
        )


def reported(nearest: Iterable[int]) -> NewMove:
    points = tuple(sorted(nearest))
    if not points:
        raise Refusal("Say which points you are nearest.")
    return NewMove(Did.REPORTED, Details(nearest=points))


def turn_played(hunt: Hunt, state: State, nearest: Iterable[int] | None = None) -> list[NewMove]:
    """The Stalkers' moves, and the end of the turn. Without `nearest`, the opponents are where they were."""
    report = [] if nearest is None else [reported(nearest)]
    for choice in report:
        hunt = advance(hunt, *choice)
    return [*report, *_tactics(hunt, state).turn(), NewMove(Did.TURN_ENDED, Details())]


def looked(hunt: Hunt, state: State, sight: Iterable[int]) -> NewMove:
    """A look, whose die nobody sees. The die goes by how many looks came before, and by nothing else."""
    assert hunt.solo
    points = tuple(sorted(set(sight)))
    roll = state.system.check("look").roll({}, state.book.rulings, rng=hunt.solo.luck("look", hunt.looks))
    there = [hunter for hunter in hunt.standing(Stance.HIDDEN) if hunter.point in points]
    found = _tactics(hunt, state).give_up(there) if roll.result == "found" else None
    details = Details(sight=points, die=roll.dice[0].face, stalker=found.letter if found else "")
    return NewMove(Did.LOOKED, details)


def vanished(hunt: Hunt, state: State, letter: str, point: int) -> list[NewMove]:
    """A revealed Stalker vanishes. A hidden one on that point first spends its turn on making room.

    That one may have stepped to any point beside, and cannot step again. So those points are closed for the
    rest of the turn, whether or not anything stepped.
    """
    grid = hunt.plan.grid(steps_diagonally(state.book.rulings))
    hunt.hunter(letter, Stance.REVEALED)
    grid.require_open(point)
    for earlier in hunt.vanished_on:
        if point == earlier or point in grid.neighbours(earlier):
            raise Refusal(
                f"A Stalker vanished on point {earlier} in this turn. "
                "Gravebook hides no other on or beside that point until the next."
            )
    there = hunt.hidden_on(point)
    room = [_tactics(hunt, state).make_room(there)] if there else []
    return [*room, NewMove(Did.VANISHED, Details(stalker=letter, point=point))]


def _tactics(hunt: Hunt, state: State) -> Tactics:
    assert hunt.solo
    return Tactics(hunt, hunt.solo, diagonal=steps_diagonally(state.book.rulings))
