"""Colours and type. Fusion gets explicit palettes, because a bare X server has no colour scheme."""

import re
from dataclasses import asdict
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QToolTip

from manager.basics.immutable import immutable
from manager.files.typefaces import typeface
from resources import ROOT
from ui.desktop.widgets import text_size
from ui.desktop.widgets.text_size import scaled


@immutable
class Colours:
    """One theme. resources/window.qss uses these names too."""

    ink: str
    muted: str
    faint: str
    """For what is disabled."""
    line: str
    paper: str
    surface: str
    chrome: str
    accent: str
    """For text and lines. `fill` is the same hue as a ground for white text."""
    fill: str
    fill_hover: str
    tint: str
    shade: str
    deep_shade: str
    side: str
    side_selected: str = "#3a3632"
    side_text: str = "#d6d0c6"
    side_muted: str = "#aaa399"
    on_side: str = "#faf8f4"


LIGHT = Colours(
    ink="#1d1b19",
    muted="#6b655e",
    faint="#948d83",
    line="#d6d0c6",
    paper="#faf8f4",
    surface="#ffffff",
    chrome="#efebe4",
    accent="#8c1d18",
    fill="#8c1d18",
    fill_hover="#a3261f",
    tint="#f6e8e6",
    shade="#ebe6de",
    deep_shade="#d4cdc2",
    side="#24211e",
)
DARK = Colours(
    ink="#ece7df",
    muted="#b0a99e",
    faint="#7d766d",
    line="#453f39",
    paper="#1b1917",
    surface="#24211e",
    chrome="#2b2724",
    accent="#f0938a",
    fill="#a82c25",
    fill_hover="#bd372f",
    tint="#3b2522",
    shade="#35302b",
    deep_shade="#4b443d",
    side="#121110",
    side_selected="#2e2a26",
)
THEMES = ("system", "light", "dark")
_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
_BODY = 14
_chosen = "system"
_current: Colours | None = None


def colours() -> Colours:
    """Read these while painting, so that a change of theme needs only a repaint."""
    return _current or LIGHT


def apply_theme(name: str) -> None:
    global _chosen
    _chosen = name
    # The system draws the title bars, in the scheme that it is told.
    _app().styleHints().setColorScheme(_SCHEMES.get(name, Qt.ColorScheme.Unknown))
    follow_system()


def follow_system() -> None:
    """Takes up the chosen theme, or the system's own scheme if that is the choice."""
    global _current
    scheme = _SCHEMES.get(_chosen, _app().styleHints().colorScheme())
    wanted = DARK if scheme == Qt.ColorScheme.Dark else LIGHT
    if wanted is _current:
        return
    if _current is None:
        _app().setStyle("Fusion")
    _current = wanted
    _app().setPalette(_palette(wanted))
    _restyle()


def apply_text_size(percent: int) -> None:
    if percent != text_size.current():
        text_size.choose(percent)
        if _current:
            _restyle()


def _restyle() -> None:
    template = Template((ROOT / "window.qss").read_text("utf-8"))
    sheet = template.safe_substitute(asdict(colours()), icons=(ROOT / "icons").as_posix())
    sheet = re.sub(r"(?<=font-size: )\d+", lambda size: str(scaled(int(size[0]))), sheet)
    face = font(scaled(_BODY))
    # Widgets that exist take their font when the sheet is set.
    _app().setFont(face)
    _app().setStyleSheet(sheet)
    # The first sheet brings back the system's own fonts for menus, lists and headers. This drops them.
    _app().setFont(face)
    QToolTip.setFont(face)


def _app() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app


def font(pixels: int = _BODY, *, bold: bool = False, capitals: bool = False) -> QFont:
    """A copy, so that striking one name through does not strike through the whole window."""
    return QFont(_font(pixels, bold, capitals))


@cache
def _font(pixels: int, bold: bool, capitals: bool) -> QFont:
    made = QFont(_family())
    made.setPixelSize(pixels)
    made.setBold(bold)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    if capitals:
        made.setCapitalization(QFont.Capitalization.AllUppercase)
        made.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.7)
    return made


@cache
def _family() -> str:
    for face in ("figo", "figbo"):
        QFontDatabase.addApplicationFontFromData(typeface(face))
    return "FiraGO"


def _palette(theme: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.chrome), QColor(theme.paper))
    for colour, roles in (
        (theme.ink, (role.WindowText, role.Text, role.ButtonText)),
        (theme.surface, (role.Base, role.Button)),
        (theme.paper, (role.Window, role.AlternateBase)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.fill, (role.Highlight, role.Accent)),
        ("white", (role.HighlightedText,)),
        (theme.accent, (role.Link, role.LinkVisited)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faint))
    return palette
