"""What a character brings to a check: their skills and their figures."""

from collections.abc import Mapping

from manager.fields.field import Values
from manager.games.fallout.character import Wastelander
from manager.games.fallout.sums import total_of


def fills(character: Wastelander, check: str) -> Mapping[str, Values]:
    values, derived = character.values, character.derived
    usual = total_of(character.edition.figures.detection, {"perception": values["perception"]})
    bonus = derived.detection.value - usual
    inputs: dict[str, Values] = {
        "move": {"ap": derived.action_points.value, "bonus-move": derived.bonus_move.value},
        "set-trap": {"skill": values["traps"], "critical-chance": derived.critical_chance.value},
        "spot-trap": {"skill": values["traps"]},
        "sneak": {"skill": values["sneak"]},
        "detect": {"perception": values["perception"], "bonus": bonus},
        "doctor": {"skill": values["doctor"]},
    }
    return {"": inputs[check]} if check in inputs else {}
