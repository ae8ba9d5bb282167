"""The Rulebook tab, and starting a game of one's own."""

import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QTabWidget

from manager.basics.errors import Cancelled
from manager.campaign import Campaign
from manager.changes import games
from manager.changes.in_force import rulebooks
from manager.changes.in_force.rulebooks import document_of, set_rulebook, written_in
from manager.rulebooks import files, stored
from manager.rulebooks.documents import STANDINGS
from manager.rulebooks.files import read_document
from manager.rulebooks.shipped import TALLOWMERE
from tests.support.rulebooks import ASHFALL_FILE, shown, the_first_game, the_kiln
from ui.desktop.app.drops import take_drop
from ui.desktop.views.rules.rulebook import page, trial

PARTS = "Parts of the rulebook"


def open_editor(user, campaign):
    tabs = user.open(campaign, "Rules").findChild(QTabWidget)
    tabs.setCurrentIndex([tabs.tabText(place) for place in range(tabs.count())].index("Rulebook"))
    user.settle()
    return tabs.currentWidget()


def add(user, what):
    user.menu(what, of="Add a part")


def written(user):
    return written_in(user.state.book)


def test_an_edit_shows_live_outlasts_the_window_and_is_previewed_and_undone(user, tmp_path):
    campaign = the_first_game(the_kiln(tmp_path))
    editor = open_editor(user, campaign)
    user.select(PARTS, "Machete")
    user.choose("Whose sheet", "Bram")
    user.type("Changes: amount", 2)
    user.qtbot.waitUntil(lambda: "Fight\n5" in user.reads(user.find("Live sheet")))
    assert "as if they had Machete" in user.reads()
    user.click("Discard")
    user.select(PARTS, "Rating")
    user.type("Formula", "sum(6 + xq)")
    user.click("Save")
    assert "Nothing here is called “xq”" in user.reads() and not user.dialog
    user.type("Formula", "sum(6 + xp)")
    user.qtbot.waitUntil(lambda: "Kiln: 22" in user.reads())
    assert shown(campaign, "Kiln")["values"]["rating"] == 20

    editor = open_editor(user, campaign)
    assert "Rating · not saved" in user.rows(PARTS)
    user.click("Save")
    user.click("It was always so")
    assert user.rows("What changes if it was always so") == ["The figure Rating", "Kiln"]
    user.click("Apply")
    assert shown(campaign, "Kiln")["values"]["rating"] == 22 and "Rating" in user.rows(PARTS)
    user.menu("Edit", "Undo")
    assert editor.page.form.values()["formula"] == "sum(5 + xp)"

    user.menu("Remove", of="More for this part")
    assert "Rating is still used by Standings" in user.reads()
    user.click("OK")
    user.menu("Duplicate", of="More for this part")
    assert "in formulas it is rating_copy" in user.reads()
    user.click("Save")
    assert user.dialog.windowTitle() == "What this changes"
    user.click("Apply")
    user.menu("Move up", of="More for this part")
    assert user.rows(PARTS)[-7:-4] == ["Rating", "Rating copy", "Points"]

    # Every kind of form gives back what it was filled with.
    for name in ("Leader", "Fight", "Downed", "Salvage", "Brawler", "Wound", "Machete", "Ladder", "Limit 1"):
        user.select(PARTS, name)
        given = {key: value for key, value in editor.page.form.values().items() if value is not None}
        assert given == {"label": name, **written(user)[editor.page.draft.part]}


def test_typing_goes_on_while_the_sheet_is_worked_out_and_only_the_last_of_it_shows(
    user, tmp_path, monkeypatch
):
    editor = open_editor(user, the_kiln(tmp_path))
    user.select(PARTS, "Machete")
    may_go_on = threading.Event()

    def slow_attempt(*arguments):
        assert may_go_on.wait(20)
        return trial.attempt(*arguments)

    monkeypatch.setattr(page, "attempt", slow_attempt)
    user.choose("Whose sheet", "Bram")
    for amount in ("nonesuch", 2):
        user.type("Changes: amount", amount)
        editor.page.try_out()
        assert not editor.ready and not user.dialog
    may_go_on.set()
    user.qtbot.waitUntil(lambda: "Fight\n5" in user.reads(user.find("Live sheet")))
    assert "nonesuch" not in user.reads()


