"""Tokens, read together with the roster and the bestiary as they are now."""

from manager.basics.immutable import immutable
from manager.fields.field import Values, sound
from manager.games.necropolis.character import Survivor
from manager.games.necropolis.creatures import CREATURES
from manager.games.necropolis.injury import DEAD, Slots
from manager.games.necropolis.play.tokens import Antagonist, Car, Cluster, Condition, next_number
from manager.games.necropolis.rulings import BANDS
from manager.journal.entries import new_id
from manager.play.board import Board

OKAY, IMPAIRED, DEVILS_DOOR = BANDS
MOST_AT_ONCE = 20


@immutable
class Protagonist:
    """A character in the line-up, with what this game has done to them."""

    survivor: Survivor
    condition: Condition
    turn: int

    @property
    def id(self) -> str:
        return self.survivor.id

    @property
    def name(self) -> str:
        return self.survivor.name

    @property
    def wounds(self) -> int:
        wounds = self.survivor.wounds if self.condition.wounds is None else self.condition.wounds
        return min(wounds, self.survivor.slots.total)

    @property
    def band(self) -> str:
        return self.survivor.slots.band(self.wounds)

    @property
    def alive(self) -> bool:
        return self.band != DEAD

    @property
    def helpless(self) -> str:
        """Why they cannot act, if they cannot."""
        if self.band == DEVILS_DOOR:
            return f"{self.name} is at Devil’s Door, and can only crawl."
        return "" if self.alive else f"{self.name} is dead."

    def rounds(self, name: str, weapon: Values) -> int | None:
        """The rounds left in a weapon, or None if it has no magazine."""
        return max(0, weapon["shots"] - self.condition.spent.get(name, 0)) if weapon["shots"] else None

    def with_wounds(self, wounds: int) -> Condition:
        wounds = min(max(0, wounds), self.survivor.slots.total)
        hurt_in = self.turn if wounds > self.wounds else self.condition.hurt_in
        return self.condition.but(wounds=wounds, hurt_in=hurt_in)


@immutable
class Foe:
    """An antagonist on the table, with its entry in the bestiary."""

    token: Antagonist
    creature: Values
    slots: Slots

    @property
    def kind(self) -> str:
        return str(self.creature["kind"])

    @property
    def wounds(self) -> int:
        return min(self.token.wounds, self.slots.total)

    @property
    def band(self) -> str:
        return self.slots.band(self.wounds) if self.kind in ("human", "ghoul") else OKAY

    @property
    def alive(self) -> bool:
        return not self.token.dead and self.band != DEAD


def protagonists(board: Board) -> list[Protagonist]:
    survivors = (character for character in board.line_up if isinstance(character, Survivor))
    return [Protagonist(survivor, board.get(Condition, survivor.id), board.turn) for survivor in survivors]


def foes(board: Board) -> list[Foe]:
    """Every antagonist. One whose creature has left the bestiary keeps its name, and has an injury track."""
    known, slots = board.book.items[CREATURES.key], Slots.ruled(board.book.rulings["slots"])
    unknown = sound(CREATURES.fields, {})[0]
    return [Foe(token, known.get(token.creature, unknown), slots) for token in board.all(Antagonist)]


def car_of(board: Board, who: str) -> Car | None:
    return next((car for car in board.all(Car) if who in car.occupants), None)


def new_clusters(board: Board, sizes: list[int], *, aware: bool = False) -> tuple[Cluster, ...]:
    numbered = enumerate(sizes, next_number(cluster.number for cluster in board.all(Cluster)))
    return tuple(Cluster(id=new_id(), number=n, standing=size, aware=aware) for n, size in numbered)


def new_models(
    board: Board, creature: str, count: int, *, name: str = "", pack: int = 0, aware: bool = False
) -> tuple[Cluster | Antagonist, ...]:
    """Tokens for a creature. Zombies come as a cluster. `name` is for what is not in the bestiary."""
    known = board.book.items[CREATURES.key].get(creature, {"name": name, "kind": "human"})
    if known["kind"] == "zombie":
        return tuple(each.but(creature=creature) for each in new_clusters(board, [count], aware=aware))
    first = next_number(other.number for other in board.all(Antagonist) if other.name == known["name"])
    return tuple(
        Antagonist(id=new_id(), creature=creature, name=known["name"], number=number, pack=pack)
        for number in range(first, first + count)
    )
