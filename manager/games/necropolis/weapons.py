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
from manager.games.necropolis.editions import EDITIONS, NecropolisEdition
from manager.rules.in_force.rulings import Rulings

_FIGURE = re.compile(
    r"(?<![\w.-])(?:(?P<lethal>\d+) ?l(?:ethal)?(?: dic?e)?|(?P<bash>\d+) ?b(?:ash)?(?: dic?e)?"
    r"""|(?:range ?)?(?P<range>\d+) ?(?:in|inch|inches|"|”|″|'')|(?P<shots>\d+) ?(?:shots?|rounds?|ammo))"""
    r"(?!\w)",
    re.IGNORECASE,
)
_KIND = re.compile(r"\b(?:gun|no gun|contact)\b", re.IGNORECASE)
_LIKE_SEVERAL = re.compile(r",| (?:and|[&+/]) |^\d+ |[x×*(] ?\d+ \(", re.IGNORECASE)
"""A spreadsheet would read such a name as several weapons, unless a colon follows it."""
_SEPARATORS = " ,·+()"


def dice_of(weapon: Values) -> str:
    return " + ".join(f"{weapon[kind]} {kind.title()}" for kind in ("lethal", "bash") if weapon[kind])


def lacks_dice(weapon: Values) -> bool:
    """Whether a weapon's dice were never published, and nobody has entered any."""
    return weapon["lethal"] is None and weapon["bash"] is None


def reach_of(weapon: Values) -> str:
    """Its range in words. A gun's is blank until the user enters it, since most were never published."""
    if weapon["range"]:
        return f'{weapon["range"]}"'
    return "" if weapon["gun"] else "contact"


def _spelling(name: str) -> str:
    """The same for "Machine gun" and "Machinegun"."""
    return slug(name).replace("-", "")


def _preset(edition: NecropolisEdition, name: str) -> Values:
    named = (weapon for weapon in edition.weapons if _spelling(weapon.name) == _spelling(name))
    return next((weapon.model_dump() for weapon in named), {})


def _looks_like_gun(edition: NecropolisEdition, weapon: Values) -> bool:
    return bool(weapon.get("shots") or weapon.get("range") or _preset(edition, weapon["name"]).get("gun"))


def _unread(figures: str) -> str:
    """What is left of the text once every figure that can be read is taken out."""
    return _KIND.sub("", _FIGURE.sub("", figures)).strip(_SEPARATORS)


def _name_and_figures(text: str) -> tuple[str, str]:
    """Parts a name from its figures: at the colon, or else where the figures that end the text begin."""
    if found := unquote(text):
        return found[0], found[1].lstrip(":")
    if ":" not in text and (first := _FIGURE.search(text)):
        name, figures = text[: first.start()], text[first.start() :]
        if name and not _unread(figures):
            return name.rstrip(" ,(–-"), figures
    name, _, figures = text.partition(":")
    return name, figures


def _read(edition: NecropolisEdition, text: str) -> Values:
    name, figures = _name_and_figures(clean(text))
    if not figures and not text.endswith(":"):
        return {**_preset(edition, name), "name": name}
    if unread := _unread(figures):
        raise Refusal(f"cannot read {quoted(unread)}. Write a weapon like Pistol: 3 Lethal, 12in, 6 shots.")
    weapon: dict[str, Any] = {"name": name}
    for match in _FIGURE.finditer(figures):
        weapon |= {key: number for key, number in match.groupdict().items() if number}
    kind = _KIND.search(figures)
    return {**weapon, "gun": kind[0].lower() == "gun" if kind else _looks_like_gun(edition, weapon)}


def _write(edition: NecropolisEdition, weapon: Values) -> str:
    """The text that `_read` turns back into this weapon."""
    parts = [f"{weapon[kind]} {kind.title()}" for kind in ("lethal", "bash") if weapon[kind] is not None]
    if weapon["range"]:
        parts.append(f"{weapon['range']}in")
    if weapon["shots"]:
        parts.append(plural(weapon["shots"], "shot"))
    would_be_guessed_wrong = weapon["gun"] != _looks_like_gun(edition, weapon)
    would_bring_a_preset = not parts and _preset(edition, weapon["name"])
    if would_be_guessed_wrong or would_bring_a_preset:
        parts.append("gun" if weapon["gun"] else "no gun")
    name = quote(weapon["name"], ";:")
    name_is_enough = not parts and not _LIKE_SEVERAL.search(name) and not _FIGURE.search(name)
    return name if name_is_enough else f"{name}: {', '.join(parts)}".rstrip()


class _Weapons(Rows):
    """Commas can stand for semicolons in a list of nothing but published names."""

    def _read(self, raw: Any) -> list[dict[str, Any]]:
        names = raw.split(",") if isinstance(raw, str) else []
        published = {_spelling(preset["name"]) for preset in self.presets}
        return super()._read(names if names and published.issuperset(map(_spelling, names)) else raw)


def stock_weapons(rulings: Rulings) -> list[Values]:
    """The published weapons, with which every armoury starts."""
    return [weapon.model_dump() for weapon in EDITIONS.of(rulings).weapons]


@lru_cache
def weapons_field(edition: NecropolisEdition) -> Rows:
    """The field for a character's weapons, with this edition's published ones as presets.

    A preset's figures are stored with the weapon, so a later edition changes none that is already carried.
    """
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
        read_row=partial(_read, edition),
        write_row=partial(_write, edition),
        presets=tuple(weapon.model_dump() for weapon in edition.weapons),
    )
