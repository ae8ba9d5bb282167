import pytest

from manager.basics.errors import Refusal
from manager.changes.games import amend_game
from tests.support.spreadsheets import bring, columns, problems, xlsx

LOG = "game,title,character,outcome\n1,Low Tide,Bo,yes\n1,,Al,alive\n2,Pier,Bo,Y\n2,Pier,Al,died\n"


@pytest.fixture
def campaign(new_campaign):
    campaign = new_campaign()
    bring(campaign, "name\nBo\nAl\n")
    return campaign


def standing(campaign):
    return {c.name: (c.status.value, c.games_survived) for c in campaign.state.characters.values()}


def test_an_import_is_one_undo_and_the_same_table_again_changes_nothing(campaign):
    assert bring(campaign, LOG).label == "Imported 2 games"
    assert standing(campaign) == {"Bo": ("active", 2), "Al": ("dead", 1)}
    assert not bring(campaign, LOG)
    campaign.undo()
    assert campaign.state.games == ()
    assert bring(campaign, LOG)


def test_every_bad_row_is_reported_and_nothing_goes_in(campaign):
    roster = "name,games-survived,skills\nCy,1,Hardend\nDi,many,\nEd,0,Sprint\n,1,\nFay,1,\nfay,2,\n"
    log = "game,character,outcome\n1,Boo,yes\n1,Al,maybe\n1,Cy,yes\n2,Bo,died\n3,Bo,yes\n3,bo,yes\n"
    assert [problem[:84] for problem in problems(campaign, roster, log)] == [
        "file1, row 2, column skills: There is no skill called “Hardend”. Did you mean “Harde",
        "file1, row 3, column games-survived: “many” is not a whole number. Write digits alon",
        "file1, row 4: Ed has no pick to spend: the next comes with 1 game survived, and they",
        "file1, row 5, column name: Name is needed. Fill it in, or delete the row.",
        "file1, row 7, column name: “fay” is also in row 6. Rename or delete one.",
        "file2, row 2, column character: “Boo” is not on the roster. Did you mean “Bo”?",
        "file2, row 3, column outcome: “maybe” is not Survived or Died. Write one of those.",
        "file2, row 6: This would be game 3. Bo died in game 2.",
        "file2, row 7, column character: bo is already in game 3, in row 6. Keep one row for ",
    ]
    with pytest.raises(Refusal, match="Nothing was imported: 9 problems"):
        bring(campaign, roster, log)
    assert list(standing(campaign)) == ["Bo", "Al"]


def test_a_known_name_is_updated_and_an_empty_figure_says_nothing(campaign):
    campaign.edit("Bo", notes="Limps", games_survived=4, role="Cook")
    assert (
        bring(campaign, "name,notes,games-survived,player\nBO,,,Sam\nAl,,,\n").label == "Imported 1 character"
    )
    bo = columns(campaign.state)["Bo"]
    assert (bo["notes"], bo["games-survived"], bo["player"], bo["role"]) == ("", 4, "Sam", "Cook")


def test_a_name_that_is_nearly_known(campaign):
    campaign.add("Mara O'Dell")
    campaign.add("Old Tobias")
    change = bring(campaign, "name\nMara O’Dell\nOld Tobais\n")
    assert list(standing(campaign))[2:] == ["Mara O'Dell", "Old Tobias", "Old Tobais"]
    assert "a slip for “Old Tobias”" in change.warnings[0]


def test_strangers_in_a_log_join_only_when_asked(new_campaign):
    campaign = new_campaign()
    assert len(problems(campaign, LOG)) == 4
    assert bring(campaign, LOG, recruit=True).label == "Imported 2 characters and 2 games"


def test_the_same_line_up_under_another_label_is_another_game(campaign):
    bring(campaign, "game,character,outcome\n1,Bo,yes\n2,Bo,yes\n")
    bring(campaign, "game,character,outcome\nGame 2,Bo,yes\n3,Bo,yes\n")
    assert len(campaign.state.games) == 3
    change = bring(campaign, "game,character,outcome\n1,Al,yes\n")
    assert len(campaign.state.games) == 4
    assert "differs from the campaign in game 1" in change.warnings[0]


def test_a_game_is_known_again_by_its_source_after_it_was_corrected(campaign):
    campaign.record_game({"Bo": "survived"})
    bring(campaign, LOG)
    campaign.apply(amend_game(2, {}, {"title": "High Tide"}))
    assert not bring(campaign, LOG)


def test_games_go_by_number_and_a_title_can_be_the_label(campaign):
    bring(campaign, "game,character,outcome\n10,Bo,died\n9,Bo,yes\n")
    assert standing(campaign)["Bo"] == ("dead", 1)
    bring(campaign, "Scenario,Who,Result\nThe Pier,Al,Survived.\n")
    assert campaign.state.games[-1].title == "The Pier"


