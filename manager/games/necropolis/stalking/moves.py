"""The moves of a hunt, for `Campaign.play`. Their labels show in menus and the history, and name no point."""

import random
from collections.abc import Callable, Iterable, Sequence

from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.games.necropolis.stalking import solo
from manager.games.necropolis.stalking.catalogue import SavedPlan, saved_plan
from manager.games.necropolis.stalking.grid import steps_diagonally
from manager.games.necropolis.stalking.hunt import (
    Details,
    Did,
    Hunt,
    Hunter,
    NewMove,
    Stance,
    advance,
    latest_hunt,
)
from manager.journal.entries import MoveMade
from manager.journal.steps import Change
from manager.rules.state import State

Move = Callable[[State, Sequence[MoveMade]], Change]
_Rule = Callable[[State, Hunt], Sequence[NewMove]]
"""Refuses what the rules do not allow, and gives what to store."""


@immutable
class Moves:
    """Makes the moves of the hunts on one plan."""

    plan: str
    """The plan's id, which is the scope of its moves."""

    def begin(self, setup: solo.Setup | None = None) -> Move:
        """`setup` is for a plan whose Stalkers Gravebook plays. Without one, it goes by the plan."""

        def move(state: State, moves: Sequence[MoveMade]) -> Change:
            saved = saved_plan(state, self.plan)
            if (hunt := latest_hunt(moves)) and not hunt.over:
                raise Refusal("A hunt is already running on this plan. End it first.")
            first = hunt_move(self.plan, Did.BEGAN, opening(saved, state, setup))
            return Change(f"Began the hunt in {saved.name}", (first,))

        return move

    def stay(self, letter: str) -> Move:
        return self._own_turn(Did.STAYED, letter, "Kept a Stalker still")

    def reveal(self, letter: str) -> Move:
        return self._own_turn(Did.REVEALED, letter, "Revealed a Stalker")

    def step(self, letter: str, point: int) -> Move:
        def rule(state: State, hunt: Hunt) -> Sequence[NewMove]:
            hunter = _waiting(hunt, letter)
            hunt.require_free(point)
            if point not in hunt.steps_for(hunter, steps_diagonally(state.book.rulings)):
                raise Refusal(
                    f"Point {point} is not one step from Stalker {letter}, on point {hunter.point}."
                )
            return [NewMove(Did.STEPPED, Details(stalker=letter, point=point))]

        return self._move("Moved a Stalker", rule)

    def vanish(self, letter: str, point: int, *, in_sight: bool) -> Move:
        def rule(state: State, hunt: Hunt) -> Sequence[NewMove]:
            if in_sight:
                raise Refusal(f"Stalker {letter} cannot vanish while an opponent can see it.")
            return vanishing(hunt, state, letter, point)

        return self._move("Hid a Stalker again", rule)

    def kill(self, letter: str) -> Move:
        return self._plainly(Did.KILLED, "Marked a Stalker as killed", Details(stalker=letter))

    def look(
        self,
        sight: Iterable[int],
        faces: Sequence[int] | None = None,
        *,
        first: str = "",
        rng: random.Random | None = None,
    ) -> Move:
        """Settles a look. Of several Stalkers in sight, it finds `first`, or else the earliest letter.

        Where Gravebook plays the Stalkers, both the die and that choice are its own.
        """
        points = tuple(sorted(set(sight)))

        def rule(state: State, hunt: Hunt) -> Sequence[NewMove]:
            if not points:
                raise Refusal("Tick the points that the looker can see.")
            if hunt.solo:
                return [solo.looked(hunt, state, points)]
            roll = state.system.check("look").roll({}, state.book.rulings, faces, rng)
            there = [hunter.letter for hunter in hunt.standing(Stance.HIDDEN) if hunter.point in points]
            found = ""
            if there and roll.result == "found":
                found = first if first in there else there[0]
            return [NewMove(Did.LOOKED, Details(sight=points, die=roll.dice[0].face, stalker=found))]

        return self._move("Settled a look", rule)

    def find_nest(self) -> Move:
        return self._plainly(Did.NEST_FOUND, "Revealed the nest", Details())

    def reveal_terrain(self, piece: int) -> Move:
        """Shows the players a piece of `Plan.secret_terrain`, for the rest of this hunt."""
        return self._plainly(Did.TERRAIN_REVEALED, "Revealed terrain", Details(piece=piece))

    def end_turn(self, nearest: Sequence[int] | None = None) -> Move:
        """Where Gravebook plays the Stalkers, they move first. `nearest` tells it where the opponents are."""
        return self._move("Ended a turn of the hunt", lambda state, hunt: turn_ending(hunt, state, nearest))

    def end(self) -> Move:
        return self._plainly(Did.ENDED, "Ended the hunt", Details())

    def _own_turn(self, did: Did, letter: str, label: str) -> Move:
        def rule(state: State, hunt: Hunt) -> Sequence[NewMove]:
            return [NewMove(did, Details(stalker=_waiting(hunt, letter).letter))]

        return self._move(label, rule)

    def _plainly(self, did: Did, label: str, details: Details) -> Move:
        return self._move(label, lambda state, hunt: [NewMove(did, details)])

    def _move(self, label: str, rule: _Rule) -> Move:
        def move(state: State, moves: Sequence[MoveMade]) -> Change:
            hunt = latest_hunt(moves)
            if hunt is None or hunt.over:
                raise Refusal("No hunt is running on this plan.")
            return Change(label, checked_moves(self.plan, hunt, rule(state, hunt)))

        return move


def opening(saved: SavedPlan, state: State, setup: solo.Setup | None = None) -> Details:
    """The first move of a hunt on this plan."""
    if saved.temperament:
        diagonal = steps_diagonally(state.book.rulings)
        setup = setup or solo.Setup.of(saved.plan)
        return solo.deployed(saved.plan, saved.temperament, setup, diagonal=diagonal)
    if not saved.plan.stalkers and saved.plan.nest is None:
        raise Refusal("Place a Stalker first.")
    return Details(plan=saved.plan)


def vanishing(hunt: Hunt, state: State, letter: str, point: int) -> list[NewMove]:
    if hunt.solo:
        return solo.vanished(hunt, state, letter, point)
    return [NewMove(Did.VANISHED, Details(stalker=letter, point=point))]


def turn_ending(hunt: Hunt, state: State, nearest: Sequence[int] | None = None) -> list[NewMove]:
    return solo.turn_played(hunt, state, nearest) if hunt.solo else [NewMove(Did.TURN_ENDED, Details())]


def checked_moves(plan: str, hunt: Hunt, choices: Iterable[NewMove]) -> tuple[MoveMade, ...]:
    """The journal's entries for these choices. Refuses one that the grid cannot hold."""
    moves = []
    for choice in choices:
        hunt = advance(hunt, *choice)
        moves.append(hunt_move(plan, *choice))
    return tuple(moves)


def hunt_move(plan: str, did: Did, details: Details | None = None) -> MoveMade:
    """The journal's entry for a move in the hunt on the plan with this id. It asks no rule."""
    values = details.model_dump(mode="json", exclude_unset=True) if details else {}
    return MoveMade(scope=plan, kind=did.value, values=values, secret=True)


def _waiting(hunt: Hunt, letter: str) -> Hunter:
    if hunt.solo:
        raise Refusal("Gravebook plays the Stalkers in this hunt.")
    hunter = hunt.hunter(letter, Stance.HIDDEN)
    if hunter.acted:
        raise Refusal(f"Stalker {letter} has had its turn. Each stays, steps or is revealed once a turn.")
    return hunter
