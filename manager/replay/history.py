"""Every step in plain words, with a game's or a hunt's moves folded under one line."""

from dataclasses import dataclass, field

from manager.journal.entries import CharacterJoined, GameRecorded
from manager.journal.journal import Journal
from manager.journal.steps import Step, StepAction
from manager.rules.state import State

_UNDO_OR_REDO = (StepAction.UNDO, StepAction.REDO)


@dataclass(slots=True)
class HistoryLine:
    """One line of the history: the id of a step, its time and its words, with any moves folded under it."""

    step: str
    at: str
    text: str
    undone: bool = False
    folded: list["HistoryLine"] = field(default_factory=list)


def history(journal: Journal, state: State) -> list[HistoryLine]:
    """The lines of the history, oldest first. A recorded game's moves go under the line that recorded it."""
    steps = [step for step in journal.steps if step.action is not StepAction.FENCE and journal.counts(step)]
    # In a players' copy, the undo of a step that it never had has no label, and nothing to tell.
    steps = [step for step in steps if step.label or step.action not in _UNDO_OR_REDO]
    recorded = {
        entry.id: step.id for step in steps for entry in step.entries if isinstance(entry, GameRecorded)
    }
    lines = {step.id: _line(step, journal, state) for step in steps}
    shown: list[HistoryLine] = []
    parents: dict[str, HistoryLine] = {scope: lines[step] for scope, step in recorded.items()}
    for step in steps:
        scope = _scope_of(step, journal)
        if scope is None:
            shown.append(lines[step.id])
            continue
        # A plan can be hunted again, so its moves get a line for each day.
        has_line_for_the_day = scope in parents and _day(parents[scope].at) == _day(step.at)
        if scope not in recorded and not has_line_for_the_day:
            parents[scope] = HistoryLine(step.id, step.at, _scope_title(scope, state))
            shown.append(parents[scope])
        parents[scope].folded.append(lines[step.id])
    return shown


def _scope_of(step: Step, journal: Journal) -> str | None:
    """The game or plan that a step belongs to. An undo or a redo belongs where its target does."""
    if step.action in _UNDO_OR_REDO and step.targets:
        return journal.by_id.get(step.targets[-1], step).scope
    return step.scope


def _day(at: str) -> str:
    """The date in a step's time, which is in UTC."""
    return at[: len("YYYY-MM-DD")]


def _line(step: Step, journal: Journal, state: State) -> HistoryLine:
    undone = step.action not in _UNDO_OR_REDO and not journal.in_force(step.id)
    return HistoryLine(step.id, step.at, step.told + _welcome(step, state), undone)


def _welcome(step: Step, state: State) -> str:
    """What the game gave to the one whom this step recruited, to follow the step's own words."""
    if state.world is None:
        return ""
    recruits = [entry.id for entry in step.entries if isinstance(entry, CharacterJoined)]
    told = state.world.told.get(recruits[0]) if len(recruits) == 1 else None
    return f", who {told}" if told else ""


def _scope_title(scope: str, state: State) -> str:
    name = next((items[scope]["name"] for items in state.book.items.values() if scope in items), "")
    return f"Moves in {name}" if name else "Moves at the table"
