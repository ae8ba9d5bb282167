"""Who is in the scenario, and what the table remembers of them."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from manager.basics.english import capital
from manager.fields.field import Values
from manager.games.wdf.character import Hero
from manager.games.wdf.editions import SCORES
from manager.games.wdf.monsters import MONSTERS
from manager.play.board import Board, Count, Token


class Harm(Token):
    """Hits lost, not Hits left, so that a corrected score moves what is left."""

    KIND = "harm"
    lost: Count = 0


class Tally(Token):
    KIND = "tally"
    clues: Count = 0
    kills: dict[str, Count] = Field(default_factory=dict)
    captures: dict[str, Count] = Field(default_factory=dict)

    def deeds(self, deed: str) -> dict[str, int]:
        return self.kills if deed == "kills" else self.captures


class Monster(Token):
    KIND = "monster"
    entry: str = ""
    """Its id in the bestiary."""
    number: Count = 1
    fate: Literal["", "killed", "captured", "banished"] = ""
    visitation: bool = False
    host: str = ""
    last_turn: Count = 0
    """Once its host has fallen, the turn by whose end it must have another."""


TOKENS = (Harm, Monster, Tally)


@dataclass(frozen=True)
class Model:
    """A miniature: a character or a monster."""

    id: str
    name: str
    scores: Values
    hits: int
    """What is left."""
    hero: Hero | None = None
    monster: Monster | None = None

    @property
    def gone(self) -> bool:
        return bool(self.monster and self.monster.fate)

    @property
    def standing(self) -> bool:
        return self.hits > 0 and not self.gone


class Cast:
    """A monster that has left the bestiary is not in it, nor is a character who has left the line-up."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.bestiary = board.book.items[MONSTERS.key]
        self.heroes = [self._hero(hero) for hero in board.line_up if isinstance(hero, Hero)]
        self.monsters = [self._monster(token) for token in board.all(Monster) if token.entry in self.bestiary]
        self.models = {model.id: model for model in (*self.heroes, *self.monsters)}
        inside = (m for m in self.monsters if m.monster and not m.gone and m.monster.host in self.models)
        self._guests = {model.monster.host: model for model in inside if model.monster}

    def host_of(self, model: Model) -> Model | None:
        return self.models.get(model.monster.host) if model.monster and not model.gone else None

    def guest_of(self, model: Model) -> Model | None:
        """The Visitation inside."""
        return self._guests.get(model.id)

    def tally(self, model: Model) -> Tally:
        return self.board.get(Tally, model.id)

    def result(self, model: Model) -> Values:
        tally = self.tally(model)
        counts = {
            deed: {key: n for key, n in tally.deeds(deed).items() if n and key in self.bestiary}
            for deed in ("kills", "captures")
        }
        return {"outcome": "survived" if model.hits else "died", "clues": tally.clues, **counts}

    def _hero(self, hero: Hero) -> Model:
        return Model(hero.id, hero.name, hero.scores, self._left(hero.id, hero.scores), hero=hero)

    def _monster(self, token: Monster) -> Model:
        entry = self.bestiary[token.entry]
        scores = {key: entry[key] for key in SCORES}
        name = capital(entry["name"]) + (f" {token.number}" if token.number > 1 else "")
        return Model(token.id, name, scores, self._left(token.id, scores), monster=token)

    def _left(self, model: str, scores: Values) -> int:
        return int(max(0, scores["hits"] - self.board.get(Harm, model).lost))
