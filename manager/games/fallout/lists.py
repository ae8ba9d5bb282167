"""A character's weapons, other skills and modifiers, and how each is written in a spreadsheet cell."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import quoted, slug
from manager.fields.compound import Rows, quote, unquote
from manager.fields.field import Option, Values
from manager.fields.simple import Choice, Flag, Text, Whole
from manager.games.fallout.editions import EDITIONS, FalloutEdition

MOST_SKILL = 300
ATTACKS = (Option("ranged", "Ranged"), Option("melee", "Melee"), Option("unarmed", "Unarmed"))
FIGURES = (
    Option("action-points", "Action Points", aliases=("AP",)),
    Option("hit-points", "Hit Points", aliases=("HP",)),
    Option("armour-class", "Armour Class", aliases=("AC", "Armor Class")),
    Option("detection", "Detection"),
    Option("critical-chance", "Critical chance", aliases=("critical", "crit")),
    Option("bonus-move", "Bonus Move"),
)

_FIGURE = Choice("figure", "Figure", options=FIGURES, required=True)
_WEAPON_PARTS = {
    "ap": r"(?:ap\s*)?(\d+)\s*(?:ap)?",
    "kind": r"(ranged|melee|unarmed)",
    "burst": r"burst\s*(?:of\s*)?(\d+)",
    "damage": r"(\d*d\d+(?:\s*[-+]\s*\d+)?)",
}


class _Damage(Text):
    """A weapon's damage. Semicolons become commas, since one would end the weapon in a spreadsheet cell."""

    def _read(self, raw: Any) -> str:
        return super()._read(raw).replace(";", ",")


@immutable(kw_only=True)
class Rating(Whole):
    """A skill, which character sheets often write as a percentage."""

    maximum: int = MOST_SKILL

    def _read(self, raw: Any) -> int:
        return super()._read(raw.strip().removesuffix("%") if isinstance(raw, str) else raw)


def _punch(edition: FalloutEdition) -> Values:
    figures = {"ap": edition.costs.punch, "burst": None, "silenced": False, "damage": ""}
    return {"name": "Punch", "kind": "unarmed", **figures}


def with_punch(edition: FalloutEdition, weapons: Sequence[Values]) -> tuple[Values, ...]:
    """The weapons and a punch, which everybody has. A weapon of that name replaces the usual one."""
    own = any(slug(weapon["name"]) == "punch" for weapon in weapons)
    return tuple(weapons) if own else (*weapons, _punch(edition))


def _name_and_rest(text: str, figures: str) -> tuple[str, str]:
    """Parts a name from what follows it: at the colon, or else where the pattern `figures` ends the text."""
    if found := unquote(text):
        return found[0], found[1].lstrip(": ")
    if ":" not in text and (match := re.fullmatch(rf"(.+?)[ =(]+({figures})\)?", text[:400], re.IGNORECASE)):
        return match[1], match[2]
    name, _, rest = text.partition(":")
    return name, rest.strip()


def _write_name(name: str) -> str:
    return quote(name, ";:")


def _read_weapon(edition: FalloutEdition, text: str) -> Values:
    name, rest = _name_and_rest(text, r"\d+ ?ap\b[^)]*")
    rest, *damage = re.split(r"\bdamage\b", rest, maxsplit=1, flags=re.IGNORECASE)
    is_punch = slug(name) == "punch"
    usual = _punch(edition) if is_punch and not rest else {}
    weapon = {**usual, "name": name, "damage": "".join(damage)}
    for part in filter(None, (part.strip().lower() for part in rest.split(","))):
        found = {key: m[1] for key, form in _WEAPON_PARTS.items() if (m := re.fullmatch(form, part[:40]))}
        if not found and part not in ("silenced", "silencer"):
            raise Refusal(f"cannot read {quoted(part)}. Write a weapon like SMG: 6 AP, ranged, burst 5.")
        weapon |= found or {"silenced": True}
    return {"kind": "unarmed" if is_punch else None, **weapon}


def _write_weapon(weapon: Values) -> str:
    parts = (
        "" if weapon["ap"] is None else f"{weapon['ap']} AP",
        weapon["kind"],
        f"burst {weapon['burst']}" if weapon["burst"] else "",
        "silenced" if weapon["silenced"] else "",
        f"damage {weapon['damage']}" if weapon["damage"] else "",
    )
    return f"{_write_name(weapon['name'])}: {', '.join(filter(None, parts))}"


def _read_skill(text: str) -> Values:
    name, rest = _name_and_rest(text, r"[x×]?\d+ ?%?")
    return {"name": name, "rating": rest.lstrip("x×")}


def _write_skill(skill: Values) -> str:
    name = _write_name(skill["name"])
    if skill["rating"] is None:
        return f"{name}:" if re.search(r"[\d,]", name) else name
    return f"{name}: {skill['rating']}"


def _read_modifier(text: str) -> Values:
    name, rest = _name_and_rest(text, r"[-+−]\d+\D+?")
    match = re.fullmatch(r"([-+−]?\s*\d+)\s*%?\s*(\D+)", rest[:80])
    if not match:
        raise Refusal(f"cannot read {quoted(text)}. Write a modifier like Lucky boots: +1 Action Points.")
    return {"name": name, "amount": match[1], "figure": match[2]}


WEAPONS = Rows(
    "weapons",
    "Weapons",
    aliases=("weapon",),
    section="Weapons",
    noun="weapon",
    columns=(
        Text("name", "Weapon", required=True),
        Choice("kind", "Kind", options=ATTACKS, default="ranged"),
        Whole("ap", "AP", maximum=99),
        Whole("burst", "Burst", minimum=1, maximum=limits.POOL, help="Bullets in one attack."),
        Flag("silenced", "Silenced"),
        _Damage("damage", "Damage"),
    ),
    read_row=partial(_read_weapon, EDITIONS.first),
    write_row=_write_weapon,
)
OTHER_SKILLS = Rows(
    "skills",
    "Other skills",
    section="Other skills",
    noun="skill",
    columns=(
        Text("name", "Skill", required=True),
        Rating("rating", "Rating"),
    ),
    read_row=_read_skill,
    write_row=_write_skill,
)
MODIFIERS = Rows(
    "modifiers",
    "Modifiers",
    aliases=("modifier",),
    section="Modifiers",
    noun="modifier",
    help="What a perk or a piece of equipment adds to a figure.",
    columns=(
        Text("name", "From", required=True),
        _FIGURE,
        Whole("amount", "By", minimum=-limits.POINTS, maximum=limits.POINTS, required=True),
    ),
    read_row=_read_modifier,
    write_row=lambda row: f"{_write_name(row['name'])}: {row['amount']:+} {_FIGURE.format(row['figure'])}",
)


def weapons_field(edition: FalloutEdition) -> Rows:
    """`WEAPONS`, in which a bare "Punch" costs what this edition says."""
    return replace(WEAPONS, read_row=partial(_read_weapon, edition))
