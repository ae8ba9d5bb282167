"""The steps of one campaign: which are in force, and what undo and redo would do."""

from collections.abc import Iterable, Iterator

from manager.journal.entries import Entry
from manager.journal.steps import Step, StepAction


class Journal:
    def __init__(self, steps: Iterable[Step] = ()) -> None:
        self.steps = sorted(steps)
        self._rebuild()

    @property
    def counter(self) -> int:
        return self.steps[-1].counter if self.steps else 0

    @property
    def undoable(self) -> Step | None:
        return self.undo_stack[-1] if self.undo_stack else None

    @property
    def redoable(self) -> Step | None:
        return self._redo_stack[-1] if self._redo_stack else None

    def in_force(self, step_id: str) -> bool:
        return step_id in self._in_force

    def counts(self, step: Step) -> bool:
        """False for a step that came by a merge which has been undone."""
        return not step.arrived or step.id in self._admitted

    def entries(self) -> Iterator[Entry]:
        """Those in force, without the moves of any table or hunt."""
        steps = (step for step in self.steps if step.scope is None and step.id in self._in_force)
        return (entry for step in steps for entry in step.entries)

    def extend(self, steps: Iterable[Step]) -> None:
        new = sorted(steps)
        simply_follows = all(self._follows(step) for step in new)
        self.steps += new
        if simply_follows:
            for step in new:
                self._take(step)
        else:
            self.steps.sort()
            self._rebuild()

    def _follows(self, step: Step) -> bool:
        merging = step.arrived or step.action is StepAction.MERGE or not self._merges.isdisjoint(step.targets)
        return step.counter > self.counter and not merging

    def _rebuild(self) -> None:
        self._merges = {step.id for step in self.steps if step.action is StepAction.MERGE}
        self._admitted: set[str] = set()
        # Only this copy's own steps say which merges stand, so those are settled first.
        if self._merges:
            self._walk()
            standing = self._merges & self._in_force
            self._admitted = {target for merge in standing for target in self.by_id[merge].targets}
        self._walk()

    def _walk(self) -> None:
        self.by_id: dict[str, Step] = {}
        self.undo_stack: list[Step] = []
        self._redo_stack: list[Step] = []
        self._in_force: set[str] = set()
        self._undos: dict[str, int] = {}
        for step in self.steps:
            self._take(step)

    def _take(self, step: Step) -> None:
        self.by_id[step.id] = step
        if step.arrived and not self.counts(step):
            return
        if step.action is StepAction.FENCE:
            self.undo_stack, self._redo_stack = [], []
        elif step.action in (StepAction.UNDO, StepAction.REDO):
            for target in step.targets:
                self._turn(target, redo=step.action is StepAction.REDO, own=not step.arrived)
        else:
            self._in_force.add(step.id)
            if not step.arrived:
                self.undo_stack.append(step)
                self._redo_stack.clear()

    def _turn(self, target_id: str, *, redo: bool, own: bool) -> None:
        """A redo cancels one undo, so undoing and redoing here never cancels another copy's undo."""
        target = self.by_id.get(target_id)
        if (
            target is None
            or not self.counts(target)
            or target.action not in (StepAction.DO, StepAction.MERGE)
        ):
            return
        self._undos[target_id] = max(0, self._undos.get(target_id, 0) + (-1 if redo else 1))
        (self._in_force.discard if self._undos[target_id] else self._in_force.add)(target_id)
        source, other = (self._redo_stack, self.undo_stack) if redo else (self.undo_stack, self._redo_stack)
        place = next((i for i in range(len(source) - 1, -1, -1) if source[i] is target), None)
        if place is not None:
            del source[place]
            if own and redo == self.in_force(target_id):
                other.append(target)
