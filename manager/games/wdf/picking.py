"""Which skills a character may pick. Each pick is judged by the class and the rules of its day."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from manager.games.wdf.classes import HeroClass
from manager.rules.rulings import Rulings


@dataclass(frozen=True)
class PickRules:
    """What one character could learn and enhance at one time."""

    name: str
    starts: tuple[str, ...]
    hero_class: HeroClass
    rulings: Rulings
    name_of: Callable[[str], str]

    def barred(self, key: str, taken: Counter[str]) -> str:
        """Why this skill cannot follow those `taken`. A starting skill that they lack can be learnt."""
        own, known = self.hero_class, taken[key] + self.starts.count(key)
        if not known:
            is_listed = key in own.learns or key in own.starts
            return "" if is_listed else f"{self.name_of(key)} is not on the {own.name} list."
        if key not in own.enhancements:
            return f"{self.name} already has {self.name_of(key)}, which the {own.name} class cannot enhance."
        if known > 1 and self.rulings["enhancements"] == "once":
            return f"{self.name} has already enhanced {self.name_of(key)}, which this campaign allows once."
        return ""
