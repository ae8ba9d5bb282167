"""Who is in the scenario: the tokens, read together with the roster and the bestiary as they are now."""

from collections import Counter

from manager.basics.english import capital
from manager.basics.immutable import immutable
from manager.fields.field import Values
from manager.games.wdf.character import Hero
from manager.games.wdf.editions import SCORES
from manager.games.wdf.monsters import MONSTERS, SHARED_KILLS
from manager.games.wdf.play.tokens import Harm, Monster, SharedKill, Tally
from manager.play.board import Board
from manager.rules.shared_deeds import SharedDeed, shares_of


@immutable
class Model:
    """A miniature: a character or a monster."""

    id: str
    name: str
    scores: Values
    hits: int
    """The Hits that it has left."""
    hero: Hero | None = None
    monster: Monster | None = None

    @property
    def gone(self) -> bool:
        return bool(self.monster and self.monster.fate)

    @property
    def standing(self) -> bool:
        return self.hits > 0 and not self.gone


class Cast:
    """Every model on the table. One that has left the bestiary or the line-up is not among them."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.bestiary = board.book.items[MONSTERS.key]
        self.heroes = [self._hero(hero) for hero in board.line_up if isinstance(hero, Hero)]
        self.monsters = [self._monster(token) for token in board.all(Monster) if token.entry in self.bestiary]
        self.models = {model.id: model for model in (*self.heroes, *self.monsters)}
        self.shared_kills = [kill for kill in board.all(SharedKill) if kill.entry in self.bestiary]
        self._shares = shares_of(self._shared_deeds())
        self._guests = {host.id: model for model in self.monsters if (host := self.host_of(model))}
        """By the id of a host, the Visitation that is inside it."""

    def host_of(self, model: Model) -> Model | None:
        """The model that this Visitation is inside."""
        return self.models.get(model.monster.host) if model.monster and not model.gone else None

    def guest_of(self, model: Model) -> Model | None:
        """The Visitation that is inside this model."""
        return self._guests.get(model.id)

    def tally(self, model: Model) -> Tally:
        return self.board.get(Tally, model.id)

    def result(self, model: Model) -> Values:
        """What fills the game form for this character."""
        tally = self.tally(model)
        counts = {
            deed: {key: n for key, n in tally.deeds(deed).items() if n and key in self.bestiary}
            for deed in ("kills", "captures")
        }
        shares = {SHARED_KILLS: self._shares[model.id]} if model.id in self._shares else {}
        return {"outcome": "survived" if model.hits else "died", "clues": tally.clues, **counts, **shares}

    def entry_of(self, model: Model) -> Values:
        """A monster's entry in the bestiary. A character has none."""
        return self.bestiary[model.monster.entry] if model.monster else {}

    def _shared_deeds(self) -> list[SharedDeed]:
        """The shared kills, each divided among those of its sharers who are still in the line-up."""
        alike = Counter(
            (kill.entry, tuple(hero.id for hero in self.heroes if hero.id in kill.sharers))
            for kill in self.shared_kills
        )
        return [SharedDeed(entry, count, who, len(who)) for (entry, who), count in alike.items() if who]

    def _hero(self, hero: Hero) -> Model:
        return Model(hero.id, hero.name, hero.scores, self._left(hero.id, hero.scores), hero=hero)

    def _monster(self, token: Monster) -> Model:
        entry = self.bestiary[token.entry]
        scores = {key: entry[key] for key in SCORES}
        name = capital(entry["name"]) + (f" {token.number}" if token.number > 1 else "")
        return Model(token.id, name, scores, self._left(token.id, scores), monster=token)

    def _left(self, model: str, scores: Values) -> int:
        return int(max(0, scores["hits"] - self.board.get(Harm, model).lost))
