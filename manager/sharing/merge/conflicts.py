"""What two copies disagree on, and how the user has settled it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum


class Keep(StrEnum):
    OURS = "ours"
    THEIRS = "theirs"
    BOTH = "both"


@dataclass(frozen=True)
class Version:
    """One copy's side of a conflict."""

    lines: tuple[str, ...]
    picture: str = ""


@dataclass(frozen=True)
class Conflict:
    key: str
    title: str
    ours: Version
    theirs: Version
    both: str = ""
    """What keeping both would mean, where that is possible."""


Decide = Callable[[Conflict], Keep | None]


def preferring(side: Keep | None, *, both: bool = False) -> Decide:
    return lambda conflict: Keep.BOTH if both and conflict.both else side


@dataclass
class Hearing:
    """Puts conflicts to the user one by one, since settling one can raise or end another."""

    decide: Decide
    conflicts: list[Conflict] = field(default_factory=list)
    unsettled: list[Conflict] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What needed no choice, and should still be said."""

    def ask(self, conflict: Conflict) -> Keep:
        """Ours stands in for a missing answer, so that the remaining conflicts are still found."""
        self.conflicts.append(conflict)
        keep = self.decide(conflict)
        if keep is None or (keep is Keep.BOTH and not conflict.both):
            self.unsettled.append(conflict)
            return Keep.OURS
        return keep
