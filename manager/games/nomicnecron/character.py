"""A Necromancer, as replay left them."""

from typing import Any

from manager.games.nomicnecron.realm import Realm
from manager.rules.career import Career
from manager.rules.character import Character
from manager.rules.in_force.book import Book


class Necromancer(Character):
    """A character whose figures are read from the realm, since everybody's actions bear on them."""

    def __init__(self, career: Career, book: Book, realm: Realm) -> None:
        super().__init__(career, book)
        self.realm = realm
        self.standing = realm.everyone[career.id]
        self.status = self.standing.status

    @property
    def score(self) -> int:
        return self.standing.mana.value

    def columns(self) -> dict[str, Any]:
        who = self.standing
        shared = {key: value for key, value in super().columns().items() if key != "games-survived"}
        return shared | self._figures() | {"location": who.location.key, "cohort": who.counts}

    def report(self) -> dict[str, Any]:
        who = self.standing
        own = {
            "location": who.location.name,
            "cohort": who.cohort,
            "attack": who.attack,
            "defense": who.defense,
        }
        return super().report() | self._figures() | own

    def _figures(self) -> dict[str, int]:
        who = self.standing
        return {"mana": who.mana.value, "knowledge": who.knowledge.value, "stunned": who.stunned}
