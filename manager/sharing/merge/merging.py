"""Bringing in what another copy of the campaign has done since the two parted.

The other copy's new steps are added to ours as they are. Replayed together, the later of two edits would win
without a word, and a game recorded in both would count twice. So the merge compares the copies, asks the user
where they conflict, and adds one more step that settles the result.
"""

from dataclasses import dataclass
from pathlib import Path

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.basics.names import clean, quoted
from manager.basics.progress import Progress, unwatched
from manager.campaign import Campaign
from manager.changes.intents import NOTHING
from manager.journal.entries import RulingSet, new_id
from manager.journal.steps import Change, Step, StepAction
from manager.replay.preview import Effect
from manager.rules.editions import EDITION
from manager.rules.state import Intent, State
from manager.sharing.copies import Copy, relabelled
from manager.sharing.declined import stands_in_for
from manager.sharing.journal_json import read_journal
from manager.sharing.merge import moves
from manager.sharing.merge.conflicts import Conflict, Decide, Hearing, preferring
from manager.sharing.merge.edits import Comparison
from manager.sharing.merge.secrets import settle_secrets
from manager.sharing.merge.settlement import Settlement
from manager.sharing.merge.sides import Side, Sides
from manager.sharing.merge.twin_events import settle_events
from manager.sharing.merge.twin_games import settle_twin_games
from manager.sharing.merge.twin_names import settle_names
from manager.sharing.merge.twin_parts import new_problems, settle_twin_parts
from manager.sharing.public import secret_steps


class OtherCampaign(Refusal):
    """Refuses a merge with another campaign of the same game. Its characters could still join as veterans."""


@dataclass(frozen=True)
class MergePlan:
    """A merge under some choices. It can be applied once nothing is unsettled."""

    conflicts: list[Conflict]
    unsettled: list[Conflict]
    effect: Effect

    def intent(self, state: State) -> Change:
        """The `Intent` that applies this plan. It refuses one that is out of date or unsettled."""
        if state is not self.effect.before:
            raise Refusal("The campaign has changed meanwhile. Nothing was merged: try again.")
        if self.unsettled:
            raise Refusal(f"Settle {plural(len(self.unsettled), 'conflict')} first.")
        return self.effect.change


class Merge:
    """The merge of one copy into the open campaign. `plan` works it out, and saves nothing.

    With `adopt`, an empty campaign may take in the whole of another, and becomes a copy of it.
    """

    def __init__(
        self, campaign: Campaign, other: Copy, progress: Progress = unwatched, *, adopt: bool = False
    ) -> None:
        own = Copy.of(campaign)
        self.other = other
        self._before = campaign.state
        check_same_game(self._before, other)
        kin = own.campaign == other.campaign or not own.travelling.keys().isdisjoint(other.travelling)
        adopting = adopt and _is_empty(self._before)
        if not (kin or adopting):
            advice = " A journal imports only into an empty campaign." if adopt else ""
            name = quoted(other.state.name)
            raise OtherCampaign(f"{other.file_name} is from another campaign, {name}.{advice}")
        new = _new_in(other, own)
        self.arrivals = tuple(relabelled(new, (*own.travelling.values(), *other.travelling.values())))
        verb = "Merged" if kin else "Imported"
        self._label = clean(f"{verb} {plural(len(self.arrivals), 'step')} from {other.file_name}")
        if self.arrivals and not kin:
            self.arrivals += _taking_edition(own, other)
        if self.arrivals:
            self._pictures = other.pictures(self.arrivals, progress)
            self._sides = _sides(own, other, self._before, progress, kin=kin)
            self._comparison = Comparison(self._sides)
            self._joined = Side.of(own.system, [*own.travelling.values(), *self.arrivals])

    @property
    def news(self) -> list[str]:
        """What was done in the other copy, in its own words."""
        return [step.told for step in self.arrivals if step.label]

    def plan(self, decide: Decide) -> MergePlan:
        """Works the merge out with these answers. It can be asked again whenever an answer changes."""
        if not self.arrivals:
            nothing = Change(clean(f"{NOTHING.label}: {self.other.file_name} has nothing new"))
            return MergePlan([], [], Effect(nothing, self._before, self._before))
        hearing, settlement = Hearing(decide), Settlement(self._sides, self._joined.state)
        comparison = self._comparison
        settlement.reach(comparison.wanted(hearing), comparison)
        wanted_moves = moves.wanted_moves(self._sides, self._joined, hearing)
        settlement.keep_anchors()
        settlement.arrange(comparison.wanted_order(hearing))
        # In this order, because a game that counts twice earns picks that it should not.
        settle_twin_games(settlement, hearing)
        settle_events(settlement, hearing)
        settle_twin_parts(settlement, hearing)
        settle_names(settlement, comparison, hearing)
        settle_secrets(settlement, self._joined.journal.entries())
        change = Change(
            self._label,
            tuple(settlement.entries),
            pictures=self._pictures,
            warnings=(*hearing.notes, *new_problems(settlement)),
            arrivals=(*self.arrivals, *moves.undos_and_redos(self._joined.journal, wanted_moves)),
            sweeping=True,
        )
        return MergePlan(hearing.conflicts, hearing.unsettled, Effect(change, self._before, settlement.state))


