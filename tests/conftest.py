import gc
import os
from shutil import copyfile

os.environ["QT_QPA_PLATFORM"] = "offscreen"

import pytest
from hypothesis import HealthCheck, settings

from manager.basics import platforms
from manager.campaign import Campaign
from manager.games import GAMES
from tests.support.doings import seeded_ids
from tests.support.terminal import Terminal

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=24,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("long", settings.get_profile("seeded"), max_examples=3000)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The collector leaves alone what has been loaded, and seldom goes through all that tests keep."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 100)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Settings, backups and logs of the test's own."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GRAVEBOOK_HOME", str(folder))
    return folder


@pytest.fixture
def new_campaign(tmp_path):
    def make(system="necropolis", name="Test"):
        return Campaign.create(tmp_path / f"{name}.gravebook", system)

    return make


@pytest.fixture(scope="session")
def sample_files(tmp_path_factory):
    """By game. They are made once, and with the same ids in every run."""
    folder, files = tmp_path_factory.mktemp("samples"), {}
    for system in GAMES:
        with seeded_ids(system):
            files[system] = Campaign.sample(folder / f"{system}.gravebook", system).path
    return files


@pytest.fixture
def sample(sample_files, tmp_path):
    def copy(system="necropolis"):
        return Campaign.open(copyfile(sample_files[system], tmp_path / f"{system}.gravebook"))

    return copy


@pytest.fixture
def gravebook(capsys, tmp_path, monkeypatch):
    """The command line, run in the test's folder."""
    monkeypatch.chdir(tmp_path)
    return Terminal(capsys)


@pytest.fixture
def user(qtbot, monkeypatch, tmp_path):
    """Somebody at the real window, which starts on the welcome view."""
    from tests.support.driving import User

    person = User(qtbot, monkeypatch, tmp_path)
    yield person
    person.leave()


@pytest.fixture
def on(monkeypatch):
    """Gives the program another platform's behaviour: `on(platforms.MACOS)`."""
    return lambda platform: monkeypatch.setattr(platforms, "_current", platform)
