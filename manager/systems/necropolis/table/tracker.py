"""The Necropolis table."""

from collections.abc import Mapping

from manager.core.character import Character
from manager.core.fields import Values
from manager.core.state import State
from manager.core.tracker import Done, Scene, Tracker
from manager.core.tracker_board import Board
from manager.systems.necropolis.fills import fills
from manager.systems.necropolis.stalking.catalogue import PLANS
from manager.systems.necropolis.table import antagonists, cars, people, zombies
from manager.systems.necropolis.table.models import protagonists
from manager.systems.necropolis.table.stalkers import Hunts


class NecropolisTracker(Tracker):
    def scene(self, board: Board) -> Scene:
        hunts = Hunts(board)
        on_foot = people.group(board), zombies.group(board), *antagonists.groups(board, hunts)
        targets = [piece for group in reversed(on_foot) for piece in group.pieces]
        due = *cars.due(board), *zombies.due(board), *hunts.due(), *antagonists.due(board), *people.due(board)
        return Scene((*on_foot, cars.group(board, targets)), due)

    def results(self, board: Board) -> Mapping[str, Values]:
        carried = board.book.rulings["wounds-between-games"] == "carry"
        return {
            each.id: {"outcome": "survived" if each.alive else "died"}
            | ({"wounds": each.wounds} if carried and each.alive else {})
            for each in protagonists(board)
        }

    def next_turn(self, board: Board) -> Done:
        return antagonists.next_turn(board)

    def fills(self, board: Board, character: Character, check: str) -> Mapping[str, Values]:
        playing = next((each for each in protagonists(board) if each.id == character.id), None)
        return fills(playing.survivor, check, playing.wounds) if playing else character.fills(check)

    def watches(self, state: State) -> tuple[str, ...]:
        return tuple(state.book.items[PLANS.key])


TRACKER = NecropolisTracker()
