from datetime import UTC, datetime
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTabBar

from manager.changes.in_force.book import add_item
from manager.games.nomicnecron.world import realm_of

LEFT = Qt.MouseButton.LeftButton


def begin(user, who, action, when=None):
    user.click("Take an action")
    user.choose("Who", who)
    if when:
        user.type("When (UTC)", when)
    user.click(action)


def order(user, who, way, place, when=None):
    begin(user, who, way, when)
    user.click(place)
    user.click("Give the order")


def roll(user, who, when, age, malevolence=""):
    begin(user, who, "Reanimate", when)
    user.type("Age (d100)", age)
    user.type("Malevolence (d8)", malevolence)
    user.click("Roll")


def hourglass(user, when):
    user.click("Hourglass…")
    user.type("When (UTC)", when)
    user.click("Turn the Hourglass")
    report = user.reads()
    user.click("Close")
    return report


def tab(user, place):
    bar = user.view.findChild(QTabBar)
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(place).center())
    user.settle()


def of(user, name, *keys):
    return tuple(user.state.character(name).report()[key] for key in keys)


def log(user):
    return [line.text for line in user.find("Actions").lines]


def test_a_week_in_the_window(user, new_campaign):
    campaign = new_campaign("nomicnecron")
    for name in ("Ash", "Bea", "Cy"):
        campaign.add(name, mana=10)
    user.open(campaign)

    begin(user, "Cy", "Restock", "1 Jan 2024, 9:00")
    user.click("Cellar")
    user.click("Take the action")
    for who, place in (("Ash", "Graveyard"), ("Bea", "Battlefield"), ("Cy", "Cellar")):
        order(user, who, "Possess", place)
    assert "Ash (ordered here)" in user.find("Graveyard").accessibleDescription()
    assert "Bea possessed a Corpse on the Battlefield." in hourglass(user, "1 Jan 2024, 21:00")

    roll(user, "Ash", "2 Jan 2024, 9:00", 40, 7)
    assert "Ash rolled a Skeleton" in user.reads()
    user.click("Nudge it to a Ghoul")
    user.click("Done")
    roll(user, "Bea", None, 88)
    user.click("Pay for a Ghoul")
    user.click("Done")
    assert of(user, "Ash", "cohort", "mana") == ("0S, 0Z, 1G", 15)
    assert of(user, "Bea", "cohort", "mana") == ("0S, 0Z, 1G", 13)

    begin(user, "Ash", "Reanimate")
    assert "next on 3 Jan 2024" in user.reads()
    assert not user.find("Roll").isEnabled()
    user.click("Restock")
    user.click("Cellar")
    assert "next on Monday 8 Jan 2024" in user.reads()
    user.click("Cancel")

    order(user, "Cy", "Travel", "Library")
    hourglass(user, "3 Jan 2024, 21:00")
    begin(user, "Cy", "Study", "4 Jan 2024")
    user.click("Take the action")
    begin(user, "Cy", "Reanimate")
    assert "There is no Corpse in the Library" in user.reads()
    user.click("Spend them anyway")
    assert of(user, "Cy", "knowledge", "mana", "cohort") == (1, 5, "0S, 0Z, 0G")

    roll(user, "Ash", "5 Jan 2024", 20, 2)
    assert user.dialog is None
    roll(user, "Bea", None, 20, 2)
    assert "Raised a Skeleton on the Battlefield" in log(user)[0]
    for action in ("Stun", "Go idle", "Return"):
        begin(user, "Ash", action)
        user.click("Take the action")
    report = hourglass(user, "8 Jan 2024")
    assert "The Battlefield has closed, so Bea is in the Tower." in report
    assert "Ash is no longer Stunned." in report
    assert "Closed" in user.find("Battlefield").accessibleDescription()
    assert of(user, "Bea", "location", "mana") == ("Tower", 18)


