"""A hunt, replayed from its moves.

The first move holds the plan as it then stood, and a look holds its die and what it found. So replay
needs neither the plan, the rulings nor any dice, and passes over a move that makes no sense.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from pydantic import ValidationError

from manager.basics.english import listed
from manager.basics.errors import Refusal
from manager.basics.frozen import Frozen, names_the_unknown
from manager.basics.immutable import immutable
from manager.games.necropolis.stalking.plan import Plan, StalkerModels
from manager.games.necropolis.stalking.temperaments import Solo
from manager.journal.entries import MoveMade


class Did(StrEnum):
    """The kinds of move, as the journal stores them."""

    BEGAN = "hunt-began"
    STAYED = "stalker-stayed"
    STEPPED = "stalker-stepped"
    REVEALED = "stalker-revealed"
    VANISHED = "stalker-vanished"
    KILLED = "stalker-killed"
    REVIVED = "stalker-revived"
    JOINED = "hunt-joined-a-game"
    REPORTED = "opponents-reported"
    LOOKED = "looked"
    NEST_FOUND = "nest-found"
    TERRAIN_REVEALED = "terrain-revealed"
    TURN_ENDED = "turn-ended"
    ENDED = "hunt-ended"


_KINDS = frozenset(Did)
_UNDER_WAY = _KINDS - {Did.BEGAN}


class Details(Frozen):
    """The values of a move in a hunt. Each kind of move sets only those that it needs."""

    plan: Plan | None = None
    stalker: str = ""
    point: int = 0
    sight: tuple[int, ...] = ()
    die: int = 0
    turn: int = 0
    solo: Solo | None = None
    nearest: tuple[int, ...] = ()
    piece: int = 0
    """A piece of terrain, by its place among the plan's, counting from 1."""


class NewMove(NamedTuple):
    """A move that has yet to be stored."""

    did: Did
    details: Details


_DETAILS = frozenset(Details.model_fields)


def knows_hunt_move(move: MoveMade) -> bool:
    """False for a move that may come from a newer release."""
    if move.kind not in _KINDS or not move.values.keys() <= _DETAILS:
        return False
    models: dict[str, type[Frozen]] = {"plan": Plan, "solo": Solo}
    return not any(names_the_unknown(models[key], move.values[key]) for key in models.keys() & move.values)


class Stance(StrEnum):
    """Whether a Stalker is on the grid, on the table or dead."""

    HIDDEN = "hidden"
    REVEALED = "revealed"
    KILLED = "killed"


@immutable
class Hunter:
    """A Stalker in a hunt."""

    letter: str
    kind: StalkerModels
    point: int
    """Once revealed it moves on the table, and this is where it came out."""
    stance: Stance = Stance.HIDDEN
    acted: bool = False
    came_from: int | None = None
    """Set when it stepped in this turn."""
    last_seen: int | None = None
    """Where it last vanished."""

    @property
    def waiting(self) -> bool:
        return self.stance is Stance.HIDDEN and not self.acted


@immutable
class LogLine:
    """One line of a hunt's log."""

    turn: int
    secret: str
    public: str = ""
    """What the players saw of it, if anything."""


@immutable
class Hunt:
    """A hunt after some of its moves."""

    plan: Plan
    """As it stood when the hunt began, but terrain that has been revealed is no longer secret."""
    hunters: Mapping[str, Hunter]
    turn: int = 1
    notes: tuple[LogLine, ...] = ()
    nest_found: bool = False
    over: bool = False
    solo: Solo | None = None
    """Set when Gravebook plays the Stalkers."""
    nearest: tuple[int, ...] = ()
    """The point that each opponent was last said to be nearest. Only Gravebook needs telling."""
    reported: bool = False
    """Whether that was said in this turn."""
    looks: int = 0
    vanished_on: tuple[int, ...] = ()
    """In this turn."""
    began_with: Plan | None = None
    """The plan before any of its terrain was revealed."""

    @property
    def withheld(self) -> bool:
        """Whether the user is a player, and so may be shown only what the players know."""
        return self.solo is not None and not self.over

    @property
    def awaits_report(self) -> bool:
        """Whether Gravebook has Stalkers to move, and has not heard in this turn where the opponents are."""
        return self.withheld and not self.reported and bool(self.standing(Stance.HIDDEN))

    def standing(self, stance: Stance) -> list[Hunter]:
        """The Stalkers that are hidden, revealed or killed."""
        return [hunter for hunter in self.hunters.values() if hunter.stance is stance]

    def hidden_on(self, point: int) -> Hunter | None:
        return next((hunter for hunter in self.standing(Stance.HIDDEN) if hunter.point == point), None)

    def require_free(self, point: int) -> None:
        self.plan.grid().require_open(point)
        if other := self.hidden_on(point):
            raise Refusal(f"Stalker {other.letter} is on point {point}: it is one to a point.")

    def steps_for(self, hunter: Hunter, diagonal: bool) -> list[int]:
        """The points that a Stalker can step to in this turn."""
        beside = self.plan.grid(diagonal).neighbours(hunter.point) if hunter.waiting else []
        return [point for point in beside if not self.hidden_on(point)]

    def hunter(self, letter: str, *stances: Stance) -> Hunter:
        """The Stalker with this letter. Refuses unless it is in one of these stances."""
        if letter not in self.hunters:
            raise Refusal(f"There is no Stalker {letter} in this hunt.")
        if self.hunters[letter].stance not in stances:
            raise Refusal(f"Stalker {letter} is {self.hunters[letter].stance}.")
        return self.hunters[letter]


