"""How a Fallout character is shown: their sheet, and their line in the roster."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from manager.basics.english import counted, dotted, signed
from manager.basics.names import slug
from manager.fields.field import Values
from manager.games.fallout.character import Wastelander
from manager.games.fallout.editions import STANDING, FalloutEdition
from manager.games.fallout.fields import ATTRIBUTES, SKILLS
from manager.games.fallout.formulas import hexes_covered
from manager.games.fallout.lists import FIGURES, with_punch
from manager.games.fallout.reference import stance_table
from manager.games.fallout.sums import in_words
from manager.rules.sheets.character import CharacterSheet
from manager.sheet.blocks import Band, Blank, Block, Column, Figure, Figures, Item, Items, On, Table, Track

TALLIES = ((Blank("Hit Points left"), Blank("Levels gained"), Blank("New perk", weight=2)),)
_BLANK_AP = 12
_WEAPON_ROWS = 4
_MOST_BOXES = 100
_HIT_POINTS_LINE = Items((), blanks=("Hit Points now",), on=On.SHEET)
_FIGURE_NAMES = {figure.key: figure.label for figure in FIGURES}


class WastelanderSheet(CharacterSheet[Wastelander]):
    def blocks(self) -> tuple[Block, ...]:
        character = self.character
        values, derived, edition = character.values, character.derived, character.edition
        ap, bonus = derived.action_points.value, derived.bonus_move.value
        standing = edition.stances_by_key[STANDING]
        walk = hexes_covered(edition, ap + bonus, standing, running=False)
        run = hexes_covered(edition, ap + bonus, standing, running=True)
        lists = weapon_table(edition, values["weapons"]), _skills(_ratings(values))
        return (
            *_figures(character),
            *_attributes([str(values[field.key]) for field in ATTRIBUTES]),
            hit_point_boxes(character.most_hit_points, On.SHEET),
            replace(_ap_track(ap, bonus), hint=f"a whole turn walks {walk} hexes, or runs {run}", on=On.FULL),
            *(replace(table, on=On.PAPER) for table in lists),
            *(replace(table, on=On.PANE, half=False) for table in lists),
            _perks(character),
            replace(stance_table(edition, derived.armour_class.value), half=True, on=On.SHEET),
        )

    def facts(self) -> Mapping[str, str]:
        character = self.character
        return {
            "level": str(character.level.value),
            "Hit Points": f"{character.hit_points}/{character.most_hit_points}",
            "Action Points": str(character.derived.action_points.value),
            "Armour Class": str(character.derived.armour_class.value),
            "Detection": str(character.derived.detection.value),
            "critical chance": f"{character.derived.critical_chance.value}%",
            "Bonus Move": str(character.derived.bonus_move.value),
        }

    @property
    def summary(self) -> str:
        character = self.character
        return dotted(f"{character.derived.action_points.value} AP", character.perks or "No perks")

    @property
    def subtitle(self) -> str:
        return f"Level {self.character.level.value}"

    @property
    def roster_note(self) -> str:
        character = self.character
        return f"{character.hit_points} of {character.most_hit_points}"

    def rewards(self) -> Mapping[str, str]:
        character = self.character
        levels = character.progress()
        return {
            p.game.id: f"reached level {levels[p.game.id]}"
            for p in character.career.played
            if p.values["levels"]
        }


def blank(edition: FalloutEdition) -> tuple[Block, ...]:
    def tiles(on: On, *labels: str) -> Figures:
        return Figures(tuple(Figure(label, "") for label in labels), on=on)

    return (
        tiles(On.SHEET, "Level", "Hit Points", "AC", "Detection", "Critical"),
        tiles(On.CARD, "Level", "HP", "AP", "AC", "Detection"),
        *_attributes([""] * len(ATTRIBUTES)),
        _HIT_POINTS_LINE,
        replace(
            _ap_track(_BLANK_AP, 0),
            hint=in_words(edition.figures.action_points),
            on=On.SHEET,
        ),
        weapon_table(edition, ()),
        _skills([(field.label, "") for field in SKILLS] + [("", "")] * 4),
        Items((), blanks=("",) * 3, title="Perks and modifiers", half=True),
        replace(stance_table(edition), half=True, on=On.SHEET),
    )


def hit_point_boxes(most: int, on: On) -> Block:
    """Where Hit Points are tracked on paper: a box for each, or a line where there is no room for so many."""
    if on is On.CARD or most > _MOST_BOXES:
        return replace(_HIT_POINTS_LINE, on=on)
    return Track((Band("", most),), first=1, title="Hit Points", hint="cross off from the end", on=on)


def _ap_track(ap: int, bonus_move: int) -> Track:
    bonus = (Band("Bonus Move", bonus_move, shade=1),) if bonus_move else ()
    return Track((Band("", ap), *bonus), first=1, title="Action Points")


def _figures(character: Wastelander) -> tuple[Figures, ...]:
    derived = character.derived
    lost = character.most_hit_points - character.hit_points
    parts = derived.hit_points.lines + (((signed(-lost), "not yet healed"),) if lost else ())
    level = Figure("Level", str(character.level.value), parts=character.level.lines)
    hit_points = Figure("Hit Points", str(character.hit_points), f"of {character.most_hit_points}", parts)
    ap = Figure("AP", str(derived.action_points.value), "a turn", derived.action_points.lines)
    armour = Figure("AC", str(derived.armour_class.value), "standing", derived.armour_class.lines)
    detection = Figure("Detection", str(derived.detection.value), parts=derived.detection.lines)
    critical = Figure("Critical", f"{derived.critical_chance.value}%", parts=derived.critical_chance.lines)
    return (
        Figures((level, hit_points, ap), on=On.PANE),
        Figures((armour, detection, critical), on=On.PANE),
        Figures((level, hit_points, armour, detection, critical), on=On.SHEET),
        Figures((hit_points, ap, armour, detection), on=On.CARD),
    )


def _attributes(scores: Sequence[str]) -> tuple[Table, Table]:
    full = tuple(Column(field.label, strong=True) for field in ATTRIBUTES)
    short = tuple(Column(field.label[:3].upper(), strong=True) for field in ATTRIBUTES)
    return (
        Table(full, (tuple(scores),), title="Attributes", on=On.SHEET),
        Table(short, (tuple(scores),), title="Attributes", on=On.PANE | On.CARD),
    )


def _ratings(values: Values) -> list[tuple[str, str]]:
    """Each skill's name and rating: those that the rules use, and then the character's others."""
    ratings = [(field.label, values[field.key]) for field in SKILLS]
    ratings += [(skill["name"], skill["rating"]) for skill in values["skills"]]
    return [(name, _number_or_blank(rating)) for name, rating in ratings]


def _number_or_blank(number: int | None) -> str:
    return "" if number is None else str(number)


def _skills(ratings: Sequence[tuple[str, str]]) -> Table:
    """A table of skills and their ratings, two to a row."""
    padded = [*ratings, ("", "")]
    rows = tuple((*left, *right) for left, right in zip(padded[::2], padded[1::2], strict=False))
    return Table((Column("", 3), Column("", 1.2, strong=True)) * 2, rows, title="Skills", half=True)


def weapon_table(edition: FalloutEdition, weapons: Sequence[Values]) -> Table:
    rows = tuple(
        (weapon["name"], _number_or_blank(weapon["ap"]), _manner(weapon), weapon["damage"])
        for weapon in with_punch(edition, weapons)
    )
    columns = (
        Column("Weapon", 3.3, strong=True),
        Column("AP", 0.9),
        Column("Attack", 3.6),
        Column("Damage", 1.8),
    )
    return Table(columns, rows, blank_rows=max(0, _WEAPON_ROWS - len(rows)), title="Weapons", half=True)


def _manner(weapon: Values) -> str:
    """How a weapon attacks: "ranged, burst 5, silenced"."""
    burst = f"burst {weapon['burst']}" if weapon["burst"] else ""
    return ", ".join(filter(None, (weapon["kind"], burst, "silenced" if weapon["silenced"] else "")))


def _perks(character: Wastelander) -> Items:
    """A modifier that is named after a perk is shown as that perk's effect."""
    effects: dict[str, list[str]] = {name: [] for name in character.values["perks"]}
    for row in character.values["modifiers"]:
        effects.setdefault(row["name"], []).append(f"{signed(row['amount'])} {_FIGURE_NAMES[row['figure']]}")
    ranks, bonus_move = character.values["perks"], character.derived.bonus_move.value
    for name in (name for name in ranks if slug(name) == "bonus-move"):
        effects[name] = effects[name] or [f"{bonus_move} AP for movement"]
    items = tuple(Item(counted(name, ranks.get(name, 1)), dotted(*texts)) for name, texts in effects.items())
    return Items(items, "None yet", title="Perks and modifiers", half=True)
