"""What a character brings to a check: their weapon, their skills and their injuries."""

from collections.abc import Mapping, Sequence

from manager.basics.names import successor
from manager.fields.field import Values
from manager.games.necropolis.character import Survivor
from manager.games.necropolis.injury import DEAD
from manager.games.necropolis.rulings import BAND_KEYS, BANDS


def weapons_of(survivor: Survivor) -> dict[str, Values]:
    """Their weapons, by a name that tells two pistols apart. Anybody with only guns also has their fists."""
    carried: Sequence[Values] = survivor.values["weapons"]
    fists = [survivor.edition.weapons[0].model_dump()] if all(weapon["gun"] for weapon in carried) else []
    named: dict[str, Values] = {}
    for weapon in (*carried, *fists):
        named[successor(weapon["name"], named) if weapon["name"] in named else weapon["name"]] = weapon
    return named


def fills(survivor: Survivor, check: str, wounds: int) -> Mapping[str, Values]:
    impaired = survivor.slots.slowed(wounds)
    match check:
        case "attack-human":
            return _attacks(survivor, impaired) | _defences(survivor)
        case "attack-zombie":
            return _attacks(survivor, impaired)
        case "attack-vampire" | "attack-beast":
            return {
                name: {"lethal": attack["lethal"], "impaired": impaired}
                for name, attack in _attacks(survivor, impaired).items()
                if attack["lethal"] != 0
            }
        case "stake":
            return {"Stake": {"impaired": impaired}}
        case "heal":
            aid = survivor.has("first-aid")
            return {"Healing": {"first-aid": aid}, "Helping": {"help": "first-aid" if aid else "assisted"}}
        case "hotwire":
            return {"Hotwiring": {"mechanic": survivor.has("mechanic")}}
        case "control":
            return {"Driving": {"expert": survivor.has("expert-driver")}}
        case "ghoul-advance" if (band := survivor.slots.band(wounds)) != DEAD:
            return {"As the prey": {"opponents": BAND_KEYS[BANDS.index(band)]}}
    return {}


def _attacks(survivor: Survivor, impaired: bool) -> dict[str, Values]:
    return {
        name: {
            "lethal": _lethal_dice(weapon),
            "bash": weapon["bash"] or 0,
            "impaired": impaired,
            "fighter": survivor.has("fighter") and _is_for_close_combat(weapon),
        }
        for name, weapon in weapons_of(survivor).items()
    }


def _lethal_dice(weapon: Values) -> int | None:
    """A weapon's Lethal dice, or None if its dice were never entered, so that the check asks for them."""
    if weapon["lethal"] is None and not weapon["bash"]:
        return None
    return weapon["lethal"] or 0


def _is_for_close_combat(weapon: Values) -> bool:
    return not weapon["gun"] and not weapon["range"]


def _defences(survivor: Survivor) -> dict[str, Values]:
    ways: dict[str, Values] = {}
    if dodge := survivor.has("dodge"):
        ways["Attacked in close combat"] = {"dodge": True, "jink": False}
    if survivor.has("jink"):
        ways["Shot at after a run"] = {"dodge": False, "jink": True}
        ways["In close combat after a run"] = {"dodge": dodge, "jink": True}
    return ways
