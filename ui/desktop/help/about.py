"""The credits, and the list of shortcuts."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

import manager
from manager.core.blocks import Column, Item, Items, Table
from manager.systems import GAMES, find_system
from ui.desktop.blocks.layout import lay_out
from ui.desktop.kit.dialogs import Dialog
from ui.desktop.kit.icons import app_icon
from ui.desktop.kit.widgets import Label, column, row, scrolling

_ELSEWHERE = (
    ("In the game form: survived, died, absent", "S, D, A"),
    ("In the game form: open a tally", "Space"),
    ("At the table: next turn", "Ctrl+T"),
    ("In a hunt: hide the board", "Esc"),
    ("In the roster: spend a pick, or edit", "Enter"),
    ("In any form: save", "Ctrl+Enter"),
    ("In a number: one more, one less", "Up, Down"),
    ("On a figure: see its parts", "Tab"),
)


def show_about(window: QMainWindow) -> None:
    dialog = Dialog(window, f"Gravebook {manager.__version__}", "Close", "")
    mark = Label()
    mark.setPixmap(app_icon().pixmap(64, 64))
    words = "Gravebook is unofficial: no maker of these games has endorsed it. It is under the MIT licence."
    top = row(mark, Label(words, wrap=True), spacing=16)
    top.setStretch(1, 1)
    games = tuple(Item(system.name, system.credit) for system in map(find_system, GAMES))
    made = (
        Item("Qt for Python and python-bidi", "Under the LGPL, version 3."),
        Item("FiraGO", "Under the SIL Open Font License."),
    )
    dialog.body.addLayout(top)
    dialog.body.addLayout(lay_out((Items(games, title="The games"), Items(made, title="Made with"))))
    dialog.setMinimumWidth(560)
    dialog.open()


def show_shortcuts(window: QMainWindow) -> None:
    dialog = Dialog(window, "Keyboard shortcuts", "Close", "")
    columns = Column(weight=2.5), Column(strong=True, right=True)
    menus = window.menuBar().findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)
    tables = [
        Table(columns, rows, title=_plain(menu.title())) for menu in menus if (rows := tuple(_keys(menu)))
    ]
    area = scrolling(
        column(lay_out((*tables, Table(columns, _ELSEWHERE, title="Elsewhere"))), margins=(0, 0, 10, 0))
    )
    area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    area.setAccessibleName("Shortcuts")
    dialog.body.addWidget(area)
    dialog.fit(540, 660)
    dialog.open()


def _keys(menu: QMenu, within: str = "") -> Iterator[tuple[str, str]]:
    submenus = {inner.menuAction(): inner for inner in menu.findChildren(QMenu)}
    for action in menu.actions():
        if action in submenus:
            yield from _keys(submenus[action], f"{_plain(action.text())}: ")
        elif keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            yield within + _plain(action.text()).partition(" “")[0], keys


def _plain(text: str) -> str:
    return text.replace("&", "").rstrip("…")
