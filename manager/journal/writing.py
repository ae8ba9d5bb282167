"""From a change to the steps that record it."""

from collections.abc import Sequence

from manager.basics.errors import Refusal
from manager.journal.entries import Entry, MoveMade
from manager.journal.journal import Journal
from manager.journal.numbering import all_secret, is_secret, place_after
from manager.journal.steps import Change, Step, StepAction

SETTLED = "Settled the differences between two copies"

_HIGHEST_COUNTER = 2**50
"""Far below what SQLite and JSON can hold, so that no merged file can use the numbers up."""


def steps_for(change: Change, journal: Journal, at: str) -> list[Step]:
    """The steps that record a change: one for an ordinary change, and several for a merge."""
    last = max([*journal.steps[-1:], *change.arrivals], default=None)
    counter, key = place_after(last, secret=all_secret(change.entries))
    if counter > _HIGHEST_COUNTER:
        raise Refusal("That journal is damaged: its steps are numbered impossibly high.")
    scope = _scope_of(change.entries)
    step = Step(counter, key, at, StepAction.DO, change.label, scope=scope, entries=change.entries)
    return _merging(change, step, journal) if change.arrivals else [step]


def undo_label(labels: Sequence[str]) -> str:
    """Names an undo or a redo after its targets, which come with the earliest last."""
    return labels[-1] if len(labels) == 1 else f"{labels[-1]} and all that followed"


def _merging(change: Change, own: Step, journal: Journal) -> list[Step]:
    """The other copy's steps, one that settles the conflicts, and the merge that lets them all in.

    The settling step is marked as an arrival too, so that undoing the merge takes it back with the rest.
    A step that is still here from an earlier, undone merge is named again, and not stored again.
    """
    arrivals = list(change.arrivals)
    if change.entries:
        arrivals.append(own._replace(label=SETTLED))
    admitted = tuple(step.id for step in arrivals)
    place = place_after(max([*journal.steps[-1:], *arrivals]), secret=all(map(is_secret, arrivals)))
    merge = Step(*place, own.at, StepAction.MERGE, change.label, admitted)
    return [*(step._replace(arrived=True) for step in arrivals if step.id not in journal.by_id), merge]


def _scope_of(entries: tuple[Entry, ...]) -> str | None:
    """A step has a scope when all of its entries are moves. With several, it is that of the first move."""
    moves = [entry for entry in entries if isinstance(entry, MoveMade)]
    return moves[0].scope if moves and len(moves) == len(entries) else None
