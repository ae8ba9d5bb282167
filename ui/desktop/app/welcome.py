"""The window's content when no campaign is open."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QGridLayout, QWidget

from manager.games import SAMPLES
from ui.desktop import preferences
from ui.desktop.app.shell import Shell
from ui.desktop.games.registry import TOOLS
from ui.desktop.widgets.controls import Label, button, column, frame, row, section
from ui.desktop.widgets.icons import app_icon
from ui.desktop.widgets.lists import Line, LineList
from ui.desktop.widgets.room import Overflow
from ui.desktop.widgets.text_size import keep_scaled

_RECENT_ROW = 54


class Welcome(QWidget):
    """The ways to begin: a new campaign, a file, a recent one, a sample, or one of the games' tools."""

    def __init__(self, window: Shell) -> None:
        super().__init__()
        self._window = window
        start = button("New campaign", window.new_campaign, "primary")
        samples = QGridLayout()
        for place, (key, name) in enumerate(SAMPLES.items()):
            sample = button(name, partial(window.open_sample, key), name=f"{name} sample")
            samples.addWidget(sample, *divmod(place, 2))
        tools = [button(tool.title, partial(tool.run, window.widget)) for tool in TOOLS]
        content = column(
            None,
            row(start, button("Open…", window.choose_campaign), None, *tools),
            column(section("Recent"), self._recent()),
            column(section("Look around a sample", "change anything you like"), samples),
            None,
            spacing=28,
            margins=28,
        )
        page = frame(content)
        keep_scaled(page.setMaximumWidth, 620)
        centred = row(None, page, None)
        centred.setStretch(1, 8)
        whole = row(_brand(), Overflow(centred), spacing=0)
        whole.setStretch(0, 1)
        whole.setStretch(1, 2)
        self.setLayout(whole)
        start.setFocus()

    def _recent(self) -> QWidget:
        paths = preferences.recent_files()
        if not paths:
            return Label("The campaigns that you open will be listed here.", "muted")
        recent = LineList("Recent campaigns", framed=True)
        recent.show_lines(Line(str(path), path.stem, str(path.parent)) for path in paths)
        keep_scaled(recent.setMaximumHeight, _RECENT_ROW * min(len(paths), 4) + 8)
        keep_scaled(recent.setMinimumHeight, _RECENT_ROW * min(len(paths), 2) + 8)
        recent.clicked.connect(lambda: self._window.open_campaign(Path(recent.key)))
        recent.activated.connect(lambda: self._window.open_campaign(Path(recent.key)))
        return recent


def _brand() -> QWidget:
    mark = Label()
    mark.setPixmap(app_icon().pixmap(96, 96))
    words = Label("Rosters, results and printed sheets for small horror and wasteland games.", wrap=True)
    unofficial = Label("Unofficial, offline, and saved as you go.", "small", wrap=True)
    brand = frame(
        column(None, mark, Label("Gravebook", "title"), words, None, unofficial, spacing=10, margins=36)
    )
    brand.setProperty("role", "side")
    keep_scaled(brand.setMaximumWidth, 330)
    return brand
