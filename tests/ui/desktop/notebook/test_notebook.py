import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from manager.changes.games import delete_game
from manager.changes.notebook import save_note, write_up
from manager.fields.prose import PICTURE
from manager.notebook.scenarios import planned
from ui.desktop.dialogs.writing import forms
from ui.desktop.widgets.prose.viewer import ProseView

ENTER, NONE = Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier


@pytest.fixture
def campaign(new_campaign, monkeypatch):
    monkeypatch.setattr(forms, "PAUSE_MS", 0)
    made = new_campaign()
    made.add("Zoë", player="Robin", crew="Gulls")
    made.record_game({"Zoë": {"outcome": "survived"}}, title="Low Tide")
    made.apply(save_note("Lair", {"text": "Under the **Café**.", "secret": True}))
    return made


def paste_photo(user):
    image = QImage(2400, 20, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.red)
    QApplication.clipboard().setImage(image)
    user.shortcut("Ctrl+V")
    QApplication.clipboard().clear()


def crash_and_return(user, campaign):
    dialog = user.dialog
    dialog.hide()
    dialog.deleteLater()
    user.window.show_welcome()
    user.open(campaign)


def test_a_note_is_written_by_keyboard_and_its_links_lead_both_ways(user, campaign):
    user.open(campaign)
    user.shortcut("Ctrl+J")
    user.press("Pier", Qt.Key.Key_Tab, "P", Qt.Key.Key_Tab, "Rules")
    user.shortcut("Ctrl+1")
    user.press(ENTER, "- [[zoe", ENTER, ENTER, "<b>")
    for typed in ("keep", " out"):
        user.shortcut("Ctrl+B")
        user.press(typed)
    user.press(ENTER, ENTER, "See [[Lair]]")
    assert "links to “Lair”, which only the GM can see" in user.reads()
    paste_photo(user)
    typed = "## Rules\n- [[Zoë]]\n- <b>**keep** out\n\nSee [[Lair]]\n![](picture:1)\n"
    assert user.find("Text", QPlainTextEdit).toPlainText() == typed
    user.shortcut("Ctrl+E")
    assert "Zoë\n<b>keep out\nSee Lair" in user.reads()
    user.shortcut("Ctrl+Return")
    (digest,) = PICTURE.findall(user.state.item("notes", "Pier")[1]["text"])
    assert QImage.fromData(campaign.picture(digest)).width() == 2000
    assert user.session.drafts.all() == []

    campaign.edit("Zoë", name="Ash")
    user.session.catch_up()
    note = user.find("Note", ProseView)
    inside = QTextCursor(note.document())
    inside.setPosition(note.toPlainText().index("Ash") + 1)
    QTest.mouseClick(note.viewport(), Qt.MouseButton.LeftButton, pos=note.cursorRect(inside).center())
    user.settle()
    assert user.rows("Mentioned in") == ["Pier"]
    user.select("Mentioned in", "Pier")
    user.type("Search the notes", "cafe")
    assert user.rows("Notes") == ["Lair"]
    user.click("Reveal")
    assert "Players can read it" in user.reads()
    user.click("Hide from players")
    assert "stays in the history" in user.reads()
    assert user.state.item("notes", "Lair")[1]["secret"]


def test_a_draft_and_its_photo_survive_a_crash_until_saved_or_discarded(user, campaign, tmp_path):
    user.open(campaign, "Games")
    user.click("Write it up")
    user.press("We ran.")
    paste_photo(user)
    crash_and_return(user, campaign)
    user.click("Go on writing")
    assert "draft is back" in user.reads()
    user.click("Save")
    assert campaign.picture(*PICTURE.findall(user.state.games[0].notes))
    assert "A draft was kept" not in user.reads()

    user.click("Record a game")
    box = user.find("Write-up", QPlainTextEdit)
    QImage(4, 4, QImage.Format.Format_Mono).save(str(tmp_path / "good.png"))
    (tmp_path / "bad.png").write_text("no")
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(tmp_path / name) for name in ("bad.png", "good.png")])
    drag = Qt.DropAction.CopyAction, files, Qt.MouseButton.LeftButton, NONE
    QApplication.sendEvent(box.viewport(), QDragEnterEvent(QPointF(5, 5), *drag))
    QApplication.sendEvent(box.viewport(), QDropEvent(QPointF(5, 5), *drag))
    user.settle()
    assert "bad.png: That is not a JPEG" in user.reads()
    user.click("Record")
    assert campaign.picture(*PICTURE.findall(user.state.games[1].notes))
    user.dialog.reject()

    user.go("Games")
    user.click("Edit the write-up")
    user.type("Write-up", "Orphaned")
    campaign.apply(delete_game(2))
    crash_and_return(user, campaign)
    user.click("Go on writing")
    assert user.find("Text", QPlainTextEdit).toPlainText() == "Orphaned"
    crash_and_return(user, campaign)
    user.click("Discard")
    assert user.session.drafts.all() == []


