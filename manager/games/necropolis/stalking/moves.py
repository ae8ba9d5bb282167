"""The moves of a hunt, for `Campaign.play`. Their labels show in menus and the history, and name no point."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from manager.basics.errors import Refusal
from manager.games.necropolis.stalking.catalogue import saved_plan
from manager.games.necropolis.stalking.grid import steps_diagonally
from manager.games.necropolis.stalking.hunt import Details, Did, Hunt, Hunter, Stance, advance, latest_hunt
from manager.journal.entries import MoveMade
from manager.journal.steps import Change
from manager.rules.state import State

Move = Callable[[State, Sequence[MoveMade]], Change]
_Rule = Callable[[State, Hunt], Details]
"""Refuses what the rules do not allow, and gives what to store."""


@dataclass(frozen=True)
class Moves:
    """Makes the moves of the hunts on one plan."""

    plan: str
    """The plan's id, which is the scope of its moves."""

    def begin(self) -> Move:
        def move(state: State, moves: Sequence[MoveMade]) -> Change:
            saved = saved_plan(state, self.plan)
            if (hunt := latest_hunt(moves)) and not hunt.over:
                raise Refusal("A hunt is already running on this plan. End it first.")
            if not saved.plan.stalkers and saved.plan.nest is None:
                raise Refusal("Place a Stalker first.")
            return self._change(Did.BEGAN, f"Began the hunt in {saved.name}", Details(plan=saved.plan))

        return move

    def stay(self, letter: str) -> Move:
        return self._own_turn(Did.STAYED, letter, "Kept a Stalker still")

    def reveal(self, letter: str) -> Move:
        return self._own_turn(Did.REVEALED, letter, "Revealed a Stalker")

    def step(self, letter: str, point: int) -> Move:
        def rule(state: State, hunt: Hunt) -> Details:
            hunter = _waiting(hunt, letter)
            hunt.require_free(point)
            if point not in hunt.steps_for(hunter, steps_diagonally(state.book.rulings)):
                raise Refusal(
                    f"Point {point} is not one step from Stalker {letter}, on point {hunter.point}."
                )
            return Details(stalker=letter, point=point)

        return self._move(Did.STEPPED, "Moved a Stalker", rule)

    def vanish(self, letter: str, point: int, *, in_sight: bool) -> Move:
        def rule(state: State, hunt: Hunt) -> Details:
            if in_sight:
                raise Refusal(f"Stalker {letter} cannot vanish while an opponent can see it.")
            return Details(stalker=letter, point=point)

        return self._move(Did.VANISHED, "Hid a Stalker again", rule)

    def kill(self, letter: str) -> Move:
        return self._move(Did.KILLED, "Marked a Stalker as killed", lambda *_: Details(stalker=letter))

    def look(
        self,
        sight: Iterable[int],
        faces: Sequence[int] | None = None,
        *,
        first: str = "",
        rng: random.Random | None = None,
    ) -> Move:
        """Settles a look. Of several Stalkers in sight, it finds `first`, or else the earliest letter."""
        points = tuple(sorted(set(sight)))

        def rule(state: State, hunt: Hunt) -> Details:
            if not points:
                raise Refusal("Tick the points that the looker can see.")
            roll = state.system.check("look").roll({}, state.book.rulings, faces, rng)
            there = [hunter.letter for hunter in hunt.standing(Stance.HIDDEN) if hunter.point in points]
            found = ""
            if there and roll.result == "found":
                found = first if first in there else there[0]
            return Details(sight=points, die=roll.dice[0].face, stalker=found)

        return self._move(Did.LOOKED, "Settled a look", rule)

    def find_nest(self) -> Move:
        return self._move(Did.NEST_FOUND, "Revealed the nest")

    def end_turn(self) -> Move:
        return self._move(Did.TURN_ENDED, "Ended a turn of the hunt")

    def end(self) -> Move:
        return self._move(Did.ENDED, "Ended the hunt")

    def _own_turn(self, did: Did, letter: str, label: str) -> Move:
        return self._move(did, label, lambda state, hunt: Details(stalker=_waiting(hunt, letter).letter))

    def _move(self, did: Did, label: str, rule: _Rule = lambda state, hunt: Details()) -> Move:
        def move(state: State, moves: Sequence[MoveMade]) -> Change:
            hunt = latest_hunt(moves)
            if hunt is None or hunt.over:
                raise Refusal("No hunt is running on this plan.")
            details = rule(state, hunt)
            advance(hunt, did, details)  # Only to refuse a move that the grid cannot hold.
            return self._change(did, label, details)

        return move

    def _change(self, did: Did, label: str, details: Details) -> Change:
        return Change(label, (hunt_move(self.plan, did, details),))


def hunt_move(plan: str, did: Did, details: Details | None = None) -> MoveMade:
    """The journal's entry for a move in the hunt on the plan with this id. It asks no rule."""
    values = details.model_dump(mode="json", exclude_unset=True) if details else {}
    return MoveMade(scope=plan, kind=did.value, values=values, secret=True)


def _waiting(hunt: Hunt, letter: str) -> Hunter:
    hunter = hunt.hunter(letter, Stance.HIDDEN)
    if hunter.acted:
        raise Refusal(f"Stalker {letter} has had its turn. Each stays, steps or is revealed once a turn.")
    return hunter
