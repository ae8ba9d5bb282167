"""The shape of each edition in `resources/rules/nomicnecron`."""

from collections.abc import Mapping
from functools import cached_property

from manager.basics.frozen import Frozen
from manager.rules.in_force.editions import Edition, Editions

_WITHOUT_THE = ("another-dimension",)
"""The keys of the Locations whose names take no article."""
_ARTICLES = ("the ", "a ", "an ")


class Location(Frozen):
    """A place on the map. It starts with `corpses` Corpses, and a Restock adds `restock` more."""

    key: str
    name: str
    area: str = ""
    corpses: int = 0
    restock: int = 0
    effect: str = ""
    aliases: tuple[str, ...] = ()

    @property
    def within(self) -> str:
        """Where somebody is, inside a sentence: "in the Tower"."""
        return f"{'on' if self.key == BATTLEFIELD else 'in'} {self.the}"

    @property
    def the(self) -> str:
        """Its name inside a sentence."""
        needs_none = self.key in _WITHOUT_THE or self.name.lower().startswith(_ARTICLES)
        return self.name if needs_none else f"the {self.name}"


class Reanimate(Frozen):
    """What a Reanimate costs, and the lowest rolls that give a Skeleton and a Ghoul."""

    mana: int
    skeleton_age: int
    ghoul_malevolence: int


class Battlefield(Frozen):
    """How the Battlefield changes, by days counted from its day zero."""

    ghoul_days: tuple[int, ...]
    ghoul_mana: int
    skeleton_days: tuple[int, ...]
    closes: int


class NomicnecronEdition(Edition):
    """The figures and Locations of one edition of the Nomicnecron's rules."""

    tower_mana: int
    study_mana: int
    study_knowledge: int
    den_corpses: int
    reanimate: Reanimate
    battlefield: Battlefield
    locations: tuple[Location, ...]

    @cached_property
    def places(self) -> Mapping[str, Location]:
        return {location.key: location for location in self.locations}


EDITIONS = Editions("nomicnecron", NomicnecronEdition)

NAMED = EDITIONS.first.places
"""The published Locations, for their keys and aliases. A campaign's own are in `locations`."""
TOWER, GRAVEYARD, LIBRARY, DEN, BATTLEFIELD = "tower", "graveyard", "library", "beasts-den", "battlefield"

SHAMBLERS = ("skeleton", "zombie", "ghoul")
