"""The steps of one campaign: which are in force, and what undo and redo would do.

Nothing is ever taken out of a journal. An undo is one more step, which names the step that it cancels, and
so is a redo. That is why undo outlives a restart, and why two copies' journals can simply be added together.
"""

from collections.abc import Iterable, Iterator

from manager.journal.entries import Entry
from manager.journal.steps import Step, StepAction

_DOING = StepAction.DO, StepAction.MERGE
_FENCE_OF_A_NEW_CAMPAIGN = 2
"""The counter of the fence that `Campaign.create_from` puts straight after the first step."""


class Journal:
    """A campaign's steps in the order of replay.

    A step is *in force* when it has done something and has not been undone. A step that *arrived* from
    another copy is ignored altogether unless the merge that let it in is in force.
    """

    def __init__(self, steps: Iterable[Step] = ()) -> None:
        self.steps = sorted(steps)
        self._rebuild()

    @property
    def counter(self) -> int:
        """The highest counter of any step, or 0. The next public step takes one more."""
        return self.steps[-1].counter if self.steps else 0

    @property
    def last(self) -> Step | None:
        return self.steps[-1] if self.steps else None

    @property
    def undoable(self) -> Step | None:
        return self.undo_stack[-1] if self.undo_stack else None

    @property
    def redoable(self) -> Step | None:
        return self._redo_stack[-1] if self._redo_stack else None

    @property
    def is_players_copy(self) -> bool:
        """Whether it was made for players, which shows in a fence later than a new campaign's own."""
        return self.fence > _FENCE_OF_A_NEW_CAMPAIGN

    def in_force(self, step_id: str) -> bool:
        return step_id in self._in_force

    def times_undone(self, step_id: str) -> int:
        """How many redos it would take to bring a step back. Several copies can each have undone it."""
        return self._times_undone.get(step_id, 0)

    def counts(self, step: Step) -> bool:
        """Whether a step is heeded at all. One that came by a merge is not, once that merge is undone."""
        return not step.arrived or step.id in self._admitted

    def entries(self) -> Iterator[Entry]:
        """The entries of the steps in force, without the moves of any table or hunt."""
        steps = (step for step in self.steps if step.scope is None and step.id in self._in_force)
        return (entry for step in steps for entry in step.entries)

    def every_entry(self) -> Iterator[Entry]:
        """The entries of all the steps, undone ones too."""
        return (entry for step in self.steps for entry in step.entries)

    def extend(self, steps: Iterable[Step]) -> None:
        """Adds steps. An everyday one goes on the end. A merge makes it go through them all again."""
        new = sorted(steps)
        come_last = all(step > last for step in new[:1] for last in self.steps[-1:])
        go_on_the_end = come_last and not any(map(self._is_about_a_merge, new))
        self.steps += new
        if go_on_the_end:
            for step in new:
                self._take(step)
        else:
            self.steps.sort()
            self._rebuild()

    def _is_about_a_merge(self, step: Step) -> bool:
        undoes_or_redoes_one = not self._merges.isdisjoint(step.targets)
        return step.arrived or step.action is StepAction.MERGE or undoes_or_redoes_one

    def _rebuild(self) -> None:
        """Learns which merges stand, from the merges, undos and redos alone. Then it takes every step."""
        self._merges = {step.id for step in self.steps if step.action is StepAction.MERGE}
        self._admitted: set[str] = set()
        if self._merges:
            self._take_all(step for step in self.steps if step.action is not StepAction.DO)
            standing = self._merges & self._in_force
            self._admitted = {arrival for merge in standing for arrival in self.by_id[merge].targets}
        self._take_all(self.steps)

    def _take_all(self, steps: Iterable[Step]) -> None:
        self.by_id: dict[str, Step] = {}
        self.undo_stack: list[Step] = []
        self._redo_stack: list[Step] = []
        self._in_force: set[str] = set()
        self._times_undone: dict[str, int] = {}
        self.fence = 0
        """The counter of the latest fence. For a players' copy, that is when it was made."""
        self.made_for = ""
        """The name of the one player for whom this players' copy was made, if any. Its fence has it."""
        for step in steps:
            self._take(step)

    def _take(self, step: Step) -> None:
        """Applies one more step to what is in force, and to the undo and redo stacks."""
        self.by_id[step.id] = step
        if step.arrived and step.id not in self._admitted:
            return
        if step.action in _DOING:
            self._in_force.add(step.id)
            # What another copy did is undone here only by undoing the whole merge.
            if not step.arrived:
                self.undo_stack.append(step)
                self._redo_stack.clear()
        elif step.action is StepAction.FENCE:
            self.undo_stack, self._redo_stack, self.fence = [], [], step.counter
            self.made_for = step.label
        elif step.action is StepAction.UNDO:
            for target in self._targets_of(step):
                self._undo(target, from_here=not step.arrived)
        else:
            for target in self._targets_of(step):
                self._redo(target, from_here=not step.arrived)

    def _targets_of(self, step: Step) -> list[Step]:
        """The steps that an undo or a redo acts on.

        Somebody else's journal may name a step that is missing, or one that cannot be undone. Those are
        skipped.
        """
        known = (self.by_id[target] for target in step.targets if target in self.by_id)
        return [each for each in known if self.counts(each) and each.action in _DOING]

    def _undo(self, target: Step, *, from_here: bool) -> None:
        self._times_undone[target.id] = self._times_undone.get(target.id, 0) + 1
        self._in_force.discard(target.id)
        if _take_off(self.undo_stack, target) and from_here:
            self._redo_stack.append(target)

    def _redo(self, target: Step, *, from_here: bool) -> None:
        """A redo cancels one undo. So undoing and redoing here never cancels another copy's undo."""
        self._times_undone[target.id] = max(0, self._times_undone.get(target.id, 0) - 1)
        if not self._times_undone[target.id]:
            self._in_force.add(target.id)
        was_redoable = _take_off(self._redo_stack, target)
        if was_redoable and from_here and self.in_force(target.id):
            self.undo_stack.append(target)


def _take_off(stack: list[Step], step: Step) -> bool:
    """Removes a step from a stack, and says whether it was there. It is nearly always at the top."""
    for place in reversed(range(len(stack))):
        if stack[place] is step:
            del stack[place]
            return True
    return False
