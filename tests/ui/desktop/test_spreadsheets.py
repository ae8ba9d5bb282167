import time

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QTableView

from tests.support.spreadsheets import columns, plan, xlsx
from ui.desktop.transfer.spreadsheets import import_dialog
from ui.desktop.widgets.lists import LineList


def paste(user, text):
    QGuiApplication.clipboard().setText(text)
    user.menu("File", "Import", "Pasted cells")


def lines(user, name):
    return [f"{line.title}: {line.text}" for line in user.find(name, LineList).lines]


def can_import(user):
    return user.find("Import", QAbstractButton).isEnabled()


def test_a_column_is_read_another_way_and_the_import_is_one_undo(user, new_campaign, tmp_path):
    (tmp_path / "crew.csv").write_text("Character;Run by\nBo;Sam\n")
    user.open(new_campaign())
    user.will_choose(tmp_path / "crew.csv")
    user.menu("File", "Import", "Spreadsheet")
    assert "“Run by” is not used" in lines(user, "What changes")[0]
    assert "Ready to import 1 character, with 1 warning to read" in user.reads()
    user.choose("Read column B as", "Player")
    assert user.rows("What changes") == ["Bo joins the roster."]
    assert not user.state.characters
    user.click("Import")
    assert columns(user.state)["Bo"]["player"] == "Sam"
    user.menu("Edit", "Undo")
    assert not user.state.characters


def test_the_dialog_asks_about_dates_and_strangers(user, new_campaign):
    user.open(new_campaign())
    paste(user, "Game\tDate\tCharacter\tOutcome\n1\t01/02/2026\tBo\tyes\n")
    assert user.rows("Problems") == ["Row 2, column Date", "Row 2, column Character"]
    user.choose("Order of dates", "Day first")
    assert not can_import(user)
    user.click("Recruit whoever is not on the roster")
    user.click("Import")
    assert user.state.games[0].date == "2026-02-01"


def test_a_problem_leads_to_its_cell(user, new_campaign, tmp_path):
    path = tmp_path / "book.xlsx"
    path.write_bytes(xlsx(A=[["name", "wounds"], ["Bo", "x"]], B=[["name", "skills"], ["Al", "<b>Swim"]]))
    user.open(new_campaign())
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *keys))
    user.qtbot.waitUntil(lambda: "2 problems" in user.reads())
    user.select("Problems", "B, row 2")
    assert user.find("Cells", QTableView).currentIndex().data() == "<b>Swim"
    assert not can_import(user)


def test_cells_with_no_header_are_mapped_by_hand(user, new_campaign):
    user.open(new_campaign())
    paste(user, "Bo\t3\nAl\t1\n")
    user.choose("Read as", "Roster")
    user.choose("Header", "None")
    user.choose("Read column A as", "Name")
    user.choose("Read column B as", "Games survived")
    user.click("Import")
    assert [c.games_survived for c in user.state.characters.values()] == [3, 1]


def test_a_log_is_joined_by_its_roster(user, new_campaign, tmp_path):
    (tmp_path / "crew.csv").write_text("name,games-survived\nBo,4\n")
    user.open(new_campaign())
    paste(user, "game\tcharacter\toutcome\n1\tBo\tyes\n")
    user.will_choose(tmp_path / "crew.csv")
    user.click("Add another file")
    user.click("Import")
    assert (len(user.state.games), user.state.character("Bo").games_survived) == (1, 4)


def test_an_empty_clipboard_is_explained(user, new_campaign):
    user.open(new_campaign())
    paste(user, " ")
    assert "The clipboard has no cells" in user.reads()


@pytest.mark.parametrize("table, suffix, sheets", [("Games", "csv", 1), ("All", "xlsx", 5)])
def test_an_export_imports_with_nothing_to_change(user, sample, tmp_path, table, suffix, sheets):
    user.open(sample())
    user.menu("File", "Export", "Spreadsheet")
    user.choose("Format", "CSV")
    user.choose("Table", table)
    user.will_choose(tmp_path / f"out.{suffix}")
    user.click("Export")
    assert len(plan(user.state, (tmp_path / f"out.{suffix}").read_bytes()).findings.tables) == sheets
    user.menu("File", "Import", "Spreadsheet")
    assert "Nothing to change" in user.reads()
    assert not can_import(user)


