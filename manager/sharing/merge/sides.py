"""The three campaigns that a merge compares."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from manager.basics.immutable import immutable
from manager.journal.entries import Entry
from manager.journal.journal import Journal
from manager.journal.steps import Step
from manager.replay.replay import replay_beside
from manager.rules.state import State


@immutable
class Side:
    """Some steps, and the state that they come to."""

    journal: Journal
    state: State

    @cached_property
    def entries(self) -> list[Entry]:
        return list(self.journal.entries())

    @cached_property
    def runs(self) -> dict[str, list[str]]:
        """By the id of a game or plan, the ids of the steps with moves that are in force there."""
        runs = defaultdict(list)
        for step in self.journal.steps:
            if step.scope and self.journal.in_force(step.id):
                runs[step.scope].append(step.id)
        return dict(runs)


def side_beside(steps: Iterable[Step], *known: Side) -> Side:
    """Replays these steps. Where they only add to a side that is known, it goes on from that one's state."""
    journal = Journal(steps)
    entries = list(journal.entries())
    behind = (side for side in known if entries[: len(side.entries)] == side.entries)
    nearest = max(behind, key=lambda side: len(side.entries), default=known[0])
    return Side(journal, replay_beside(nearest.state, nearest.entries, entries))


@immutable
class Sides:
    """Two copies of a campaign, and what they had in common before they went their own ways."""

    base: Side
    ours: Side
    """The copy that is being merged into."""
    theirs: Side

    @property
    def states(self) -> tuple[State, State, State]:
        """Ours, theirs and the base: the order in which to look for what may have gone from one of them."""
        return self.ours.state, self.theirs.state, self.base.state

    def name_of(self, who: str) -> str:
        return next((state.characters[who].name for state in self.states if who in state.characters), "")
