"""Everything on the board, read once."""

from manager.games.fallout.character import Wastelander
from manager.games.fallout.editions import EDITIONS, Light
from manager.games.fallout.play.combatant import Combatant
from manager.games.fallout.play.enemies import as_combatant
from manager.games.fallout.play.tokens import Enemy, Fighter, Setting, Trap, Turn
from manager.play.board import Board


class Fight:
    def __init__(self, board: Board) -> None:
        self.round = board.turn
        self.rulings = board.book.rulings
        self.edition = EDITIONS.of(self.rulings)
        self.setting = board.get(Setting)
        lights = self.edition.lights_by_key
        self.light = lights.get(self.setting.light, lights[Setting().light])
        self.traps = board.all(Trap)
        self.party = [
            Combatant(
                self.edition,
                c.build,
                c.derived,
                c.hit_points,
                False,
                board.get(Fighter, c.id),
                board.get(Turn, c.id),
            )
            for c in board.line_up
            if isinstance(c, Wastelander)
        ]
        self.enemies = [as_combatant(enemy, board) for enemy in board.all(Enemy)]
        self.everybody = [*self.party, *self.enemies]
        self.living = [combatant for combatant in self.everybody if not combatant.dead]

    def light_on(self, sneaker: Combatant) -> Light:
        return self.edition.lights_by_key.get(sneaker.token.light, self.light)

    def hidden_from(self, watcher: Combatant) -> list[Combatant]:
        return [other for other in self.living if other.sneaking and other.enemy != watcher.enemy]
