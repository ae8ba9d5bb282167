"""The campaign as its players know it. Whatever goes to them is made from this, and so holds no secret."""

from collections.abc import Collection, Iterator

from manager.campaign import Campaign
from manager.journal import entries as e
from manager.journal.journal import Journal
from manager.journal.steps import Step, StepAction
from manager.replay.replay import as_of, replay
from manager.rules.forms import Forms
from manager.rules.state import State
from manager.sharing.copies import Copy, relabelled
from manager.sharing.declined import stand_ins
from manager.sharing.labels import PublicLabels


def public_state(campaign: Campaign, after: int | None = None) -> State:
    """Worked out from the public entries alone: today, or after the game with the number `after`."""
    state, journal = campaign.state, campaign.journal
    sieve, entries = _Sieve(journal, state), tuple(journal.entries())
    public = sieve.public(entries)
    if public != entries:
        state = replay(state.system, public)
    return state if after is None else as_of(state, after)


def public_steps(copy: Copy) -> list[Step]:
    """The steps that players may have.

    A public step that is in force comes without its secret part. Of one that was undone or declined there is
    only the id, in the undo that names it. That is enough for an earlier copy to drop it too.
    """
    sieve, labels = _Sieve(copy.journal, copy.state), PublicLabels(copy.state)
    secret, steps = secret_steps(copy), []
    for step in (step for step in copy.travelling.values() if step.id not in secret):
        if step.action is not StepAction.DO:
            steps.append(step._replace(targets=tuple(each for each in step.targets if each not in secret)))
        elif copy.journal.in_force(step.id):
            public = sieve.public(step.entries)
            steps.append(step._replace(entries=public, label=labels.of(step, public)))
    for step in stand_ins(copy.journal):
        if targets := tuple(each for each in step.targets if sieve.public(copy.journal.by_id[each].entries)):
            steps.append(step._replace(targets=targets))
    return relabelled(sorted(steps))


def secret_steps(copy: Copy) -> set[str]:
    """The ids of the steps that have no public part, with the undos and redos of only those."""
    return secret_among(copy.travelling.values(), copy.journal, copy.state)


def secret_among(steps: Collection[Step], journal: Journal, state: State) -> set[str]:
    """Like `secret_steps`, among some of a journal's steps."""
    sieve = _Sieve(journal, state)
    done = {step.id for step in steps if step.entries and not sieve.public(step.entries)}
    return done | {step.id for step in steps if step.targets and done.issuperset(step.targets)}


class _Sieve:
    """Keeps back the secret entries of one journal. Give it entries in their order."""

    def __init__(self, journal: Journal, state: State) -> None:
        self._hidden = set(_secret_ids(journal, state))
        self._forms = Forms(state)

    def public(self, entries: tuple[e.Entry, ...]) -> tuple[e.Entry, ...]:
        in_the_open = (entry for entry in entries if not entry.secret and entry.about not in self._hidden)
        return tuple(filter(None, map(self._forms.without_secret_fields, in_the_open)))


def _secret_ids(journal: Journal, state: State) -> Iterator[str]:
    """The ids of secret items and events. Any entry about one is secret, whether or not it is marked so."""
    catalogues = {catalogue.key for catalogue in state.system.catalogues if catalogue.secret}
    kinds = {kind.key for kind in state.system.event_kinds if kind.secret}
    for entry in journal.every_entry():
        match entry:
            case e.ItemSaved() if entry.catalogue in catalogues:
                yield entry.id
            case e.EventRecorded() if entry.secret or entry.kind in kinds:
                yield entry.id
