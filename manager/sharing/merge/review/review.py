"""The review of one copy: its proposals, whose it seems to be, and what goes with a declined one."""

import re
from collections import Counter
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
from manager.sharing.merge.review.proposals import Proposal, foundations, proposals_in
from manager.sharing.merge.sides import Side, Sides, side_beside

MOST_DETAILED = 200
"""Each change is worked out by itself, which is slow for a whole season's. The rest have only names."""


class Review:
    """The changes in another copy. Without `sides` there are none."""

    def __init__(self, sides: Sides | None, other: Copy, *, can_decline: bool) -> None:
        self._sides, self._other, self.can_decline = sides, other, can_decline
        self.proposals = proposals_in(sides) if sides else []
        self._details: dict[str, Details] = {}

    def work_out(self, progress: Progress = unwatched) -> None:
        """Finds what each proposal does, after those before it. Until then, they have no details."""
        if self._sides is None:
            return
        side = self._sides.base
        for done, proposal in enumerate(self.proposals[:MOST_DETAILED]):
            progress(done, min(len(self.proposals), MOST_DETAILED))
            if proposal.scope:
                self._details[proposal.key] = Details(notes=tuple(self._moves(proposal)))
                continue
            if proposal.undoes:
                after = side_beside((step for step in side.journal.steps if step.id != proposal.key), side)
            else:
                after = Side(side.journal, advance(side.state, proposal.entries))
            self._details[proposal.key] = details_of(Sides(side, after, side), proposal.title)
            side = after

    def details(self, proposal: Proposal) -> Details:
        return self._details.get(proposal.key, Details())

    @cached_property
    def players(self) -> list[str]:
        """The names of all whose copy it could be."""
        states = self._sides.states if self._sides else ()
        return sorted({player.name for state in states for player in state.players}, key=sort_key)

    @property
    def likely_player(self) -> str:
        """A copy does not say who has used it. This is the player in its file name, or else the most touched.

        It is empty where a player is doing the merge, since what they get is the GM's.
        """
        if not self.can_decline:
            return ""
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
        touched = self.details(proposal).touched
        others = [f"{owner}’s {name}" for name, owner in touched if name_key(owner) != name_key(player)]
        return f"Not {player}’s own: it touches {listed(others)}." if others and player else ""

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