def test_a_label_may_stand_on_a_games_first_row_alone(campaign):
    assert "belongs to the one above: 3" in bring(campaign, "game,name,outcome\n1,Bo,y\n,Al,y\n").warnings[0]
    assert "Game is needed" in problems(campaign, "game,name,outcome\n1,Bo,y\n1,Al,y\n,Bo,y\n")[0]
    rows = [["game", "name", "outcome"], [2, "Bo", "y"], [None, "Al", "y"]]
    assert bring(campaign, xlsx(lambda book: book["Log"].merge_cells("A2:A3"), Log=rows)).warnings == ()
    assert [len(game.results) for game in campaign.state.games] == [2, 2]


@pytest.mark.parametrize("label", ["n/a", "NaN", "?", "about 1"])
def test_a_slip_among_numbers_does_not_split_a_game(campaign, label):
    assert "is not a number" in problems(campaign, f"game,name,outcome\n1,Bo,y\n{label},Al,y\n")[0]


def test_two_dates_for_one_game_are_refused(campaign):
    log = "game,date,name,outcome\nPier,2026-01-01,Bo,y\nPier,2026-02-01,Al,y\n"
    assert problems(campaign, log)[0].startswith("Row 3, column date: Row 2 has “2026-01-01” for “Pier”")


def test_a_roster_that_comes_with_its_log_counts_those_games_once(new_campaign):
    campaign = new_campaign()
    roster = "name,status,games-survived,skills\nBo,retired,5,\nAl,dead,,Sprint\n"
    assert bring(campaign, LOG, roster).warnings == ()
    assert standing(campaign) == {"Bo": ("retired", 5), "Al": ("dead", 1)}
    assert campaign.state.character("Al").career.death.game.title == "Pier"
    assert campaign.report(after=0)["characters"][0]["games_survived"] == 3
    assert not campaign.state.held
    assert not bring(campaign, LOG, roster)


def test_a_skill_that_the_log_does_not_earn_is_refused(new_campaign):
    assert "row 2: Bo has no pick" in problems(new_campaign(), "name,skills\nBo,Sprint; Dodge\nAl\n", LOG)[0]


def test_a_roster_that_contradicts_its_log_wins_with_a_warning(new_campaign):
    campaign = new_campaign()
    change = bring(campaign, LOG, "name,status,games-survived\nBo,,0\nAl,active,\n")
    assert standing(campaign) == {"Bo": ("active", 0), "Al": ("active", 1)}
    assert "Bo survived 2 games, and row 2 sets that to 0" in change.warnings[0]
    assert "Al died in game 2, Pier, and row 3 brings them back" in change.warnings[1]


def test_a_log_after_its_roster_warns_and_the_roster_again_sets_it_right(new_campaign):
    campaign = new_campaign()
    roster = "name,status,games-survived\nBo,active,2\nAl,dead,1\n"
    bring(campaign, roster)
    assert "on top of the history that Bo and Al joined with" in bring(campaign, LOG).warnings[0]
    bring(campaign, roster)
    assert standing(campaign) == {"Bo": ("active", 2), "Al": ("dead", 1)}


def test_a_workbook_goes_in_whatever_the_order_of_its_sheets(new_campaign):
    campaign = new_campaign("wdf")
    scores = ["Attack", "Intelligence", "Hits", "Armor", "Defense"]
    book = xlsx(
        Log=[["Game", "Character", "Outcome", "Clues", "Kills"], [1, "Bo", True, 20, "Ghoul x2"]],
        Heroes=[["Character", "Class", "Experience", *scores], ["Bo", "Chosen", 130, 6, 3, 4, 0, 2]],
        Bestiary=[["Name", *scores], ["Ghoul", 5, 2, 4, 1, 2]],
    )
    assert bring(campaign, book).label == "Imported 1 character, 1 game and 1 monster"
    now, at_first = (campaign.report(after)["characters"][0] for after in (None, 0))
    assert (now["xp"], now["scores"]["attack"]) == (130, 6)
    assert (at_first["xp"], at_first["scores"]["attack"]) == (130 - 117, 5)
    assert not campaign.state.character("Bo").career.events("adjust")
    assert not bring(campaign, book)


def test_empty_scores_are_copied_from_an_earlier_row(new_campaign):
    campaign = new_campaign("wdf")
    roster = "name,class,attack,intelligence,hits,armour,defence,skills\nA,witch,2,5,3,0,1,\nB,warlock\n"
    bring(campaign, roster)
    assert columns(campaign.state)["B"]["attack"] == 3
    assert not bring(campaign, roster)


@pytest.mark.parametrize(
    "system, table, cause",
    [
        ("nomicnecron", LOG, "has no games"),
        ("nomicnecron", "monster,attack\nRat,1\n", "has no bestiary"),
        ("wdf", "name\nBo\n", "Class is needed"),
        ("wdf", "monster,attack\nRat,1\n", "needs a column called"),
    ],
)
def test_a_table_that_the_game_cannot_take(new_campaign, system, table, cause):
    assert cause in problems(new_campaign(system), table)[0]
