"""The campaign as its players know it."""

from manager.campaign import Campaign
from manager.journal.journal import Journal
from manager.replay.replay import as_of, replay
from manager.rules.state import State
from manager.sharing.copies import Copy
from manager.sharing.players import public_steps


def public_state(campaign: Campaign, after: int | None = None) -> State:
    """Worked out from the public steps alone, so that whatever is made from it can hold no secret.

    It is today's, or with `after` as it stood after the game with that number.
    """
    system, journal = campaign.state.system, Journal(campaign.journal.steps)
    copy = Copy(campaign.path.name, campaign.id, system, journal, campaign.picture)
    state = replay(system, Journal(public_steps(copy)).entries())
    return state if after is None else as_of(state, after)