def read_copy(path: Path, progress: Progress = unwatched) -> Copy:
    """Reads a campaign file, or a journal's JSON, without changing it."""
    if path.suffix.lower() == ".json":
        return read_journal(path, progress)
    return Copy.read(path, progress)


def import_journal(campaign: Campaign, path: Path, progress: Progress = unwatched) -> Intent:
    """Merges a journal's JSON into an empty campaign, or into a copy that it has no conflict with."""
    plan = Merge(campaign, read_journal(path, progress), progress, adopt=True).plan(preferring(None))
    if plan.unsettled:
        conflicts = plural(len(plan.unsettled), "conflict")
        raise Refusal(f"{path.name} has {conflicts} with this campaign. Merge it instead, to choose.")
    return plan.intent


def check_same_game(state: State, other: Copy) -> None:
    """Refuses a copy that is for another game, or that this release cannot read whole."""
    if other.system.key != state.system.key:
        raise Refusal(
            f"{other.file_name} is from another campaign, and another game: "
            f"it is for {other.system.name}, and this one is for {state.system.name}."
        )
    other.require_readable()


def _new_in(other: Copy, own: Copy) -> list[Step]:
    """The steps that we lack, but for those that we declined and the other copy has since dropped."""
    echoes = _echoes(other, own)
    declined = {key for step in echoes.values() for key in step.targets if not other.journal.in_force(key)}
    known = {*own.travelling, *echoes, *declined}
    return [step for step in other.travelling.values() if step.id not in known]


def _echoes(reader: Copy, holder: Copy) -> dict[str, Step]:
    """The steps in `reader` that stand in for `holder`'s own undos and redos of merges."""
    return {key: step for key, step in reader.travelling.items() if stands_in_for(step, holder.journal)}


def _is_empty(state: State) -> bool:
    ledger = state.ledger
    return not (ledger.recruits or ledger.games or ledger.events or any(ledger.items.values()))


def _taking_edition(own: Copy, other: Copy) -> tuple[Step, ...]:
    """The step that puts an empty campaign on the edition of the one that it takes in, if it needs one.

    The step that began the empty campaign names its old edition, and will travel to other copies. A merge's
    own entries would not travel after it, so this is an ordinary step.
    """
    edition = other.state.book.rulings[EDITION]
    if edition == own.state.book.rulings[EDITION]:
        return ()
    counter = max(own.journal.counter, other.journal.counter) + 1
    at = max(step.at for step in (*own.journal.steps, *other.journal.steps))
    label, entry = f"Kept edition {edition} of the tables", RulingSet(key=EDITION, value=edition)
    return (Step(counter, new_id(), at, StepAction.DO, label, entries=(entry,)),)


def _sides(own: Copy, other: Copy, state: State, progress: Progress, *, kin: bool) -> Sides:
    """Replays what the copies share, and each of them.

    A players' copy lacks the GM's secrets, and that must not look as if the players had removed them. So the
    secrets from before it was made are counted as shared, and are added to the side that lacks them. So are
    the steps that it knows only by id.
    """
    # A shared step is read from here, because in a players' copy it may have lost its secret entries.
    shared = {key: step for key, step in own.travelling.items() if key in other.travelling}
    kept_from_us = _withheld(other, own)
    shared |= _withheld(own, other) | kept_from_us | _echoes(other, own)
    progress(0, 3)
    ours = (
        Side.of(own.system, (shared | own.travelling).values()) if kept_from_us else Side(own.journal, state)
    )
    progress(1, 3)
    theirs = Side.of(own.system, (other.travelling | shared).values())
    progress(2, 3)
    # An empty campaign that adopts another has nothing of its own to defend.
    base = Side.of(own.system, shared.values()) if kin else ours
    return Sides(base, ours, theirs)


def _withheld(holder: Copy, reader: Copy) -> dict[str, Step]:
    """The secret and undone steps that `holder` left out of `reader`, if that is a players' copy."""
    made_at = reader.fence
    earlier = (step for step in holder.travelling.values() if step.counter < made_at)
    missing = [step for step in earlier if step.id not in reader.travelling]
    secret = secret_steps(holder) if missing else set()
    undone = {key: holder.travelling[key] for key in reader.known_by_id if key in holder.travelling}
    return undone | {step.id: step for step in missing if step.id in secret}
