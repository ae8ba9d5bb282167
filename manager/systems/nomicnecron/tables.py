"""The shape of each edition in `resources/rules/nomicnecron`."""

from manager.core.tables import Edition, Editions, Frozen


class Location(Frozen):
    key: str
    name: str
    area: str = ""
    corpses: int = 0
    restock: int = 0
    effect: str = ""
    aliases: tuple[str, ...] = ()

    @property
    def within(self) -> str:
        return f"{'on' if self.key == 'battlefield' else 'in'} {self.the}"

    @property
    def the(self) -> str:
        """Its name inside a sentence."""
        return self.name if self.name.startswith("Another ") else f"the {self.name}"


class Reanimate(Frozen):
    mana: int
    skeleton_age: int
    ghoul_malevolence: int


class Battlefield(Frozen):
    ghoul_days: tuple[int, ...]
    ghoul_mana: int
    skeleton_days: tuple[int, ...]
    closes: int


class Tables(Edition):
    tower_mana: int
    study_mana: int
    reanimate: Reanimate
    battlefield: Battlefield
    locations: tuple[Location, ...]


EDITIONS = Editions("nomicnecron", Tables)
TABLES = EDITIONS.first
LOCATIONS = {location.key: location for location in TABLES.locations}
TOWER, GRAVEYARD, LIBRARY = LOCATIONS["tower"], LOCATIONS["graveyard"], LOCATIONS["library"]
DEN, BATTLEFIELD = LOCATIONS["beasts-den"], LOCATIONS["battlefield"]

SHAMBLERS = ("skeleton", "zombie", "ghoul")
