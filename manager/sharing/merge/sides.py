"""A campaign flattened into things with fields, so that one comparison serves for all of them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from manager.journal.entries import Data
from manager.journal.journal import Journal
from manager.journal.steps import Step
from manager.replay.replay import replay
from manager.rules import common
from manager.rules.career import Game
from manager.rules.state import State
from manager.rules.system import GameSystem

RESULT = "result/"
"""With a character's id, the field of a game that holds their result."""


class Kind(StrEnum):
    CAMPAIGN = "campaign"
    RULINGS = "rulings"
    MOVES = "moves"
    """A field for each game or plan, which lists the steps in force there."""
    CHARACTER = "character"
    GAME = "game"
    EVENT = "event"
    ITEM = "item"


class Key(NamedTuple):
    kind: Kind
    id: str = ""
    catalogue: str = ""

    def __str__(self) -> str:
        return "/".join(self)


Things = dict[Key, Data]
MOVES = Key(Kind.MOVES)


@dataclass(frozen=True)
class Side:
    journal: Journal
    state: State

    @classmethod
    def of(cls, system: GameSystem, steps: Iterable[Step]) -> "Side":
        journal = Journal(steps)
        return cls(journal, replay(system, journal.entries()))

    @cached_property
    def things(self) -> Things:
        moves: dict[str, list[str]] = defaultdict(list)
        for step in self.journal.steps:
            if step.scope and self.journal.in_force(step.id):
                moves[step.scope].append(step.id)
        return things_in(self.state) | {MOVES: dict(moves)}


@dataclass(frozen=True)
class Sides:
    """Two copies, and what they had in common before they went their own ways."""

    base: Side
    ours: Side
    theirs: Side

    def name_of(self, who: str) -> str:
        states = (side.state for side in (self.ours, self.theirs, self.base))
        return next((state.characters[who].name for state in states if who in state.characters), "")

    def holder(self, key: Key) -> Side:
        return next(side for side in (self.ours, self.theirs, self.base) if key in side.things)


def things_in(state: State) -> Things:
    things: Things = {Key(Kind.CAMPAIGN): {"name": state.name}, Key(Kind.RULINGS): dict(state.book.rulings)}
    for who, character in state.characters.items():
        things[Key(Kind.CHARACTER, who)] = dict(character.values)
    for game in state.games:
        things[Key(Kind.GAME, game.id)] = game_fields(game)
    for event in state.ledger.events.values():
        # An event's values only make sense together, so they are one field.
        values = {name: value for name, value in event.values.items() if value is not None}
        things[Key(Kind.EVENT, event.id)] = {"character": event.character, "values": values}
    for catalogue, items in state.book.items.items():
        things |= {Key(Kind.ITEM, item, catalogue): dict(values) for item, values in items.items()}
    return things


def game_fields(game: Game) -> Data:
    results = {RESULT + who: result for who, result in game.results.items()}
    return {field.key: getattr(game, field.key) for field in common.GAME} | results


def differing(was: Data, now: Data) -> Data:
    """The fields that changed, with None for one that has gone."""
    return {name: now.get(name) for name in sorted({*was, *now}) if was.get(name) != now.get(name)}
