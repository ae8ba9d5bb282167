import pytest
from PySide6.QtCore import Qt

from ui.desktop.views.overview.charts import Lifelines


@pytest.fixture
def player(user, sample):
    user.open(sample())
    return user


def previewed(user, name="What changes"):
    return " ".join(f"{line.title}: {line.text}" for line in user.find(name).lines)


def kill_marta_in_game_4(user):
    user.go("Games")
    user.select("Games", "4.")
    user.click("Correct")
    user.find("Results").setFocus()
    user.press("d", Qt.Key.Key_Return)


def test_a_correction_is_previewed_held_and_settled(player):
    before = player.state.report()
    kill_marta_in_game_4(player)
    assert "Dead instead of active; games survived from 7 to 2" in previewed(player)
    assert player.state.report() == before
    player.click("Apply")
    assert "5 to settle" in player.reads()
    player.click("Settle")
    player.click("Correct game 4, where they died")
    player.press("s", Qt.Key.Key_Return)
    player.click("Apply")
    assert "Nothing is held now." in player.reads()
    assert player.state.report() == before


def test_a_cancelled_preview_goes_back_to_the_form(player):
    kill_marta_in_game_4(player)
    player.click("Cancel")
    marta = player.rows("Results").index("Marta Saltmarsh")
    assert player.find("Results").model().index(marta, 1).data() == "died"


def test_games_are_inserted_moved_and_deleted(player):
    player.go("Games")
    player.select("Games", "2.")
    player.menu("Insert", of="More for this game")
    player.type("Title", "Forgotten")
    player.click("Preview")
    player.click("Apply")
    player.select("Games", "2.  Forgotten")
    player.menu("Move", of="More for this game")
    player.type("Make it game", 1)
    player.click("Preview")
    player.click("Apply")
    player.select("Games", "2.  Low Tide")
    player.menu("Delete", of="More for this game")
    player.click("Apply")
    assert [game.title for game in player.state.games[:2]] == ["Forgotten", "The Fish Market"]


def test_a_past_pick_is_changed_and_taken_back(player):
    player.menu("Picks and grants", of="More for Marta Saltmarsh")
    player.click("Change: Took Hardened")
    player.select("Choices", "Pilot")
    player.click("Preview")
    assert "slots from 6/3/3 to 3/3/3" in previewed(player)
    player.click("Apply")
    player.click("Take back: Took Sprint")
    player.click("Apply")
    assert player.state.report()["characters"][0]["skills"] == {"Pilot": 1}


def test_a_ruling_is_previewed(player):
    player.go("Rules")
    player.click("Injury slots: your own")
    player.type("Impaired", 5)
    player.click("Preview")
    player.click("It was always so")
    assert "from 6/3/3 to 6/5/3" in previewed(player, "What changes if it was always so")
    player.click("Apply")
    player.click("Sprint: once only")
    player.click("Cancel")
    assert player.state.house_rules[0] == "Injury slots: 3/5/3"
    assert not player.find("Sprint: once only").isChecked()


def test_a_house_skill_is_made_and_granted_with_a_note(player):
    player.go("Rules").tabs.setCurrentIndex(2)
    player.click("Add a house skill")
    player.type("Name", "Lucky")
    player.click("Save")
    player.click("Apply")
    player.go("Roster")
    player.menu("Grant a skill", of="More for Marta Saltmarsh")
    player.choose("Skill", "Lucky")
    player.type("Reason", "A rabbit's foot")
    player.click("Save")
    assert "Was granted Lucky: A rabbit's foot" in player.reads()


def test_the_past_is_marked_and_read_only(player):
    player.go("Games")
    player.select("Games", "1.")
    player.click("The roster then")
    assert "as it stood after game 1, Low Tide" in player.reads()
    assert player.find("Survived 1")
    assert not player.find("Edit").isEnabled()
    assert not player.find("Record a game").isEnabled()
    player.click("Back to today")
    assert player.find("Survived 7")


def test_the_history_is_searched_and_undone_to_any_point(player):
    player.go("History")
    player.type("Search the history", "fish market")
    assert player.rows("History") == ["Recorded game 2, The Fish Market"]
    player.select("History", "Recorded")
    player.click("Undo back to here")
    assert len(player.state.games) == 2


def test_the_overview_charts_the_games_and_remembers_the_fallen(player):
    overview = player.go("Overview")
    assert "Died in game 7, The Long Pier" in player.reads()
    player.click("Epitaph for Corporal Hale")
    player.type("Epitaph", "Gone fishing")
    player.click("Save")
    assert "“Gone fishing”" in player.reads()
    chart = overview.findChild(Lifelines).viewport()
    player.qtbot.mouseClick(chart, Qt.MouseButton.LeftButton, pos=chart.rect().center())
    assert "Who played" in player.reads()
    assert player.view is not overview
