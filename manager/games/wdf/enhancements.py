"""What a skill's enhancements add up to, in words."""

import re

from manager.basics.english import times

_AMOUNT = re.compile(r"([+−-])(\d{1,6})((?:[\"”″]|\s)\D*|)")
"""As in `+1 damage` or `+1" radius`. Dice, fractions and a second number cannot simply be multiplied."""
_COUNTED = (" spell", " model")


def enhanced(count: int, adds: str) -> str:
    """Like "+2 damage", for two enhancements that each add "+1 damage". For none, it is empty."""
    if not count:
        return ""
    if match := _AMOUNT.fullmatch(adds):
        sign, total, unit = match[1], int(match[2]) * count, match[3]
        return f"{sign}{total:,}{unit}{'s' if total != 1 and unit in _COUNTED else ''}"
    if adds in ("", "enhanced"):
        return f"enhanced {times(count)}"
    return adds if count == 1 else f"{adds}, {times(count)}"


def adds_a_spell(adds: str) -> bool:
    return re.search(r"\bspells?\b", adds, re.IGNORECASE) is not None