def test_a_trait_is_made_on_the_spot_for_a_row_and_for_a_pick(user, tmp_path):
    editor = open_editor(user, the_kiln(tmp_path))
    user.select(PARTS, "Wound")
    user.select("Rows", "6-8")
    user.press(Qt.Key.Key_Right, "B", "edridden", Qt.Key.Key_Return)
    user.click("New trait")
    user.click("Changes: add a line")
    user.choose("Changes: what", "Fight")
    user.type("Changes: amount", "-1")
    user.click("Add")
    user.click("+ Row")
    user.click("Save")
    assert "overlap" in user.reads(editor.page.form)
    user.click("Remove the row")
    user.click("Save")
    user.click("Apply")
    assert written(user)["tables.wound"]["rows"][2]["label"] == "Bedridden"
    assert written(user)["traits.shaken"] == {"changes": {"fight": -1}}
    assert written(user)["tables.wound"]["rows"][3] == {"on": "9-11", "label": "Shaken", "add": {"shaken": 1}}

    add(user, "Pick")
    user.click("New trait")
    user.type("Name", "Keen eye")
    user.click("Add")
    user.type("Name", "Knack")
    user.click("Save")
    user.click("Apply")
    assert written(user)["traits.keen_eye"] == {"group": "knack"}

    add(user, "List")
    user.type("Name", "Income")
    user.find("Numbers").setPlainText("1 2, min(3, 4)\n4\t5\t6")
    user.click("Save")
    user.click("Apply")
    assert written(user)["lists.income"] == {"entries": [[1, 2, "min(3, 4)"], [4, 5, 6]]}


def test_league_points_and_lasting_injuries_on_a_built_in_game(user, tmp_path):
    campaign = Campaign.create(tmp_path / "Club.gravebook", "necropolis")
    campaign.add("Ada", crew="Kiln")
    campaign.apply(games.record_game({"Ada": {}}, victory=games.Victory(["Kiln"])))
    open_editor(user, campaign)
    user.click("Set up: League points")
    user.type("For a win", 4)
    user.click("Preview")
    user.click("Apply")
    assert shown(campaign, "Kiln")["values"] == {"league_points": 4}
    assert written(user)[STANDINGS] == {"by": ["league_points"]}

    add(user, "Lasting injuries")
    user.choose("Fate", "They die")
    user.type("Injury", "Cracked ribs", nth=1)
    user.choose("Changes", "Okay", nth=1)
    user.type("Misses", "d3", nth=1)
    user.type("Roll", "", nth=3)
    user.click("Preview")
    assert "no row has 4" in user.reads()
    user.type("Roll", "3-4", nth=2)
    user.click("Preview")
    user.click("Apply")
    table = written(user)["tables.lasting_injury"]
    assert table["earned"] == "injured" and written(user)["tallies.injured"] == {"max": 1}
    assert table["rows"][:2] == [
        {"on": "1", "label": "Dead", "status": "dead"},
        {"on": "2", "label": "Cracked ribs", "miss": "d3", "add": {"cracked_ribs": 1}},
    ]
    assert list(written(user)["traits.cracked_ribs"]["changes"].values()) == [-1]

    assert user.window.status.saved.text() == "Saved"
    add(user, "Award")
    user.press("Pay day")
    assert user.window.status.saved.text() == "Rulebook edit not saved"
    user.go("Roster")
    assert "Not in force until you save it in Rules > Rulebook: Pay day." in user.reads()
    user.click("Record a game")
    user.click("Record")
    assert "The crew · League points now 4" in user.reads()
    user.click("Done")
    user.go("Rules")
    user.click("Discard")
    assert user.window.status.saved.text() == "Saved"
    add(user, "Award")
    user.press("Pay day")
    user.open(Campaign.create(tmp_path / "Other.gravebook", "necropolis"))
    assert "Pay day" not in user.reads()


