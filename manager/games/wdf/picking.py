"""What a character has picked, and may pick. Each pick is judged by the class and the rules of its day."""

from collections import Counter
from collections.abc import Callable

from manager.basics.immutable import immutable
from manager.fields.field import Values
from manager.games.wdf.editions import SCORES
from manager.games.wdf.hero_class import HeroClass
from manager.rules.career import Career
from manager.rules.in_force.rulings import Rulings
from manager.rules.picks import Pick, picks_of


@immutable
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


def barred_score(pick: Pick, taken: Counter[str]) -> str:
    """Why this score cannot be chosen, whatever was `taken` before."""
    if pick.granted:
        return f"{SCORES[pick.choice]} is a score, not a skill."
    return "Hits never rise." if pick.choice == "hits" else ""


def all_picks(career: Career, values: Values) -> list[Pick]:
    """Oldest first: the skills that they joined with, the grants that they joined with, and the rest."""
    picks = picks_of(career, values["skills"])
    brought = sum(values["skills"].values())
    granted: Counter[str] = Counter(values["granted"])
    grants = [Pick(key, after=career.joined, granted=True, order=career.order) for key in granted.elements()]
    return [*picks[:brought], *grants, *picks[brought:]]