@immutable
class Seen:
    """All that the players know. It has no letters, which would tell how many Stalkers there are."""

    plan: Plan
    turn: int = 0
    revealed: tuple[tuple[int, StalkerModels], ...] = ()
    notes: tuple[tuple[int, str], ...] = ()
    nearest: tuple[int, ...] = ()


def seen_by_players(hunt: Hunt) -> Seen:
    return Seen(
        hunt.plan.public().changed(nest=hunt.plan.nest if hunt.nest_found else None),
        hunt.turn,
        tuple(sorted(((h.point, h.kind) for h in hunt.standing(Stance.REVEALED)), key=lambda seen: seen[0])),
        tuple((note.turn, note.public) for note in hunt.notes if note.public),
        hunt.nearest,
    )


def replay_hunts(moves: Iterable[MoveMade]) -> list[list[Hunt]]:
    """Every hunt on a plan, each as it stood when it began, as each turn ended, and after its last move."""
    hunts: list[list[Hunt]] = []
    for move in moves:
        running = bool(hunts) and not hunts[-1][-1].over
        with suppress(Refusal, ValidationError):
            details = Details.model_validate(move.values)
            if move.kind == Did.BEGAN and details.plan:
                hunts.append([_begun(details.plan, details)] * 2)
            elif running and move.kind in _UNDER_WAY:
                stages = hunts[-1]
                after = advance(stages[-1], Did(move.kind), details)
                if move.kind == Did.TURN_ENDED:
                    stages.append(after)
                else:
                    stages[-1] = after
    return hunts


def watchable(hunts: Iterable[list[Hunt]]) -> list[list[Hunt]]:
    """The hunts that may be replayed with nothing hidden."""
    return [stages for stages in hunts if not stages[-1].withheld]


def latest_hunt(moves: Iterable[MoveMade]) -> Hunt | None:
    hunts = replay_hunts(moves)
    return hunts[-1][-1] if hunts else None


def advance(hunt: Hunt, did: Did, details: Details) -> Hunt:
    """The hunt after a move. Refuses only what the grid cannot hold: the rules are asked when it is made."""
    match did:
        case Did.TURN_ENDED:
            rested = {key: replace(h, acted=False, came_from=None) for key, h in hunt.hunters.items()}
            return replace(hunt, hunters=rested, turn=hunt.turn + 1, reported=False, vanished_on=())
        case Did.REPORTED:
            for point in details.nearest:
                hunt.plan.grid().require(point)
            words = f"The opponents were nearest {listed(map(str, dict.fromkeys(details.nearest)))}."
            return _noted(replace(hunt, nearest=details.nearest, reported=True), words)
        case Did.JOINED:
            return replace(hunt, turn=max(1, details.turn))
        case Did.REVIVED:
            hunter = replace(hunt.hunter(details.stalker, Stance.KILLED), stance=Stance.REVEALED)
            words = f"Stalker {hunter.letter} is back in play."
            return _noted(_with(hunt, hunter), words, f"{hunter.kind.label} came back into play.")
        case Did.ENDED:
            return _noted(replace(hunt, over=True), "The hunt ended.", "The hunt ended.")
        case Did.NEST_FOUND:
            if hunt.plan.nest is None or hunt.nest_found:
                raise Refusal("There is no hidden nest in this hunt.")
            words = f"Wild hounds came out of a nest at {hunt.plan.place_name(hunt.plan.nest)}."
            return _noted(replace(hunt, nest_found=True), words, words)
        case Did.TERRAIN_REVEALED:
            return _terrain_revealed(hunt, details.piece)
        case Did.LOOKED:
            return _looked(replace(hunt, looks=hunt.looks + 1), details)
        case Did.STAYED | Did.STEPPED | Did.REVEALED:
            return _stalked(hunt, did, hunt.hunter(details.stalker, Stance.HIDDEN), details.point)
        case Did.KILLED if hunt.solo:
            # The cards of a vanished Stalker can be marked as dead, which must not tell where it had got to.
            hunter = hunt.hunter(details.stalker, Stance.REVEALED, Stance.HIDDEN)
            if hunter.stance is Stance.HIDDEN and hunter.last_seen:
                hunter = replace(hunter, point=hunter.last_seen)
            return _left_the_table(hunt, did, hunter, details.point)
        case _:
            return _left_the_table(hunt, did, hunt.hunter(details.stalker, Stance.REVEALED), details.point)


