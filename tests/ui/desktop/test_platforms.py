"""The window under the documented behaviour of Windows and macOS."""

import errno
import io
from pathlib import Path

import pytest
from PySide6.QtGui import QFileOpenEvent, QFont, QStyleHints
from PySide6.QtWidgets import QApplication, QHeaderView, QMenu
from reportlab.pdfbase.ttfonts import TTFont

import ui.desktop
from manager.basics.platforms import LINUX, MACOS, WINDOWS
from manager.files.typefaces import typeface
from ui import associate
from ui.desktop import preferences
from ui.desktop.app.drops import FileOpener
from ui.desktop.games.necropolis.players import PlayersWindow
from ui.desktop.widgets.dialogs import last_folder

HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(64)


def test_a_mac_does_not_open_its_own_arguments_as_campaigns(user, sample, tmp_path):
    launcher, campaign = tmp_path / "gravebook", sample()
    launcher.write_text("#!/usr/bin/python\n")
    opener = FileOpener(user.window, [str(launcher), str(campaign.path)])

    def cocoa_sends(path):
        opener.eventFilter(QApplication.instance(), QFileOpenEvent(str(path)))
        user.settle()

    cocoa_sends(launcher)
    cocoa_sends(campaign.path)
    assert (user.dialog, user.view) == (None, None)
    cocoa_sends(campaign.path)
    assert user.state.name == campaign.state.name


@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_the_systems_fonts_for_lists_and_menus_do_not_win(user, sample, theme):
    user.menu("View", "Light" if theme == "Dark" else "Dark")
    for kind in ("QMenu", "QMenuBar", "QAbstractItemView", "QHeaderView"):
        QApplication.setFont(QFont("Segoe UI", 9), kind)
    user.menu("View", theme)
    user.open(sample())
    bar = user.window.menuBar()
    widgets = bar, bar.findChild(QMenu), user.find("Views"), user.find("Roster").findChild(QHeaderView)
    assert {widget.font().family() for widget in widgets} == {"FiraGO"}
    assert bar.font().pixelSize() == 14


def test_the_windows_own_words_need_no_font_but_firago():
    """Whether another font has a tick or an arrow depends on the computer."""
    letters = TTFont("FiraGO", io.BytesIO(typeface("figo"))).face.charToGlyph
    sources = Path(ui.desktop.__file__).parent.rglob("*.py")
    used = {letter for source in sources for letter in source.read_text("utf-8") if not letter.isascii()}
    assert "…" in used
    assert {letter for letter in used if ord(letter) not in letters} == set()


def test_the_system_is_told_the_theme_for_its_title_bars(user, monkeypatch):
    told = []
    monkeypatch.setattr(QStyleHints, "setColorScheme", lambda hints, scheme: told.append(scheme.name))
    for theme in ("Dark", "Light", "System"):
        user.menu("View", theme)
    assert told == ["Dark", "Light", "Unknown"]


def test_a_remembered_folder_that_is_now_forbidden_is_passed_over(user, monkeypatch, tmp_path):
    forbidden, real = tmp_path / "theirs" / "games", Path.stat
    preferences.remember("folder", str(forbidden))

    def stat(path, **options):
        if path == forbidden:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, **options)

    monkeypatch.setattr(Path, "stat", stat)
    assert last_folder().is_dir()
    user.click("New campaign")
    assert "theirs" not in user.reads()


def test_help_names_a_macs_keys(user, on):
    on(MACOS)
    user.menu("Help", "Manual")
    for title in user.rows("Pages"):
        user.select("Pages", title)
        page = user.find("Page").toPlainText()
        assert "Ctrl" not in page and "F11" not in page, title
    user.select("Pages", "A first campaign")
    assert "Record a game (⌘R)" in user.find("Page").toPlainText()
    user.click("Close")
    user.menu("Help", "Keyboard shortcuts")
    assert all(keys in user.reads() for keys in ("save\n⌘Return", "next turn\n⌘T", "full screen\n⌃⌘F"))


@pytest.mark.parametrize("by_menu", [True, False], ids=["the Mac's one menu bar", "its own shortcut"])
def test_close_in_the_manual_closes_the_manual_and_not_the_campaign(user, sample, by_menu):
    user.open(sample())
    user.menu("Help", "Manual")
    user.activate(user.dialog)
    if by_menu:
        user.menu("File", "Close")
    else:
        user.shortcut("Ctrl+W")
    assert user.dialog is None
    assert user.view is not None


def test_a_macs_delete_key_removes_an_action(user, on, sample):
    on(MACOS)
    user.open(sample("nomicnecron"), "Map")
    user.find("Actions").setFocus()
    user.shortcut("Backspace")
    assert user.dialog is not None


@pytest.mark.parametrize(("platform", "keys"), [(WINDOWS, "F11"), (MACOS, "Ctrl+Meta+F")])
def test_the_players_window_fills_the_screen_by_the_systems_key(user, on, sample, platform, keys):
    on(platform)
    user.open(sample(), "Stalking")
    user.click("Players’ window")
    players = user.view.findChild(PlayersWindow)
    user.shortcut(keys, players)
    assert players.isFullScreen()


@pytest.mark.parametrize(("platform", "way"), [(LINUX, "viewer"), (WINDOWS, "Photos"), (MACOS, "Preview")])
def test_an_iphones_photo_gets_a_way_forward(user, on, new_campaign, tmp_path, platform, way):
    on(platform)
    (tmp_path / "IMG_0001.HEIC").write_bytes(HEIC)
    user.open(new_campaign())
    user.menu("Campaign", "Recruit")
    user.will_choose(tmp_path / "IMG_0001.HEIC")
    user.click("Choose a portrait")
    assert "That is a HEIC photo" in user.reads()
    assert way in user.reads()
    assert "damaged" not in user.reads()


@pytest.mark.skipif(not associate.available(), reason="a Mac learns the file type from the app")
def test_the_file_type_is_registered_from_the_help_menu(user, monkeypatch):
    calls = []
    monkeypatch.setattr(associate, "associate", lambda remove=False: calls.append(remove))
    for choice, outcome in (("Register", "now opens"), ("Unregister", "no longer")):
        user.menu("Help", "Open campaign files with Gravebook")
        user.click(choice)
        assert outcome in user.reads()
        user.click("OK")
    assert calls == [False, True]