def test_a_template_and_markdown(user, sample, tmp_path):
    user.open(sample())
    user.menu("File", "Export", "Spreadsheet")
    user.choose("Format", "CSV")
    user.click("Empty template")
    user.will_choose(tmp_path / "blank")
    user.click("Export")
    assert len((tmp_path / "blank.csv").read_text("utf-8").splitlines()) == 1
    user.menu("Share", "Copy the roster")
    assert "| Marta Saltmarsh " in QGuiApplication.clipboard().text()


def test_a_long_import_can_be_cancelled_and_then_made(user, new_campaign, monkeypatch):
    def endless(state, tables, answers, progress):
        for _ in range(6000):
            progress(1, 4)
            time.sleep(0.01)

    user.open(new_campaign())
    paste(user, "name\nBo\n")
    dialog, campaign = user.dialog, user.session.campaign
    # The campaign has moved on since the preview, so the rows are worked through again.
    campaign.add("Al")
    canceller = QTimer(interval=20)
    canceller.timeout.connect(lambda: user.dialog is dialog or (canceller.stop(), user.click("Cancel")))
    with monkeypatch.context() as patch:
        patch.setattr(import_dialog, "plan_import", endless)
        canceller.start()
        user.click("Import")
    assert user.dialog is dialog
    assert not campaign.refresh()
    assert list(columns(user.state)) == ["Al"]
    user.click("Import")
    assert list(columns(user.state)) == ["Al", "Bo"]


def say_row_is(user, row, words):
    cells = user.find("Cells", QTableView)
    middle = cells.visualRect(cells.model().index(row, 0)).center()
    QTest.mouseClick(cells.viewport(), Qt.MouseButton.LeftButton, pos=middle)
    menu = QApplication.activePopupWidget()
    action = next(action for action in menu.actions() if action.text() == words)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    user.settle()


def test_rows_columns_and_the_encoding_are_read_another_way(user, new_campaign, tmp_path):
    (tmp_path / "club.csv").write_bytes("Name,Kills\nRooks,\nIvo,1\nNuţa,2\nZed,0\nSum,3\n".encode("cp1250"))
    user.open(new_campaign())
    user.will_choose(tmp_path / "club.csv")
    user.menu("File", "Import", "Spreadsheet")
    assert "Read as a roster: 4 rows, with the header in row 1, and 1 left out, in Western" in user.reads()
    assert user.rows("Cells") == ["Character"] * 4 + ["Left out"]
    say_row_is(user, 0, "Heading")
    say_row_is(user, 1, "Dead character")
    say_row_is(user, 3, "Left out")
    user.choose("Read column B as", "Keep as a tally")
    user.choose("Encoding", "Central European")
    assert "Its headings give the crew: “Rooks”." in user.reads()
    user.click("Import")
    found = {name: (row["crew"], row["status"], row["tallies"]) for name, row in columns(user.state).items()}
    assert found == {"Ivo": ("Rooks", "dead", {"kills": 1}), "Nuţa": ("Rooks", "active", {"kills": 2})}


def test_pasted_markdown_is_turned_and_asks_for_its_year(user, new_campaign):
    user.open(new_campaign())
    paste(user, "| Name | **Ivo** | Una |\n|---|---|---|\n| 2 May | ✓ | † |\n")
    user.choose("Which way up", "A column for each")
    assert not can_import(user)
    user.choose("Year", "2025")
    user.click("Import")
    assert user.state.games[0].date == "2025-05-02"
    assert {name: row["status"] for name, row in columns(user.state).items()} == {
        "Ivo": "active",
        "Una": "dead",
    }
