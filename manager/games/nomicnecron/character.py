"""A Necromancer, as the fold left them."""

from collections.abc import Mapping
from typing import Any

from manager.basics.english import dotted
from manager.games.nomicnecron import sheet
from manager.games.nomicnecron.realm import Realm
from manager.rules.career import Career, Status
from manager.rules.catalogues import Book
from manager.rules.character import Character
from manager.sheet.blocks import Block


class Necromancer(Character):
    def __init__(self, career: Career, book: Book, realm: Realm) -> None:
        super().__init__(career, book)
        self._realm = realm
        self.standing = realm.everyone[career.id]
        self.status = Status.ACTIVE if self.standing.active else Status.IDLE

    @property
    def summary(self) -> str:
        who = self.standing
        return dotted("Stunned" * who.stunned, who.cohort, f"Knowledge {who.knowledge.value:,}")

    @property
    def score(self) -> int:
        return self.standing.mana.value

    @property
    def roster_note(self) -> str:
        return self.standing.location.name

    def facts(self) -> Mapping[str, str]:
        who = self.standing
        return {
            "Mana": f"{who.mana.value:,}",
            "Knowledge": f"{who.knowledge.value:,}",
            "Location": who.location.name,
            "Cohort": who.cohort,
            "Stunned": "yes" if who.stunned else "no",
        }

    def blocks(self) -> tuple[Block, ...]:
        return sheet.blocks(self._realm, self.standing)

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
