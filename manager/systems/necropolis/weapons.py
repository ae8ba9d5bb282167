"""Weapons, written `Pistol: 3 Lethal, 12in, 6 shots`. A bare published name brings its figures."""

import re
from typing import Any

from manager.core import limits
from manager.core.compound import Rows, quote, unquote
from manager.core.errors import Refusal
from manager.core.fields import Flag, Text, Values, Whole
from manager.core.text import clean, plural, quoted, slug
from manager.systems.necropolis.tables import TABLES

_FIGURE = re.compile(
    r"(?<![\w.-])(?:(?P<lethal>\d+) ?l(?:ethal)?(?: dic?e)?|(?P<bash>\d+) ?b(?:ash)?(?: dic?e)?"
    r"""|(?:range ?)?(?P<range>\d+) ?(?:in|inch|inches|"|”|″|'')|(?P<shots>\d+) ?(?:shots?|rounds?|ammo))"""
    r"(?!\w)",
    re.IGNORECASE,
)
_KIND = re.compile(r"\b(?:gun|no gun|contact)\b", re.IGNORECASE)
_JOINTS = " ,·+()"
_PRESETS = {weapon.name.lower(): weapon.model_dump() for weapon in TABLES.weapons}


def dice_of(weapon: Values) -> str:
    return " + ".join(f"{weapon[kind]} {kind.title()}" for kind in ("lethal", "bash") if weapon[kind])


def reach_of(weapon: Values) -> str:
    """A gun's range is blank until the user enters it: most were never published."""
    return f'{weapon["range"]}"' if weapon["range"] else "" if weapon["gun"] else "contact"


def _preset(name: str) -> Values:
    return _PRESETS.get(slug(name).replace("-", ""), {})


def _looks_like_gun(weapon: Values) -> bool:
    return bool(weapon.get("shots") or weapon.get("range") or _preset(weapon["name"]).get("gun"))


def _unread(figures: str) -> str:
    return _KIND.sub("", _FIGURE.sub("", figures)).strip(_JOINTS)


def _name_and_figures(text: str) -> tuple[str, str]:
    """Cuts at the colon, or without one before the figures that end the text."""
    if found := unquote(text):
        return found[0], found[1].lstrip(":")
    first = None if ":" in text else _FIGURE.search(text)
    if first and first.start() and not _unread(text[first.start() :]):
        return text[: first.start()].rstrip(" ,(–-"), text[first.start() :]
    name, _, figures = text.partition(":")
    return name, figures


def _read(text: str) -> Values:
    name, figures = _name_and_figures(clean(text))
    if not figures and not text.endswith(":"):
        return {**_preset(name), "name": name}
    if unread := _unread(figures):
        raise Refusal(f"cannot read {quoted(unread)}. Write a weapon like Pistol: 3 Lethal, 12in, 6 shots.")
    weapon: dict[str, Any] = {"name": name}
    for match in _FIGURE.finditer(figures):
        weapon |= {key: number for key, number in match.groupdict().items() if number}
    kind = _KIND.search(figures)
    return {**weapon, "gun": kind[0].lower() == "gun" if kind else _looks_like_gun(weapon)}


def _write(weapon: Values) -> str:
    parts = [f"{weapon[kind]} {kind.title()}" for kind in ("lethal", "bash") if weapon[kind] is not None]
    parts += [f"{weapon['range']}in"] if weapon["range"] else []
    parts += [plural(weapon["shots"], "shot")] if weapon["shots"] else []
    if weapon["gun"] != _looks_like_gun(weapon) or (not parts and _preset(weapon["name"])):
        parts.append("gun" if weapon["gun"] else "no gun")
    name = quote(weapon["name"], ";:")
    plain = not parts and "," not in name and not _FIGURE.search(name)
    return name if plain else f"{name}: {', '.join(parts)}".rstrip()


class _Weapons(Rows):
    """Commas can stand for semicolons in a list of nothing but published names."""

    def _read(self, raw: Any) -> list[dict[str, Any]]:
        names = raw.split(",") if isinstance(raw, str) else []
        return super()._read(names if names and all(map(_preset, names)) else raw)


WEAPONS = _Weapons(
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
