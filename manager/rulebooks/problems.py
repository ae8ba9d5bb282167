"""What can be wrong with a rulebook. Every problem is found at once, so that one round of mending will do."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.basics.names import suggestion

MOST_FOUND = 100
"""At so many problems the search stops, since finding a suggestion for each is slow."""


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
        lines = [f"  {problem}" for problem in problems[:MOST_FOUND]]
        count = f"{'at least ' if len(lines) == MOST_FOUND else ''}{plural(len(lines), 'problem')}"
        super().__init__("\n".join((f"{what} has {count}:", *lines)))
        self.problems = tuple(problems[:MOST_FOUND])


def nearest_key(key: str, known: Iterable[str], problems: Sequence[Problem]) -> str:
    """The suggestion for an unknown key, unless there are already too many problems for it to be listed."""
    return suggestion(key, ((each, each) for each in known)) if len(problems) < MOST_FOUND else ""
