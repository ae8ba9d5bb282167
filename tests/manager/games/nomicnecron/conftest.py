import random
from datetime import UTC, datetime, timedelta

import pytest

from manager.games.nomicnecron.world import realm_of
from manager.replay.replay import replay

MONDAY = datetime(2024, 1, 1, 10, tzinfo=UTC)


class Reaper:
    """Keeps a real campaign file. Day 0 is Monday 1 January 2024."""

    def __init__(self, campaign):
        self.campaign, self.day, self.add, self.rule = campaign, 0, campaign.add, campaign.rule
        self.apply = campaign.apply
        self._rng = random.Random(1)

    def __call__(self, action, who=None, *dice, day=None, **inputs):
        self.day = self.day if day is None else day
        inputs |= {"who": who} if who else {}
        at = MONDAY + timedelta(days=self.day)
        return self.apply(lambda s: s.system.act(s, action, inputs, dice or None, at, self._rng)).change

    def of(self, name, *keys):
        report = self.campaign.state.character(name).report()
        return report[keys[0]] if len(keys) == 1 else tuple(report[key] for key in keys)

    @property
    def corpses(self):
        return self.campaign.report()["corpses"]

    @property
    def held(self):
        return self.campaign.report()["held"]

    @property
    def realm(self):
        return realm_of(self.campaign.state)

    def assert_nothing_public_is_secret(self):
        state = self.campaign.state
        public = replay(
            state.system, (entry for entry in self.campaign.journal.entries() if not entry.secret)
        )
        assert public.report() == state.report()
        assert public.world.blocks == state.world.blocks
        assert [public.sheet(c).blocks() for c in public.characters.values()] == [
            state.sheet(c).blocks() for c in state.characters.values()
        ]


@pytest.fixture
def reaper(new_campaign):
    return Reaper(new_campaign("nomicnecron"))
