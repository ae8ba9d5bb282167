import pytest

from manager.printing.job import Options
from manager.printing.rendering import render
from tests.support.pdfs import Document


@pytest.fixture
def dead_water(sample):
    return sample("necropolis")


@pytest.fixture
def empty(new_campaign):
    return new_campaign("necropolis")


@pytest.fixture
def printed():
    def read(campaign, what, *only, after=None, **options):
        options = Options(only=only or None, **options)
        return Document(render(campaign, what, options, state=campaign.state_after(after)))

    return read
