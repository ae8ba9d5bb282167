"""The shape of each edition in `resources/rules/wdf`."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal

from pydantic import Field

from manager.basics.frozen import Frozen
from manager.rules.in_force.editions import Edition, Editions

SCORES = {
    "attack": "Attack",
    "intelligence": "Intelligence",
    "hits": "Hits",
    "armour": "Armour",
    "defence": "Defence",
}
"""The label of each score, by key. They are the same in every edition."""
RISING = tuple(key for key in SCORES if key != "hits")

Rise = Literal["top", "second", "choice"]
"""Which score a level raises: the class's top one, its second, or one of the player's choice."""


class Level(Frozen):
    """A row of the table of levels: the XP that reaches it, and which score it raises, if any."""

    number: int
    xp: int
    rise: Rise | None = None
    step: float = 0
    """Its place on the ladder, which outlasts a change to its XP or its number. A level 7 is a half step."""
    picks: int = 0
    points: int = 0
    """What it adds to the score that it raises. The rulings fill in these last three."""


class PublishedSkill(Frozen):
    """A skill as the rules list it."""

    key: str
    name: str
    note: str = ""


class PublishedClass(Frozen):
    """A class as the rules give it. `top` and `second` are the keys of the two scores that levels raise."""

    key: str
    name: str
    aliases: tuple[str, ...] = ()
    top: str
    second: str
    assumed: bool = False
    """The update does not say which score is top and which is second."""
    starts: tuple[str, ...]
    """The keys of its starting skills. The three fields below go by those keys too."""
    learns: tuple[str, ...]
    enhancements: Mapping[str, str]
    effects: Mapping[str, str] = Field(default_factory=dict)


class AntiHero(Frozen):
    """A class that copies a hero's, with a `change` to its starting scores."""

    key: str
    name: str
    copies: str
    spells: str = "Spells"
    change: Mapping[str, int] = Field(default_factory=dict)


class WdfEdition(Edition):
    """The figures and tables of one edition of When Darkness Falls."""

    clue_xp: int
    survival_xp: int
    exorcism_inches: int
    monster_divisor: int
    levels: tuple[Level, ...]
    skills: tuple[PublishedSkill, ...]
    classes: tuple[PublishedClass, ...]
    anti_heroes: tuple[AntiHero, ...]

    @cached_property
    def skill_names(self) -> Mapping[str, str]:
        return {skill.key: skill.name for skill in self.skills}

    @cached_property
    def anti_heroes_by_key(self) -> Mapping[str, AntiHero]:
        return {anti.key: anti for anti in self.anti_heroes}

    @cached_property
    def classes_by_key(self) -> Mapping[str, PublishedClass]:
        """The heroes' classes, then the anti-heroes' copies of them."""
        classes = {published.key: published for published in self.classes}
        for anti in self.anti_heroes:
            own = {"key": anti.key, "name": anti.name, "aliases": ()}
            classes[anti.key] = classes[anti.copies].model_copy(update=own)
        return classes


EDITIONS = Editions("wdf", WdfEdition)
