"""Giving, trading, buying and the rest, by clicks, keys and drops."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu

from manager.basics.errors import Refusal
from manager.changes.characters import add_character, edit_character
from manager.changes.games import record_game
from manager.changes.holdings.things import give, trade
from manager.games import GAMES
from tests.support.rulebooks import the_kiln
from tests.support.things import drag, holds, middle_of

ENTER = Qt.Key.Key_Return


@pytest.fixture
def ada(user, club):
    user.open(club)
    user.select("Roster", "Ada")
    return user


def press_on(user, thing, key):
    user.select("Things", thing)
    user.find("Things").setFocus()
    user.shortcut(key)


@pytest.mark.parametrize("system", GAMES)
def test_every_game_adds_and_gives(user, sample, system):
    user.open(sample(system))
    giver, taker, *_ = (each.name for each in user.state.characters.values() if each.active)
    user.select("Roster", giver)
    user.menu("Things", "Add", of=f"More for {giver}")
    user.type("Item", "R&D <b>notes</b>")
    user.type("How many", 3)
    user.click("Add")
    user.select("Things", "R&D")
    user.click("Give")
    user.choose("To", taker)
    user.click("Give")
    assert [holds(user, who)["R&D <b>notes</b>"] for who in (giver, taker)] == [2, 1]


def test_with_nothing_held_there_is_one_button_and_names_complete(ada):
    ada.select("Roster", "Bram")
    assert "Nothing yet." in ada.reads()
    ada.click("Add things")
    ada.type("Item", "ban")
    assert ada.find("Item", QLineEdit).completer().currentCompletion() == "Bandage"


def test_one_thing_is_given_by_a_drop_with_no_question(ada, monkeypatch):
    assert drag(ada, monkeypatch, "Rope", "Cleo")
    assert (ada.dialog, holds(ada, "Cleo"), ada.rows("Things")) == (None, {"Rope": 1}, ["Petrol ×3"])


def test_a_drop_of_several_on_a_crew_asks_how_many(ada, monkeypatch):
    assert drag(ada, monkeypatch, "Petrol", "Crows")
    assert ada.focus == "How many"
    ada.press(Qt.Key.Key_Up, ENTER)
    assert (holds(ada, "Crows"), holds(ada, "Ada")["Petrol"]) == ({"Petrol": 2}, 1)


def test_a_thing_cannot_be_dropped_on_its_own_holder(ada, monkeypatch):
    assert not drag(ada, monkeypatch, "Rope", "Ada")
    assert (ada.dialog, holds(ada, "Ada")["Rope"]) == (None, 1)


def test_giving_too_many_is_refused_and_nothing_typed_is_lost(ada):
    press_on(ada, "Petrol", "G")
    ada.type("How many", 5)
    ada.choose("To", "Bram")
    ada.type("Note", "for the truck")
    ada.click("Give")
    assert "Ada has only 3 of Petrol" in ada.reads()
    ada.type("How many", 3)
    ada.click("Give")
    assert "Ada gave Petrol ×3 to Bram (for the truck)" in ada.reads()


def test_keys_use_and_lose_and_stay_on_the_same_item(ada):
    ada.session.apply(give("Apple", None, "Ada"))
    ada.settle()
    press_on(ada, "Petrol", "U")
    ada.press(ENTER)
    ada.shortcut("U")
    ada.press(ENTER)
    assert holds(ada, "Ada") == {"Apple": 1, "Petrol": 1, "Rope": 1}
    press_on(ada, "Rope", "Del")
    assert (ada.dialog, holds(ada, "Ada")) == (None, {"Apple": 1, "Petrol": 1})


def test_the_context_menu_tells_where_a_thing_came_from(ada, monkeypatch):
    drag(ada, monkeypatch, "Rope", "Bram")
    ada.select("Roster", "Bram")
    things, point = middle_of(ada, "Things", "Rope")
    QApplication.sendEvent(things.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point))
    menu = QApplication.activePopupWidget()
    menu.setActiveAction(next(each for each in menu.actions() if each.text() == "Where it came from"))
    ada.press(ENTER)
    assert "Ada found Petrol ×3 and Rope\nAda gave Rope to Bram" in ada.reads()


def test_a_trade_is_one_step(ada):
    ada.select("Things", "Rope")
    ada.click("Trade")
    ada.choose("With", "Dogs")
    ada.click("Trade")
    assert "each side gives something" in ada.reads()
    ada.type("Get Caps", 4)
    ada.click("Trade")
    assert (holds(ada, "Ada"), holds(ada, "Dogs")) == ({"Petrol": 3, "Caps": 4}, {"Caps": 16, "Rope": 1})
    ada.click("Undo")
    assert holds(ada, "Dogs") == {"Caps": 20}


def test_buying_says_who_pays_and_what_is_left(ada):
    ada.click("Buy")
    ada.type("Item", "bandage")
    ada.type("How many", 2)
    assert "The stash of Dogs pays 6 Caps, and has 14 left." in ada.reads()
    ada.type("How many", 7)
    ada.click("Buy")
    assert "1 short of 21" in ada.reads()
    ada.click("Add money")
    ada.click("Add")
    ada.click("Buy")
    assert (holds(ada, "Ada")["Bandage"], holds(ada, "Dogs")) == (7, {})


def test_the_first_purchase_names_the_money_and_the_price(user, new_campaign):
    campaign = new_campaign()
    campaign.apply(add_character({"name": "Solo"}))
    user.open(campaign)
    user.menu("Things", "Buy", of="More for Solo")
    user.type("Item", "Torch")
    user.type("Price each", 4)
    user.click("Buy")
    assert ("what your money is called" in user.reads(), user.focus) == (True, "Called")
    user.type("Called", "Dollars")
    user.type("To start with", 10)
    assert "Solo pays 4 Dollars, and has 6 left." in user.reads()
    user.click("Buy")
    assert holds(user, "Solo") == {"Dollars": 6, "Torch": 1}
    assert user.state.item("armoury", "Torch")[1]["price"] == 4
    user.click("Undo")
    assert holds(user, "Solo") == {}


def test_a_sale_pays_the_stash(ada):
    press_on(ada, "Rope", "S")
    ada.press("5")
    assert "The stash of Dogs gets 5 Caps, and then has 25." in ada.reads()
    ada.press(ENTER)
    assert (holds(ada, "Ada"), holds(ada, "Dogs")) == ({"Petrol": 3}, {"Caps": 25})


def test_the_dead_keep_their_things_until_they_are_taken(ada):
    ada.session.apply(record_game({"Ada": {"outcome": "died"}}))
    ada.select("Roster", "Ada")
    assert ada.rows("Things") == ["Petrol ×3", "Rope"]
    ada.click("Take everything")
    ada.choose("To", "Bram")
    ada.click("Give")
    assert (holds(ada, "Ada"), holds(ada, "Bram")) == ({}, {"Petrol": 3, "Rope": 1})


def test_the_past_shows_what_was_held_and_changes_nothing(ada, monkeypatch):
    ada.session.apply(record_game({"Ada": {}}))
    ada.session.apply(give("Rope", "Ada", "Bram"))
    ada.go("Games")
    ada.select("Games", "Before")
    ada.click("The roster then")
    ada.select("Roster", "Ada")
    assert ada.rows("Things") == ["Petrol ×3", "Rope"]
    assert not any(ada.find(verb).isEnabled() for verb in ("Add", "Buy", "Give", "Use"))
    assert not drag(ada, monkeypatch, "Rope", "Cleo")
    ada.click("Where from?")
    assert "gave" not in ada.reads()


def test_equipment_text_becomes_items_after_an_edited_preview(ada):
    ada.session.apply(
        edit_character("Bram", {"equipment": "2 flares, torch, 3 bandages\nOwes Cleo a favour. Or two."})
    )
    ada.select("Roster", "Bram")
    ada.click("Turn equipment text into items")
    ada.type("Item", "Flare")
    ada.type("How many", "many")
    ada.click("Turn into items")
    assert "Bram: " in ada.dialog.problem.text()
    ada.type("How many", 4)
    ada.click("Turn into items")
    assert holds(ada, "Bram") == {"Flare": 4, "Torch": 1, "Bandage": 3}
    assert ada.state.character("Bram").values["equipment"] == "Owes Cleo a favour. Or two."


def test_the_whole_roster_is_counted_in_one_step(ada):
    for who in ("Ada", "Bram", "Cleo"):
        ada.session.apply(edit_character(who, {"equipment": "Torch"}))
    ada.settle()
    ada.click("Turn equipment text into items")
    ada.type("How many", 2)
    ada.click("The whole roster")
    ada.click("Cleo")
    ada.click("Turn into items")
    assert [holds(ada, who).get("Torch") for who in ("Ada", "Bram", "Cleo")] == [2, 1, None]
    ada.click("Undo")
    assert [each.values["equipment"] for each in ada.state.characters.values()] == ["Torch"] * 3


def test_a_buyer_hands_in_their_own_money_without_leaving_the_form(ada):
    ada.session.apply(give("Caps x4", None, "Ada"))
    ada.settle()
    ada.click("Buy")
    ada.type("Item", "Bandage")
    ada.type("How many", 8)
    ada.click("Hand in their own")
    ada.type("How many", 4)
    ada.click("Give")
    assert "The stash of Dogs pays 24 Caps, and has 0 left." in ada.reads()


def test_a_stash_gives_by_a_drop_and_tells_its_origins_on_enter(ada, monkeypatch):
    ada.select("Roster", "Dogs")
    ada.find("Things").setFocus()
    ada.press(ENTER)
    assert "Dogs found 20 Caps" in ada.reads()
    ada.click("Done")
    assert ada.find("Sell").toolTip() == "<qt>Money cannot be sold.</qt>"
    assert drag(ada, monkeypatch, "Caps", "Bram")
    ada.press("5", ENTER)
    assert (holds(ada, "Bram"), ada.rows("Things")) == ({"Caps": 5}, ["Caps ×15"])


def test_a_letter_typed_in_an_open_menu_is_the_menus(ada):
    ada.select("Things", "Rope")
    ada.activate(ada.window)
    ada.find("Things").setFocus()
    menu, chosen = QMenu(ada.window), []
    menu.addAction("&Light", lambda: chosen.append("Light"))
    menu.popup(ada.window.pos())
    QTest.keyClick(ada.window.windowHandle(), Qt.Key.Key_L)
    ada.settle()
    assert (chosen, holds(ada, "Ada")) == (["Light"], {"Petrol": 3, "Rope": 1})


def test_no_item_goes_both_ways_in_a_trade(club):
    club.apply(give("Petrol", "Ada", "Bram"))
    with pytest.raises(Refusal, match="Petrol cannot go both ways"):
        club.apply(trade("Ada", "Petrol x2", "Bram", "petrol"))


def test_a_recruit_with_nothing_can_buy(user, tmp_path):
    user.open(the_kiln(tmp_path))
    user.select("Roster", "Bram")
    assert "Nothing yet." in user.reads()
    user.click("Buy")
    user.type("Item", "Machete")
    user.click("Buy")
    assert (holds(user, "Bram"), holds(user, "Kiln")) == ({"Machete": 1}, {"Scrap": 85})
