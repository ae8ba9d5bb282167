"""Writing the page for phones from the window, and keeping it up to date."""

import shutil
import threading

import pytest

from manager.changes.characters import add_character
from manager.changes.notebook import save_note
from manager.printing.documents import sheets
from manager.sharing.page import rendering
from manager.sharing.players import export_players
from tests.support.pages import Page
from ui.desktop.session import page_keeper


@pytest.fixture
def campaign(new_campaign):
    made = new_campaign()
    made.add("Ada")
    return made


@pytest.fixture
def page(user, campaign, tmp_path, monkeypatch):
    """The file that the open campaign's page is kept in."""
    monkeypatch.setattr(page_keeper, "PAUSE_MS", 0)
    (tmp_path / "synced").mkdir()
    user.open(campaign)
    user.will_choose(path := tmp_path / "synced" / "club.html")
    user.menu("Share", "Keep the page up to date")
    user.click("Choose")
    user.click("Keep it up to date")
    assert user.dialog is None
    return path


def recruit(user, name):
    user.session.apply(add_character({"name": name}))


def wait_for(user, page, name):
    user.qtbot.waitUntil(lambda: page.exists() and name in Page(page).views["roster"], timeout=20_000)


def test_the_menu_writes_the_page_once(user, campaign, tmp_path):
    user.open(campaign)
    user.will_choose(tmp_path / "once")
    user.menu("Share", "Page for phones")
    recruit(user, "Bram")
    user.menu("File", "Close campaign")
    roster = Page(tmp_path / "once.html").views["roster"]
    assert ("Ada" in roster, "Bram" in roster) == (True, False)


def test_a_change_is_written_off_the_gui_thread_and_so_is_the_last_before_closing(user, page, monkeypatch):
    threads, write = [], rendering.write_output
    monkeypatch.setattr(
        rendering, "write_output", lambda *what: (threads.append(threading.current_thread()), write(*what))
    )
    recruit(user, "Bram")
    wait_for(user, page, "Bram")
    monkeypatch.setattr(page_keeper, "PAUSE_MS", 600_000)
    recruit(user, "Cleo")
    user.window.close()
    assert "Cleo" in Page(page).views["roster"]
    assert len(threads) == 2
    assert threading.main_thread() not in threads


def test_a_secret_leaves_the_file_alone_and_opening_catches_up(user, campaign, page):
    written = page.stat().st_mtime_ns
    user.session.apply(save_note("Plot", {"secret": True}))
    user.menu("File", "Close campaign")
    assert page.stat().st_mtime_ns == written
    campaign.add("Bram")
    user.open(campaign)
    wait_for(user, page, "Bram")


def test_a_lost_folder_is_a_notice_until_it_is_back(user, page):
    shutil.rmtree(page.parent)
    recruit(user, "Bram")
    user.qtbot.waitUntil(lambda: "Page not updated" in user.reads(), timeout=20_000)
    assert "there is no folder" in user.reads()
    assert user.dialog is None
    page.parent.mkdir()
    user.settle()  # The notice has only just come, and its buttons are not laid out yet.
    user.click("Try again")
    user.qtbot.waitUntil(lambda: "Page not updated" not in user.reads(), timeout=20_000)
    assert "Bram" in Page(page).views["roster"]


def test_a_players_copy_never_writes_the_page_and_a_moved_campaign_asks(user, campaign, page, tmp_path):
    export_players(campaign, copy := tmp_path / "copy.gravebook")
    user.open(copy)
    recruit(user, "Intruder")
    assert "Page not updated" not in user.reads()
    user.menu("File", "Close campaign")
    assert "Intruder" not in Page(page).source

    user.open(campaign.path.rename(tmp_path / "moved.gravebook"))
    user.click("Set it up again")
    user.click("Keep it up to date")
    assert "Page not updated" not in user.reads()
    recruit(user, "Bram")
    wait_for(user, page, "Bram")


def test_an_address_puts_a_code_on_sheets_until_the_gm_stops(user, page, monkeypatch):
    codes, draw = [], sheets.draw_qr
    monkeypatch.setattr(sheets, "draw_qr", lambda pdf, text, *at: (codes.append(text), draw(pdf, text, *at)))
    user.go("Print")
    user.menu("Share", "Keep the page up to date")
    user.type("Web address", "my page")
    user.click("Keep it up to date")
    assert "is not a web address" in user.reads()
    user.type("Web address", "example.org/club.html")
    user.click("Keep it up to date")
    user.qtbot.waitUntil(lambda: bool(codes), timeout=20_000)
    address, anchor = codes[0].split("#")
    assert address == "https://example.org/club.html"
    assert "Ada" in Page(page).views[anchor]

    user.menu("Share", "Keep the page up to date")
    user.click("Stop")
    recruit(user, "Bram")
    user.menu("File", "Close campaign")
    assert "Bram" not in Page(page).source
