"""Every test in this folder runs for every game in the registry."""

import pytest

from manager.games import GAMES, find_system
from manager.replay.replay import replay
from tests.support.contract import sample_of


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
