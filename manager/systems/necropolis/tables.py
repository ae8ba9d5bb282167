"""The shape of `resources/rules/necropolis.toml`."""

from manager.core.tables import Frozen, load_tables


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


class Tables(Frozen):
    colours: tuple[Colour, ...]
    skills: tuple[Skill, ...]
    weapons: tuple[Weapon, ...]
    lethal_on_humans: tuple[LethalFace, ...]


TABLES = load_tables("necropolis", Tables)
BRACKETS = {colour.key: bracket for bracket, colour in enumerate(TABLES.colours, 1)}
