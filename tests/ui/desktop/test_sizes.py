"""The text size, and dialogs on a small screen."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from manager.games import GAMES
from tests.support.driving import LEFT
from ui.desktop import preferences
from ui.desktop.app.launch import application
from ui.desktop.widgets import room, text_size
from ui.desktop.widgets.blocks.drawn import TrackWidget
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.dialogs import tell
from ui.desktop.widgets.theme import apply_text_size, colours


def marker_width(track):
    """Of the red disc, as it is painted."""
    picture = track.grab().toImage()
    points = ((x, y) for x in range(picture.width()) for y in range(picture.height()))
    return len({x for x, y in points if picture.pixelColor(x, y).name() == colours().fill})


def inked_rows(label):
    label.resize(200, label.heightForWidth(200))
    picture = label.grab().toImage()
    paper = picture.pixel(199, 0)
    return [y for y in range(picture.height()) if any(picture.pixel(x, y) != paper for x in range(200))]


@pytest.mark.parametrize("name", ["किशोरी", "ที่นี่", "Ễ", "أَحْمَد"])
@pytest.mark.parametrize("role", ["title", "strong"])
def test_the_marks_over_a_name_are_not_cut_off(qapp, name, role):
    application("light")
    roomy = Label(name, role, wrap=True)
    roomy.setContentsMargins(0, 20, 0, 0)
    whole = inked_rows(roomy)
    drawn = inked_rows(Label(name, role, wrap=True))
    assert whole[0] < 20 < whole[-1], "it stands above the line"
    assert len(drawn) == len(whole)


def test_the_text_size_reaches_widgets_and_drawings_at_once(user, sample):
    user.window.resize(1900, 1000)
    user.open(sample())
    user.select("Roster", "Old Tobias")
    roster, track = user.find("Roster"), user.view.findChildren(TrackWidget)[-1]

    def sizes():
        texts = user.window.menuBar(), user.find("Views"), user.find("Print sheet")
        rows = roster.rowHeight(0), roster.rowHeight(1)
        return *(each.font().pixelSize() for each in texts), *rows, marker_width(track)

    usual = sizes()
    user.menu("View", "Text size", "150%")
    assert sizes() == pytest.approx([1.5 * size for size in usual], rel=0.1)
    assert roster.currentIndex().data() == "Old Tobias"
    user.menu("View", "Text size", "Usual")
    assert sizes() == usual


def test_the_zoom_keys_step_through_the_sizes_even_beside_a_preview(user, sample):
    user.open(sample(), "Print")
    seen = []
    for keys in ("Ctrl++", "Ctrl+=", "Ctrl+0", "Ctrl+-", "Ctrl+-"):
        user.shortcut(keys)
        seen.append(text_size.current())
    assert seen == [110, 125, 100, 90, 90]


def test_the_text_size_is_remembered_and_a_damaged_one_is_the_usual(user):
    user.menu("View", "Text size", "125%")
    apply_text_size(100)
    application()
    assert text_size.current() == 125
    preferences.remember("text size", 9000)
    application()
    assert text_size.current() == 100


def test_a_click_lands_on_the_slot_that_is_drawn_under_it(user, sample):
    user.menu("View", "Text size", "150%")
    user.open(sample(), "Table")
    user.open_cards()
    track = next(each for each in user.view.findChildren(TrackWidget) if each.isVisible())
    picked = []
    track.picked.connect(picked.append)
    QTest.mouseClick(track, LEFT, pos=(track.slot_box(4).center() * 1.5).toPoint())
    assert picked == [4]


@pytest.mark.parametrize("size", [(800, 540), (1093, 540), (1280, 800)], ids=str)
def test_the_side_bar_shows_every_view_without_scrolling(user, sample, size):
    user.open(sample())
    user.window.resize(*size)
    user.settle()
    assert user.find("Views").verticalScrollBar().maximum() == 0
    user.click("Record a game")
    assert user.dialog.windowTitle().startswith("Record game")


def assert_in_reach(dialog, sideways):
    assert dialog.size().boundedTo(room.LEAST_WINDOW) == dialog.size()
    for each in (dialog.primary, dialog.secondary):
        box = QRect(each.mapTo(dialog, QPoint()), each.sizeHint())
        assert not each.isVisible() or dialog.rect().contains(box)
    for area in (area for area in dialog.findChildren(QScrollArea) if area.widgetResizable()):
        assert sideways or area.horizontalScrollBar().maximum() == 0


@pytest.fixture
def small_screen(user, monkeypatch):
    monkeypatch.setattr(room, "screen_room", lambda widget: room.LEAST_WINDOW)
    user.window.resize(room.LEAST_WINDOW)


@pytest.mark.parametrize("percent", [100, 150])
@pytest.mark.parametrize("game", GAMES)
def test_dialogs_fit_the_least_screen(user, small_screen, sample, game, percent):
    user.menu("View", "Text size", f"{percent}%")
    user.open(sample(game))
    for path in (
        ("Campaign", "Recruit"),
        ("Campaign", user.window.workspace.action),
        ("File", "New"),
        ("File", "Backups"),
        ("File", "Export", "Spreadsheet"),
        ("File", "Print a stalking kit"),
        ("Help", "Manual"),
        ("Help", "Keyboard"),
        ("Help", "About"),
    ):
        user.menu(*path)
        assert_in_reach(user.dialog, sideways=percent > 100)
        user.dialog.reject()
        user.settle()


def test_a_message_longer_than_the_screen_scrolls_to_its_end(user, small_screen):
    dialog = tell(user.window, "Long", "\n".join(f"Line {number}" for number in range(80)))
    user.settle()
    assert_in_reach(dialog, sideways=False)
    assert dialog.findChild(QScrollArea).widget().height() >= 80 * dialog.fontMetrics().height()
