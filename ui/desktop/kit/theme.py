"""Colours and type. Fusion gets explicit palettes, because a bare X server has no colour scheme."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from manager.core.typefaces import typeface
from resources import ROOT


@dataclass(frozen=True)
class Colours:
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
_current: Colours | None = None


def colours() -> Colours:
    """Read these while painting, so that a change of theme needs only a repaint."""
    return _current or LIGHT


def apply_theme(name: str) -> None:
    global _current
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    dark = name == "dark" or (name == "system" and app.styleHints().colorScheme() == Qt.ColorScheme.Dark)
    wanted = DARK if dark else LIGHT
    if wanted is _current:
        return
    if _current is None:
        app.setStyle("Fusion")
        app.setFont(font())
    _current = wanted
    app.setPalette(_palette(wanted))
    sheet = Template((ROOT / "window.qss").read_text("utf-8"))
    app.setStyleSheet(sheet.safe_substitute(asdict(wanted), icons=(ROOT / "icons").as_posix()))


def font(pixels: int = 14, *, bold: bool = False, capitals: bool = False) -> QFont:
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
