"""Every test in this folder runs for every game in the registry."""

import pytest

from manager.journal.replay import replay
from manager.systems import GAMES, find_system
from tests.contract.support import sample_of


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture
def system(game):
    return find_system(game)


@pytest.fixture
def empty(system):
    return replay(system, ())


@pytest.fixture
def entries(game):
    return sample_of(game)[0]


@pytest.fixture
def state(game):
    return sample_of(game)[1]
