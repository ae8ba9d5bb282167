"""A character or an enemy in a fight: their figures now, and what they can still afford."""

from manager.basics.english import cut_short
from manager.basics.immutable import immutable
from manager.fields.field import Values
from manager.games.fallout.editions import FalloutEdition, Stance
from manager.games.fallout.figures import Derived
from manager.games.fallout.play.tokens import Fighter, Turn
from manager.sheet.explained import Explained, Part, explain

_LONGEST_ON_A_BUTTON = 20


def shortened(name: str) -> str:
    """A name that fits on a button."""
    return cut_short(name, _LONGEST_ON_A_BUTTON)


@immutable
class Combatant:
    """One fighter. Each `cannot_` method gives the reason as a sentence, or nothing when they can."""

    edition: FalloutEdition
    columns: Values
    derived: Derived
    hit_points_at_first: int
    enemy: bool
    token: Fighter
    turn: Turn

    @property
    def id(self) -> str:
        return self.token.id

    @property
    def name(self) -> str:
        return str(self.columns["name"])

    @property
    def most_hit_points(self) -> int:
        return self.derived.hit_points.value

    @property
    def hit_points(self) -> int:
        counted = self.token.hit_points
        return min(self.hit_points_at_first if counted is None else counted, self.most_hit_points)

    @property
    def dead(self) -> bool:
        return self.token.died_at is not None

    @property
    def sneaking(self) -> bool:
        return self.token.stealth_field is not None

    @property
    def stance(self) -> Stance:
        """Their stance. For the knocked down, the one that they will get up to."""
        return self.edition.stances_by_key[self.token.stance]

    @property
    def ap(self) -> int:
        return max(0, self.derived.action_points.value - self.turn.spent)

    @property
    def bonus_move(self) -> int:
        return max(0, self.derived.bonus_move.value - self.turn.bonus_spent)

    @property
    def armour_class(self) -> Explained:
        stance = Part(0 if self.token.knocked_down else self.stance.armour_class, self.stance.key)
        return explain(*self.derived.armour_class.parts, stance, Part(self.token.cover or 0, "cover"))

    @property
    def critical_chance(self) -> int:
        bonus = self.edition.sneaking.critical_chance if self.sneaking else 0
        return min(100, self.derived.critical_chance.value + bonus)

    def to_hit(self, kind: str) -> Explained:
        """The modifier to an attack of this kind, whether or not it is allowed."""
        stance = Part(0 if self.token.knocked_down else self.stance.attack.get(kind, 0), self.stance.key)
        return explain(stance, Part(self.edition.sneaking.to_hit if self.sneaking else 0, "sneaking"))

    def cannot_act(self, *, lying: bool = False) -> str:
        """Why they can do nothing now. With `lying`, being knocked down is no obstacle."""
        if self.turn.sneaked:
            return f"{self.name} ended this turn by sneaking."
        if self.token.knocked_down and not lying:
            return f"{self.name} is knocked down, and must get up first."
        return ""

    def cannot_afford(self, cost: int) -> str:
        return f"Too few AP: this costs {cost}, and {self.name} has {self.ap}." if cost > self.ap else ""

    def cannot_pay(self, cost: int) -> str:
        return self.cannot_act() or self.cannot_afford(cost)

    def cannot_attack(self, kind: str) -> str:
        if self.token.cover is not None:
            return "No attack can be made from cover. Leaving it is free."
        if kind not in self.stance.attack:
            return f"No {kind} attack can be made while {self.stance.key}."
        return "No ranged attack can be made after a run." if kind == "ranged" and self.turn.hexes_run else ""

    def pay(self, cost: int) -> Turn:
        """Their turn after paying for an action. An overruled one takes the Action Points that there are."""
        return self.turn.but(spent=self.turn.spent + min(cost, self.ap), acted=True)

    def pay_to_move(self, cost: int) -> Turn:
        """Their turn after paying to move. Bonus Move is spent first, since it buys nothing else."""
        bonus = min(cost, self.bonus_move)
        return self.pay(cost - bonus).but(bonus_spent=self.turn.bonus_spent + bonus)
