"""The size of a table, in the units that the GM measures in."""

import re
import unicodedata
from enum import StrEnum
from fractions import Fraction
from typing import Self

from pydantic import FiniteFloat, model_validator

from manager.basics.errors import Refusal
from manager.basics.frozen import Frozen
from manager.basics.names import clean, quoted

SHORTEST_SIDE, LONGEST_SIDE = 12, 240
_LONGEST_STORED_SIDE = 1_200
PRESETS = ("72x48", "48x48", "60x44", "36x36", "96x48", "180x120cm", "120x120cm", "120x90cm")


class Unit(StrEnum):
    """What the user measures the table in. The rules themselves are in inches."""

    INCHES = "in"
    FEET = "ft"
    CENTIMETRES = "cm"

    @property
    def inches(self) -> Fraction:
        return {"in": Fraction(1), "ft": Fraction(12), "cm": Fraction(100, 254)}[self]

    @property
    def mark(self) -> str:
        return '"' if self is Unit.INCHES else f" {self}"

    @property
    def measured_in(self) -> "Unit":
        """The unit on the GM's tape measure."""
        return Unit.INCHES if self is Unit.FEET else self

    @property
    def nudge(self) -> float:
        """What an arrow key moves something on the table by, in inches."""
        return float(2 * self.inches) if self is Unit.CENTIMETRES else 1

    def short(self, inches: Fraction) -> str:
        """Writes a length of about a foot, which nobody gives in feet."""
        unit = self.measured_in
        return f"{round(float(inches / unit.inches), 1):g}{unit.mark}"


class TableSize(Frozen):
    """The sides of a gaming table, kept in the unit that they were given in."""

    width: FiniteFloat
    """Along the GM's edge."""
    depth: FiniteFloat
    unit: Unit = Unit.INCHES

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        """All that a stored size must be. `read_size` holds new input to today's limits."""
        if not all(1 <= inches <= _LONGEST_STORED_SIDE for inches in self.inches):
            raise Refusal("A table of that size cannot be drawn.", field="table")
        return self

    @property
    def inches(self) -> tuple[Fraction, Fraction]:
        # Through the decimal text, so that 152.4 cm is exactly 60 inches and ties stay ties.
        return Fraction(str(self.width)) * self.unit.inches, Fraction(str(self.depth)) * self.unit.inches

    @property
    def label(self) -> str:
        """The size as it is shown, which `read_size` reads back."""
        first = '"' if self.unit is Unit.INCHES else ""
        return f"{self.width:g}{first} × {self.depth:g}{self.unit.mark}"


_UNITS = (
    (r"in|ins|inch|inches|\"|''|”|“|′′", Unit.INCHES, Fraction(1)),
    (r"ft|foot|feet|'|’|′", Unit.FEET, Fraction(1)),
    (r"cm|centimet(?:re|er)s?", Unit.CENTIMETRES, Fraction(1)),
    (r"mm", Unit.CENTIMETRES, Fraction(1, 10)),
    (r"m|met(?:re|er)s?", Unit.CENTIMETRES, Fraction(100)),
)
_SIDE = rf"([0-9]{{1,12}}(?:[.,][0-9]{{1,9}})?) ?({'|'.join(words for words, _, _ in _UNITS)})?\.?"
_SIZE = re.compile(rf"{_SIDE} ?(?:x|×|\*|by) ?{_SIDE}")


def read_size(text: str) -> TableSize:
    """Reads a size such as 72x48, in inches by default. A unit given once holds for both sides."""
    match = _SIZE.fullmatch(unicodedata.normalize("NFKC", clean(text)).lower())
    if not match:
        raise Refusal(
            f"{quoted(text)} is not a table size. Write it like 72x48 (inches), 6x4ft or 180x120cm.",
            field="table",
        )
    width, unit = _side(match[1], match[2] or match[4] or "in")
    depth, other = _side(match[3], match[4] or match[2] or "in")
    if unit is not other:
        width, depth, unit = width * unit.inches, depth * other.inches, Unit.INCHES
    for side in (width, depth):
        _require_within_limits(side, unit)
    return TableSize(width=float(width), depth=float(depth), unit=unit)


def _require_within_limits(side: Fraction, unit: Unit) -> None:
    if not SHORTEST_SIDE <= side * unit.inches <= LONGEST_SIDE:
        hint = " For feet, write it like 6x4ft." if unit is Unit.INCHES and 0 < side < 12 else ""
        raise Refusal(
            f"A side of {float(side):g}{unit.mark} is outside the limits: {SHORTEST_SIDE} to "
            f"{LONGEST_SIDE} inches, which is 1 to 20 ft or 30.48 to 609.6 cm.{hint}",
            field="table",
        )


def _side(figure: str, word: str) -> tuple[Fraction, Unit]:
    unit, scale = next((unit, scale) for words, unit, scale in _UNITS if re.fullmatch(words, word))
    if word == "mm":
        figure = re.sub(r"[.,](?=\d{3}$)", "", figure)
    return Fraction(figure.replace(",", ".")) * scale, unit
