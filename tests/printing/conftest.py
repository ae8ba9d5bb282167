import pytest

from manager.campaign import Campaign
from manager.printing.documents import render
from manager.printing.job import Options
from tests.pdfs import Document


@pytest.fixture
def dead_water(tmp_path):
    return Campaign.sample(tmp_path / "dead water.gravebook", "necropolis")


@pytest.fixture
def empty(tmp_path):
    return Campaign.create(tmp_path / "empty.gravebook", "necropolis", "Night Shift")


@pytest.fixture
def printed():
    def read(campaign, what, *only, after=None, **options):
        options = Options(only=only or None, **options)
        return Document(render(campaign, what, options, state=campaign.state_after(after)))

    return read
