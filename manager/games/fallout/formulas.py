"""The arithmetic of movement, traps, stealth and healing. The checks and the fight both use it."""

from fractions import Fraction
from math import ceil, floor

from manager.basics.immutable import immutable
from manager.games.fallout.editions import FalloutEdition, Light, Stance

ONLY_STANDING_RUN = "Only a standing character can run."


def hexes_covered(edition: FalloutEdition, ap: int, stance: Stance, *, running: bool) -> int:
    return ap * edition.run.hexes // edition.run.ap if running else ap // stance.ap_a_hex


def ap_to_cover(edition: FalloutEdition, hexes: int, stance: Stance, *, running: bool) -> int:
    """The fewest Action Points that go this far."""
    return ceil(hexes * edition.run.ap / edition.run.hexes) if running else hexes * stance.ap_a_hex


def stance_cost(edition: FalloutEdition, was: Stance, wanted: Stance) -> int:
    return edition.costs.stance_step * abs(edition.stances.index(was) - edition.stances.index(wanted))


def margin(skill: int, roll: int) -> int | None:
    """How far under the skill a roll came, or None when it failed. For a trap this is the DC."""
    return skill - roll if roll <= skill else None


def is_critical(roll: int, critical_chance: int) -> bool:
    return roll <= critical_chance


def trap_label(name: str, dc: int, *, critical: bool) -> str:
    return f"{name}: {dc}!" if critical else f"{name}: {dc}"


def notice_distance(edition: FalloutEdition, skill: int, dc: int) -> int:
    """From how many hexes away a trap is noticed, or 0 if it never is."""
    return 1 + (skill - dc) // edition.traps.step if skill >= dc else 0


def sneak_penalty(edition: FalloutEdition, shots: int, *, silenced: bool) -> int:
    return shots * (edition.sneaking.silenced_shot if silenced else edition.sneaking.shot)


@immutable
class Sighting:
    """One watcher looking for one sneaker."""

    detection: int
    field: int
    """The sneaker's Stealth Field."""
    light: Light

    @property
    def concealment(self) -> int:
        return self.light.value + self.field

    @property
    def multiplier(self) -> int:
        """100 ÷ concealment, in whole per cent with halves rounded up. Only for a concealment above 0."""
        return floor(Fraction(100 * 100, self.concealment) + Fraction(1, 2))

    @property
    def target(self) -> int | None:
        """What the watcher must roll or less on a d100, or None when detection is certain."""
        return self.detection * self.multiplier // 100 if self.concealment > 0 else None

    @property
    def chance(self) -> int:
        return 100 if self.target is None else min(100, self.target)


def doctor_heals(edition: FalloutEdition, skill: int, roll: int, bonus: int) -> int:
    under = margin(skill, roll)
    return 0 if under is None else 1 + under // edition.doctor.step + bonus


def too_late(edition: FalloutEdition, minutes_dead: int) -> str:
    """Why Doctor cannot revive, or nothing."""
    limit = edition.doctor.revives_within
    if minutes_dead <= limit:
        return ""
    return f"Doctor revives only when begun within {limit} minutes of death, not after {minutes_dead:,}."
