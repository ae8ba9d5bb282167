"""A derived number carries its parts."""

from manager.basics.english import signed
from manager.basics.immutable import immutable


@immutable(slots=True)
class Part:
    """One term of a sum, and the reason for it."""

    amount: int
    reason: str
    bound: bool = False
    """Whether this part only brings the sum back within its bounds."""
    source: str = ""
    """The key of the skill or rule that it comes from. Code looks at this, and never at the reason."""


@immutable(slots=True)
class Explained:
    """A number as the sum of its parts."""

    parts: tuple[Part, ...]

    @property
    def value(self) -> int:
        return sum(part.amount for part in self.parts)

    @property
    def unbounded(self) -> int:
        """The sum before any bound cuts it, which is what an adjustment adds to."""
        return sum(part.amount for part in self.parts if not part.bound)

    def amount_from(self, source: str) -> int:
        """How much of the sum comes from one skill or rule."""
        return sum(part.amount for part in self.parts if part.source == source)

    @property
    def lines(self) -> tuple[tuple[str, str], ...]:
        """Amount and reason, as in ("3", "every human"), ("+3", "Hardened, after game 1")."""
        return tuple(
            (signed(part.amount) if index or part.amount < 0 else f"{part.amount:,}", part.reason)
            for index, part in enumerate(self.parts)
        )

    def within(self, least: int, most: int | None = None) -> "Explained":
        """The same sum, with one more part where a bound cuts it."""
        if self.value < least:
            return explain(*self.parts, Part(least - self.value, f"never below {least:,}", bound=True))
        if most is not None and self.value > most:
            return explain(*self.parts, Part(most - self.value, f"never above {most:,}", bound=True))
        return self


def explain(*parts: Part) -> Explained:
    """The sum of these parts. Those that add nothing are left out, unless nothing else is left."""
    return Explained(tuple(part for part in parts if part.amount) or parts[:1])
