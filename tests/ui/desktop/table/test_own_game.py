"""The Table view in a game of one's own."""

from manager.changes.in_force.rulebooks import set_rulebook
from manager.changes.play import start_game
from manager.rulebooks.files import document_from
from tests.support.rulebooks import shown, the_kiln
from ui.desktop.session.navigation import TABLE


def test_tallies_fill_in_the_game_form_and_checks_follow_the_tables(user, tmp_path):
    campaign = the_kiln(tmp_path)
    campaign.apply(start_game(["Ada", "Bram"]))
    user.open(campaign, TABLE)
    user.click("Kills")
    user.click("Kills")
    assert "Kills 2" in user.reads(user.find("Ada"))
    user.menu("Downed", of="More for Bram")
    user.click("End game")
    user.dialog.primary.click()
    user.settle()
    assert (shown(campaign, "Ada")["values"]["xp"], shown(campaign, "Bram")["due"]) == (8, {"wound": 1})
    user.dialog.finish()
    user.settle()

    user.go(TABLE)
    user.click("Roll a check")
    user.type("Real dice", "3, 4")
    user.click("Read the dice")
    assert "The total is 7. Misses d3 games." in user.reads()
    user.session.attempt(set_rulebook(document_from("format = 1\n[kinds.leader]\n[kinds.scavenger]")))
    user.settle()
    user.type("Dice", "2d6+1")
    user.type("Real dice", "3, 5")
    user.click("Read the dice")
    assert "Total: 9" in user.reads()
