import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QDialog, QTreeWidget

from manager.basics import platforms
from manager.basics.platforms import LINUX, MACOS, WINDOWS
from manager.changes.characters import add_character
from manager.changes.games import record_game
from manager.printing.games.necropolis.declared import PLAN
from manager.printing.job import Options
from manager.printing.pdf.drawing import Pdf
from manager.printing.pdf.paper import Paper
from manager.printing.pdf.text import BODY
from manager.printing.rendering import render
from tests.support.pdfs import Document
from ui.desktop.session.navigation import PRINT
from ui.desktop.transfer.printing import printer
from ui.desktop.transfer.printing.dialog import PrintDialog
from ui.desktop.widgets import jobs
from ui.desktop.widgets.theme import apply_theme

MARTA = "Marta Saltmarsh"


def wait(user, preview=None):
    user.settle()
    user.qtbot.waitUntil(lambda: (preview or user.view.preview).ready, timeout=60_000)


def shown(user):
    wait(user)
    return Document(user.view.preview.made.printed)


def save(user, path):
    wait(user)
    user.will_choose(path)
    user.click("Save PDF")


def toggle(user, name):
    tree = user.find("Who is on it", QTreeWidget)
    (item,) = tree.findItems(name, Qt.MatchFlag.MatchRecursive)
    tree.setCurrentItem(item)
    QTest.keyClick(tree, Qt.Key.Key_Space)
    user.settle()


@pytest.fixture
def campaign(user, sample):
    campaign = sample()
    user.open(campaign, "Print")
    return campaign


def test_what_is_saved_is_what_was_chosen_whatever_the_theme(user, campaign, tmp_path):
    apply_theme("dark")
    user.choose("Document", "Cards")
    user.choose("Paper", "Letter")
    user.click("Notes")
    toggle(user, "The Harbour Crew")
    toggle(user, "The Kid")
    save(user, tmp_path / "cards")
    options = Options(Paper.LETTER, ("Dmitri Deadbolt", "Sister Agnes"), notes=False)
    assert (tmp_path / "cards.pdf").read_bytes() == render(campaign, "cards", options).data
    assert "Saved cards.pdf, 1 page." in user.reads()

    user.open(campaign.sample(tmp_path / "other.gravebook", "necropolis"))
    user.open(campaign, "Print")
    assert shown(user).data == (tmp_path / "cards.pdf").read_bytes()


