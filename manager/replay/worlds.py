"""Working out a game whose characters act on one another: from the start, or on from an earlier state."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from manager.journal.entries import RULE_CHANGED
from manager.replay.careers import SHARED_KINDS, UNREADABLE, Careers
from manager.replay.reuse import Reuse
from manager.rules.career import Career, Event
from manager.rules.held import Held
from manager.rules.playing import PlayedInActions
from manager.rules.state import State
from manager.rules.system import World

if TYPE_CHECKING:
    from manager.accounts.reckoning import Reckoning

_NOT_ACTIONS = SHARED_KINDS | {RULE_CHANGED}


def from_the_start(
    system: PlayedInActions, state: State, careers: Careers, reckoning: "Reckoning | None"
) -> World:
    """`state` has all but its characters and its world."""
    joined = [who for who in state.ledger.recruits if careers.past(who)]
    everyone = [careers.with_rulebook(who, state.holdings, reckoning) for who in joined]
    unreadable: list[Held] = []
    recorded = (each for each in state.ledger.events.values() if each.kind not in _NOT_ACTIONS)
    actions = careers.events(recorded, unreadable)
    ruled = [event for who in joined for event in reckoning.for_the_base_game(who)] if reckoning else []
    world = system.world(everyone, [*actions, *ruled], state.book)
    # An unreadable event of a character's is already held in their career.
    return replace(world, held=(*world.held, *(held for held in unreadable if held.character is None)))


def going_on(state: State, careers: Careers, reuse: Reuse) -> World | None:
    """The earlier world with only the new actions taken, so that an everyday one stays quick.

    It is None unless they are all that is new to it. A rulebook can reach into it at any point, so a
    campaign that has one always starts again.
    """
    earlier = reuse.earlier
    has_a_rulebook = bool(state.statements or earlier.statements)
    if earlier.world is None or has_a_rulebook or not reuse.world:
        return None
    unreadable = [held for held in earlier.world.held if held.reason == UNREADABLE]
    events = careers.events((state.ledger.events[key] for key in reuse.touched.events), unreadable)
    if unreadable:
        return None
    everyone = [
        _continued(each.career, events, earlier, state, careers) for each in earlier.characters.values()
    ]
    return earlier.world.going_on(
        everyone, [each for each in events if each.kind not in _NOT_ACTIONS], state.book
    )


def _continued(
    career: Career, events: Sequence[Event], earlier: State, state: State, careers: Careers
) -> Career:
    """A career after more events. An action only lengthens its timeline, so the rest is not read again."""
    was, now = earlier.holdings, state.holdings
    theirs = [event for event in events if event.character == career.id]
    holds_the_same = was.joined == now.joined and was.counts.get(career.id) == now.counts.get(career.id)
    if holds_the_same and all(event.kind != "status" for event in theirs):
        return replace(career, timeline=(*career.timeline, *theirs)) if theirs else career
    return careers.career(career.id, now)
