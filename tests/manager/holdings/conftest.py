import pytest

from manager.campaign import Campaign
from manager.games import GAMES

_NEEDED = {"wdf": {"class": "Priest", "attack": 3, "intelligence": 2, "hits": 4, "armour": 1, "defence": 2}}


def club_of(campaign):
    """Two crews of two, each with a player."""
    needed = _NEEDED.get(campaign.state.system.key, {})
    if needed:
        classes = next(field for field in campaign.state.character_fields if field.key == "class")
        needed = needed | {"class": classes.options[0].key}
    for name, crew, player in (
        ("Ada", "Dogs", "Red"),
        ("Bram", "Dogs", "Red"),
        ("Cleo", "Saints", "Blue"),
        ("Dov", "Saints", "Green"),
    ):
        campaign.add(name, crew=crew, player=player, **needed)
    return campaign


@pytest.fixture
def club(new_campaign):
    return club_of(new_campaign())


@pytest.fixture(params=GAMES)
def any_club(new_campaign, request):
    return club_of(new_campaign(request.param))


@pytest.fixture
def copy_of(tmp_path):
    def copy(campaign, name="Theirs"):
        from manager.sharing.players import export_players

        export_players(campaign, tmp_path / f"{name}.gravebook")
        return Campaign.open(tmp_path / f"{name}.gravebook")

    return copy
