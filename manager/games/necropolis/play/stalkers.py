"""A game's hunt, as the table shows it: looks, revealed Stalkers, and the hounds of a nest."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from manager.basics.english import dotted, listed, plural
from manager.fields.field import Option, Values
from manager.fields.simple import Choice, Whole
from manager.games.necropolis.play import solo_actions
from manager.games.necropolis.play.models import MOST_AT_ONCE, Foe, new_models
from manager.games.necropolis.play.pairing import Running, hunt_of
from manager.games.necropolis.play.stalker_models import emerging, has_emerged, models_of
from manager.games.necropolis.play.tokens import Emerged
from manager.games.necropolis.stalking.hunt import Details, Did, Hunt, Hunter, NewMove, Stance
from manager.games.necropolis.stalking.moves import checked_moves, vanishing
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.sight import sight_is_marked, suggested_look
from manager.games.necropolis.stalking.typed import SIGHT, read_points
from manager.journal.entries import MoveMade
from manager.play.board import Board
from manager.play.tracker import Action, Done, Given, Piece, Reminder
from manager.rules.state import State

_HOW_MANY = Whole("count", "How many", minimum=1, maximum=MOST_AT_ONCE, required=True)
_JOIN = "join"


class Hunts:
    """What the game's running hunt adds to the scene. Without one, it adds nothing."""

    def __init__(self, board: Board) -> None:
        self._board, self._running = board, hunt_of(board)
        self._hunter_of: dict[str, Hunter] = {}
        """By the id of a model on the table."""
        if running := self._running:
            for letter, hunter in running.hunt.hunters.items():
                self._hunter_of |= {model.id: hunter for model in models_of(board, running.key_of(letter))}

    def actions(self) -> Iterator[Action]:
        yield from (action for _, action in self._waiting())
        running = self._running
        if running and running.hunt.solo:
            yield solo_actions.report(running)
        elif running and any(hunter.waiting for hunter in running.hunt.hunters.values()):
            yield _reveal_any(running)

    def due(self) -> Iterator[Reminder]:
        yield from (Reminder(words, "", action.key) for words, action in self._waiting())
        if (running := self._running) and running.hunt.awaits_report:
            yield Reminder("The Stalkers need to know which points you are nearest.", "", solo_actions.REPORT)
        if running and _awaits_the_gm(running.hunt):
            yield Reminder("Move the hidden Stalkers in the Stalking view, or leave them where they are.")

    def look(self, plain: Action, looker: str) -> Action:
        """A character's Look. In a hunt it asks what is in sight, and finds what is really there."""
        running = self._running
        if running is None:
            return plain
        if running.hunt.solo:
            look = solo_actions.look(running, self._board.state, plain, looker)
            plan = running.hunt.plan.public()
        else:
            look, plan = _look(running, plain, looker), running.hunt.plan
        return replace(look, fills=_Viewpoints(plan) if sight_is_marked(plan) else None)

    def marked(self, card: Piece, foe: Foe) -> Piece:
        """A foe's card, with which Stalker it is and what has become of it in the hunt."""
        hunter, running = self._hunter_of.get(foe.token.id), self._running
        if hunter is None or running is None:
            return card
        card = replace(card, note=dotted(f"Stalker {hunter.letter}", card.note))
        if not foe.alive:
            return card
        if hunter.stance is Stance.REVEALED:
            return replace(card, actions=(*card.actions, _vanish(running, hunter, self._board.state)))
        if hunter.stance is Stance.KILLED:
            return replace(card, tags=("Killed in the hunt", *card.tags), out=True)
        revealing = () if running.hunt.solo else (_reveal(running, hunter),)
        actions = *revealing, *(action for action in card.actions if action.minor)
        return replace(card, tags=("Vanished", *card.tags), out=True, actions=actions)

    def _waiting(self) -> Iterator[tuple[str, Action]]:
        """A sentence and a button for a nest, and for a Stalker that came out before the game began."""
        running = self._running
        if running is None:
            return
        for hunter in running.hunt.standing(Stance.REVEALED):
            if not has_emerged(self._board, key := running.key_of(hunter.letter)):
                yield f"Revealed on point {hunter.point}: {hunter.kind.label}.", self._join(key, hunter)
        if running.hunt.nest_found and not has_emerged(self._board, key := running.key_of("nest")):
            yield f"Wild hounds came out on point {running.hunt.plan.nest}.", self._join_hounds(key)

    def _join(self, key: str, hunter: Hunter) -> Action:
        def do(given: Given) -> Done:
            return Done(
                f"{hunter.kind.label} joined the antagonists", emerging(self._board, key, hunter.kind)
            )

        label = f"Bring on Stalker {hunter.letter}"
        return Action(f"join/{key}", label, do, text=hunter.kind.label, stored_as=_JOIN, minor=True)

    def _join_hounds(self, key: str) -> Action:
        def do(given: Given) -> Done:
            hounds = new_models(self._board, "hound", given["count"], name="Wild hound")
            said = f"{plural(len(hounds), 'wild hound')} joined the antagonists"
            return Done(said, (*hounds, Emerged(id=key)))

        return Action(
            f"join/{key}", "Bring on the hounds", do, fields=(_HOW_MANY,), stored_as=_JOIN, minor=True
        )


