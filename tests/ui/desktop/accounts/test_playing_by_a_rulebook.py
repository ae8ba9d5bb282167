from PySide6.QtCore import Qt

from manager.changes import games
from manager.changes.by_rulebook import accounts
from manager.changes.characters import add_character
from manager.changes.in_force import rulebooks
from manager.holdings.story import crew_story, story
from tests.support.rulebooks import ASHFALL, played_by, shown, the_first_game, the_kiln
from ui.desktop.dialogs.game.line_up import usual_results
from ui.desktop.dialogs.held import HeldDialog
from ui.desktop.dialogs.picks import Picker
from ui.desktop.session.navigation import ROSTER

TAB, ENTER, SPACE = Qt.Key.Key_Tab, Qt.Key.Key_Return, Qt.Key.Key_Space
DOWN, RIGHT = Qt.Key.Key_Down, Qt.Key.Key_Right
EXTRAS = """
[values.nerve]
start = 2
scale = ["d4", "d6", "d8"]
[items.lamp]
price = "2 * xp"
[picks.training]
[traits.fleet]
group = "training"
costs = { xp = 2 }
changes = { speed = 1 }
[tables.scavenge]
of = "crew"
dice = "d6"
rows = [{ on = "1-5", label = "Dust" }, { on = 6, label = "A vault", roll = "vault" }]
[tables.vault]
of = "crew"
dice = "d4"
earned = "0"
rows = [{ on = "1-4", label = "Scrap", add = { scrap = "d6" } }]
"""
MODEST = """
format = 1
name = "Modest"
base = "wdf"
crew.start = { scrap = 200 }
kinds.hired.price = 60
items = { scrap.money = true, machete.price = 15 }
limits = [{ must = "attack + intelligence + armour + defence + machete <= 12", says = "Not this season." }]
"""


def start_a_game(user):
    user.click("Record a game")
    user.activate(user.dialog)
    user.press("Night", TAB, TAB)


def grid(user):
    model = user.find("Results").model()
    cells = range(2, model.columnCount())
    return {
        model.index(row, 0).data(): [model.index(row, column).data() for column in cells]
        for row in range(model.rowCount())
    }


def told(chapters):
    return [chapter.text for chapter in chapters]


def test_a_column_is_added_without_losing_what_was_typed(user, new_campaign):
    campaign = new_campaign("necropolis")
    for name in ("Ann", "Bo"):
        campaign.add(name, crew="Rats")
    user.open(campaign)
    start_a_game(user)
    user.press("s", "d")
    user.click("Add a column")
    user.press("Kills", ENTER)
    user.activate(user.dialog)
    user.press("1", "2", DOWN, "3", ENTER)
    game = user.state.games[0]
    assert game.title == "Night"
    assert list(game.results.values()) == [
        {"outcome": "survived", "tally.kills": 12},
        {"outcome": "died", "tally.kills": 3},
    ]
    user.click("Done")
    # The column goes from the next game on, and stays in the form of this one.
    user.session.apply(rulebooks.remove_part("tallies.kills", 2))
    user.go("Games")
    user.select("Games", "1.")
    assert "Kills: 12" in user.reads()
    user.click("Correct")
    user.activate(user.dialog)
    user.dialog.grid.point_at(user.dialog.results.rows[1], "tally.kills")
    user.press("5", ENTER)
    user.click("Apply")
    assert next(iter(user.state.games[0].results.values()))["tally.kills"] == 5


def test_a_game_its_rolls_and_its_picks_by_keyboard(user, tmp_path):
    user.open(the_kiln(tmp_path))
    start_a_game(user)
    user.press("w", "4", DOWN, RIGHT, SPACE, RIGHT, "2")
    user.press(DOWN)
    assert grid(user) == {
        "Kiln": ["", "", "2", "+50 Scrap"],
        "Ada": ["4", "", "", "got +4 XP · Skill pick"],
        "Bram": ["", "yes", "", "got +1 XP · Wound roll"],
    }
    user.press(ENTER)
    assert "The crew · +50 Scrap" in user.reads()
    user.press(ENTER, "3 4")
    assert "7 on Wound: Laid up" in user.reads() and "Roll 1d3 for Laid up." in user.reads()
    user.press(" 9", ENTER)
    assert "cannot show 9" in user.reads()
    user.press(Qt.Key.Key_Backspace, "2", ENTER)
    runner, brawler = user.find("Choices").lines
    assert runner.text == "+2 Speed" and "Fight would pass 5" in brawler.text
    user.press(ENTER)
    assert "took Runner" in user.reads()
    user.press(ENTER)
    assert user.dialog is None
    campaign = user.session.campaign
    assert (shown(campaign, "Bram")["misses"], shown(campaign, "Kiln")["stash"]) == (2, {"Scrap": 150})
    assert user.view.model.alert(user.state.character("Bram")) == "Misses 2 games"
    assert told(crew_story(user.state.crew("Kiln"), user.state))[::-1] == [
        "Began with 200 Scrap",
        "Ada joined, for 60 Scrap",
        "Bram joined, for 25 Scrap",
        "Ada bought Machete for 15 Scrap",
        "Won Night · +50 Scrap",
    ]
    start_a_game(user)
    assert grid(user)["Bram"][-1] == "Laid up · misses 2 games"
    user.press(DOWN, "s")
    assert "Bram was to miss this game" in user.reads()
    for _ in range(2):
        user.session.apply(games.record_game({"Ada": {}}))
    assert len(usual_results(user.state, None)) == 2


