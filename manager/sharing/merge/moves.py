"""Merging the moves made at the table or in a hunt.

No entry can take a move back. So where both copies have played on in one game, the run of moves that the
user does not keep is undone.
"""

from manager.journal.journal import Journal
from manager.journal.numbering import is_secret, place_after
from manager.journal.steps import Step, StepAction
from manager.sharing.merge import wording
from manager.sharing.merge.conflicts import Conflict, Hearing, Keep, Version
from manager.sharing.merge.sides import Side, Sides
from manager.sharing.merge.subjects import OneGame, OneItem

_CLASHED = "Moves that clashed in a merge"


def scopes_changed(base: Side, side: Side) -> set[str]:
    return {scope for scope, run in side.runs.items() if run != base.runs.get(scope)}


def wanted_moves(sides: Sides, joined: Side, hearing: Hearing) -> set[str]:
    """The steps with moves that should be in force. `joined` has both copies' steps, with nothing settled."""
    base, ours, theirs, both = (side.runs for side in (sides.base, sides.ours, sides.theirs, joined))
    wanted: set[str] = set()
    for scope in sorted(ours.keys() | theirs.keys()):
        if theirs.get(scope) in (ours.get(scope), base.get(scope)):
            kept = ours
        elif ours.get(scope) == base.get(scope):
            kept = theirs
        else:
            shared = set(base.get(scope, ()))
            conflict = Conflict(
                f"moves///{scope}",
                title(scope, sides),
                _version(ours.get(scope, []), shared, sides.ours),
                _version(theirs.get(scope, []), shared, sides.theirs),
                both="Count the moves of both",
            )
            kept = {Keep.OURS: ours, Keep.THEIRS: theirs, Keep.BOTH: both}[hearing.ask(conflict)]
        wanted.update(kept.get(scope, ()))
    return wanted


def undos_and_redos(joined: Journal, wanted: set[str]) -> list[Step]:
    """The steps that leave just the wanted moves in force."""
    moves = [step.id for step in joined.steps if step.scope and step.action is StepAction.DO]
    journal, added = joined, list[Step]()
    # A redo cancels one undo, and several copies may each have undone one move. So this can repeat.
    while wrong := sorted(step for step in moves if journal.in_force(step) != (step in wanted)):
        at = max(step.at for step in joined.steps)
        to_undo = tuple(step for step in wrong if step not in wanted)
        to_redo = tuple(step for step in wrong if step in wanted)
        for action, targets in ((StepAction.UNDO, to_undo), (StepAction.REDO, to_redo)):
            if targets:
                secret = all(is_secret(joined.by_id[target]) for target in targets)
                place = place_after(added[-1] if added else joined.last, secret=secret)
                added.append(Step(*place, at, action, _CLASHED, targets))
        journal = Journal([*joined.steps, *added])
    return added


def title(scope: str, sides: Sides) -> str:
    for state in (sides.ours.state, sides.theirs.state):
        if scope in state.ledger.games:
            return f"{OneGame(scope).title(sides)}: moves"
        for catalogue, items in state.book.items.items():
            if scope in items:
                return f"{OneItem(scope, catalogue).title(sides)}: moves"
    return "Moves at the table"


def _version(run: list[str], shared: set[str], side: Side) -> Version:
    made = [side.journal.by_id[step].label for step in run if step not in shared]
    return wording.first_few(made or ["Moves were undone"])
