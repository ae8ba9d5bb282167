"""What a club's organiser does over a season."""

from datetime import date, timedelta

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from manager.changes.characters import add_character
from manager.changes.games import record_game
from manager.notebook.scenarios import planned
from manager.rules.sheets.whole import sheet_for
from manager.sheet.blocks import Ladder


def buttons(user):
    return [each.accessibleName() for each in user.front.findChildren(QAbstractButton) if each.isVisible()]


def test_league_points_are_set_up_from_the_standings(club):
    club.go("Overview")
    club.click("League points")
    club.click("Preview")
    club.click("Apply")
    assert club.dialog is None and "by League points" in club.reads()
    assert [crew["values"]["league_points"] for crew in club.state.report()["crews"]] == [4, 1]
    assert "Print the standings" in buttons(club)
    assert not any(name.startswith("League points") for name in buttons(club))


def test_a_recruit_joins_the_crew_whose_page_is_open_and_has_its_player(club):
    club.menu("Campaign", "New crew")
    club.type("Name", "Nuns")
    club.type("Player", "Chloe")
    club.click("Add")
    club.click("+ Character")
    club.type("Name", "Agnes")
    club.click("Recruit")
    assert "Nuns · Played by Chloe" in club.reads()


def test_the_crews_that_do_not_fit_beside_the_box_are_in_a_list(club):
    club.session.apply(add_character({"name": "Di", "crew": "The Sisters of Perpetual Vigilance"}))
    club.menu("Campaign", "Recruit")
    club.type("Name", "Agnes")
    club.menu("The Sisters", of="Crew: the others")
    club.click("Recruit")
    assert club.state.character("Agnes").values["crew"] == "The Sisters of Perpetual Vigilance"


def test_a_new_schedule_says_whose_skill_it_puts_off_and_the_next_season_keeps_count(club):
    club.go("Rules")
    club.click("Change Games that earn a skill")
    club.type("Games that earn a skill", "1, 2")
    club.click("Preview")
    told = club.find("What changes from then on").model()
    assert told.index(1, 0).data() == "Ash"
    assert "Games to the next skill from 1 to 3." in told.index(1, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    club.click("Apply")
    club.session.apply(record_game({"Ash": {}}))
    club.menu("Campaign", "Begin the next season")
    club.click("Begin")
    blocks = sheet_for(club.state.character("Ash"), club.state).blocks
    ladder = next(block for block in blocks if isinstance(block, Ladder))
    assert [rung.note for rung in ladder.rungs[:5]] == ["to choose", "", "", "", "skill"]
    assert "Surviving a first game earned a skill" in club.reads()


def test_a_scenario_is_planned_ahead_with_money_to_find_and_leads_to_its_plan(club):
    night = date.today() + timedelta(days=9)
    club.menu("Campaign", "Plan a game")
    club.type("Title", "The Ring")
    club.type("Date", f"{night.day} {night:%b}")
    club.choose("Add to the line-up", "Dogs")
    club.type("Objectives", "Get out")
    club.type("Loot", "30 Scrap; Rifle")
    club.type("Or a new plan", "48x48")
    club.click("Save")
    (ring,) = planned(club.state)
    assert (ring.values["date"], ring.values["loot"]) == (night.isoformat(), {"Scrap": 30, "Rifle": 1})
    club.click("Prepare the plan")
    assert '48" × 48" table' in club.reads() and "Table and points…" in buttons(club)

    club.go("Games")
    club.click("Play")
    row = club.find("Get out")
    assert "Mark as met" in [each.text() for each in row.findChildren(QAbstractButton)]