def test_recruiting_overruling_buying_and_rolling_at_any_time(user, tmp_path):
    user.open(the_kiln(tmp_path, ASHFALL + EXTRAS))
    user.click("+ Character")
    assert user.focus == "Kind"
    user.choose("Kind", "Leader")
    user.type("Name", "Cass")
    user.type("Crew", "Kiln")
    assert "pays 60 Scrap, and has 40 left" in user.reads()
    assert (user.find("Fight").placeholderText(), user.find("Fight").text()) == ("4", "")
    user.choose("Nerve", "d8")
    user.click("Recruit")
    assert "A crew has one leader." in user.reads()
    user.press("Twins", ENTER)
    cass = user.state.character("Cass")
    assert user.dialog is None and cass.career.stored["opening"]["values"] == {"nerve": 3}
    assert "”: Twins" in told(crew_story(user.state.crew("Kiln"), user.state))[0]

    user.click("Buy from Training")
    assert user.find("Choices").lines[0].text == "Costs 2 XP · +1 Speed"
    user.press(ENTER)
    user.click("Edit")
    assert user.find("Speed").text() == "7"
    user.type("XP", 8)
    user.click("Save")
    assert told(story(user.state.character("Cass"), user.state))[0] == "Gained 5 XP"
    user.menu("Things", "Buy", of="More for Cass")
    user.type("Item", "Lamp")
    assert user.find("Price each").text() == "16"
    user.click("Buy")
    assert user.state.item("armoury", "Lamp")[1]["price"] is None

    user.select("Roster", "Kiln")
    user.click("Roll on Scavenge")
    user.press("6")
    assert user.rows("The table") == ["1–4   Scrap"]
    user.press(" 1", ENTER)
    assert "Rolled and saved" in user.reads()
    user.press(ENTER)
    assert 25 <= shown(user.session.campaign, "Kiln")["stash"]["Scrap"] <= 30


def test_rolls_are_made_all_at_once_corrected_and_settled(user, tmp_path):
    campaign = the_first_game(the_kiln(tmp_path))
    campaign.apply(accounts.pick_trait("Ada", "Runner"))
    view = user.open(campaign)
    assert view.model.badge(user.state.character("Bram")) == "1 to roll"
    user.session.apply(accounts.edit_account("Bram", {"due": {"wound": 2}}))
    user.select("Roster", "Bram")
    user.click("Roll")
    user.click("Roll all")
    assert user.rows("Rolls")[0] == "Bram" and not user.state.character("Bram").statement.due
    user.click("OK")
    user.session.undo()
    user.session.undo()
    user.session.apply(accounts.roll_on("wound", "Bram", [2, 3]))

    user.go("Games")
    assert "Crates: 2" in user.reads()
    user.click("Other dice")
    user.press("6 6", ENTER)
    user.click("Apply")
    assert shown(user.session.campaign, "Bram")["values"]["xp"] == 2

    user.click("Change: Ada took Runner")
    assert user.rows("Choices") == ["Runner", "Brawler"]
    user.click("Cancel")
    user.click("Correct")
    user.activate(user.dialog)
    user.press(TAB, TAB, RIGHT, RIGHT, RIGHT, "3", ENTER)
    user.click("Apply")
    assert list(user.state.games[0].tallies.values()) == [{"crates": 3}]

    user.session.apply(games.amend_game(1, {"Ada": {"kills": 0}, "Bram": {"downed": 0}}))
    user.session.apply(rulebooks.save_part("crew", {"start": {"scrap": 75}}))
    assert [held.what for held in user.state.held] == [
        "The payment for Bram",
        "Ada’s pick of Runner",
        "Bram’s roll on Wound",
    ]
    HeldDialog(user.session).open()
    for way in ("Pay now for Bram", "Let it stand", "Take back: Bram’s roll on Wound"):
        user.click(way)
        user.click("Apply")
    assert "Nothing is held now." in user.reads()
    assert shown(user.session.campaign, "Ada")["traits"] == {"Runner": 1}
    assert shown(user.session.campaign, "Kiln")["stash"] == {"Scrap": 45}


def test_a_games_own_pick_and_a_purchase_are_overruled_and_a_price_is_waived(user, tmp_path):
    user.open(played_by(MODEST, tmp_path))
    scores = dict.fromkeys(("attack", "defence", "intelligence", "hits", "armour"), 3)
    recruit = {"name": "Ada", "kind": "hired", "crew": "Kiln", "class": "Chosen", "xp": 3000, **scores}
    user.session.apply(add_character(recruit | {"choices-open": 1}))
    ada = user.state.character("Ada").id
    picker = Picker(user.session, ada, user.session.window)
    picker.open()
    user.click("Choose a score first")
    user.select("Choices", "Attack")
    user.click("Take it")
    assert "Ada: Not this season." in user.reads()
    user.press("A favour", ENTER)
    assert user.dialog is picker and user.state.character(ada).choices.open == 0
    user.click("Later")

    user.select("Roster", "Ada")
    user.menu("Things", "Buy", of="More for Ada")
    user.type("Item", "Machete")
    user.click("Buy")
    assert "Ada: Not this season." in user.reads()
    user.press("Another", ENTER)
    assert user.dialog is None and shown(user.session.campaign, "Kiln")["stash"] == {"Scrap": 125}

    user.session.apply(rulebooks.save_part("crew", {"start": {"scrap": 20}}))
    HeldDialog(user.session).open()
    user.click("Waive the price of Ada")
    user.click("Apply")
    assert not user.state.held and shown(user.session.campaign, "Kiln")["stash"] == {"Scrap": 5}
    assert user.state.statement(ada).number("worth") == 75


def test_a_due_roll_is_told_once_on_a_page(user, tmp_path):
    user.open(the_first_game(the_kiln(tmp_path)))
    user.session.go(ROSTER, user.state.character("Bram").id)
    user.settle()
    assert "Due: Wound roll." in user.reads()
    assert "roll due" not in user.reads()
    user.session.look_back(1)
    user.settle()
    assert "1 roll due" in user.reads()
