"""The shape of each edition in `resources/rules/necropolis`."""

from manager.core.tables import Edition, Editions, Frozen


class Colour(Frozen):
    key: str
    name: str
    inches: int


class Skill(Frozen):
    key: str
    name: str
    text: str
    limit: int = 1


class Weapon(Frozen):
    name: str
    lethal: int | None = None
    bash: int | None = None
    range: int | None = None
    shots: int | None = None
    gun: bool = False


class LethalFace(Frozen):
    face: int
    wounds: int
    text: str


class FaceRow(Frozen):
    face: int
    result: str


class Impact(Frozen):
    ram: int
    bash: int
    lethal: int


class Creature(Frozen):
    key: str
    name: str
    kind: str
    move: str | None = None
    walks: bool = False
    lethal: int | None = None
    kill_wounds: int | None = None
    stake: str | None = None
    stalker: bool = False
    pair: bool = False
    notes: str = ""


class Tables(Edition):
    colours: tuple[Colour, ...]
    skills: tuple[Skill, ...]
    weapons: tuple[Weapon, ...]
    lethal_on_humans: tuple[LethalFace, ...]
    bash_on_zombies: tuple[FaceRow, ...]
    lethal_on_zombies: tuple[FaceRow, ...]
    lethal_on_vampires: tuple[FaceRow, ...]
    stake_kills_from: dict[str, int]
    impacts: dict[str, Impact]
    creatures: tuple[Creature, ...]


EDITIONS = Editions("necropolis", Tables)
TABLES = EDITIONS.first
BRACKETS = {colour.key: bracket for bracket, colour in enumerate(TABLES.colours, 1)}
