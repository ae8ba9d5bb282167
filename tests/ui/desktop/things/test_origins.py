from manager.campaign import Campaign
from manager.games import OWN_GAME
from manager.holdings.origins import origins


def test_what_a_rulebook_gives_and_takes_is_accounted_for(user, tmp_path):
    campaign = Campaign.sample(tmp_path / "own.gravebook", OWN_GAME)
    state = campaign.state
    for holder in (*state.characters, *(crew.id for crew in state.crews)):
        for thing in state.things(holder):
            lots = origins(holder, thing.item, state)
            assert sum(lot.count for lot in lots) == thing.count
            assert all(lot.trail or lot.by_the_rulebook for lot in lots)
    purse = origins(state.crews[0].id, state.item("armoury", "Candles")[0], state)
    assert purse[-1].by_the_rulebook
    user.open(campaign)
    user.click("Where from?")
    assert user.dialog.windowTitle().endswith("came from")
