"""The list of shortcuts, spelt as on this system's keyboard."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from manager.basics import platforms
from manager.sheet.blocks import Column, Table
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import column, scrolling
from ui.desktop.widgets.dialogs import Dialog

_ELSEWHERE = (
    ("In the game form: survived, died, absent", "S, D, A"),
    ("In the game form: open a tally", "Space"),
    ("At the table: choose a row", "Up, Down"),
    ("At the table: another group", "Page Up, Page Down"),
    ("At the table: move the row’s marker", "Left, Right"),
    ("At the table: the row’s likeliest action", "Enter"),
    ("At the table: all the row’s actions", "M"),
    ("At the table: open or close the card", "Space"),
    ("At the table: roll all that is due", "Ctrl+L"),
    ("At the table: next turn", "Ctrl+T"),
    ("In a hunt: hide the board", "Esc"),
    ("Against Gravebook: next turn, a look", "N, L"),
    ("In the players’ window: full screen", "F11"),
    ("On a board or a print preview: zoom", "+, −"),
    ("In the roster: spend a pick, or edit", "Enter"),
    ("In a note or a write-up: bold, italic", "Ctrl+B, Ctrl+I"),
    ("In a note or a write-up: heading, list", "Ctrl+1, Ctrl+L"),
    ("In a note or a write-up: link, picture", "Ctrl+K, Ctrl+Shift+I"),
    ("In a note or a write-up: preview", "Ctrl+E"),
    ("In any form: save", "Ctrl+Enter"),
    ("In a number: one more, one less", "Up, Down"),
    ("On a figure: see its parts", "Tab"),
)


def show_shortcuts(window: QMainWindow) -> None:
    dialog = Dialog(window, "Keyboard shortcuts", "Close", "")
    columns = Column(weight=2.5), Column(strong=True, right=True)
    menus = window.menuBar().findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)
    keys_by_menu = {_plain(menu.title()): tuple(_keys(menu)) for menu in menus}
    tables = [Table(columns, rows, title=title) for title, rows in keys_by_menu.items() if rows]
    elsewhere = tuple((what, platforms.current().spell_keys(keys)) for what, keys in _ELSEWHERE)
    area = scrolling(
        column(lay_out((*tables, Table(columns, elsewhere, title="Elsewhere"))), margins=(0, 0, 10, 0))
    )
    area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    area.setAccessibleName("Shortcuts")
    dialog.body.addWidget(area)
    dialog.fit(540, 660)
    dialog.open()


def _keys(menu: QMenu, within: str = "") -> Iterator[tuple[str, str]]:
    """The name and keys of each item that has a shortcut. Undo and Redo lose the step that they name."""
    submenus = {inner.menuAction(): inner for inner in menu.findChildren(QMenu)}
    for action in menu.actions():
        if action in submenus:
            yield from _keys(submenus[action], f"{_plain(action.text())}: ")
        elif keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            yield within + _plain(action.text()).partition(" “")[0], keys


def _plain(text: str) -> str:
    return text.replace("&", "").rstrip("…")
