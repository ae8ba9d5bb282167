"""The table's rows: they fit a laptop's screen, and the keyboard works them."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from manager.basics.errors import Refusal
from manager.changes.by_rulebook.rolls_in_play import roll_all
from manager.changes.in_force.book import add_item
from manager.changes.play import change_line_up
from manager.changes.scenarios import save_scenario
from manager.notebook.scenarios import planned
from tests.support.night import BELL, evensong
from tests.support.tabletop import Tabletop
from ui.desktop.dialogs.game.tally import TallyDialog
from ui.desktop.views.table.area import CardArea
from ui.desktop.views.table.cards import Card
from ui.desktop.views.table.rows import PieceRow
from ui.desktop.views.table.summary import CutLabel

KEY = Qt.Key
EIGHT = ["Ada", "Bram", "Cleo", "Dov", "Edda", "Fen", "Gil", "Hesper of the Long Pier and the Drowned Chapel"]


def table_for(campaign, names):
    for name in names:
        campaign.add(name, weapons="Pistol: 3 Lethal, 6 shots")
    return Tabletop(campaign, names)


def is_whole(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def test_eight_models_and_their_opponents_fit_a_laptop_and_stay_in_reach_when_cramped(user, tmp_path):
    campaign = evensong(tmp_path / "night.gravebook", loot={"Petrol": 3, "Rope": 1})
    for name in EIGHT[2:]:
        campaign.add(name, weapons="Pistol: 3 Lethal, 6 shots")
    table = Tabletop(campaign, scenario="Evensong")
    campaign.apply(change_line_up(table.id, list(campaign.state.characters), "Evensong"))
    table.do("Petrol ×3", "Found by", by="Ada", count=1)
    table.do("", "Set out")
    table.do("", "Add a ghoul pack")
    table.do("", "Add a car")
    user.window.resize(1366, 768)
    user.open(table.campaign, "Table")
    rows, area = user.view.findChildren(PieceRow), user.view.findChild(CardArea)
    assert len(rows) >= 27
    assert area.verticalScrollBar().maximum() == 0
    assert all(map(is_whole, rows))
    assert is_whole(user.find("Injury", within=user.find(EIGHT[-1])))
    user.find(BELL).setFocus()
    user.press(KEY.Key_Return, KEY.Key_Down, KEY.Key_Return)
    assert "Met by Rats" in user.reads(user.find(BELL))

    user.menu("View", "Text size", "150%")
    user.window.resize(800, 540)
    user.settle()
    rows[0].setFocus()
    user.press(KEY.Key_End)
    assert "Rope" in user.focus
    assert is_whole(user.window.focusWidget())
    assert is_whole(user.find("Next turn"))
    assert is_whole(user.view)


@pytest.mark.parametrize(("system", "armour"), [("wdf", "Def"), ("fallout", "AC")])
def test_eight_models_and_eight_opponents_fit_in_the_other_games(user, sample, system, armour):
    campaign = sample(system)
    (scenario,) = planned(campaign.state)
    for name in EIGHT[: 8 - len(scenario.line_up)]:
        campaign.add(name, **({"class": "Witch"} if system == "wdf" else {}))
    creatures = {creature: 4 for creature, _, _ in scenario.creatures}
    campaign.apply(save_scenario(scenario.id, {"creatures": creatures}))
    table = Tabletop(campaign, scenario=scenario.title)
    everybody = [each.id for each in scenario.line_up] + EIGHT[: 8 - len(scenario.line_up)]
    campaign.apply(change_line_up(table.id, everybody, scenario.title))
    for _, creature, _ in scenario.creatures:
        table.do(f"{creature['name']} ×4", "Bring on 4")
    user.window.resize(1366, 700)
    user.open(campaign, "Table")
    rows = user.view.findChildren(PieceRow)
    assert len(rows) >= 19
    assert user.view.findChild(CardArea).verticalScrollBar().maximum() == 0
    assert all(map(is_whole, rows))
    figures = [label for label in user.view.findChildren(CutLabel) if armour in label.text()]
    assert len(figures) == 16
    for label in figures:
        needed = label.text().rpartition(" · ")[0] if system == "fallout" else label.text()
        assert label.fontMetrics().horizontalAdvance(needed) <= label.width()


def test_rows_go_side_by_side_only_when_one_column_would_scroll(user, new_campaign):
    user.window.resize(1280, 800)
    table = table_for(new_campaign(), EIGHT[:3])
    table.do("", "Set out")
    user.open(table.campaign, "Table")
    rows = user.view.findChildren(PieceRow)
    assert len({row.x() for row in rows}) == 1
    user.window.resize(1280, 540)
    user.settle()
    assert len({row.x() for row in rows}) == 2


def test_a_turn_by_keyboard_alone(user, new_campaign):
    table = table_for(new_campaign(), EIGHT[:3])
    table.do("", "Set out")
    user.open(table.campaign, "Table")
    table.campaign = user.session.campaign
    user.activate(user.window)
    user.find("Next turn").setFocus()
    user.press(KEY.Key_Tab, KEY.Key_Down, KEY.Key_Right, KEY.Key_Right, KEY.Key_Left)
    assert (user.focus, table.marker("Bram")) == ("Bram", 1)
    user.press(KEY.Key_Tab)
    assert not user.view.findChild(CardArea).isAncestorOf(user.window.focusWidget())
    user.press(KEY.Key_Backtab, KEY.Key_Return)
    assert user.dialog.windowTitle() == "Bram: Attack"
    user.type("Real dice", "8 2 1")
    user.press(KEY.Key_Return)
    assert (user.focus, table.marker("Bram", "rounds/Pistol")) == ("Bram", 5)

    user.press(KEY.Key_Space, KEY.Key_Tab)
    assert user.view.findChild(Card).isAncestorOf(user.window.focusWidget())
    user.press(KEY.Key_Escape)
    assert (user.focus, user.view.findChild(Card)) == ("Bram", None)

    user.press(KEY.Key_PageDown, KEY.Key_Down, KEY.Key_M, KEY.Key_Up, KEY.Key_Up, KEY.Key_Return)
    assert (table.board.log[-1].happening.said, user.focus) == ("Removed Cluster 2", "Cluster 3")

    user.menu("Take an", of="More for Cluster 1")
    assert user.find("Odds").accessibleDescription().startswith("Choose under “Fill in from”")


def test_roll_all_is_one_step_whose_results_are_shown(user, new_campaign):
    table = table_for(new_campaign(), EIGHT[:3])
    for name in EIGHT[:3]:
        table.mark(name, 2)
    with pytest.raises(Refusal, match="needs only dice"):
        table.campaign.play(table.id, roll_all(table.id, rng=Random(1)))
    table.next_turn()
    table.do("Ada", "Call out", 5, 2, 4)
    user.open(table.campaign, "Table")
    table.campaign, before = user.session.campaign, table.due
    user.shortcut("Ctrl+L")
    rolled = [logged.happening for logged in table.board.log[-3:]]
    assert all(f"{each.said} · rolled\u00a0{each.dice[0].face}" in user.reads() for each in rolled)
    assert [each.said.split()[0] for each in rolled] == EIGHT[:3]
    assert "heal" not in table.due
    assert "will arrive" in table.due
    user.menu("Edit", "Undo")
    assert table.due == before
    user.click("Next turn")
    user.find("Roll all", QAbstractButton).setFocus()
    user.press(KEY.Key_Return)
    assert ("3 rolls" in user.reads(), user.focus) == (True, "Begin turn 3")


def test_roll_all_keeps_its_name_during_a_hunt(tmp_path):
    table = Tabletop(evensong(tmp_path / "night.gravebook"), scenario="Evensong")
    table.mark("Ada", 1)
    table.mark("Bo", 1)
    table.next_turn()
    effect = table.campaign.play(table.id, roll_all(table.id, watched=table.board.watched))
    assert effect.change.label == "Made the 2 rolls that were due"


def test_tab_goes_from_one_count_of_a_tally_to_the_next(user, sample):
    user.open(sample("wdf"))
    kills = next(field for field in user.state.result_fields if field.key == "kills")
    TallyDialog(user.session, user.window, "Kills", kills, {}).open()
    user.settle()
    user.press(KEY.Key_Tab)
    assert user.focus == f"{kills.options[1].label}, how many"


def test_typing_a_name_in_a_tally_counts_that_monster(user, new_campaign):
    campaign = new_campaign("wdf")
    for name in ("Ghast", "Ghoul", "Grave Wight", "Werewolf"):
        scores = {"attack": 1, "intelligence": 1, "hits": 1, "armour": 0, "defence": 0}
        campaign.apply(add_item("monsters", {"name": name, **scores}))
    user.open(campaign)
    kills = next(field for field in user.state.result_fields if field.key == "kills")
    dialog, counted = TallyDialog(user.session, user.window, "Kills", kills, {}), []
    dialog.counted.connect(counted.append)
    dialog.open()
    user.settle()
    user.press(*"ghoul, wight x12 wolf")
    assert "There is no monster called “wolf”." in user.reads()
    user.press("3", KEY.Key_Return)
    names = {option.key: option.label for option in kills.options}
    assert {names[key]: count for key, count in counted[0].items()} == {"Ghoul": 1, "Grave Wight": 12}
