"""The standings in the Overview, and the next season."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView

from manager.changes.characters import add_character
from manager.changes.games import Victory, record_game
from manager.changes.in_force.quick_starts import league_points
from manager.changes.in_force.rulebooks import save_parts

ENTER, DOWN = Qt.Key.Key_Return, Qt.Key.Key_Down


def cells(user, name):
    model = user.find(name, QAbstractItemView).model()
    columns = range(model.columnCount())
    return [" ".join(model.index(row, each).data() for each in columns) for row in range(model.rowCount())]


def test_standings_are_by_crew_and_by_player_as_of_any_game(club):
    club.go("Overview")
    assert cells(club, "Crews") == ["1 Dogs 2 1 1 0", "2 Rats 2 0 1 1"]
    assert cells(club, "Players") == ["1 Ann 2 1 1 0", "2 Łucja 2 0 1 1"]
    club.choose("As of", "After game 1")
    assert cells(club, "Crews") == ["1 Dogs 1 1 0 0", "2 Rats 1 0 0 1"]
    club.choose("As of", "Before the first game")
    assert cells(club, "Crews") == ["1 Dogs 0 0 0 0", "1 Rats 0 0 0 0"]
    club.choose("As of", "As of today")
    assert club.session.editable


def test_a_figure_names_its_games(club):
    club.go("Overview")
    model = club.find("Crews", QAbstractItemView).model()
    tips = [model.index(0, column).data(Qt.ItemDataRole.ToolTipRole) for column in (3, 4, 5)]
    assert tips == ["<qt>Game 1, Low Tide</qt>", "<qt>Game 2, Cannery</qt>", "<qt>No games</qt>"]


def test_a_row_opens_the_crew_by_click_or_by_key(club):
    club.go("Overview")
    club.select("Crews", "1")
    assert club.rows("Members") == ["Ash", "Bo"]
    club.go("Overview")
    club.find("Crews", QAbstractItemView).setFocus()
    club.press(DOWN, ENTER)
    assert club.rows("Members") == ["Cy"]


def test_a_row_opens_the_player_who_can_be_renamed(club):
    club.go("Overview")
    club.select("Players", "1")
    assert club.rows("Characters") == ["Ash", "Bo"]
    club.click("Rename")
    club.type("Name", "Anna")
    club.press(ENTER)
    assert cells(club, "Players")[0] == "1 Anna 2 1 1 0"


def test_there_are_no_standings_without_crews_or_players(user, new_campaign):
    campaign = new_campaign()
    campaign.apply(add_character({"name": "Ash"}))
    campaign.apply(record_game({"Ash": {}}))
    user.open(campaign, "Overview")
    assert "Who played" in user.reads()
    assert "Standings" not in user.reads()


def test_the_next_season_opens_with_the_living_and_the_memorial(club, tmp_path):
    club.session.apply(record_game({"Bo": {"outcome": "died"}}, {"title": "Fog"}))
    club.menu("Campaign", "Begin the next season")
    club.click("Begin")
    assert club.session.campaign.path == tmp_path / "Test II.gravebook"
    assert club.rows("Roster") == ["Dogs", "Ash", "Rats", "Cy", "Fallen", "Bo"]
    club.select("Roster", "Bo")
    assert "Earlier\nDied in Test, game 3, Fog" in club.reads()
    club.go("Overview")
    assert cells(club, "Crews") == ["1 Dogs 0 0 0 0", "1 Rats 0 0 0 0"]
    assert "Died in Test, game 3, Fog · survived 2 games" in club.reads()


def test_the_next_season_never_overwrites_a_file(club, tmp_path):
    taken = tmp_path / "Test II.gravebook"
    taken.write_text("mine")
    club.menu("Campaign", "Begin the next season")
    club.click("Begin")
    assert "already" in club.reads(club.dialog)
    assert (taken.read_text(), club.state.name) == ("mine", "Test")
    club.type("Name", "Spring")
    club.click("Begin")
    assert club.state.name == "Spring"


def test_players_rank_by_the_points_that_rank_crews(club):
    """A loss is worth most, so ranking by wins would put Ann first. Max came late, and has only the draw."""
    club.session.apply(add_character({"name": "Di", "crew": "Rats", "player": "Max"}))
    club.session.apply(record_game({"Ash": {}, "Di": {}}, victory=Victory([], ["Dogs", "Rats"])))
    club.session.apply(save_parts(league_points("League points", 3, 1, 9, club.state)))
    club.go("Overview")
    assert cells(club, "Crews") == ["1 Rats 3 0 2 1 11", "2 Dogs 3 1 2 0 5"]
    assert cells(club, "Players") == ["1 Łucja 2 0 1 1 10", "2 Ann 3 1 2 0 5", "3 Max 1 0 1 0 1"]
    players = club.find("Players", QAbstractItemView)
    assert "+9 9 × lost" in players.model().index(0, 6).data(Qt.ItemDataRole.ToolTipRole)
    assert players.columnWidth(1) > players.fontMetrics().horizontalAdvance("Łucja") + 16
    assert club.session.campaign.report()["players"][0] == {
        "name": "Łucja",
        "members": ["Cy"],
        "played": 2,
        "won": 0,
        "drawn": 1,
        "lost": 1,
    }
    club.select("Players", "1")
    assert club.find("League points 10")
