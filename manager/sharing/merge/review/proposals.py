"""What another copy has done since the two parted, as changes that can each be taken or declined."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from manager.basics.immutable import immutable
from manager.fields.field import references_in
from manager.journal import entries as e
from manager.journal.steps import Step, StepAction
from manager.journal.writing import SETTLED
from manager.rules.forms import Forms
from manager.sharing.declined import declines
from manager.sharing.merge import moves
from manager.sharing.merge.sides import Side, Sides

_MAKING = e.CharacterJoined, e.GameRecorded, e.EventRecorded, e.ItemSaved
_EDITING = e.CharacterEdited, e.GameAmended, e.EventChanged, e.ItemSaved


@immutable
class Proposal:
    """One step that the other copy has taken or undone, or all of its moves in one game or hunt."""

    title: str
    steps: tuple[Step, ...]
    undoes: bool = False

    @property
    def key(self) -> str:
        return self.steps[0].id

    @property
    def scope(self) -> str | None:
        return self.steps[0].scope

    @property
    def entries(self) -> list[e.Entry]:
        """What it adds to the journal."""
        return [] if self.undoes else [entry for step in self.steps for entry in step.entries]


def proposals_in(sides: Sides) -> list[Proposal]:
    """What was undone comes first, from the latest back. A step that was taken and undone is not there."""
    base, ours, theirs = sides.base.journal, sides.ours.journal, sides.theirs.journal
    undone: list[Proposal] = []
    taken: list[Proposal] = []
    runs: dict[str, list[Step]] = defaultdict(list)
    for step in theirs.steps:
        in_force = theirs.in_force(step.id)
        is_news = in_force not in (base.in_force(step.id), ours.in_force(step.id))
        if not is_news or step.action is not StepAction.DO or _only_keeps_places(step):
            continue
        if step.scope:
            runs[step.scope].append(step)
        elif in_force:
            taken.append(Proposal(step.label, (step,)))
        else:
            undone.insert(0, Proposal(f"Undid: {step.label}", (step,), undoes=True))
    for scope, run in runs.items():
        taken.append(Proposal(f"{moves.title(scope, sides)} ({len(run):,})", tuple(run)))
    return undone + sorted(taken, key=lambda proposal: proposal.steps[0])


def turned_down(here: Side, sides: Sides) -> list[Proposal]:
    """The changes that a player still has `here`, and that the GM has declined.

    The three sides are without them already, so no comparison of those would tell the player.
    """
    ours, theirs = sides.ours.journal, sides.theirs.journal
    found = []
    for proposal in proposals_in(Sides(here, here, sides.ours)):
        stays_declined = ours.in_force(proposal.key) == theirs.in_force(proposal.key)
        if proposal.key in here.journal.by_id and stays_declined:
            found.append(replace(proposal, title=f"The GM declined: {_as_it_was_sent(proposal)}"))
    return found


def _as_it_was_sent(reversal: Proposal) -> str:
    """The title of the player's change that this one reverses."""
    if reversal.scope:
        return reversal.title
    label = reversal.steps[0].label
    return label if reversal.undoes else f"Undid: {label}"


def foundations(proposals: Sequence[Proposal], sides: Sides) -> dict[str, list[str]]:
    """By key, the steps that each proposal rests on: earlier proposals, or what is already declined.

    It rests on the step that made anything that it names. It also rests on the last edit of any value that it
    edits again, since a new list of weapons, say, has all of the old one in it.
    """
    forms, base = Forms(sides.theirs.state), sides.base.state
    known = {*base.ledger.order, *(item for items in base.book.original.items.values() for item in items)}
    source: dict[str, str] = {}
    """By the id of a new thing, or by an id and a key, the step that it comes from."""
    for step in _declined_before(sides):
        source |= dict.fromkeys(_made(step.entries) - known, step.id)
    found = {}
    for proposal in proposals:
        named = [name for entry in proposal.entries for name in (*_names(entry, forms), *_values(entry))]
        needed = (source.get(name) for name in (*named, proposal.scope or ""))
        found[proposal.key] = list(dict.fromkeys(filter(None, needed)))
        source |= {thing: proposal.key for thing in _made(proposal.entries) - known if thing not in source}
        source |= {value: proposal.key for entry in proposal.entries for value in _values(entry)}
    return found


def _declined_before(sides: Sides) -> Iterator[Step]:
    journal = sides.base.journal
    targets = (key for step in journal.steps if declines(step) for key in step.targets)
    return (journal.by_id[key] for key in targets if key in journal.by_id and not journal.in_force(key))


def _only_keeps_places(step: Step) -> bool:
    """Whether it is all that a merge added for games that were undone: see `Settlement.keep_anchors`."""
    if step.label != SETTLED:
        return False
    recorded = {entry.id for entry in step.entries if isinstance(entry, e.GameRecorded)}
    deleted = {entry.id for entry in step.entries if isinstance(entry, e.GameDeleted)}
    return recorded == deleted and len(step.entries) == len(recorded) + len(deleted)


def _made(entries: Sequence[e.Entry]) -> set[str]:
    """The ids of what these entries would make, if it were not there yet."""
    return {entry.about for entry in entries if isinstance(entry, _MAKING)}


def _names(entry: e.Entry, forms: Forms) -> Iterator[str]:
    """The ids of what an entry is about, and of what its values refer to."""
    yield entry.about
    if isinstance(entry, e.EventRecorded | e.EventChanged):
        yield entry.character or ""
    if isinstance(entry, e.GameRecorded | e.GameAmended):
        yield from entry.results
    for form, values in forms.filled_in(entry):
        yield from references_in(form.values(), values)


def _values(entry: e.Entry) -> list[str]:
    """A name for each value that an entry edits."""
    if not isinstance(entry, _EDITING):
        return []
    results = entry.results if isinstance(entry, e.GameAmended) else {}
    return [f"{entry.about}/{key}" for key in (*entry.values, *results)]
