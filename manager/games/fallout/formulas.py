"""The arithmetic of movement, traps, stealth and healing. The checks and the fight both use it."""

from dataclasses import dataclass
from math import ceil

from manager.games.fallout.editions import Light, Stance, Tables

ONLY_STANDING_RUN = "Only a standing character can run."


def hexes_covered(tables: Tables, ap: int, stance: Stance, *, running: bool) -> int:
    return ap * tables.run.hexes // tables.run.ap if running else ap // stance.ap_a_hex


def ap_to_cover(tables: Tables, hexes: int, stance: Stance, *, running: bool) -> int:
    """The fewest Action Points that go this far."""
    return ceil(hexes * tables.run.ap / tables.run.hexes) if running else hexes * stance.ap_a_hex


def stance_cost(tables: Tables, was: Stance, wanted: Stance) -> int:
    return tables.costs.stance_step * abs(tables.stances.index(was) - tables.stances.index(wanted))


def margin(skill: int, roll: int) -> int | None:
    """How far under the skill a roll came, or None when it failed. For a trap this is the DC."""
    return skill - roll if roll <= skill else None


def is_critical(roll: int, critical_chance: int) -> bool:
    return roll <= critical_chance


def trap_label(name: str, dc: int, *, critical: bool) -> str:
    return f"{name}: {dc}{'!' * critical}"


def notice_distance(tables: Tables, skill: int, dc: int) -> int:
    """In hexes, and 0 for never."""
    return 1 + (skill - dc) // tables.traps.step if skill >= dc else 0


def sneak_penalty(tables: Tables, shots: int, *, silenced: bool) -> int:
    return shots * (tables.sneaking.silenced_shot if silenced else tables.sneaking.shot)


@dataclass(frozen=True)
class Sighting:
    """One watcher looking for one sneaker."""

    detection: int
    field: int
    light: Light

    @property
    def concealment(self) -> int:
        return self.light.value + self.field

    @property
    def multiplier(self) -> int:
        """In whole per cent, with halves rounded up. Only for a concealment above 0."""
        return (20_000 + self.concealment) // (2 * self.concealment)

    @property
    def target(self) -> int | None:
        """None when detection is certain."""
        return self.detection * self.multiplier // 100 if self.concealment > 0 else None

    @property
    def chance(self) -> int:
        return 100 if self.target is None else min(100, self.target)


def doctor_heals(tables: Tables, skill: int, roll: int, bonus: int) -> int:
    under = margin(skill, roll)
    return 0 if under is None else 1 + under // tables.doctor.step + bonus


def too_late(tables: Tables, minutes_dead: int) -> str:
    """Why Doctor cannot revive, or nothing."""
    limit = tables.doctor.revives_within
    if minutes_dead <= limit:
        return ""
    return f"Doctor revives only when begun within {limit} minutes of death, not after {minutes_dead:,}."
