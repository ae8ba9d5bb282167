from manager.changes.play import play_scenario
from tests.support.night import BELL, CRYPT, evensong
from tests.support.tabletop import Tabletop


def test_a_night_from_the_first_look_to_the_replay(user, tmp_path):
    campaign = evensong(tmp_path / "night.gravebook")
    game = Tabletop(campaign, table=campaign.apply(play_scenario("Evensong")).change.subject)
    game.do("Petrol ×3", "Found by", by=game["Ada"].id)
    game.do(BELL, "Met by Dogs")
    user.open(campaign, "Stalking")
    user.click("Next turn")
    user.click("Go to the table")
    assert "Turn 2 of 3" in user.reads()
    user.menu("Look for a Stalker", of="More for Ada")
    user.type("Points in sight", "10, 11")
    user.type("Real dice", "9")
    user.click(user.dialog.primary.text())
    assert "Blood Roach 2" in user.reads()

    user.click("End game")
    user.choose(CRYPT, "Met by Rats")
    user.click("Record")
    user.dialog.finish()
    state = user.state
    assert state.games[0].objectives == {BELL: state.crew("Dogs").id, CRYPT: state.crew("Rats").id}
    assert (state.games[0].date, state.things(game["Ada"].id)[0].count) == ("2026-10-31", 3)

    page = user.reads().lower()
    assert page.index("found and lost") < page.index("for the gm only")
    user.click("Show the log")
    assert "Ada looked at 10 and 11, and found Stalker A" in user.reads()
    user.click("Replay the hunt")
    user.click("Forward")
    user.click("Forward")
    assert "rolled 9 and found Stalker A" in user.reads()
    user.click("Back to the game")
    user.go("Stalking")
    assert "No hunt is running" in user.reads()


def test_a_possession_is_told_of_however_the_game_is_ended(user, sample):
    game = Tabletop(sample("wdf"), scenario="Overdue")
    game.do("Ghoul", "Bring on")
    game.do("Ghoul", "Possess", 1, host="Pixel", willing=True)
    user.open(game.campaign, "Table")
    for buttons in (["End game"], ["Record a game", "End that game"]):
        for name in buttons:
            user.click(name)
        assert "Pixel is still possessed by Ghoul" in user.reads()
        user.click("Cancel")
