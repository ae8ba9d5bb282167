"""What two copies disagree on, and how the user has settled it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from manager.basics.immutable import immutable


class Keep(StrEnum):
    """The user's answer to a conflict. Ours is the copy that is being merged into."""

    OURS = "ours"
    THEIRS = "theirs"
    BOTH = "both"
    JOINED = "joined"
    """Two records of one game become one, with the results of both."""


@immutable
class Version:
    """One copy's side of a conflict."""

    lines: tuple[str, ...]
    picture: str = ""


@immutable
class Conflict:
    """One question for the user: a thing that the two copies have differently, and each one's version."""

    key: str
    title: str
    ours: Version
    theirs: Version
    both: str = ""
    """What keeping both would mean, where that is possible."""
    joined: str = ""
    """What joining the two would mean, where that is possible."""
    optional: bool = False
    """The two need not disagree at all, so both stay unless the user joins them."""

    def allows(self, keep: Keep) -> bool:
        if keep in (Keep.OURS, Keep.THEIRS):
            return not self.optional
        return bool(self.both if keep is Keep.BOTH else self.joined)


Decide = Callable[[Conflict], Keep | None]
"""Answers a conflict, or gives None to leave it unsettled."""


def preferring(side: Keep | None, *, both: bool = False, join: bool = False) -> Decide:
    """Answers every conflict with this side. Where it can, it would first `join`, or keep `both`."""

    def decide(conflict: Conflict) -> Keep | None:
        if join and conflict.joined:
            return Keep.JOINED
        return Keep.BOTH if both and conflict.both else side

    return decide


@dataclass
class Hearing:
    """Puts conflicts to the user one by one, since settling one can raise or end another."""

    decide: Decide
    conflicts: list[Conflict] = field(default_factory=list)
    unsettled: list[Conflict] = field(default_factory=list)
    optional: list[Conflict] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What needed no choice, and should still be said."""

    def ask(self, conflict: Conflict) -> Keep:
        """Gets a conflict's answer. Without one it goes on as if ours were kept, to find the rest."""
        keep = self.decide(conflict)
        if conflict.optional:
            self.optional.append(conflict)
            return Keep.JOINED if keep is Keep.JOINED else Keep.BOTH
        self.conflicts.append(conflict)
        if keep is None or not conflict.allows(keep):
            self.unsettled.append(conflict)
            return Keep.OURS
        return keep
