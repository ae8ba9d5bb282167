"""What can be wrong with a rulebook. Every problem is found at once, so that one round of mending will do."""

from collections.abc import Sequence
from typing import NamedTuple

from manager.basics.english import plural
from manager.basics.errors import Refusal

_MOST_LISTED = 100


class Problem(NamedTuple):
    """One thing that is wrong, and where."""

    part: str
    """The part's id, such as "values.fight", or nothing for the top of the file."""
    key: str
    """The key within the part, if the problem lies in one."""
    message: str

    def __str__(self) -> str:
        place = " ".join(filter(None, (f"[{self.part}]" if self.part else "", self.key)))
        return f"{place}: {self.message}" if place else self.message


class BadRulebook(Refusal):
    """A rulebook that cannot be used, with every problem in it."""

    def __init__(self, problems: Sequence[Problem], what: str = "The rulebook") -> None:
        lines = [f"  {problem}" for problem in problems[:_MOST_LISTED]]
        if len(problems) > _MOST_LISTED:
            lines.append(f"  and {len(problems) - _MOST_LISTED:,} more")
        super().__init__("\n".join((f"{what} has {plural(len(problems), 'problem')}:", *lines)))
        self.problems = tuple(problems)