def test_the_reaper_sets_figures_and_a_refusal_keeps_the_typing(user, sample):
    user.open(sample("nomicnecron"))
    begin(user, "Pip", "Set figures", "whenever")
    user.type("Ghouls", 4)
    user.type("Reason", "A new rule")
    user.click("Take the action")
    assert "is not a time" in user.reads()
    user.click("Use the time of the latest action")
    user.click("Take the action")
    assert of(user, "Pip Marrowbone", "cohort", "mana") == ("0S, 0Z, 4G", 29)
    user.click("Ancient Portal")
    user.click("Set Corpses")
    user.type("Corpses", 2)
    user.type("Reason", "A flood")
    user.click("Take the action")
    assert user.state.report()["corpses"]["Ancient Portal"] == 2


def test_an_action_by_keyboard_alone(user, sample):
    user.open(sample("nomicnecron"))
    user.click("Take an action")
    user.press("V", Qt.Key.Key_Tab, "6 Jan 2024", *[Qt.Key.Key_Tab] * 3, Qt.Key.Key_Up)
    user.press(Qt.Key.Key_Tab, Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Down)
    user.press(Qt.Key.Key_Return)
    assert user.rows("Actions")[0] == "Vesper Nightjar"
    assert log(user)[0] == "6 Jan 2024, 00:00 · Asked to travel to the Cellar."


def test_a_name_on_the_map_acts_for_them(user, sample):
    user.open(sample("nomicnecron"), "Map")
    library = user.find("Library")
    QTest.mouseClick(library, LEFT, pos=library.laid_out()[0][2].center().toPoint())
    assert user.find("Who").currentText() == "Vesper Nightjar"


def test_a_past_action_is_corrected_or_removed_after_a_preview(user, sample):
    user.open(sample("nomicnecron"), "Map")
    user.type("Search the actions", "age 72")
    user.click("Correct")
    user.type("Age (d100)", 12)
    user.type("Malevolence (d8)", 8)
    user.click("Preview")
    assert of(user, "Morwen Gravemould", "cohort") == ("1S, 1Z, 1G",)
    user.click("Apply")
    assert user.dialog is None
    assert of(user, "Morwen Gravemould", "cohort") == ("0S, 1Z, 2G",)

    user.type("Search the actions", "restocked the cellar")
    user.click("Remove")
    assert "Vesper Nightjar’s Study of 3 Jan 2024" in user.rows("What changes")
    user.click("Apply")
    user.click("Settle")
    user.click("Show the action")
    actions = user.find("Actions")
    assert "Held: Study needs the Library" in actions.lines[actions.currentIndex().row()].text


def test_private_orders_can_be_put_out_of_sight(user, sample):
    user.open(sample("nomicnecron"), "Map")
    assert any("Asked to" in text for text in log(user))
    user.click("Show private orders")
    assert not any("Asked to" in text for text in log(user))
    assert "Pip" not in user.find("Graveyard").accessibleDescription()
    assert len(realm_of(user.state).orders) == 2


def test_strength_and_the_copies_for_the_blog(user, new_campaign):
    campaign = new_campaign("nomicnecron")
    campaign.add("<b>A|B</b> [[x]] ~~~~", cohort="2Z")
    campaign.add("Cy", cohort="1Z")
    campaign.add("Dee", cohort="5S")
    user.open(campaign, "Map")
    order(user, "Cy", "Possess", "Dungeon")
    tab(user, 1)
    model = user.find("Who is Stronger than whom").model()
    assert [model.index(0, place).data() for place in range(3)] == [None, "▲▼ Both", "Neither"]
    tab(user, 2)
    user.click("Copy as Markdown")
    markdown = QApplication.clipboard().text()
    assert r"| \<b\>A\|B\</b\> \[\[x\]\] \~\~\~\~ |" in markdown
    assert not any("Cy" in line and "Dungeon" in line for line in markdown.splitlines())
    user.click("Copy as a wiki table")
    wiki = QApplication.clipboard().text()
    assert "| Cy || Tower || 0S, 1Z, 0G ||  || 0 || 0 || 1 || 0\n" in wiki
    assert not any(mark in wiki for mark in ("<b>", "A|B", "[[", "~~"))


def test_an_empty_campaign_says_how_to_begin(user, new_campaign):
    user.open(new_campaign("nomicnecron"))
    user.click("Take an action")
    assert "Recruit a Necromancer first" in user.reads()


