"""The table of levels. The printed one jumps from level 6 to level 8, so a ruling settles level 7."""

from collections.abc import Mapping
from functools import lru_cache

from manager.games.wdf.editions import EDITIONS, SCORES, Level, Rise, WdfEdition
from manager.rules.rulings import Rulings


def levels_in(rulings: Rulings) -> tuple[Level, ...]:
    return _levels(EDITIONS.of(rulings), rulings["level-seven"])


def levels_reached(xp: int, rulings: Rulings) -> tuple[Level, ...]:
    return tuple(level for level in levels_in(rulings) if level.xp <= xp)


def level_at(xp: int, rulings: Rulings) -> Level:
    return levels_reached(xp, rulings)[-1]


def next_level(xp: int, rulings: Rulings, rise: Rise | None = None) -> Level | None:
    """The next level, or with `rise` the next that brings that rise."""
    ahead = (level for level in levels_in(rulings) if level.xp > xp)
    return next((level for level in ahead if rise in (None, level.rise)), None)


def rises_by(xp: int, rise: str, rulings: Rulings) -> int:
    """How many rises of one kind this much XP has earned. No ruling moves one: level 7 brings only a pick."""
    return len([level for level in EDITIONS.of(rulings).levels if level.rise == rise and level.xp <= xp])


def reward(level: Level, rising: Mapping[str, str] | None = None) -> str:
    """What a level brings, in words. `rising` names the top and second scores, where a character is known."""
    if level.rise is None:
        return "a skill" if level.xp else ""
    if level.rise == "choice":
        return "a skill and +1 to a chosen score"
    score = (rising or {}).get(level.rise)
    name = SCORES[score] if score else f"{level.rise} score"
    return f"a skill and {name} +1"


@lru_cache(maxsize=8)
def _levels(edition: WdfEdition, ruling: str) -> tuple[Level, ...]:
    """The levels under a ruling on level 7: "skipped", "renumbered", or the XP that it needs, as "1250"."""
    if ruling == "skipped":
        return edition.levels
    if ruling == "renumbered":
        return tuple(
            Level(number=n, xp=level.xp, rise=level.rise) for n, level in enumerate(edition.levels, 1)
        )
    return _with_level_seven(edition, int(ruling))


def _with_level_seven(edition: WdfEdition, ruled_xp: int) -> tuple[Level, ...]:
    below = [level for level in edition.levels if level.number < 7]
    above = [level for level in edition.levels if level.number > 7]
    # It must lie between levels 6 and 8, whose XP may have changed since the ruling was made.
    xp = min(max(ruled_xp, below[-1].xp + 1), above[0].xp - 1)
    return *below, Level(number=7, xp=xp), *above