def test_a_game_of_ones_own_is_started_saved_and_loaded(user, tmp_path):
    user.menu("Help", "About")
    assert "Fari RPGs" in user.reads() and "CC BY 4.0" in user.reads()
    user.click("Close")
    user.click("New campaign")
    assert "Start from" not in user.reads()
    user.type("Name", "Ours")
    user.choose("Game", "A game of your own")
    user.click("Create")
    assert user.state.system.name == "Starter"
    user.click("Write the rules")
    user.type("A character is a", "warrior")
    user.click("Save")
    assert not user.dialog
    add(user, "Kind")
    user.press("Captain", Qt.Key.Key_Return)
    assert not user.dialog and "kinds.captain" in written(user)
    user.go("Roster")
    user.click("+ Warrior")
    user.press("Aldo", Qt.Key.Key_Return)
    assert [each.statement.kind for each in user.state.characters.values()] == ["captain"]
    starter = document_of(user.state)
    user.go("Rules")
    user.will_choose(saved := tmp_path / "ours.toml")
    user.menu("Save as a file", of="Rulebook file")
    assert read_document(saved) == starter

    saved.write_text("format = 1\n[values.a]\nstrat = 1\n[figures.b]\nformula = 'c'\n")
    user.menu("Load a file", of="Rulebook file")
    user.click("Preview")
    assert user.rows("Problems") == ["[values.a]", "[figures.b]"] and document_of(user.state) == starter
    user.click("Close")

    take_drop(user.window, ASHFALL_FILE)
    user.settle()
    user.click("Preview")
    user.click("Apply")
    assert document_of(user.state) == read_document(ASHFALL_FILE)
    told = user.session.campaign.preview(set_rulebook(read_document(TALLOWMERE))).sentences
    assert len(told) < 18 and not any("order of the parts" in line or "joins" in line for line in told)


def test_a_file_is_read_and_checked_off_the_gui_thread(user, monkeypatch):
    threads = []

    def watch(module, name):
        work = getattr(module, name)

        def watched(*arguments):
            threads.append(threading.current_thread())
            return work(*arguments)

        monkeypatch.setattr(module, name, watched)

    take_drop(user.window, ASHFALL_FILE)
    user.settle()
    user.type("Name", "Ours")
    watch(files, "document_from")
    watch(rulebooks, "read_rulebook")
    user.click("Create")
    take_drop(user.window, TALLOWMERE)
    user.settle()
    user.click("Preview")
    user.click("Apply")
    assert user.state.system.name == "Tallowmere"
    watch(stored, "rulebook_in")
    user.will_choose(user.session.campaign.path)
    user.menu("File", "Open")
    assert len(threads) >= 5 and threading.main_thread() not in threads


def test_giving_up_on_a_new_campaign_leaves_no_file(tmp_path):
    def give_up(done, total):
        raise Cancelled

    with pytest.raises(Cancelled):
        Campaign.from_rulebook(tmp_path / "ours.gravebook", read_document(ASHFALL_FILE), progress=give_up)
    assert not list(tmp_path.glob("ours*"))


def test_an_edit_that_was_left_unsaved_is_told_of_on_opening(user, tmp_path):
    campaign = the_kiln(tmp_path)
    open_editor(user, campaign)
    add(user, "Award")
    user.press("Pay day")
    user.open(campaign)
    assert "A draft was kept" in user.reads() and user.window.status.saved.text() == "Rulebook edit not saved"
    user.click("Show the edit")
    assert user.find("Name").text() == "Pay day" and "A draft was kept" not in user.reads()
    user.click("Discard")
    user.open(campaign)
    assert "A draft was kept" not in user.reads() and user.window.status.saved.text() == "Saved"


def test_the_live_sheet_clips_no_word_of_a_table_and_explains_a_figure(user, sample):
    campaign = sample()
    campaign.apply(set_rulebook(read_document(files.SHIPPED / "necropolis" / "league.toml")))
    user.window.resize(1200, 760)
    editor = open_editor(user, campaign)
    for part, heading in (("Standings", "League points"), ("League points", "Survived")):
        user.select(PARTS, part)
        user.qtbot.waitUntil(lambda: editor.ready)
        user.settle()
        labels = [each for each in user.find("Live sheet").findChildren(QLabel) if each.isVisible()]
        assert heading in [each.text() for each in labels]
        for label in labels:
            assert all(
                label.fontMetrics().horizontalAdvance(word) <= label.width() for word in label.text().split()
            )
    tile = user.find("League points 13")
    QTest.mouseClick(tile, Qt.MouseButton.LeftButton)
    assert "3 × won" in tile.toolTip() and "3 × won" in tile.accessibleDescription()
