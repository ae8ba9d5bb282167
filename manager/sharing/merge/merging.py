"""Bringing in what another copy of the campaign has done since the two parted.

The other copy's new steps are added to ours as they are. Replayed together, the later of two edits would win
without a word, and a game recorded in both would count twice. So the merge compares the copies, asks the user
where they conflict, and adds one more step that settles the result.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import field, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from manager.basics.collector import collector_paused
from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import clean, quoted
from manager.basics.progress import Progress, unwatched
from manager.campaign import Campaign
from manager.changes.intents import NOTHING
from manager.journal.entries import RulingSet, new_id
from manager.journal.steps import Change, Step, StepAction
from manager.replay.preview import Effect
from manager.rules.in_force.editions import EDITION
from manager.rules.playing import PlayedInActions
from manager.rules.state import Intent, State
from manager.sharing.copies import Copy, relabelled
from manager.sharing.declined import declines, declining
from manager.sharing.journal_json import read_journal
from manager.sharing.merge import moves
from manager.sharing.merge.by_date import order_by_date
from manager.sharing.merge.conflicts import Conflict, Decide, Hearing, preferring
from manager.sharing.merge.edits import Comparison
from manager.sharing.merge.parting import new_in, sides_of
from manager.sharing.merge.review.review import Review
from manager.sharing.merge.secrets import settle_secrets
from manager.sharing.merge.settlement import Settlement
from manager.sharing.merge.shares import settle_shares
from manager.sharing.merge.sides import Side, Sides, side_beside
from manager.sharing.merge.twin_events import settle_events
from manager.sharing.merge.twin_games import settle_twin_games
from manager.sharing.merge.twin_names import settle_names
from manager.sharing.merge.twin_parts import new_problems, settle_twin_parts


class OtherCampaign(Refusal):
    """Refuses a merge with another campaign of the same game. Its characters could still join as veterans."""


@immutable
class MergePlan:
    """A merge under some choices. It can be applied once nothing is unsettled."""

    conflicts: list[Conflict]
    unsettled: list[Conflict]
    effect: Effect
    optional: list[Conflict] = field(default_factory=list)
    """The questions that need no answer."""
    declined: Mapping[str, str] = field(default_factory=dict)
    """By key, each proposal that is declined. One that only rests on another has the reason."""

    def intent(self, state: State) -> Change:
        """The `Intent` that applies this plan. It refuses one that is out of date or unsettled."""
        if state is not self.effect.before:
            raise Refusal("The campaign has changed meanwhile. Nothing was merged: try again.")
        if self.unsettled:
            raise Refusal(f"Settle {plural(len(self.unsettled), 'conflict')} first.")
        return self.effect.change


class _Meeting(NamedTuple):
    """What a merge needs that does not depend on how the conflicts are settled."""

    sides: Sides
    comparison: Comparison
    joined: Side
    """Both copies' steps, with nothing settled."""
    arrivals: tuple[Step, ...]


