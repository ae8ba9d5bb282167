"""Papers, measures and inks, and what a print job gives back. Lengths are in points."""

import locale
import os
import re
from enum import StrEnum

from manager.basics.immutable import immutable

INCH = 72.0
MM = INCH / 25.4
MARGIN = 12 * MM

Colour = tuple[float, float, float]


def _rgb(code: str) -> Colour:
    red, green, blue = (round(part / 255, 3) for part in bytes.fromhex(code))
    return red, green, blue


INK = _rgb("1d1b19")
MUTED = _rgb("6b655e")
LINE = _rgb("c9c2b6")
ACCENT = _rgb("8c1d18")
WHITE = _rgb("ffffff")
TINT = _rgb("ece8e1")
SHADE = _rgb("d4cdc2")

_LETTER_COUNTRIES = ("US", "CA", "MX", "PR", "PH", "CL", "CO", "CR", "GT", "NI", "PA", "SV", "VE", "BZ")


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def label(self) -> str:
        return self.value.capitalize()

    @property
    def size(self) -> tuple[float, float]:
        return (210 * MM, 297 * MM) if self is Paper.A4 else (8.5 * INCH, 11 * INCH)

    def page_size(self, *, landscape: bool) -> tuple[float, float]:
        short, long = self.size
        return (long, short) if landscape else (short, long)


def paper_for(locale_name: str) -> Paper:
    """The usual paper where a locale such as en_US.UTF-8 is at home."""
    country = re.search(r"[_-](United States|Canada|Mexico|[A-Z]{2})\b", locale_name)
    if country is None:
        return Paper.A4
    # Windows spells the country out. The pattern knows only such names as use Letter.
    spelled_out = len(country[1]) > 2
    return Paper.LETTER if spelled_out or country[1] in _LETTER_COUNTRIES else Paper.A4


def local_paper() -> Paper:
    """The usual paper of this computer's locale."""
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), None)
    return paper_for(named or locale.setlocale(locale.LC_CTYPE))


@immutable
class Printed:
    """A finished document, and what the user should know before printing it."""

    data: bytes
    """The PDF."""
    pages: int
    warnings: tuple[str, ...] = ()
