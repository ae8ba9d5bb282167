"""The review of one copy: its proposals, whose it seems to be, and what goes with a declined one."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property

from manager.basics.english import listed
from manager.basics.names import name_key, quoted, search_key, sort_key
from manager.basics.progress import Progress, unwatched
from manager.journal import entries as e
from manager.journal.writing import SETTLED
from manager.replay.comparing import held_only_in
from manager.replay.replay import advance
from manager.sharing.copies import Copy
from manager.sharing.declined import declines, declining
from manager.sharing.merge.review.details import Details, details_of
from manager.sharing.merge.review.proposals import Proposal, foundations, proposals_in, turned_down
from manager.sharing.merge.sides import Side, Sides, side_beside


class Review:
    """The changes in another copy. Without `sides` there are none. `here` is the open campaign."""

    def __init__(self, sides: Sides | None, here: Side, other: Copy, *, can_decline: bool) -> None:
        self._sides, self._other, self.can_decline = sides, other, can_decline
        self._turned_down = turned_down(here, sides) if sides and not can_decline else []
        self.proposals = [*self._turned_down, *proposals_in(sides)] if sides else []
        self._details: dict[str, Details] = {}
        self._reached = here
        """The campaign after the last proposal that has been worked out."""

    @property
    def worked_out(self) -> int:
        """How many of the proposals, from the first, have their details."""
        return len(self._details)

    def work_out(self, progress: Progress = unwatched, up_to: int | None = None) -> None:
        """Finds what each proposal does, after those before it. Until then, they have no details.

        That is slow for a whole season's changes, so it can stop at `up_to` of them, and go on later.
        """
        waiting = self.proposals[self.worked_out : up_to]
        for done, proposal in enumerate(waiting):
            progress(done, len(waiting))
            if self._sides and self.worked_out == len(self._turned_down):
                self._reached = self._sides.base
            self._details[proposal.key] = self._go_through(proposal)

    def _go_through(self, proposal: Proposal) -> Details:
        if proposal.scope:
            return Details(notes=tuple(self._moves(proposal)))
        before = self._reached
        if proposal.undoes:
            rest = (step for step in before.journal.steps if step.id != proposal.key)
            self._reached = side_beside(rest, before)
        else:
            self._reached = Side(before.journal, advance(before.state, proposal.entries))
        return details_of(Sides(before, self._reached, before), proposal.steps[0].label)

    def details(self, proposal: Proposal) -> Details:
        return self._details.get(proposal.key, Details())

    @cached_property
    def players(self) -> list[str]:
        """The names of all whose copy it could be."""
        states = self._sides.states if self._sides else ()
        return sorted({player.name for state in states for player in state.players}, key=sort_key)

    @property
    def made_for(self) -> str:
        """The player for whom the GM made the copy, if it says so and they still go by that name."""
        player = self._other.journal.made_for
        return player if self.can_decline and player in self.players else ""

    @property
    def likely_player(self) -> str:
        """Whom the copy was made for. Failing that, the player in its file name, or else the most touched.

        It is empty where a player is doing the merge, since what they get is the GM's.
        """
        if not self.can_decline:
            return ""
        if self.made_for:
            return self.made_for
        in_file_name = f" {_words(self._other.file_name.rpartition('.')[0])} "
        named = [
            player for player in self.players if _words(player) and f" {_words(player)} " in in_file_name
        ]
        if len(named) == 1:
            return named[0]
        touched = Counter(player for details in self._details.values() for _, player in details.touched)
        return max(touched, key=touched.__getitem__, default="")

    def remark(self, proposal: Proposal, player: str) -> str:
        """A sentence, if the proposal touches what somebody other than this player plays."""
        others = defaultdict(list)
        for name, owner in self.details(proposal).touched:
            if name_key(owner) != name_key(player):
                others[owner].append(name)
        told = "; ".join(f"{owner}’s {listed(names)}" for owner, names in others.items())
        return f"Not {player}’s own: it touches {told}." if told and player else ""

    def whose(self, proposal: Proposal) -> str:
        """Who plays what it touches. That is worth saying, since the copy's player may be guessed wrong."""
        players = dict.fromkeys(player for _, player in self.details(proposal).touched)
        return f"Played by {listed(players)}." if players else ""

    def is_passed_on(self, proposal: Proposal) -> bool:
        """Whether it was made in yet another copy, which this one has merged."""
        step = self._other.journal.by_id.get(proposal.key)
        was_made_there = proposal.undoes or proposal.title == SETTLED
        return bool(step and step.arrived) and not was_made_there

    def steps_of(self, keys: Collection[str]) -> list[list[str]]:
        return [[step.id for step in each.steps] for each in self.proposals if each.key in keys]

    def declining(self, chosen: Collection[str]) -> dict[str, str]:
        """By key, the chosen proposals and all that rest on them. Each of the latter has its reason."""
        if self._sides is None:
            return {}
        declined = {proposal.key: "" for proposal in self.proposals if proposal.key in chosen}
        while True:
            self._add_what_is_built_on(declined, self._sides)
            if not (held := self._held_without(declined, self._sides)):
                return declined
            declined |= held

    def _add_what_is_built_on(self, declined: dict[str, str], sides: Sides) -> None:
        titles = {proposal.key: proposal.title for proposal in self.proposals}
        for proposal in self.proposals:
            for key in self._foundations[proposal.key]:
                if key in declined:
                    declined[proposal.key] = f"It rests on {quoted(titles[key])}, which is declined."
                elif key not in titles:
                    earlier = quoted(sides.base.journal.by_id[key].label)
                    declined[proposal.key] = f"It rests on {earlier}, which was declined in an earlier merge."

    @cached_property
    def _foundations(self) -> dict[str, list[str]]:
        return foundations(self.proposals, self._sides) if self._sides else {}

    def _held_without(self, declined: Collection[str], sides: Sides) -> dict[str, str]:
        """The proposals with an event that only a declined one made legal: a pick that a game earned, say."""
        journal = sides.theirs.journal
        undos = declining(self.steps_of(declined), journal, journal.steps[-1])
        state = (
            side_beside([*journal.steps, *undos], sides.base, sides.theirs).state
            if undos
            else sides.theirs.state
        )
        as_sent = self._other.state if state.held and self._has_declined_before else sides.theirs.state
        reasons = {held.event: held.reason for held in held_only_in(state, as_sent)}
        return {
            proposal.key: f"It is not legal without what is declined. {reasons[entry.id]}"
            for proposal in self.proposals
            for entry in proposal.entries
            if isinstance(entry, e.EventRecorded) and entry.id in reasons and proposal.key not in declined
        }

    @property
    def _has_declined_before(self) -> bool:
        """Whether the other copy still has something that an earlier merge declined."""
        steps = self._sides.base.journal.steps if self._sides else ()
        return any(declines(step) and step.id not in self._other.travelling for step in steps)

    def _moves(self, proposal: Proposal) -> Iterator[str]:
        journal = self._other.journal
        return (
            step.label if journal.in_force(step.id) else f"Undid: {step.label}" for step in proposal.steps
        )


def _words(text: str) -> str:
    """Its words alone, so that "Sam’s copy" and "ash_sam-2" both have "sam" in them."""
    return " ".join(re.findall(r"[^\W_]+", search_key(text)))
