"""The three campaigns that a merge compares."""

from collections.abc import Iterable
from dataclasses import dataclass

from manager.journal.journal import Journal
from manager.journal.steps import Step
from manager.replay.replay import replay
from manager.rules.state import State
from manager.rules.system import GameSystem


@dataclass(frozen=True)
class Side:
    """Some steps, and the state that they come to."""

    journal: Journal
    state: State

    @classmethod
    def of(cls, system: GameSystem, steps: Iterable[Step]) -> "Side":
        journal = Journal(steps)
        return cls(journal, replay(system, journal.entries()))


@dataclass(frozen=True)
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