def test_the_preview_pages_and_zooms_and_is_white_in_the_dark(user, campaign):
    apply_theme("dark")
    pages = user.find("Preview")
    assert "Page 1 of 6" in user.reads()
    user.click("Next page")
    assert "Page 2 of 6" in user.reads()
    whole = pages.zoom
    user.click("Zoom in")
    assert pages.zoom > whole
    user.press("0")
    assert pages.zoom == whole
    user.press("+")
    assert pages.zoom > whole
    user.click("Fit the page")
    wait(user)
    assert pages.zoom == whole
    picture = pages.viewport().grab().toImage()
    middle = {
        picture.pixelColor(picture.width() // 2, y).lightness() for y in range(40, picture.height() - 40)
    }
    assert max(middle) == 255
    assert min(middle) < 160


def test_only_those_changed_since_last_printed(user, campaign, tmp_path):
    with pytest.raises(AssertionError, match="no 'Only those"):
        user.find("Only those changed since I last printed")
    save(user, tmp_path / "all.pdf")
    user.click("Only those changed since I last printed")
    assert "Nobody has changed" in user.reads()
    assert not user.find("Print").isEnabled()
    user.session.apply(record_game({MARTA: {}}, {}))
    user.session.apply(add_character({"name": "Newcomer"}))
    user.click("Only those changed since I last printed")
    assert set(shown(user).bookmarks) == {MARTA, "Newcomer"}


def test_print_sheet_in_the_roster_leads_to_that_sheet(user, campaign):
    user.choose("Document", "Chronicle")
    user.go("Roster")
    user.click("Print sheet")
    (name,) = shown(user).bookmarks
    assert user.state.character(name).active
    user.click("All")
    assert len(shown(user).bookmarks) == 6


def test_the_view_follows_a_look_at_the_past(user, campaign):
    user.session.look_back(2)
    assert shown(user).pages[0].text.count("as it stood after game 2") == 1


def test_the_grid_is_offered_for_a_pack_in_a_game_with_plans(user, campaign, sample):
    user.choose("Document", "Game night pack")
    user.click("The players’ copy")
    assert "Stalking grid" not in shown(user).bookmarks
    user.click("The grid, for players too")
    assert "Stalking grid" in shown(user).bookmarks
    user.open(sample("wdf"), "Print")
    assert "Briefing" in shown(user).bookmarks
    with pytest.raises(AssertionError, match="no 'The grid"):
        user.find("The grid, for players too")


def test_warnings_show_as_typed(user, campaign):
    user.session.apply(add_character({"name": "<b>Bones</b> & \u0378"}))
    wait(user)
    assert "No font has \u0378" in user.reads()
    toggle(user, "<b>Bones</b> & \u0378")
    wait(user)
    assert "No font has" not in user.reads()


def test_an_empty_campaign_says_what_to_do(user, new_campaign):
    user.open(new_campaign(), "Print")
    assert "Recruit one, or print blanks." in user.reads()
    user.choose("Document", "Blank sheet")
    assert shown(user).says("Name")


def test_a_target_that_cannot_be_written_is_explained_and_not_counted_as_printed(user, campaign, tmp_path):
    save(user, tmp_path / "nowhere" / "sheets.pdf")
    assert "there is no folder" in user.reads()
    user.click("OK")
    user.view.refresh()
    with pytest.raises(AssertionError, match="no 'Only those"):
        user.find("Only those changed since I last printed")


def two_pages(paper, progress):
    pdf = Pdf("Test", paper)
    for landscape in (False, True):
        pdf.new_page(landscape=landscape)
        pdf.box(72, 72, 288, 144, fill=(0, 0, 0), stroke=None)
        pdf.text(72, 300, "Four inches", BODY)
    return pdf.finish()


class SystemDialog(QDialog):
    """Stands in for the print dialog of Windows or macOS, which is native and waits for a person."""

    def __init__(self, printer, parent):
        super().__init__(parent)
        self.printer = lambda: printer

    def setMinMax(self, least, most):  # noqa: N802
        pass


def press_print(user, title="Ruler"):
    dialog = PrintDialog(user.window, title, two_pages)
    dialog.open()
    user.choose("Paper", "Letter")
    wait(user, dialog.preview)
    user.click("Print")
    return dialog


@pytest.fixture
def with_a_printer(monkeypatch):
    monkeypatch.setattr(printer, "QPrintDialog", SystemDialog)
    monkeypatch.setattr(printer, "_is_real", lambda printer: True)


@pytest.mark.parametrize("platform", [WINDOWS, MACOS], ids=lambda platform: platform.name)
def test_with_no_printer_print_says_so_and_offers_the_pdf(user, on, monkeypatch, tmp_path, platform):
    on(platform)
    monkeypatch.setattr(QPrinter, "outputFormat", lambda printer: QPrinter.OutputFormat.PdfFormat)
    press_print(user)
    assert "No printer is set up" in user.reads()
    user.will_choose(tmp_path / "ruler.pdf")
    user.click("Save PDF")
    assert (tmp_path / "ruler.pdf").read_bytes().startswith(b"%PDF")


def test_on_a_mac_the_file_is_there_for_preview_at_the_next_event(
    user, on, with_a_printer, monkeypatch, tmp_path
):
    on(MACOS)
    monkeypatch.setattr(jobs, "_PATIENCE_MS", 0)
    system = press_print(user, "Us/Them").findChild(SystemDialog)
    spool, found = tmp_path / f"{system.printer().docName()}.pdf", []
    system.printer().setOutputFileName(str(spool))
    QTimer.singleShot(0, lambda: found.append(spool.exists()))
    system.accept()
    user.settle()
    assert found == [True]


@pytest.mark.parametrize("platform", [LINUX, WINDOWS, MACOS], ids=lambda platform: platform.name)
def test_a_printer_gets_every_page_at_true_scale(user, on, request, tmp_path, platform):
    import pypdfium2

    if platform is not LINUX or platforms.current() is not LINUX:
        request.getfixturevalue("with_a_printer")
    on(platform)
    dialog = press_print(user)
    system = dialog.findChild(printer.QPrintDialog)
    system.printer().setOutputFileName(str(tmp_path / "spool.pdf"))
    system.done(QDialog.DialogCode.Accepted)
    user.settle()
    assert "Sent to the printer." in user.reads(dialog)
    spool = pypdfium2.PdfDocument(tmp_path / "spool.pdf")
    upright, turned = (page.render().to_pil().convert("L").point(lambda v: v < 128) for page in spool)
    spool.close()
    assert upright.crop((0, 0, 612, 250)).getbbox() == pytest.approx((72, 72, 360, 216), abs=1)
    assert turned.crop((0, 0, 250, 792)).getbbox() == pytest.approx((72, 432, 216, 720), abs=1)


def test_a_long_job_shows_progress_and_can_be_cancelled(user):
    stopped = threading.Event()

    def endless(paper, progress):
        try:
            while not stopped.wait(0.01):
                progress(1, 4)
        finally:
            stopped.set()

    PrintDialog(user.window, "Endless", endless).open()
    try:
        user.qtbot.waitUntil(lambda: "Laying out" in user.reads(), timeout=60_000)
        user.click("Cancel")
        assert stopped.wait(60)
    finally:
        stopped.set()
    assert "Nothing was saved or printed." in user.reads()
    assert not user.find("Save PDF").isEnabled()


def test_a_creature_and_a_plan_can_be_asked_for_from_other_views(user, campaign):
    user.session.go(PRINT, "zombie")
    assert shown(user).bookmarks == ["Zombie"]
    (plan, name), *_ = PLAN.names_in(campaign.state).items()
    user.session.go(PRINT, plan)
    secret = shown(user)
    assert secret.says(name)
    user.click("The players’ copy")
    assert shown(user).data != secret.data


def test_the_standings_and_one_crews_page_open_from_elsewhere(user, campaign):
    user.session.go(PRINT, campaign.state.crew("Chapel Road").id)
    assert shown(user).bookmarks == ["Chapel Road"]
    toggle(user, "The Harbour Crew")
    assert shown(user).bookmarks == ["Chapel Road", "The Harbour Crew"]
    user.session.go(PRINT, "standings")
    assert "1 The Harbour Crew 9 4 1 3" in shown(user).text


def test_crews_documents_are_offered_only_while_there_are_crews(user, new_campaign):
    user.open(new_campaign(), "Print")
    documents = user.find("Document", QComboBox)
    assert documents.findText("Standings") == documents.findText("Crew pages") == -1
    user.session.apply(add_character({"name": "Ada", "crew": "Rooks"}))
    wait(user)
    user.choose("Document", "Crew pages")
    assert shown(user).bookmarks == ["Rooks"]
    user.shortcut("Ctrl+Z")
    wait(user)
    assert (documents.findText("Crew pages"), documents.currentText()) == (-1, "Sheets")
