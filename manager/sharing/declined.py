"""Telling the players of a merge that the GM has undone.

A merge does not travel, and so nor does its undo. A players' copy has a stand-in for each such step, which
undoes or redoes by id what the merge had let in.
"""

from collections.abc import Iterator

from manager.journal.journal import Journal
from manager.journal.steps import Step, StepAction

_SUFFIX = ".stand-in"


def stand_ins(journal: Journal) -> Iterator[Step]:
    """An undo wherever some arrivals ceased to count, and a redo wherever they came to count again."""
    merges = {step.id: step for step in journal.steps if step.action is StepAction.MERGE}
    standing: set[str] = set()
    admitted: set[str] = set()
    ever_admitted: set[str] = set()
    for step in journal.steps:
        concerned = {step.id} if step.id in merges else merges.keys() & set(step.targets)
        if not concerned:
            continue
        is_undo = step.action is StepAction.UNDO
        standing = standing - concerned if is_undo else standing | concerned
        before, admitted = admitted, {arrival for merge in standing for arrival in merges[merge].targets}
        changed = before - admitted if is_undo else (admitted - before) & ever_admitted
        ever_admitted |= admitted
        if targets := tuple(sorted(key for key in changed if _did_something(key, journal))):
            action = StepAction.UNDO if is_undo else StepAction.REDO
            yield Step(step.counter, step.id + _SUFFIX, step.at, action, "", targets)


def stands_in_for(step: Step, journal: Journal) -> bool:
    """Whether it is a stand-in for one of this journal's own steps, and so no news to it."""
    return step.id.endswith(_SUFFIX) and step.id.removesuffix(_SUFFIX) in journal.by_id


def _did_something(key: str, journal: Journal) -> bool:
    step = journal.by_id.get(key)
    return step is not None and step.arrived and step.action is StepAction.DO
