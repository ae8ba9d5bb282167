import pytest

from manager.changes.in_force.book import add_item

SCORES = {"attack": 4, "intelligence": 3, "hits": 6, "armour": 1, "defence": 2}
GHOUL = {"name": "Ghoul", "attack": 5, "intelligence": 2, "hits": 4, "armour": 1, "defence": 2}


@pytest.fixture
def campaign(new_campaign):
    """Ada, a Chosen with no XP, and a Ghoul to fight."""
    campaign = new_campaign("wdf")
    campaign.apply(add_item("monsters", GHOUL))
    campaign.add("Ada", **{"class": "chosen"}, **SCORES)
    return campaign


@pytest.fixture
def recruit(campaign):
    def add(name, hero_class, **columns):
        campaign.add(name, **{"class": hero_class, **SCORES, **columns})

    return add


@pytest.fixture
def shown(campaign):
    return lambda name="Ada": campaign.state.character(name).report()


@pytest.fixture
def recruit_witch(recruit):
    recruit("Bea", "witch")
