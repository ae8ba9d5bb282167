from functools import cache
from itertools import count
from shutil import copyfile

import pytest

from manager.campaign import Campaign
from tests.support.doings import seeded_ids


@pytest.fixture(scope="session")
def sample_file(tmp_path_factory):
    @cache
    def make(system):
        with seeded_ids(system):
            return Campaign.sample(tmp_path_factory.mktemp(system) / "sample.gravebook", system).path

    return make


@pytest.fixture
def sample(sample_file, tmp_path):
    """Copied, and with the same ids in every run."""
    return lambda system="necropolis": Campaign.open(copyfile(sample_file(system), tmp_path / "gm.gravebook"))


@pytest.fixture
def fork(tmp_path):
    """Another copy of the whole file, as on a second computer."""
    numbers = count(1)
    return lambda campaign: Campaign.open(copyfile(campaign.path, tmp_path / f"{next(numbers)}.gravebook"))
