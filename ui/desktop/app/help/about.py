"""The credits."""

from PySide6.QtWidgets import QMainWindow

import manager
from manager.games import GAMES, find_system
from manager.rulebooks.files import read_document
from manager.rulebooks.shipped import BREATHLESS
from manager.sheet.blocks import Item, Items
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import Label, row
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.icons import app_icon


def show_about(window: QMainWindow) -> None:
    dialog = Dialog(window, f"Gravebook {manager.__version__}", "Close", "")
    mark = Label()
    mark.setPixmap(app_icon().pixmap(64, 64))
    words = "Gravebook is unofficial: no maker of these games has endorsed it. It is under the MIT licence."
    top = row(mark, Label(words, wrap=True), spacing=16)
    top.setStretch(1, 1)
    games = tuple(Item(system.name, system.credit) for system in map(find_system, GAMES))
    breathless = read_document(BREATHLESS)
    games += (Item(breathless["name"], f"{breathless['credit']} {breathless['licence']}"),)
    made = (
        Item("Qt for Python and python-bidi", "Under the LGPL, version 3."),
        Item("FiraGO, Noto and Cascadia", "Under the SIL Open Font License."),
    )
    dialog.body.addLayout(top)
    dialog.body.addLayout(lay_out((Items(games, title="The games"), Items(made, title="Made with"))))
    dialog.setMinimumWidth(560)
    dialog.open()
