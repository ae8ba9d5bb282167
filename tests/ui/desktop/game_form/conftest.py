import pytest

from manager.changes.holdings.things import give
from tests.support.game_form import NEWCOMER, ROSTER


@pytest.fixture
def club(new_campaign, request):
    system = getattr(request, "param", "necropolis")
    campaign = new_campaign(system)
    for name, crew in ROSTER.items():
        campaign.add(name, crew=crew, **NEWCOMER[system])
    campaign.apply(give("Petrol x2; Rope ladder", None, "Bo"))
    return campaign
