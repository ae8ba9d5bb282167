"""The shape of `resources/rules/fallout.toml`."""

from manager.core.tables import Frozen, load_tables


class Stance(Frozen):
    key: str
    name: str
    ap_a_hex: int
    armour_class: int
    attack: dict[str, int]
    aliases: tuple[str, ...] = ()


class Light(Frozen):
    key: str
    name: str
    value: int


class Costs(Frozen):
    stance_step: int
    get_up: int
    cover: int
    punch: int
    trap: int
    trap_from_pack: int
    detect: int
    first_aid: int


class Sneaking(Frozen):
    to_hit: int
    critical_chance: int
    shot: int
    silenced_shot: int


class Doctor(Frozen):
    minutes: int
    revives_within: int


class Tables(Frozen):
    stances: tuple[Stance, ...]
    lights: tuple[Light, ...]
    costs: Costs
    sneaking: Sneaking
    doctor: Doctor


TABLES = load_tables("fallout", Tables)
COSTS = TABLES.costs
STANCES = {stance.key: stance for stance in TABLES.stances}
STANDING = STANCES["standing"]
LIGHTS = {light.key: light for light in TABLES.lights}
