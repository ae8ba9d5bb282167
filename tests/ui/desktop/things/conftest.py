import pytest

from manager.changes.characters import add_character
from manager.changes.holdings.things import give
from manager.changes.in_force.book import add_item


@pytest.fixture
def club(new_campaign):
    """Ada and Bram of the Dogs, and Cleo of the Crows. Ada has rope and petrol, and the Dogs have 20 caps."""
    campaign = new_campaign("necropolis")
    for name, crew in (("Ada", "Dogs"), ("Bram", "Dogs"), ("Cleo", "Crows")):
        campaign.apply(add_character({"name": name, "crew": crew}))
    campaign.apply(add_item("armoury", {"name": "Caps", "money": True}))
    campaign.apply(add_item("armoury", {"name": "Bandage", "price": 3}))
    campaign.apply(give("Petrol x3; Rope", None, "Ada"))
    campaign.apply(give("Caps x20", None, "Dogs"))
    return campaign
