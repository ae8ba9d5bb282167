from itertools import count
from shutil import copyfile

import pytest

from manager.campaign import Campaign


@pytest.fixture
def sample(sample_files, tmp_path):
    return lambda system="necropolis": Campaign.open(
        copyfile(sample_files[system], tmp_path / "gm.gravebook")
    )


@pytest.fixture
def fork(tmp_path):
    """Another copy of the whole file, as on a second computer."""
    numbers = count(1)
    return lambda campaign: Campaign.open(copyfile(campaign.path, tmp_path / f"{next(numbers)}.gravebook"))
