"""Declining what another copy has done, and telling the players of it.

A declined change comes in with the rest, and with it an undo. So it is known and is not offered again,
and the undo travels like any other. Where the change was itself an undo, it is declined by a redo.

A merge does not travel, and so nor does its undo. A players' copy has a stand-in for each such step, which
undoes or redoes by id what the merge had let in.
"""

from collections.abc import Iterable, Iterator, Sequence

from manager.journal.journal import Journal
from manager.journal.numbering import is_secret, place_after
from manager.journal.steps import DECLINING, Step, StepAction
from manager.journal.writing import undo_label

_STAND_IN = ".stand-in"
_FOR_THE_DECLINED = ".declines" + _STAND_IN
"""It sorts before the other stand-in for the same step."""
_UNDO_AND_REDO = StepAction.UNDO, StepAction.REDO


def declining(changes: Iterable[Sequence[str]], journal: Journal, last: Step) -> list[Step]:
    """The undos and redos, to follow `last`, that reverse these changes. Each is some ids in `journal`."""
    added: list[Step] = []
    for change in changes:
        for action, target_is_in_force in ((StepAction.UNDO, True), (StepAction.REDO, False)):
            targets = [journal.by_id[key] for key in change if journal.in_force(key) == target_is_in_force]
            # A redo cancels one undo, and a step can have been undone in several copies.
            for cancelled in range(max((journal.times_undone(each.id) or 1 for each in targets), default=0)):
                left = [
                    each for each in reversed(targets) if (journal.times_undone(each.id) or 1) > cancelled
                ]
                counter, key = place_after(added[-1] if added else last, secret=all(map(is_secret, left)))
                label, ids = undo_label([each.label for each in left]), tuple(each.id for each in left)
                added.append(Step(counter, key + DECLINING, last.at, action, label, ids))
    return added


def declines(step: Step) -> bool:
    return step.id.endswith(DECLINING) and step.action is not StepAction.DO


def stand_ins(journal: Journal) -> Iterator[Step]:
    """An undo wherever some arrivals ceased to count, and a redo wherever they came to count again.

    Undoing a merge also lifts what it declined, or else no later merge could take that.
    """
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
        arrivals = [journal.by_id[key] for key in sorted(changed) if key in journal.by_id]
        action, opposite = _UNDO_AND_REDO if is_undo else reversed(_UNDO_AND_REDO)
        declined = (each for each in arrivals if declines(each) and each.action is StepAction.UNDO)
        if targets := tuple(key for each in declined for key in each.targets if key in journal.by_id):
            yield Step(step.counter, step.id + _FOR_THE_DECLINED, step.at, opposite, "", targets)
        if targets := tuple(each.id for each in arrivals if each.arrived and each.action is StepAction.DO):
            yield Step(step.counter, step.id + _STAND_IN, step.at, action, "", targets)


def stands_in_for(step: Step, journal: Journal) -> bool:
    """Whether it only tells of one of this journal's own merges, undone or not, and so is no news to it."""
    if declines(step):
        is_of_an_undone_merge = step.id in journal.by_id and not journal.counts(journal.by_id[step.id])
        return is_of_an_undone_merge and not _was_declined_elsewhere(step, journal)
    own = step.id.removesuffix(_FOR_THE_DECLINED).removesuffix(_STAND_IN)
    return own != step.id and own in journal.by_id


def _was_declined_elsewhere(step: Step, journal: Journal) -> bool:
    """A players' copy declines nothing, and no copy declines what it did itself and still stands by."""
    standing = (journal.by_id[key] for key in step.targets if journal.in_force(key))
    undoes_own_work = step.action is StepAction.UNDO and any(not each.arrived for each in standing)
    return journal.is_players_copy or undoes_own_work
