"""The figures that follow from attributes, level and modifiers, for characters and enemies alike."""

from dataclasses import dataclass

from manager.core import limits
from manager.core.explained import Explained, Part, explain
from manager.core.fields import Values
from manager.core.text import plural

DETECTION_A_POINT = 10
MOST_AP = 60


@dataclass(frozen=True)
class Derived:
    action_points: Explained
    hit_points: Explained
    armour_class: Explained
    """Standing, in the open."""
    detection: Explained
    critical_chance: Explained
    bonus_move: Explained


def derive(columns: Values) -> Derived:
    def figure(key: str, *parts: Part) -> Explained:
        modifiers = (Part(row["amount"], row["name"]) for row in columns["modifiers"] if row["figure"] == key)
        return explain(*parts, *modifiers)

    agility, perception = columns["agility"], columns["perception"]
    action_points = Part(5, "everybody"), Part(agility // 2, f"half of Agility {agility}")
    detection = Part(DETECTION_A_POINT * perception, f"{DETECTION_A_POINT} × Perception {perception}")
    return Derived(
        figure("action-points", *action_points).within(1, MOST_AP),
        figure("hit-points", *_hit_points(columns)).within(1, limits.COUNT),
        figure("armour-class", Part(agility, "Agility"), Part(columns["armour"], "armour")),
        figure("detection", detection).within(0, limits.COUNT),
        figure("critical-chance", Part(columns["luck"], "Luck (assumed)")).within(0, 100),
        figure("bonus-move", Part(0, "no modifier")).within(0, MOST_AP),
    )


def _hit_points(columns: Values) -> tuple[Part, ...]:
    endurance, later = columns["endurance"], columns["level"] - 1
    each = 2 + endurance // 3
    return (
        Part(20, "everybody"),
        Part(columns["strength"], "Strength"),
        Part(2 * endurance, f"2 × Endurance {endurance}"),
        Part(later * each, f"{plural(later, 'level')} after the first, at {each} each"),
    )
