"""Every step in plain words, with a game's or a hunt's moves folded under one line."""

from dataclasses import dataclass, field

from manager.journal.entries import GameRecorded
from manager.journal.journal import Journal
from manager.journal.steps import Step, StepAction
from manager.rules.state import State

_TURNS = (StepAction.UNDO, StepAction.REDO)


@dataclass(slots=True)
class HistoryLine:
    step: str
    at: str
    text: str
    undone: bool = False
    folded: list["HistoryLine"] = field(default_factory=list)


def history(journal: Journal, state: State) -> list[HistoryLine]:
    """Oldest first."""
    steps = [step for step in journal.steps if step.action is not StepAction.FENCE and journal.counts(step)]
    recorded = {e.id: step.id for step in steps for e in step.entries if isinstance(e, GameRecorded)}
    lines = {step.id: _line(step, journal) for step in steps}
    shown: list[HistoryLine] = []
    parents: dict[str, HistoryLine] = {scope: lines[step] for scope, step in recorded.items()}
    for step in steps:
        target = journal.by_id.get(step.targets[-1]) if step.action in _TURNS and step.targets else None
        scope = (target or step).scope
        if scope is None:
            shown.append(lines[step.id])
            continue
        # A plan can be hunted again, so its moves get a line for each day.
        if scope not in recorded and (scope not in parents or parents[scope].at[:10] != step.at[:10]):
            parents[scope] = HistoryLine(step.id, step.at, _scope_title(scope, state))
            shown.append(parents[scope])
        parents[scope].folded.append(lines[step.id])
    return shown


def _line(step: Step, journal: Journal) -> HistoryLine:
    undone = step.action not in _TURNS and not journal.in_force(step.id)
    return HistoryLine(step.id, step.at, step.told, undone)


def _scope_title(scope: str, state: State) -> str:
    name = next((items[scope]["name"] for items in state.book.items.values() if scope in items), "")
    return f"Moves in {name}" if name else "Moves at the table"
