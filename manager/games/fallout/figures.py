"""The figures that follow from attributes, level and modifiers, for characters and enemies alike."""

from dataclasses import dataclass

from manager.basics import limits
from manager.basics.english import plural
from manager.fields.field import Values
from manager.games.fallout.editions import FigureRules
from manager.sheet.explained import Explained, Part, explain

MOST_AP = 60


@dataclass(frozen=True)
class Derived:
    """The figures that are worked out, each with its parts."""

    action_points: Explained
    hit_points: Explained
    armour_class: Explained
    """Standing, in the open."""
    detection: Explained
    critical_chance: Explained
    bonus_move: Explained


def derive(columns: Values, rules: FigureRules) -> Derived:
    def figure(key: str, *parts: Part) -> Explained:
        modifiers = (Part(row["amount"], row["name"]) for row in columns["modifiers"] if row["figure"] == key)
        return explain(*parts, *modifiers)

    agility, perception = columns["agility"], columns["perception"]
    action_points = (
        Part(rules.action_points, "everybody"),
        Part(agility // rules.agility_an_ap, agility_share(rules, f"Agility {agility}")),
    )
    each = rules.detection_a_perception
    detection = Part(each * perception, f"{each} × Perception {perception}")
    return Derived(
        figure("action-points", *action_points).within(1, MOST_AP),
        figure("hit-points", *_hit_points(columns, rules)).within(1, limits.COUNT),
        figure("armour-class", Part(agility, "Agility"), Part(columns["armour"], "armour")),
        figure("detection", detection).within(0, limits.COUNT),
        figure("critical-chance", Part(columns["luck"], "Luck (assumed)")).within(0, 100),
        figure("bonus-move", Part(0, "no modifier")).within(0, MOST_AP),
    )


def agility_share(rules: FigureRules, agility: str = "Agility") -> str:
    """What Agility adds to Action Points, in words."""
    return f"half of {agility}" if rules.agility_an_ap == 2 else f"{agility} ÷ {rules.agility_an_ap}"


def _hit_points(columns: Values, rules: FigureRules) -> tuple[Part, ...]:
    endurance, later = columns["endurance"], columns["level"] - 1
    each = rules.hit_points_a_level + endurance // rules.endurance_a_level_point
    times = rules.hit_points_an_endurance
    return (
        Part(rules.hit_points, "everybody"),
        Part(columns["strength"], "Strength"),
        Part(times * endurance, f"{times} × Endurance {endurance}"),
        Part(later * each, f"{plural(later, 'level')} after the first, at {each} each"),
    )
