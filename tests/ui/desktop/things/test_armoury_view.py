"""The armoury, and weapons on their way from it to the table."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView

from manager.basics.errors import Refusal
from manager.changes import play
from manager.changes.characters import edit_character
from manager.changes.holdings.things import give
from manager.changes.in_force.book import add_item
from manager.games import GAMES
from manager.play.board import in_play
from tests.support.things import holds, open_tab
from ui.desktop.games.registry import GAME_PARTS


def open_armoury(user):
    user.menu("Campaign", "Items and prices")
    assert user.find("Armoury", QAbstractItemView)


def start_game(user):
    user.go("Table")
    user.click("Start a game")
    user.dialog.primary.click()
    user.settle()


def card(user, name):
    return user.find(name, within=user.view)


def lethal_dice(user, who):
    return [weapon["lethal"] for weapon in user.state.character(who).values["weapons"]]


@pytest.mark.parametrize("system", GAMES)
def test_every_game_adds_edits_and_removes_an_item(user, new_campaign, system):
    assert len(GAME_PARTS[system].views) <= 10
    user.open(new_campaign(system))
    open_armoury(user)
    user.click("+ Item")
    user.type("Name", "Lamp")
    user.click("Save")
    user.click("Edit")
    user.type("Price", 7)
    user.click("Save")
    user.click("Apply")
    assert user.state.item("armoury", "Lamp")[1]["price"] == 7
    user.click("Remove")
    assert "Lamp" not in user.rows("Armoury")


def test_an_item_says_who_holds_it_and_cannot_be_removed(user, club):
    user.open(club)
    open_armoury(user)
    user.select("Armoury", "Caps")
    assert "Dogs (stash)" in user.reads()
    user.click("Remove")
    assert "Caps cannot be removed" in user.reads()


def test_a_stock_weapon_is_reset(user, club):
    user.open(club)
    open_armoury(user)
    user.select("Armoury", "Rifle")
    assert "as published" in user.reads()
    user.click("Enter the figures of Rifle")
    user.type("Lethal", 2)
    user.click("Save")
    assert "with changes of your own" in user.reads()
    user.click("Reset to what was published")
    user.click("Apply")
    assert "The rules give no dice for Rifle." in user.reads()


def test_an_armoury_weapon_is_offered_in_the_character_form(user, club):
    club.apply(add_item("armoury", {"name": "Harpoon", "lethal": 3}))
    user.open(club)
    user.select("Roster", "Bram")
    user.click("Edit")
    user.menu("Harpoon", of="Add a weapon")
    user.click("Save")
    assert lethal_dice(user, "Bram") == [3]


def test_the_first_rifle_taken_is_asked_about_and_the_second_is_not(user, club):
    user.open(club)
    for who in ("Bram", "Cleo"):
        user.select("Roster", who)
        user.click("Add things")
        user.type("Item", "Rifle")
        user.click("Add")
        if who == "Bram":
            user.click("Save")
            assert "Enter the dice of Rifle." in user.reads()
            user.type("Lethal", 2)
            user.click("Save")
    assert (user.dialog, lethal_dice(user, "Bram"), lethal_dice(user, "Cleo")) == (None, [2], [2])


def test_a_rifle_without_dice_says_so_at_the_table_and_takes_them_there(user, club):
    club.apply(give("Rifle", None, "Bram"))
    user.open(club)
    start_game(user)
    user.open_cards()
    user.click("Take an attack", within=card(user, "Cleo"))
    user.choose("Fill in from", "Bram: Rifle")
    assert "The rules give no dice for Rifle." in user.reads()
    user.click("Enter the figures of Rifle")
    user.type("Lethal", 2)
    user.type("Shots", 5)
    user.click("Save")
    assert "The rules give no dice" not in user.reads()
    user.type("Real dice", "10, 1")
    user.click("Read the dice")
    assert "Bram attacked Cleo" in user.reads()


def test_a_rifle_without_dice_cannot_just_miss_a_zombie(user, club):
    club.apply(give("Rifle", None, "Bram"))
    user.open(club)
    start_game(user)
    user.click("Set out")
    if user.dialog:
        user.dialog.primary.click()
        user.settle()
    (table,) = in_play(user.state)
    cluster = user.view._game.content.game_in_play.scene.groups[1].pieces[0].id
    shot = play.act(table, cluster, "attack", {"by": user.state.holder("Bram"), "weapon": "Rifle"})
    with pytest.raises(Refusal, match="no dice for Rifle"):
        user.session.play(table, shot)
    open_tab(user, "Checks")
    user.select("Checks", "Attack a zombie")
    user.choose("Fill in from", "Bram: Rifle")
    user.click("Work it out")
    assert "The rules give no dice for Rifle." in user.reads()
    assert "Lethal dice is needed." in user.reads()


def test_a_weapon_of_their_own_is_completed_on_its_holder(user, club):
    club.apply(edit_character("Bram", {"weapons": "Blunderbuss"}))
    user.open(club)
    user.select("Roster", "Bram")
    user.click("Enter the figures of Blunderbuss")
    user.type("Lethal", 3)
    user.click("Save")
    assert (lethal_dice(user, "Bram"), holds(user, "Bram")) == ([3], {"Blunderbuss": 1})


def test_a_weapon_handed_over_in_play_moves_to_the_other_card_and_sheet(user, club):
    club.apply(edit_character("Bram", {"weapons": "Harpoon: 3 Lethal"}))
    user.open(club)
    start_game(user)
    user.menu("Things", "Give", of="More for Bram")
    user.choose("To", "Cleo")
    user.click("Give")
    assert ["Harpoon" in user.reads(card(user, who)) for who in ("Bram", "Cleo")] == [False, True]
    user.go("Roster")
    user.select("Roster", "Cleo")
    assert "3 Lethal" in user.reads()


def test_a_fallout_weapon_reaches_the_card_and_asks_for_its_cost(user, sample):
    campaign = sample("fallout")
    giver, taker, *_ = (each.name for each in campaign.state.characters.values() if each.active)
    campaign.apply(add_item("armoury", {"name": "Zapper", "weapon": True}))
    campaign.apply(give("Zapper", None, giver))
    user.open(campaign, "Table")
    if not in_play(user.state):
        start_game(user)
    user.open_cards()
    user.session.apply(give("Zapper", giver, taker))
    user.settle()
    assert not [b for b in card(user, giver).findChildren(QAbstractButton) if "Zapper" in b.text()]
    user.click("Attack (Zapper)", within=card(user, taker))
    user.click("Enter the figures of Zapper")
    user.type("AP", 4)
    user.click("Save")
    assert "Cost: 4 AP." in user.reads()


def test_a_fallout_enemy_is_offered_the_armoury(user, sample):
    campaign = sample("fallout")
    campaign.apply(add_item("armoury", {"name": "Zapper", "ap": 4}))
    user.open(campaign, "Table")
    if not in_play(user.state):
        start_game(user)
    user.open_cards()
    user.click("Add enemies")
    user.type("Name", "Robot")
    user.menu("Zapper", of="Add a weapon")
    user.click("OK")
    assert user.find("Attack (Zapper)", within=card(user, "Robot")).text().endswith("4 AP")


def test_a_weapon_of_their_own_that_has_changed_hands_is_completed_too(user, club):
    club.apply(edit_character("Bram", {"weapons": "Rifle: 20in"}))
    club.apply(give("Rifle", "Bram", "Cleo"))
    user.open(club)
    user.select("Roster", "Cleo")
    user.click("Enter the figures of Rifle")
    user.type("Lethal", 3)
    user.click("Save")
    assert (lethal_dice(user, "Cleo"), lethal_dice(user, "Bram"), user.state.held) == ([3], [], ())
    stock = user.state.item("armoury", "Rifle")[1]
    assert (stock["lethal"], stock["range"]) == (3, 18)


def test_two_items_are_merged_in_one_step(user, club):
    club.apply(give("Ropes x2; Rope", None, "Bram"))
    club.apply(give("Ropes", "Bram", "Ada"))
    user.open(club)
    open_armoury(user)
    user.select("Armoury", "Ropes")
    user.click("Merge into another item")
    user.click("Preview")
    user.click("Apply")
    assert (holds(user, "Ada"), holds(user, "Bram")) == ({"Petrol": 3, "Rope": 2}, {"Rope": 2})
    assert "Ropes" not in user.rows("Armoury") and not user.state.held
    user.menu("Edit", "Undo")
    assert holds(user, "Bram") == {"Ropes": 1, "Rope": 1}
