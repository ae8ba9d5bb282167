"""What holds for every view of every game."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QListWidget,
    QScrollArea,
    QTabBar,
    QWidget,
)

from manager.changes.in_force.book import rename_campaign
from manager.games import GAMES
from resources import MANUAL
from tests.support.driving import LEFT
from ui.desktop.widgets.theme import DARK, LIGHT

MARKUP = "<b>R&D</b> <img src=x>"
CONTROLS = QAbstractButton | QAbstractItemView | QAbstractSpinBox | QComboBox | QLineEdit


def faults(top):
    for widget in (widget for widget in top.findChildren(QWidget) if widget.isVisible()):
        inner = (
            isinstance(widget, QHeaderView)
            or isinstance(widget.parent(), CONTROLS)
            or widget.objectName().startswith("qt_")
        )
        named = widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text())
        if isinstance(widget, CONTROLS) and not inner and not named:
            yield f"unnamed {widget}"
        if isinstance(widget, QLabel) and widget.textFormat() != Qt.TextFormat.PlainText:
            yield f"rich {widget.text()}"
        if "<b>R" in widget.toolTip():
            yield f"markup in the tip {widget.toolTip()}"
        if isinstance(widget, QAbstractButton) and "R&D" in widget.text():
            yield f"lone ampersand in {widget.text()}"
        fixed = isinstance(widget, QScrollArea) and widget.widgetResizable()
        if fixed and widget.widget().width() > widget.viewport().width():
            yield f"{widget.widget().width()} pixels of content in {widget.viewport().width()}"


def is_whole(view):
    """Whether the view has all the room it needs, and so does not scroll as a whole."""
    return view.parentWidget().parentWidget().rect().contains(view.geometry())


def tabs(user):
    """Shows each tab of the view in turn, and each check of the Checks tab."""
    bars = [bar for bar in user.view.findChildren(QTabBar) if bar.isVisible()]
    yield ""
    for bar in bars:
        for place in range(bar.count()):
            QTest.mouseClick(bar, LEFT, pos=bar.tabRect(place).center())
            user.settle()
            yield bar.tabText(place)
    if any(
        each.isVisible() and each.accessibleName() == "Checks" for each in user.view.findChildren(QListWidget)
    ):
        for check in filter(None, user.rows("Checks")):
            user.select("Checks", check)
            yield check


@pytest.mark.parametrize("size", [(800, 540), (1024, 700)], ids=str)
@pytest.mark.parametrize("game", GAMES)
def test_views_fit_a_small_screen_name_their_controls_and_show_text_as_typed(user, sample, game, size):
    campaign = sample(game)
    campaign.apply(rename_campaign(MARKUP))
    campaign.edit(
        campaign.report()["characters"][0]["name"], name=MARKUP, crew=MARKUP, notes=MARKUP + "W" * 300
    )
    user.window.resize(*size)
    user.open(campaign)
    assert user.reads().count(MARKUP) >= (3 if size[0] > 1000 else 2), "a narrow side bar has no name in it"
    for view in user.rows("Views"):
        user.go(view)
        for tab in tabs(user):
            assert list(faults(user.window)) == [], (view, tab)
            assert is_whole(user.view), (view, tab)
    assert user.window.size().toTuple() == size
    user.menu("Campaign", "Recruit")
    assert list(faults(user.dialog)) == []


@pytest.mark.parametrize(
    ("game", "view", "clicks"),
    [
        ("necropolis", "Stalking", ["Begin the hunt"]),
        ("wdf", "Table", ["Start a game", "Start"]),
        ("fallout", "Table", ["Start a game", "Start"]),
    ],
)
def test_play_fits_the_least_window(user, sample, game, view, clicks):
    user.window.resize(800, 540)
    user.open(sample(game), view)
    if view == "Stalking":
        user.find("Stage", QTabBar).setCurrentIndex(1)
    for name in clicks:
        user.click(name)
    assert user.dialog is None
    assert list(faults(user.window)) == []
    assert is_whole(user.view)


def luminance(colour):
    channels = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]
    ]
    return sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), channels, strict=True))


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_text_has_contrast(theme):
    grounds = theme.paper, theme.surface, theme.chrome, theme.tint, theme.shade
    pairs = [(text, ground) for text in (theme.ink, theme.muted, theme.accent) for ground in grounds]
    for pair in (
        *pairs,
        ("white", theme.fill),
        (theme.side_muted, theme.side),
        (theme.side_text, theme.side_selected),
    ):
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


def test_help_reaches_the_manual_the_shortcuts_and_the_credits(user):
    user.menu("Help", "Manual")
    pages = user.rows("Pages")
    assert pages[:2] == ["A first campaign", "Recording a game"]
    assert len(pages) == len(list(MANUAL.glob("*.md")))
    user.select("Pages", "Printing")
    assert "Only those changed" in user.find("Page").toPlainText()
    user.click("Close")
    user.menu("Help", "Keyboard shortcuts")
    assert "Record a game\nCtrl+R" in user.reads()
    user.click("Close")
    user.menu("Help", "About")
    assert all(
        word in user.reads() for word in ("unofficial", "Necropolis", "Darkness", "Fallout", "Nomicnecron")
    )
