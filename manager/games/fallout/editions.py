"""The shape of each edition in `resources/rules/fallout`."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from pydantic import model_validator

from manager.basics.frozen import Frozen
from manager.basics.numbers import show_fraction
from manager.rules.in_force.editions import Edition, Editions


class Stance(Frozen):
    """A posture, such as standing, and what it does to moving, Armour Class and attacks."""

    key: str
    name: str
    ap_a_hex: int
    armour_class: int
    attack: dict[str, int]
    aliases: tuple[str, ...] = ()


class Light(Frozen):
    """A level of lighting, and the `value` by which it divides the chance to Detect."""

    key: str
    name: str
    value: int


class FigureRules(Frozen):
    """The formulas for a character's figures. Each result is rounded down."""

    action_points: str
    hit_points: str
    hit_points_a_level: str
    armour_class: str = "agility + armour"
    detection: str
    critical_chance: str = "luck"

    @model_validator(mode="before")
    @classmethod
    def _from_a_table(cls, given: dict[str, Any]) -> dict[str, Any]:
        """An edition gives only the constants. "An" and "a" in their names mean "for each"."""
        if "agility_an_ap" not in given:
            return given
        formulas = {
            "action_points": "{action_points} + agility / {agility_an_ap}",
            "hit_points": "{hit_points} + strength + {hit_points_an_endurance} * endurance",
            "hit_points_a_level": "{hit_points_a_level} + endurance / {endurance_a_level_point}",
            "detection": "{detection_a_perception} * perception",
        }
        return {figure: formula.format_map(given) for figure, formula in formulas.items()}


class Run(Frozen):
    """Running covers so many hexes for so many Action Points."""

    hexes: int
    ap: int

    @property
    def pace(self) -> str:
        return f"{show_fraction(self.hexes, self.ap)} hexes an AP"


class Traps(Frozen):
    """The figures for noticing a trap."""

    step: int
    """Each full step of skill over a trap's DC notices it from one hex further."""


class Costs(Frozen):
    """In Action Points."""

    stance_step: int
    get_up: int
    cover: int
    punch: int
    trap: int
    trap_from_pack: int
    detect: int
    first_aid: int


class Sneaking(Frozen):
    """The bonuses of a hidden attacker, and what each shot takes from their Sneak."""

    to_hit: int
    critical_chance: int
    shot: int
    silenced_shot: int


class Doctor(Frozen):
    """The figures for healing and reviving with the Doctor skill."""

    step: int
    """Each full step that the roll is under the skill heals one more Hit Point."""
    minutes: int
    revives_within: int
    """In minutes after death."""


def time_in_words(minutes: int) -> str:
    return "an hour" if minutes == 60 else f"{minutes} minutes"


class FalloutEdition(Edition):
    """The figures and tables of one edition of the Fallout homebrew's rules."""

    stances: tuple[Stance, ...]
    lights: tuple[Light, ...]
    figures: FigureRules
    run: Run
    traps: Traps
    costs: Costs
    sneaking: Sneaking
    doctor: Doctor

    @cached_property
    def stances_by_key(self) -> Mapping[str, Stance]:
        return {stance.key: stance for stance in self.stances}

    @cached_property
    def lights_by_key(self) -> Mapping[str, Light]:
        return {light.key: light for light in self.lights}


EDITIONS = Editions("fallout", FalloutEdition)
"""Every edition has the same stances and lights, by key and by name, since forms and tokens list them."""
STANDING = "standing"
