"""The shape of each edition in `resources/rules/wdf`."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from manager.core.tables import Edition, Editions, Frozen

SCORES = {key: key.capitalize() for key in ("attack", "intelligence", "hits", "armour", "defence")}
RISING = tuple(key for key in SCORES if key != "hits")

Rise = Literal["top", "second", "choice"]


class Level(Frozen):
    number: int
    xp: int
    rise: Rise | None = None


class PublishedClass(Frozen):
    key: str
    name: str
    aliases: tuple[str, ...] = ()
    top: str
    second: str
    assumed: bool = False
    """The update does not say which score is top and which is second."""
    starts: tuple[str, ...]
    learns: tuple[str, ...]
    enhancements: Mapping[str, str]
    effects: Mapping[str, str] = Field(default_factory=dict)


class AntiHero(Frozen):
    key: str
    name: str
    copies: str
    spells: str = "Spells"
    change: Mapping[str, int] = Field(default_factory=dict)


class Tables(Edition):
    clue_xp: int
    survival_xp: int
    exorcism_inches: int
    levels: tuple[Level, ...]
    effects: Mapping[str, str]
    classes: tuple[PublishedClass, ...]
    anti_heroes: tuple[AntiHero, ...]


EDITIONS = Editions("wdf", Tables)
TABLES = EDITIONS.first
ANTI_HEROES = {anti.key: anti for anti in TABLES.anti_heroes}
PUBLISHED = {published.key: published for published in TABLES.classes}
PUBLISHED |= {
    key: PUBLISHED[anti.copies].model_copy(update={"key": key, "name": anti.name, "aliases": ()})
    for key, anti in ANTI_HEROES.items()
}