def test_the_form_never_opens_on_a_wasted_day_and_steps_through_the_days(user, new_campaign):
    campaign = new_campaign("nomicnecron")
    campaign.add("Ash", mana=10)
    user.open(campaign, "Map")
    hourglass(user, "31 Dec 2023, 9:00")
    user.click("Take an action")
    assert user.find("Possess").isChecked()
    user.click("Next day")
    user.click("Next day")
    user.click("Give the order")
    assert log(user)[0].startswith("2 Jan 2024")


def test_a_late_action_is_previewed_and_a_far_date_is_doubted(user, sample):
    campaign = sample("nomicnecron")
    campaign.rule("tower-mana", 12, start="4 Jan 2024")
    campaign.apply(add_item("locations", {"name": "Crypt", "area": "Old Church"}, "9 Jan 2024"))
    user.open(campaign, "Map")
    assert "Opens 9 Jan 2024" in user.find("Crypt").accessibleDescription()
    at = log(user).index("4 Jan 2024, 00:00 · Mana from the Tower: 12.")
    assert [text[:5] for text in log(user)[at - 1 : at + 2]] == ["4 Jan", "4 Jan", "3 Jan"]
    assert any("newcomer’s aid of 19 Mana" in text for text in log(user))

    begin(user, "Morwen", "Reanimate", "3 Jan 2024, 9:00")
    user.type("Age (d100)", 40)
    user.click("Roll")
    assert "reported late" in user.reads() and "Morwen Gravemould" in user.rows("What changes")
    assert of(user, "Morwen Gravemould", "cohort") == ("1S, 1Z, 1G",)
    user.click("Apply")
    assert "Nudge it to" not in user.reads()
    user.click("Nudge it younger, and roll the d8")
    user.click("Done")
    assert "Malevolence (d8) is needed" in user.reads()
    user.type("Malevolence (d8)", 8)
    user.click("Done")
    assert of(user, "Morwen Gravemould", "cohort") == ("1S, 1Z, 2G",)

    begin(user, "Pip", "Stun", "6 Jan 2062")
    user.click("Take the action")
    assert "38 years after the latest action" in user.reads()
    user.click("Change the date")
    assert of(user, "Pip Marrowbone", "stunned") == (False,)
    user.click("Take the action")
    user.click("Yes, use it")
    assert of(user, "Pip Marrowbone", "stunned") == (True,)
    user.shortcut("Ctrl+Z")
    user.click("Take an action")
    assert user.find("When (UTC)").text() == ""
    user.click("Cancel")

    user.type("Search the actions", "Mana from the Tower")
    user.click("Correct")
    user.type("From (UTC)", "5 Jan 2024")
    user.click("Preview")
    user.click("Apply")
    assert log(user) == ["5 Jan 2024, 00:00 · Mana from the Tower: 12."]
    user.click("Remove")
    user.click("Apply")
    assert user.state.book.rulings["tower-mana"] == "10"


def test_a_game_ahead_of_the_calendar_goes_on_from_its_latest_action(user, new_campaign):
    campaign = new_campaign("nomicnecron")
    campaign.add("Ash")
    user.open(campaign, "Map")
    hourglass(user, "1 Jan 2999")
    user.open(campaign, "Map")
    user.click("Take an action")
    user.click("Give the order")
    assert log(user)[0].startswith("1 Jan 2999")


def test_a_long_log_lists_the_latest_and_finds_the_rest(user, new_campaign, monkeypatch):
    monkeypatch.setattr("ui.desktop.games.nomicnecron.log._AT_FIRST", 2)
    campaign = new_campaign("nomicnecron")
    campaign.add("Ash")
    for day, action in enumerate(("stun", "idle", "return"), 1):
        at = datetime(2024, 1, day, tzinfo=UTC)
        campaign.apply(lambda state: state.system.act(state, action, {"who": "Ash"}, None, at, Random()))
    user.open(campaign)
    user.click("Take an action")
    user.click("Cancel")
    assert [line.startswith("1 Jan") for line in log(user)] == [False, False]

    user.type("Search the actions", "stun")
    assert [line.startswith("1 Jan") for line in log(user)] == [True]
    user.type("Search the actions", "")
    user.click("Show earlier")
    assert [line.startswith("1 Jan") for line in log(user)] == [False, False, True]
    assert "Show earlier" not in user.reads()
