"""Printing a kit, and preparing one that belongs to no campaign."""

from dataclasses import replace

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from manager.basics.immutable import immutable
from manager.basics.progress import Progress
from manager.games.necropolis.creatures import CREATURES
from manager.games.necropolis.stalking.catalogue import PLAN_NAME, kinds_in
from manager.games.necropolis.stalking.edits import Edit
from manager.games.necropolis.stalking.photos import TablePhoto
from manager.games.necropolis.stalking.plan import Plan
from manager.printing.games.necropolis.kit import print_kit
from manager.printing.games.necropolis.page import Kit
from manager.printing.pdf.paper import Paper, Printed
from ui.desktop.games.necropolis.prepare import PreparePane
from ui.desktop.games.necropolis.table_form import TableDialog
from ui.desktop.transfer.printing.dialog import PrintDialog
from ui.desktop.widgets.controls import Label, button, row
from ui.desktop.widgets.dialogs import Dialog


def ask_for_kit(window: QWidget) -> None:
    """Asks for the size of the table, and then opens a plan for it."""
    chosen: list[tuple[Plan, str]] = []

    def choose(plan: Plan, name: str) -> None:
        chosen.append((plan, name))

    table = TableDialog(window, "Print a stalking kit", "Next", choose, name="The Hunt")
    # The second dialog waits until the first has closed.
    table.accepted.connect(lambda: KitDialog(window, *chosen[0]).open())
    table.open()


@immutable
class _Draft:
    """The plan and its photo after one step, to which Undo can go back."""

    plan: Plan
    photo: TablePhoto | None = None

    @property
    def shown(self) -> bytes | None:
        return self.photo.shown if self.photo else None


class KitDialog(Dialog):
    """Prepares a plan that belongs to no campaign. The plan lives only as long as the dialog does."""

    def __init__(self, parent: QWidget, plan: Plan, name: str) -> None:
        super().__init__(parent, "Stalking kit", "Preview and print…", "Close")
        self._drafts = [_Draft(plan)]
        self.heading.hide()
        self._title = QLineEdit(name)
        self._title.setAccessibleName("Title")
        self._diagonal = QCheckBox("Stalkers step diagonally too")
        self._diagonal.toggled.connect(self._show)
        self._undo = button("Undo", self._step_back)
        self.pane = PreparePane(self._edit, self._set_photo, lambda: self._drafts[-1].photo)
        top = row(Label("Title", "muted"), self._title, self._diagonal, spacing=12)
        self.body.addLayout(top)
        self.body.addWidget(self.pane, 1)
        self.extras.addWidget(self._undo)
        QShortcut(QKeySequence.StandardKey.Undo, self, self._undo.click)
        self.fit(1060, 720)
        self._show()
        self.pane.start()
        self.pane.board.setFocus()

    def holds_typing(self) -> bool:
        return len(self._drafts) > 1

    def submit(self) -> bool:
        title = PLAN_NAME.parse(self._title.text())
        draft = self._drafts[-1]
        kit = Kit(draft.plan, title, Paper.A4, self._diagonal.isChecked(), photo=draft.shown)
        KitPreview(self, kit).open()
        return False

    def _edit(self, edit: Edit, did: str) -> None:
        draft = self._drafts[-1]
        self._drafts.append(replace(draft, plan=edit(draft.plan)))
        self._show()

    def _set_photo(self, photo: TablePhoto | None) -> None:
        self._drafts.append(replace(self._drafts[-1], photo=photo))
        self._show()

    def _step_back(self) -> None:
        self._drafts.pop()
        self._show()

    def _show(self) -> None:
        self._undo.setEnabled(len(self._drafts) > 1)
        draft, kinds = self._drafts[-1], kinds_in(CREATURES.published({}))
        self.pane.show_plan(draft.plan, self._diagonal.isChecked(), kinds, draft.shown)


class KitPreview(PrintDialog):
    """The kit as it will print, for the GM or for the players."""

    def __init__(self, parent: QWidget, kit: Kit) -> None:
        self._kit = kit
        super().__init__(parent, kit.title, self._printed)
        players = QCheckBox("Players’ copy")
        players.toggled.connect(self._for_players)
        self.extras.addWidget(players)

    def _for_players(self, players: bool) -> None:
        self._kit = replace(self._kit, players=players)
        self.refresh()

    def _printed(self, paper: Paper, progress: Progress) -> Printed:
        return print_kit(replace(self._kit, paper=paper), progress=progress)
