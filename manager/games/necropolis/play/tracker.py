"""A Necropolis game at the table: the line-up, the zombies, the other antagonists and the cars."""

from collections.abc import Mapping
from dataclasses import replace

from manager.fields.field import Values
from manager.games.necropolis.fills import fills
from manager.games.necropolis.play import antagonists, cars, people, zombies
from manager.games.necropolis.play.attackers import with_attacks
from manager.games.necropolis.play.in_step import in_step
from manager.games.necropolis.play.models import Protagonist, new_models, protagonists
from manager.games.necropolis.play.stalkers import Hunts
from manager.games.necropolis.play.tokens import Hunted
from manager.games.necropolis.rulings import wounds_carry_over
from manager.games.necropolis.stalking.catalogue import PLANS
from manager.journal.steps import Change
from manager.play.board import Board, in_play
from manager.play.tracker import Done, MovesOf, Recording, Scene, Tracker
from manager.rules.character import Character
from manager.rules.in_force.rulings import Rulings
from manager.rules.state import State


class NecropolisTracker(Tracker):
    def scene(self, board: Board) -> Scene:
        hunts = Hunts(board)
        on_foot = people.group(board, hunts), zombies.group(board), *antagonists.groups(board, hunts)
        targets = [piece for group in reversed(on_foot) for piece in group.pieces]
        due = *cars.due(board), *zombies.due(board), *hunts.due(), *antagonists.due(board), *people.due(board)
        return Scene(with_attacks(board, (*on_foot, cars.group(board, targets))), due)

    def results(self, board: Board) -> Mapping[str, Values]:
        return {each.id: _result(each, board.book.rulings) for each in protagonists(board)}

    def results_for_the_form(self, board: Board) -> Mapping[str, Values]:
        """The results, with wounds even where they heal, in case this one game carries them."""
        results = self.results(board)
        hurt = (each for each in protagonists(board) if each.alive and each.wounds)
        return {**results, **{each.id: {**results[each.id], "wounds": each.wounds} for each in hurt}}

    def next_turn(self, board: Board) -> Done:
        return antagonists.next_turn(board)

    def fills(self, board: Board, character: Character, check: str) -> Mapping[str, Values]:
        playing = next((each for each in protagonists(board) if each.id == character.id), None)
        return (
            fills(playing.survivor, check, playing.wounds)
            if playing
            else super().fills(board, character, check)
        )

    def bring_on(self, board: Board, creature: str, count: int) -> Done:
        return replace(super().bring_on(board, creature, count), put=new_models(board, creature, count))

    def in_step(self, change: Change, state: State, moves_of: MovesOf) -> Change:
        return in_step(change, state, moves_of, self) if state.book.items[PLANS.key] else change

    def replays(self, board: Board) -> tuple[Recording, ...]:
        return (Recording("Replay the hunt", "stalking"),) if board.all(Hunted) else ()

    def watches(self, state: State) -> tuple[str, ...]:
        """The plans, and the games at the table, since a hunt is part of only one."""
        plans = tuple(state.book.items[PLANS.key])
        return (*plans, *in_play(state)) if plans else ()


def _result(who: Protagonist, rulings: Rulings) -> Values:
    if not who.alive:
        return {"outcome": "died"}
    if wounds_carry_over(rulings):
        return {"outcome": "survived", "wounds": who.wounds}
    return {"outcome": "survived"}


TRACKER = NecropolisTracker()