class Merge:
    """The merge of one copy into the open campaign. `plan` works it out, and saves nothing.

    With `adopt`, an empty campaign may take in the whole of another, and becomes a copy of it.
    """

    @collector_paused()
    def __init__(
        self, campaign: Campaign, other: Copy, progress: Progress = unwatched, *, adopt: bool = False
    ) -> None:
        own = Copy.of(campaign, moves=False)
        self.other = other
        self._own, self._before = own, campaign.state
        check_same_game(self._before, other)
        self._kin = own.campaign == other.campaign or not own.travelling.keys().isdisjoint(other.travelling)
        adopting = adopt and _is_empty(self._before)
        if not (self._kin or adopting):
            other.require_readable()
            advice = " A journal imports only into an empty campaign." if adopt else ""
            name = quoted(other.state.name)
            raise OtherCampaign(f"{other.file_name} is from another campaign, {name}.{advice}")
        self.can_decline = self._kin and not own.journal.is_players_copy
        """A player has no say over what the GM sends."""
        new = new_in(other, own)
        self.arrivals = tuple(relabelled(new, chain(own.travelling.values(), other.travelling.values())))
        if not self.arrivals:
            return
        self._sides = sides_of(campaign, own, other, progress, kin=self._kin)
        unknown = (step for step in other.journal.steps if step.id not in own.journal.by_id)
        other.require_readable(unknown, self._sides.theirs.state)
        self._pictures = other.pictures(self.arrivals, progress, self._sides.theirs.state)
        self._edition = () if self._kin else _taking_edition(own, other)
        self._meetings: dict[frozenset[str], _Meeting] = {}

    @cached_property
    def review(self) -> Review:
        """The other copy's changes, one by one. A whole campaign that is adopted has none to go through."""
        sides = self._sides if self.arrivals and self._kin else None
        return Review(sides, Side(self._own.journal, self._before), self.other, can_decline=self.can_decline)

    @collector_paused()
    def plan(self, decide: Decide, decline: Collection[str] = ()) -> MergePlan:
        """Works the merge out with these answers, and without the proposals whose keys are in `decline`.

        It can be asked again whenever an answer changes.
        """
        if not self.arrivals:
            nothing = Change(clean(f"{NOTHING.label}: {self.other.file_name} has nothing new"))
            return MergePlan([], [], Effect(nothing, self._before, self._before))
        if decline and not self.can_decline:
            raise Refusal("Only the GM can decline a change, and this is a players’ copy.")
        has_declined_before = any(map(declines, self._sides.base.journal.steps))
        may_decline = self.can_decline and (bool(decline) or has_declined_before)
        declined = self.review.declining(decline) if may_decline else {}
        meeting, hearing = self._meeting(frozenset(declined)), Hearing(decide)
        settlement, moves_settled = _settle(meeting, hearing)
        change = Change(
            self._label(len(declined)),
            tuple(settlement.entries),
            pictures=self._pictures,
            warnings=(*hearing.notes, *new_problems(settlement), *_lost(self._before, settlement.state)),
            arrivals=(*meeting.arrivals, *moves_settled),
            sweeping=True,
        )
        effect = Effect(change, self._before, settlement.state)
        return MergePlan(hearing.conflicts, hearing.unsettled, effect, hearing.optional, declined)

    def _label(self, declined: int) -> str:
        source = self.other.file_name
        if declined:
            taken = plural(len(self.review.proposals) - declined, "change")
            return clean(f"Merged {taken} from {source}, and declined {plural(declined, 'change')}")
        verb = "Merged" if self._kin else "Imported"
        return clean(f"{verb} {plural(len(self.arrivals), 'step')} from {source}")

    def _meeting(self, declined: frozenset[str]) -> _Meeting:
        """The two copies side by side, once these proposals are declined. Only the latest is remembered."""
        if declined not in self._meetings:
            sides, arrivals = self._sides, (*self.arrivals, *self._edition)
            if declined:
                last = max([*self._own.journal.steps[-1:], *arrivals])
                undos = declining(self.review.steps_of(declined), sides.theirs.journal, last)
                theirs = side_beside([*sides.theirs.journal.steps, *undos], sides.base)
                sides, arrivals = replace(sides, theirs=theirs), (*arrivals, *undos)
            joined = side_beside(
                [*self._own.travelling.values(), *arrivals], sides.theirs, sides.ours, sides.base
            )
            self._meetings = {declined: _Meeting(sides, Comparison(sides), joined, arrivals)}
        return self._meetings[declined]


def _settle(meeting: _Meeting, hearing: Hearing) -> tuple[Settlement, list[Step]]:
    """Puts each conflict to the user. It gives the entries that follow, and the undos and redos of moves."""
    sides, comparison, joined, _ = meeting
    settlement = Settlement(sides, joined.state)
    settlement.reach(comparison.wanted(hearing), comparison)
    wanted_moves = moves.wanted_moves(sides, joined, hearing)
    settlement.keep_anchors(joined.journal)
    settlement.arrange(comparison.wanted_order(hearing))
    # In this order, because a game that counts twice, or too late, earns picks that it should not.
    twins = settle_twin_games(settlement, hearing)
    order_by_date(settlement)
    settle_shares(settlement, twins, hearing)
    settle_events(settlement, hearing)
    settle_twin_parts(settlement, hearing)
    settle_names(settlement, comparison, hearing)
    settle_secrets(settlement, joined.entries)
    return settlement, moves.undos_and_redos(joined.journal, wanted_moves)


@collector_paused()
def read_copy(path: Path, progress: Progress = unwatched, beside: Campaign | None = None) -> Copy:
    """Reads a campaign file, or a journal's JSON, without changing it. For `beside`, see `Copy.read`."""
    if path.suffix.lower() == ".json":
        return read_journal(path, progress)
    return Copy.read(path, progress, beside)


def import_journal(campaign: Campaign, path: Path, progress: Progress = unwatched) -> Intent:
    """Merges a journal's JSON into an empty campaign, or into a copy that it has no conflict with."""
    plan = Merge(campaign, read_journal(path, progress), progress, adopt=True).plan(preferring(None))
    if plan.unsettled:
        conflicts = plural(len(plan.unsettled), "conflict")
        raise Refusal(f"{path.name} has {conflicts} with this campaign. Merge it instead, to choose.")
    return plan.intent


def check_same_game(state: State, other: Copy) -> None:
    """Refuses a copy that is for another game."""
    if other.system.key != state.system.key:
        raise Refusal(
            f"{other.file_name} is from another campaign, and another game: "
            f"it is for {other.system.name}, and this one is for {state.system.name}."
        )


def _lost(before: State, after: State) -> Iterable[str]:
    """What the merge has cost in secret, which the preview cannot show."""
    return after.system.lost_in_merge(before, after) if isinstance(after.system, PlayedInActions) else ()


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