def test_anything_is_found_and_reached_by_keyboard(user, campaign):
    campaign.apply(write_up(1, "A night at the cafe."))
    user.open(campaign)

    def find(typed):
        user.shortcut("Ctrl+K")
        user.press(typed)
        return user.rows("Found")

    assert find("CAFE") == ["Low Tide", "Lair"]
    user.press(Qt.Key.Key_Down, ENTER)
    assert "Under the Café." in user.reads()
    for typed, name, view in (
        ("game 1", "Low Tide", "GamesView"),
        ("robin", "Robin", "RosterView"),
        (user.state.rulings[-1].title, user.state.rulings[-1].title, "RulesView"),
        ("history", "History", "HistoryView"),
        ("zoe", "Zoë", "RosterView"),
    ):
        assert find(typed)[0] == name
        user.press(ENTER)
        assert type(user.view).__name__ == view
    user.menu("GM’s note", of="More for Zoë")
    user.press("Knows the [[Lair]].")
    user.click("Save")
    assert "Knows the Lair." in user.reads()
    assert find("qqq") == []
    user.press(Qt.Key.Key_Escape)
    find("new note")
    user.press(ENTER)
    assert user.dialog.windowTitle() == "New note"


def test_marks_toggle_and_a_photo_can_be_cut_and_pasted(user, campaign):
    text = f"🕯 one\ntwo ![](picture:{'a' * 64})"
    campaign.apply(write_up(1, text))
    user.open(campaign, "Games")
    assert "not in this copy" in user.reads()
    user.click("Edit the write-up")
    box = user.find("Write-up", QPlainTextEdit)
    for tool, first_line in (("Bold", "**🕯 one**"), ("Italic", "*🕯 one*"), ("List", "- 🕯 one")):
        box.moveCursor(QTextCursor.MoveOperation.Start)
        user.shortcut("Shift+End")
        user.click(tool)
        assert box.toPlainText().split("\n")[0] == first_line
        user.click(tool)
        assert box.markdown() == text
    user.shortcut("Ctrl+A")
    user.shortcut("Ctrl+X")
    assert QApplication.clipboard().text() == text
    user.shortcut("Ctrl+V")
    QApplication.clipboard().clear()
    assert box.toPlainText().endswith("(picture:1)")
    user.click("Link")
    user.press(Qt.Key.Key_Escape)
    assert box.isVisible()
    assert box.markdown() == f"{text}[["


def test_a_scenarios_draft_survives_a_crash_and_its_links_reach_a_crews_page(user, campaign):
    user.open(campaign, "Games")
    user.click("Plan a game")
    user.type("Title", "Crypt")
    user.type("Date", "5 Nov 2026")
    user.choose("Add to the line-up", "Gulls")
    user.choose("Add to Creatures", "Ghoul")
    user.type("Loot", "Rum x2")
    user.click("All of it is GM only")
    user.type("Briefing", "Send the [[Gulls]].")
    paste_photo(user)
    assert "The photo is in" in user.reads()
    crash_and_return(user, campaign)
    user.click("Go on writing")
    user.click("Save")
    (crypt,) = planned(user.state)
    assert (crypt.title, crypt.values["date"], crypt.is_secret) == ("Crypt", "2026-11-05", True)
    assert (len(crypt.line_up), len(crypt.creatures), crypt.values["loot"]) == (1, 1, {"Rum": 2})
    assert campaign.picture(*PICTURE.findall(crypt.values["briefing"]))

    user.shortcut("Ctrl+K")
    user.press("gulls", ENTER)
    user.select("Mentioned in", "Crypt")
    assert user.rows("Games")[0] == "Crypt"
