"""One user action is one step: one transaction, and one named undo."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from enum import StrEnum
from typing import NamedTuple

from manager.basics.immutable import immutable
from manager.journal.entries import Entry, MoveMade

DECLINING = ".declined"
"""Ends the id of an undo or a redo by which a merge declined a change from another copy."""


class StepAction(StrEnum):
    """What a step does: make a change of its own, or act on other steps."""

    DO = "do"
    UNDO = "undo"
    REDO = "redo"
    MERGE = "merge"
    """Lets in the steps that it names, which came from another copy."""
    FENCE = "fence"
    """Undo stops here."""


class Step(NamedTuple):
    """One user action in the journal. Steps sort in the order of replay: by counter, then by id."""

    counter: int
    id: str
    at: str
    action: StepAction
    label: str
    """What it did, in plain words: "Recorded game 9, The Drowned Chapel"."""
    targets: tuple[str, ...] = ()
    """The ids of the steps that it undoes, redoes or merges in."""
    arrived: bool = False
    """It came from another copy, and counts only while a merge that names it is in force."""
    scope: str | None = None
    """The game or plan that its moves belong to."""
    entries: tuple[Entry, ...] = ()

    @property
    def told(self) -> str:
        """Its label as the history shows it: "Undid: Recruited Ada"."""
        if self.action is StepAction.UNDO and self.id.endswith(DECLINING):
            return f"Declined: {self.label}"
        return {StepAction.UNDO: "Undid: ", StepAction.REDO: "Redid: "}.get(self.action, "") + self.label


@immutable
class Change:
    """A step that is not yet taken. With no entries and no arrivals there is nothing to do."""

    label: str
    entries: tuple[Entry, ...] = ()
    strict: frozenset[str] = frozenset()
    """The subjects that must take effect: if replay would hold one, the change is refused."""
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    arrivals: tuple[Step, ...] = ()
    """Another copy's steps. With these the step is a merge, and its entries settle the conflicts."""
    report: tuple[str, ...] = ()
    """Sentences on what happened, said in place of the preview's."""
    sweeping: bool = False
    """An import or a merge, before which the campaign is backed up."""
    subject: str = ""
    """The id of what it is about, for a view to select."""
    within_limits: bool = False
    """A recruit, a pick or a trade, which is refused if it would break one of the rulebook's limits."""

    def __bool__(self) -> bool:
        return bool(self.entries or self.arrivals)


def moves_in(steps: Iterable[Step], scope: str) -> list[MoveMade]:
    """The moves that these steps make in one game or plan."""
    entries = (entry for step in steps for entry in step.entries)
    return [entry for entry in entries if isinstance(entry, MoveMade) and entry.scope == scope]
