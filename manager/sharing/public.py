"""The campaign as its players know it."""

from manager.campaign import Campaign
from manager.journal.journal import Journal
from manager.replay.replay import replay
from manager.rules.state import State
from manager.sharing.copies import Copy
from manager.sharing.players import public_steps


def public_state(campaign: Campaign) -> State:
    """Worked out from the public steps alone, so that whatever is made from it can hold no secret."""
    return replay(campaign.state.system, Journal(public_steps(Copy.of(campaign))).entries())
