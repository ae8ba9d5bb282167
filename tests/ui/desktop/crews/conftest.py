import pytest

from manager.changes.characters import add_character
from manager.changes.games import Victory, record_game


@pytest.fixture
def club(user, new_campaign):
    """Ash and Bo are Dogs, and Cy is a Rat. The Dogs won Low Tide, and Cannery was drawn."""
    campaign = new_campaign()
    for name, crew, player in (("Ash", "Dogs", "Ann"), ("Bo", "dogs", "Ann"), ("Cy", "Rats", "Łucja")):
        campaign.apply(add_character({"name": name, "crew": crew, "player": player}))
    everybody = {name: {} for name in ("Ash", "Bo", "Cy")}
    campaign.apply(record_game(everybody, {"title": "Low Tide"}, victory=Victory(["Dogs"], [])))
    campaign.apply(record_game(everybody, {"title": "Cannery"}, victory=Victory([], ["Dogs", "Rats"])))
    user.open(campaign)
    return user
