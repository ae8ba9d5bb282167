"""The table of levels. The printed one jumps from level 6 to level 8, so a ruling settles level 7."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import cycle

from manager.basics.english import listed, plural
from manager.basics.errors import Refusal
from manager.fields.compound import Rising
from manager.games.wdf.editions import EDITIONS, SCORES, Level, Rise, WdfEdition
from manager.games.wdf.rulings import LADDER, LEVEL_PICKS, LEVEL_POINTS, LEVEL_SEVEN
from manager.rules.in_force.rulings import Rulings

LEVEL_RULINGS = (LADDER.key, LEVEL_SEVEN.key, LEVEL_PICKS.key, LEVEL_POINTS.key)
"""The keys of the rulings that make the table."""

_RISES: tuple[Rise, ...] = ("top", "second", "choice")
_SEVEN = 7


def levels_in(rulings: Rulings) -> tuple[Level, ...]:
    return _levels_on(tuple(LADDER.value(rulings)), rulings)


def levels_reached(xp: int, rulings: Rulings) -> tuple[Level, ...]:
    return tuple(level for level in levels_in(rulings) if level.xp <= xp)


def level_at(xp: int, rulings: Rulings) -> Level:
    return levels_reached(xp, rulings)[-1]


def levels_on_joining(xp: int, kept_level: int, rulings: Rulings) -> tuple[Level, ...]:
    """A newcomer's levels. One that they keep from earlier rules may even lie past the end of the ladder."""
    reached = levels_reached(xp, rulings)
    if kept_level <= reached[-1].number:
        return reached
    ladder = LADDER.value(rulings)
    levels = _levels_on((*ladder, *range(ladder[-1] + 1, ladder[-1] + Rising.longest)), rulings)
    return tuple(level for level in levels if level.number <= kept_level)


def points_in(levels: Iterable[Level], rise: str) -> int:
    """How many points these levels add by one kind of rise."""
    return sum(level.points for level in levels if level.rise == rise)


def reward(level: Level, rising: Mapping[str, str] | None = None) -> str:
    """What a level brings, in words. `rising` names the top and second scores, where a character is known."""
    if not level.xp:
        return ""
    brings = []
    if level.picks:
        brings.append("a skill" if level.picks == 1 else plural(level.picks, "skill"))
    if level.points and level.rise == "choice":
        brings.append("+1 to a chosen score" if level.points == 1 else f"+{level.points} among chosen scores")
    elif level.points and level.rise:
        score = (rising or {}).get(level.rise)
        name = SCORES[score] if score else f"{level.rise} score"
        brings.append(f"{name} +{level.points}")
    return listed(brings) if brings else "nothing more"


def vet_levels(rulings: Rulings) -> None:
    """Refuses XP for a level 7 that does not lie between levels 6 and 8."""
    if not rulings[LEVEL_SEVEN.key].isdigit():
        return
    xp = int(rulings[LEVEL_SEVEN.key])
    by_number = {level.number: level.xp for level in levels_in({**rulings, LEVEL_SEVEN.key: "skipped"})}
    if _SEVEN + 1 not in by_number:
        problem = f"the levels stop at level {max(by_number)}, so there is no gap for it to fill"
    elif by_number[_SEVEN + 1] - by_number[_SEVEN - 1] == 1:
        problem = "levels 6 and 8 are only 1 XP apart, so there is no gap for it to fill"
    elif not by_number[_SEVEN - 1] < xp < by_number[_SEVEN + 1]:
        lowest, highest = by_number[_SEVEN - 1] + 1, by_number[_SEVEN + 1] - 1
        problem = f"{xp:,} is outside the limits, {lowest:,} to {highest:,}, between levels 6 and 8"
    else:
        return
    raise Refusal(f"XP for level 7: {problem}. It can also be skipped or renumbered.", field=LEVEL_SEVEN.key)


def _levels_on(ladder: tuple[int, ...], rulings: Rulings) -> tuple[Level, ...]:
    picks, points = LEVEL_PICKS.value(rulings), LEVEL_POINTS.value(rulings)
    return _levels(EDITIONS.of(rulings), ladder, rulings[LEVEL_SEVEN.key], picks, points)


@lru_cache(maxsize=64)
def _levels(
    edition: WdfEdition, ladder: tuple[int, ...], seven: str, picks: int, points: int
) -> tuple[Level, ...]:
    """`seven` is the ruling on level 7: "skipped", "renumbered", or the XP that it needs, as "1250"."""
    printed, levels = edition.levels, [edition.levels[0]]
    for step, (xp, in_turn) in enumerate(zip(ladder, cycle(_RISES)), 1):
        is_printed = step < len(printed)
        keeps_the_gap = is_printed and seven != "renumbered"
        number = printed[step].number if keeps_the_gap else levels[-1].number + 1
        rise = printed[step].rise if is_printed else in_turn
        levels.append(Level(number=number, xp=xp, rise=rise, step=step, picks=picks, points=points))
    return _with_level_seven(levels, int(seven), picks) if seven.isdigit() else tuple(levels)


def _with_level_seven(levels: list[Level], ruled_xp: int, picks: int) -> tuple[Level, ...]:
    """Adds level 7 between levels 6 and 8, whose XP may have changed since the ruling was made."""
    below = [level for level in levels if level.number < _SEVEN]
    above = [level for level in levels if level.number > _SEVEN]
    if not above or above[0].xp - below[-1].xp <= 1:
        return tuple(levels)
    xp = min(max(ruled_xp, below[-1].xp + 1), above[0].xp - 1)
    return *below, Level(number=_SEVEN, xp=xp, step=below[-1].step + 0.5, picks=picks), *above
