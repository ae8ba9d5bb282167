"""Whole numbers and yes-or-no, however they were typed."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from manager.basics.errors import Refusal
from manager.basics.names import quoted, slug

_GROUPED = re.compile(r"([1-9]\d{0,2}(?:([ ,.'’])\d{3})(?:\2\d{3})*)(?:(?!\2)[.,]0+)?", re.ASCII)
_PLAIN = re.compile(r"(\d+)(?:[.,]0*)?", re.ASCII)
_SCIENTIFIC = re.compile(r"\d([.,]\d{1,15})?[eE]\+?\d{1,2}", re.ASCII)
_YES = {"yes", "y", "true", "t", "1", "1.0", "on", "x", "✓", "✔"}
_NO = {"no", "n", "false", "f", "0", "0.0", "off"}


class NotWhole(Refusal):
    """What was typed is not a whole number at all."""


def read_whole(raw: object) -> int:
    """Reads 3, "3.0", "1,500" and "1.500". A fraction is refused, never rounded."""
    if isinstance(raw, int) and not isinstance(raw, bool):
        return raw
    if isinstance(raw, float) and raw.is_integer():
        return int(raw)
    text = unicodedata.normalize("NFKC", str(raw)).strip().replace("−", "-")
    digits = text[1:].strip() if text[:1] in "+-" else text
    if _SCIENTIFIC.fullmatch(digits):
        number = Decimal(digits.replace(",", "."))
        digits = str(int(number)) if number == int(number) else ""
    match = None if isinstance(raw, float) else _GROUPED.fullmatch(digits) or _PLAIN.fullmatch(digits)
    if not match or len(digits) > 30:
        raise NotWhole(f"{quoted(text)} is not a whole number.")
    return int(re.sub(r"\D", "", match[1])) * (-1 if text.startswith("-") else 1)


def read_flag(raw: object) -> bool:
    word = slug(str(raw))
    if word not in _YES | _NO:
        raise Refusal(f"{quoted(str(raw))} is neither yes nor no.")
    return word in _YES


def show_fraction(numerator: int, denominator: int) -> str:
    """As a rule book writes it: "1½", "⅔", "2 1/5"."""
    whole, rest = divmod(Fraction(numerator, denominator), 1)
    if not rest:
        return str(whole)
    part = {"1/2": "½", "1/3": "⅓", "2/3": "⅔"}.get(str(rest), f" {rest}")
    return f"{whole or ''}{part}".strip()


def per_cent(chance: Fraction) -> str:
    """A chance in whole per cent, but never 0% for what can happen, nor 100% for what can fail."""
    if 0 < chance < Fraction(1, 100):
        return "<1%"
    return ">99%" if Fraction(99, 100) < chance < 1 else f"{float(chance):.0%}"
