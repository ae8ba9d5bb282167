"""Making a run repeat, and comparing where two runs end."""

import random
from contextlib import contextmanager
from unittest.mock import patch
from uuid import UUID

from manager.journal.journal import Journal
from manager.replay.replay import all_events, replay


@contextmanager
def seeded_ids(seed=0):
    """Ids break ties in the order of replay, so a run repeats only if they do."""
    rng = random.Random(seed)
    with patch("manager.journal.entries.uuid4", lambda: UUID(int=rng.getrandbits(128), version=4)):
        yield


def replayed(campaign):
    """The state that its file holds, read afresh."""
    return replay(campaign.state.system, Journal(campaign.whole_steps()).entries())


def seen(state):
    """All that a user can see of a state, with its ids."""
    return {
        "report": state.report(),
        "games": state.games,
        "rulings": dict(state.book.rulings),
        "items": state.book.items,
        "events": [(event.id, event.values, event.after) for event in all_events(state)],
        "characters": {
            who: (each.columns(), dict(state.sheet(each).facts()), state.sheet(each).summary)
            for who, each in state.characters.items()
        },
    }
