"""Weapons, written `Pistol: 3 Lethal, 12in, 6 shots`. A bare published name brings its figures."""

import re
from typing import Any

from manager.core import limits
from manager.core.compound import Rows, quote, unquote
from manager.core.errors import Refusal
from manager.core.fields import Flag, Text, Values, Whole
from manager.core.text import plural, quoted, slug
from manager.systems.necropolis.tables import TABLES

_PRESETS = {slug(weapon.name): weapon.model_dump() for weapon in TABLES.weapons}
_FIGURES = {
    "lethal": r"(\d+)\s*lethal(?:\s*di(?:c?e))?",
    "bash": r"(\d+)\s*bash(?:\s*di(?:c?e))?",
    "range": r"""(?:range\s*)?(\d+)\s*(?:in|inch|inches|"|”|″|'')""",
    "shots": r"(\d+)\s*(?:shots?|rounds?|ammo)",
}


def dice_of(weapon: Values) -> str:
    return " + ".join(f"{weapon[kind]} {kind.title()}" for kind in ("lethal", "bash") if weapon[kind])


def reach_of(weapon: Values) -> str:
    """A gun's range is blank until the user enters it: most were never published."""
    return f'{weapon["range"]}"' if weapon["range"] else "" if weapon["gun"] else "contact"


def _looks_like_gun(weapon: Values) -> bool:
    preset = _PRESETS.get(slug(weapon["name"]), {})
    return bool(weapon.get("shots") or weapon.get("range") or preset.get("gun"))


def _read(text: str) -> Values:
    name, rest = unquote(text) or text.partition(":")[::2]
    if not rest.strip() and not text.endswith(":"):
        return {**_PRESETS.get(slug(name), {}), "name": name}
    weapon: dict[str, Any] = {"name": name}
    for part in filter(None, (part.strip().lower() for part in re.split("[,·+]", rest.lstrip(":")))):
        found = {key: match[1] for key, form in _FIGURES.items() if (match := re.fullmatch(form, part[:40]))}
        if not found and part not in ("gun", "contact", "no gun"):
            raise Refusal(f"cannot read {quoted(part)}. Write a weapon like Pistol: 3 Lethal, 12in, 6 shots.")
        weapon |= found or {"gun": part == "gun"}
    return {"gun": _looks_like_gun(weapon), **weapon}


def _write(weapon: Values) -> str:
    parts = [f"{weapon[kind]} {kind.title()}" for kind in ("lethal", "bash") if weapon[kind] is not None]
    parts += [f"{weapon['range']}in"] if weapon["range"] else []
    parts += [plural(weapon["shots"], "shot")] if weapon["shots"] else []
    if weapon["gun"] != _looks_like_gun(weapon) or (not parts and slug(weapon["name"]) in _PRESETS):
        parts.append("gun" if weapon["gun"] else "no gun")
    name = quote(weapon["name"], ";:")
    return f"{name}: {', '.join(parts)}" if parts else name


WEAPONS = Rows(
    "weapons",
    "Weapons",
    aliases=("weapon",),
    section="Weapons",
    noun="weapon",
    columns=(
        Text("name", "Weapon", required=True),
        Whole("lethal", "Lethal", maximum=limits.POOL),
        Whole("bash", "Bash", maximum=limits.POOL),
        Whole("range", "Range", minimum=1, maximum=999, help="In inches."),
        Whole("shots", "Shots", minimum=1, maximum=999),
        Flag("gun", "Gun"),
    ),
    read_row=_read,
    write_row=_write,
    presets=tuple(_PRESETS.values()),
)
