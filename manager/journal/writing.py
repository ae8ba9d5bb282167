"""From a change to the steps that record it."""

from manager.basics.errors import Refusal
from manager.journal.entries import Entry, MoveMade, new_id
from manager.journal.journal import Journal
from manager.journal.steps import Change, Step, StepAction

_HIGHEST_COUNTER = 2**50


def steps_for(change: Change, journal: Journal, at: str) -> list[Step]:
    """One step, or for a merge: the arrivals that are new here, their settlement, and the merge itself."""
    counter = max([journal.counter, *(step.counter for step in change.arrivals)]) + 1
    if counter > _HIGHEST_COUNTER:
        raise Refusal("That journal is damaged: its steps are numbered impossibly high.")
    own = Step(
        counter,
        new_id(),
        at,
        StepAction.DO,
        change.label,
        scope=_scope(change.entries),
        entries=change.entries,
    )
    if not change.arrivals:
        return [own]
    own = own._replace(label="Settled the differences between two copies")
    arrivals = [*change.arrivals, *([own] if change.entries else [])]
    merge = Step(
        counter + 1, new_id(), at, StepAction.MERGE, change.label, tuple(step.id for step in arrivals)
    )
    return [*(step._replace(arrived=True) for step in arrivals if step.id not in journal.by_id), merge]


def _scope(entries: tuple[Entry, ...]) -> str | None:
    scopes = {entry.scope if isinstance(entry, MoveMade) else None for entry in entries}
    return scopes.pop() if len(scopes) == 1 else None
