"""What two copies disagree on, and how the user has settled it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum


class Keep(StrEnum):
    """The user's answer to a conflict. Ours is the copy that is being merged into."""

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
    """One question for the user: a thing that the two copies have differently, and each one's version."""

    key: str
    title: str
    ours: Version
    theirs: Version
    both: str = ""
    """What keeping both would mean, where that is possible."""


Decide = Callable[[Conflict], Keep | None]
"""Answers a conflict, or gives None to leave it unsettled."""


def preferring(side: Keep | None, *, both: bool = False) -> Decide:
    """Answers every conflict with this side. With `both`, it keeps both wherever that is possible."""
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
        """Gets a conflict's answer. Without one it goes on as if ours were kept, to find the rest."""
        self.conflicts.append(conflict)
        keep = self.decide(conflict)
        if keep is None or (keep is Keep.BOTH and not conflict.both):
            self.unsettled.append(conflict)
            return Keep.OURS
        return keep