def _begun(plan: Plan, details: Details) -> Hunt:
    hunters = {s.letter: Hunter(s.letter, s.kind, s.point) for s in plan.stalkers}
    for point in details.nearest:
        plan.grid().require(point)
    return Hunt(plan, hunters, solo=details.solo, nearest=details.nearest, began_with=plan)


def _terrain_revealed(hunt: Hunt, number: int) -> Hunt:
    piece = hunt.plan.secret_terrain.get(number)
    if piece is None:
        raise Refusal("There is no such secret terrain in this hunt.")
    terrain = list(hunt.plan.terrain)
    terrain[number - 1] = piece.model_copy(update={"secret": False})
    words = f"{piece.subject} was revealed."
    return _noted(replace(hunt, plan=hunt.plan.changed(terrain=terrain)), words, words)


def _stalked(hunt: Hunt, did: Did, hunter: Hunter, point: int) -> Hunt:
    hunter, letter = replace(hunter, acted=True), hunter.letter
    here = hunt.plan.place_name(hunter.point)
    if did is Did.STAYED:
        return _noted(_with(hunt, hunter), f"Stalker {letter} stayed on {here}.")
    if did is Did.REVEALED:
        hunt = _with(hunt, replace(hunter, stance=Stance.REVEALED))
        return _noted(
            hunt, f"Stalker {letter} was revealed on {here}.", f"{hunter.kind.label} came out at {here}."
        )
    hunt.require_free(point)
    hunt = _with(hunt, replace(hunter, point=point, came_from=hunter.point))
    return _noted(hunt, f"Stalker {letter} stepped from {hunter.point} to {point}.")


def _left_the_table(hunt: Hunt, did: Did, hunter: Hunter, point: int) -> Hunt:
    if did is Did.KILLED:
        hunt = _with(hunt, replace(hunter, stance=Stance.KILLED, came_from=None))
        return _noted(hunt, f"Stalker {hunter.letter} was killed.", f"{hunter.kind.label} died.")
    hunt.require_free(point)
    hunter = replace(hunter, point=point, stance=Stance.HIDDEN, acted=True, came_from=None, last_seen=point)
    hunt = replace(_with(hunt, hunter), vanished_on=(*hunt.vanished_on, point))
    secret = f"Stalker {hunter.letter} vanished on {hunt.plan.place_name(point)}."
    return _noted(hunt, secret, f"{hunter.kind.label} slipped out of sight.")


def _looked(hunt: Hunt, details: Details) -> Hunt:
    for point in details.sight:
        hunt.plan.grid().require(point)
    rolled = f"A look at {listed(map(str, details.sight))} rolled {details.die}"
    if not details.stalker:
        return _noted(hunt, f"{rolled} and found nothing.", "A look found nothing.")
    hunter = hunt.hunter(details.stalker, Stance.HIDDEN)
    public = f"A look found {hunter.kind.label} at {hunt.plan.place_name(hunter.point)}."
    hunt = _with(hunt, replace(hunter, stance=Stance.REVEALED))
    return _noted(hunt, f"{rolled} and found Stalker {hunter.letter}.", public)


def _with(hunt: Hunt, hunter: Hunter) -> Hunt:
    return replace(hunt, hunters={**hunt.hunters, hunter.letter: hunter})


def _noted(hunt: Hunt, secret: str, public: str = "") -> Hunt:
    return replace(hunt, notes=(*hunt.notes, LogLine(hunt.turn, secret, public)))
