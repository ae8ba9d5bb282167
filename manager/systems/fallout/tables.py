"""The shape of each edition in `resources/rules/fallout`."""

from manager.core.tables import Edition, Editions, Frozen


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


class Tables(Edition):
    stances: tuple[Stance, ...]
    lights: tuple[Light, ...]
    costs: Costs
    sneaking: Sneaking
    doctor: Doctor


EDITIONS = Editions("fallout", Tables)
TABLES = EDITIONS.first
COSTS = TABLES.costs
STANCES = {stance.key: stance for stance in TABLES.stances}
STANDING = STANCES["standing"]
LIGHTS = {light.key: light for light in TABLES.lights}
