"""Weapons, written `Pistol: 3 Lethal, 12in, 6 shots`. A bare published name brings its figures."""

import re
from functools import lru_cache, partial
from typing import Any

from manager.basics import limits
from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.basics.names import clean, quoted, slug
from manager.fields.compound import Rows, quote, unquote
from manager.fields.field import Values
from manager.fields.simple import Flag, Text, Whole
from manager.games.necropolis.editions import Tables

_FIGURE = re.compile(
    r"(?<![\w.-])(?:(?P<lethal>\d+) ?l(?:ethal)?(?: dic?e)?|(?P<bash>\d+) ?b(?:ash)?(?: dic?e)?"
    r"""|(?:range ?)?(?P<range>\d+) ?(?:in|inch|inches|"|”|″|'')|(?P<shots>\d+) ?(?:shots?|rounds?|ammo))"""
    r"(?!\w)",
    re.IGNORECASE,
)
_KIND = re.compile(r"\b(?:gun|no gun|contact)\b", re.IGNORECASE)
_JOINTS = " ,·+()"


def dice_of(weapon: Values) -> str:
    return " + ".join(f"{weapon[kind]} {kind.title()}" for kind in ("lethal", "bash") if weapon[kind])


def reach_of(weapon: Values) -> str:
    """A gun's range is blank until the user enters it: most were never published."""
    return f'{weapon["range"]}"' if weapon["range"] else "" if weapon["gun"] else "contact"


def _spelling(name: str) -> str:
    return slug(name).replace("-", "")


def _preset(tables: Tables, name: str) -> Values:
    named = (weapon for weapon in tables.weapons if _spelling(weapon.name) == _spelling(name))
    return next((weapon.model_dump() for weapon in named), {})


def _looks_like_gun(tables: Tables, weapon: Values) -> bool:
    return bool(weapon.get("shots") or weapon.get("range") or _preset(tables, weapon["name"]).get("gun"))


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


def _read(tables: Tables, text: str) -> Values:
    name, figures = _name_and_figures(clean(text))
    if not figures and not text.endswith(":"):
        return {**_preset(tables, name), "name": name}
    if unread := _unread(figures):
        raise Refusal(f"cannot read {quoted(unread)}. Write a weapon like Pistol: 3 Lethal, 12in, 6 shots.")
    weapon: dict[str, Any] = {"name": name}
    for match in _FIGURE.finditer(figures):
        weapon |= {key: number for key, number in match.groupdict().items() if number}
    kind = _KIND.search(figures)
    return {**weapon, "gun": kind[0].lower() == "gun" if kind else _looks_like_gun(tables, weapon)}


def _write(tables: Tables, weapon: Values) -> str:
    parts = [f"{weapon[kind]} {kind.title()}" for kind in ("lethal", "bash") if weapon[kind] is not None]
    parts += [f"{weapon['range']}in"] if weapon["range"] else []
    parts += [plural(weapon["shots"], "shot")] if weapon["shots"] else []
    if weapon["gun"] != _looks_like_gun(tables, weapon) or (not parts and _preset(tables, weapon["name"])):
        parts.append("gun" if weapon["gun"] else "no gun")
    name = quote(weapon["name"], ";:")
    plain = not parts and "," not in name and not _FIGURE.search(name)
    return name if plain else f"{name}: {', '.join(parts)}".rstrip()


class _Weapons(Rows):
    """Commas can stand for semicolons in a list of nothing but published names."""

    def _read(self, raw: Any) -> list[dict[str, Any]]:
        names = raw.split(",") if isinstance(raw, str) else []
        published = {_spelling(preset["name"]) for preset in self.presets}
        return super()._read(names if names and published.issuperset(map(_spelling, names)) else raw)


@lru_cache
def weapons_field(tables: Tables) -> Rows:
    """A preset's figures are stored with the weapon, so an edition changes none that is already carried."""
    return _Weapons(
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
        read_row=partial(_read, tables),
        write_row=partial(_write, tables),
        presets=tuple(weapon.model_dump() for weapon in tables.weapons),
    )
