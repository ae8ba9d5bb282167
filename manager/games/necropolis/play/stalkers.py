"""What a running hunt brings to the table: revealed Stalkers, and the hounds of a nest."""

from collections.abc import Iterator
from dataclasses import replace

from manager.basics.english import dotted, plural
from manager.fields.simple import Whole
from manager.games.necropolis.play.models import MOST_AT_ONCE, Foe, foes, new_models
from manager.games.necropolis.play.tokens import Antagonist, Joined
from manager.games.necropolis.stalking.hunt import Hunter, Stance, replay_hunts
from manager.play.board import Board
from manager.play.tracker import Action, Done, Due, Given, Piece

_HOW_MANY = Whole("count", "How many", minimum=1, maximum=MOST_AT_ONCE, required=True)


class Hunts:
    """The running hunts, as the table sees them.

    A Stalker's key is "plan/hunt/letter", since a later hunt on a plan uses the same letters.
    """

    def __init__(self, board: Board) -> None:
        self._board = board
        self._hunters: dict[str, Hunter] = {}
        self._nests: dict[str, int] = {}
        for plan, moves in board.watched.items():
            hunts = replay_hunts(moves)
            if hunts and not (hunt := hunts[-1][-1]).over:
                start = f"{plan}/{len(hunts)}"
                self._hunters |= {f"{start}/{letter}": hunter for letter, hunter in hunt.hunters.items()}
                if hunt.nest_found and hunt.plan.nest:
                    self._nests[f"{start}/nest"] = hunt.plan.nest

    def actions(self) -> Iterator[Action]:
        return (action for _, action in self._waiting())

    def due(self) -> Iterator[Due]:
        for words, action in self._waiting():
            yield Due(words, "", action.key)
        everyone = foes(self._board)
        for key, hunter in self._hunters.items():
            alive = [foe.alive for foe in everyone if foe.token.stalker == key]
            all_dead = bool(alive) and not any(alive)
            if hunter.stance is Stance.REVEALED and all_dead:
                yield Due(f"Stalker {hunter.letter} is dead. Mark it as killed in the Stalking view.")

    def marked(self, card: Piece, foe: Foe) -> Piece:
        """A foe's card, with which Stalker it is and what has become of it in the hunt."""
        hunter = self._hunters.get(foe.token.stalker)
        if hunter is None:
            return card
        card = replace(card, note=dotted(f"Stalker {hunter.letter}", card.note))
        if hunter.stance is Stance.REVEALED or not foe.alive:
            return card
        fate = "Vanished" if hunter.stance is Stance.HIDDEN else "Killed in the hunt"
        return replace(card, tags=(fate, *card.tags), out=True)

    def _waiting(self) -> Iterator[tuple[str, Action]]:
        """A sentence and a button for each that has never been brought on to the table."""
        for key, hunter in self._hunters.items():
            if hunter.stance is Stance.REVEALED and not self._board.holds(Joined(id=key)):
                yield f"Revealed on point {hunter.point}: {hunter.kind.label}.", self._join(key, hunter)
        for key, point in self._nests.items():
            if not self._board.holds(Joined(id=key)):
                yield f"Wild hounds came out on point {point}.", self._join_hounds(key)

    def _join(self, key: str, hunter: Hunter) -> Action:
        kind = hunter.kind

        def do(given: Given) -> Done:
            models = new_models(self._board, kind.creature, kind.count, name=kind.name, aware=True)
            linked = (model.but(stalker=key) if isinstance(model, Antagonist) else model for model in models)
            return Done(f"{kind.label} joined the antagonists", (*linked, Joined(id=key)))

        return Action(f"join/{key}", f"Bring on Stalker {hunter.letter}", do, text=kind.label, minor=True)

    def _join_hounds(self, key: str) -> Action:
        def do(given: Given) -> Done:
            hounds = new_models(self._board, "hound", given["count"], name="Wild hound")
            said = f"{plural(len(hounds), 'wild hound')} joined the antagonists"
            return Done(said, (*hounds, Joined(id=key)))

        return Action(f"join/{key}", "Bring on the hounds", do, fields=(_HOW_MANY,), minor=True)
