"""The credits."""

from PySide6.QtWidgets import QMainWindow

import manager
from manager.core.blocks import Item, Items
from manager.systems import GAMES, find_system
from ui.desktop.blocks.layout import lay_out
from ui.desktop.kit.dialogs import Dialog
from ui.desktop.kit.icons import app_icon
from ui.desktop.kit.widgets import Label, row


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