class _Viewpoints(Mapping[str, Values]):
    """A way to fill in a look from each point. Only the one that is chosen is worked out."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan

    @cached_property
    def _points(self) -> dict[str, int]:
        return {f"The view from {self._plan.place_name(point)}": point for point in self._plan.positions}

    def __getitem__(self, name: str) -> Values:
        return {SIGHT.key: ", ".join(map(str, suggested_look(self._plan, self._points[name])))}

    def __iter__(self) -> Iterator[str]:
        return iter(self._points)

    def __len__(self) -> int:
        return len(self._points)


def _awaits_the_gm(hunt: Hunt) -> bool:
    """Whether the GM has hidden Stalkers to move, and has moved none of them in this turn."""
    hunters = hunt.hunters.values()
    has_moved_one = any(hunter.came_from is not None for hunter in hunters)
    return not hunt.solo and not has_moved_one and any(hunter.waiting for hunter in hunters)


def _look(running: Running, plain: Action, looker: str) -> Action:
    hunt = running.hunt

    def do(given: Given) -> Done:
        sight = list(dict.fromkeys(read_points(given[SIGHT.key], hunt.plan, SIGHT)))
        there = [hunter for point in sight if (hunter := hunt.hidden_on(point))]
        found = there[0].letter if there and given.word == "found" else ""
        move = _checked(
            running, Did.LOOKED, Details(sight=tuple(sorted(sight)), die=given.faces[0], stalker=found)
        )
        what = f"Stalker {found} on {hunt.plan.place_name(there[0].point)}" if found else "nothing"
        return Done(f"{looker} looked at {listed(map(str, sight))}, and found {what}", elsewhere=move)

    advice = f"{SIGHT.help} Of several Stalkers, it finds the one on the point given first."
    return replace(
        plain,
        do=do,
        fields=(replace(SIGHT, help=advice),),
        inputs=lambda values: {},
        minor=False,
    )


def _vanish(running: Running, hunter: Hunter, state: State) -> Action:
    def do(given: Given) -> Done:
        made = vanishing(running.hunt, state, hunter.letter, given["point"])
        move = checked_moves(running.plan, running.hunt, made)
        return Done(f"{hunter.kind.label} slipped out of sight", elsewhere=move)

    last = len(running.hunt.plan.grid().points)
    point = Whole("point", "It has reached point", minimum=1, maximum=last, required=True)
    text = "It must be out of sight of every opponent who is neither knocked out nor at Devil’s Door."
    return Action("vanish", "Vanish", do, fields=(point,), text=text)


def _reveal(running: Running, hunter: Hunter) -> Action:
    barred = f"Stalker {hunter.letter} has had its turn." if hunter.acted else ""
    return Action("reveal", "Reveal", lambda given: _revealed(running, hunter.letter), barred=barred)


def _reveal_any(running: Running) -> Action:
    waiting = (hunter for hunter in running.hunt.hunters.values() if hunter.waiting)
    options = tuple(Option(hunter.letter, dotted(hunter.letter, hunter.kind.label)) for hunter in waiting)
    which = Choice("stalker", "Stalker", options=options, required=True)

    def do(given: Given) -> Done:
        return _revealed(running, given["stalker"])

    return Action("reveal", "Reveal a Stalker", do, fields=(which,), minor=True)


def _revealed(running: Running, letter: str) -> Done:
    said = f"Revealed {running.hunt.hunters[letter].kind.label}"
    return Done(said, elsewhere=_checked(running, Did.REVEALED, Details(stalker=letter)))


def _checked(running: Running, did: Did, details: Details) -> tuple[MoveMade, ...]:
    return checked_moves(running.plan, running.hunt, [NewMove(did, details)])
