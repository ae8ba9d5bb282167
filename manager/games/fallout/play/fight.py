"""Everything on the board, read once."""

from manager.games.fallout.character import Wastelander
from manager.games.fallout.editions import Light
from manager.games.fallout.play.combatant import Combatant
from manager.games.fallout.play.enemies import as_combatant
from manager.games.fallout.play.tokens import Enemy, Fighter, Order, Setting, Trap, Turn
from manager.games.fallout.rulings import tables_of
from manager.play.board import Board


class Fight:
    """The party, the enemies, the traps and the light, as the board has them now."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.round = board.turn
        self.book = board.book
        self.rulings = board.book.rulings
        self.edition = tables_of(self.rulings)
        self.setting = board.get(Setting)
        lights = self.edition.lights_by_key
        self.light = lights.get(self.setting.light, lights[Setting().light])
        self.traps = board.all(Trap)
        self.party = [_in_the_fight(each, board) for each in board.line_up if isinstance(each, Wastelander)]
        self.enemies = [as_combatant(enemy, board) for enemy in board.all(Enemy)]
        self.everybody = [*self.party, *self.enemies]
        self.living = [combatant for combatant in self.everybody if not combatant.dead]
        self.order = board.get(Order)
        places = {who: place for place, who in enumerate(self.order.fighters)}
        self.in_order = sorted(self.living, key=lambda who: places.get(who.id, len(places)))
        self.waiting = [who for who in self.in_order if places and not who.turn.ended]
        """Those who have a turn to come in this round. It is the turn of the first."""

    def kills_by(self, who: Combatant) -> list[Combatant]:
        return [other for other in self.everybody if other.dead and other.token.killed_by == who.id]

    def light_on(self, sneaker: Combatant) -> Light:
        return self.edition.lights_by_key.get(sneaker.token.light, self.light)

    def hidden_from(self, watcher: Combatant) -> list[Combatant]:
        """The opponents who are sneaking past this watcher."""
        return [other for other in self.living if other.sneaking and other.enemy != watcher.enemy]


def _in_the_fight(character: Wastelander, board: Board) -> Combatant:
    return Combatant(
        character.edition,
        character.build,
        character.derived,
        hit_points_at_first=character.hit_points,
        enemy=False,
        token=board.get(Fighter, character.id),
        turn=board.get(Turn, character.id),
    )
