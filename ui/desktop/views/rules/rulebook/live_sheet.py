"""A character's or a crew's sheet, as it would be under the edit that is being typed."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from manager.rulebooks.parts import Of
from manager.rules.rulebook.statement import Statement
from manager.rules.state import State
from manager.sheet.blocks import Block, Figures, Notes, On, Table
from ui.desktop.views.rules.rulebook.showing import Showing, showing
from ui.desktop.widgets.background import Background
from ui.desktop.widgets.blocks.layout import block_widget
from ui.desktop.widgets.controls import Label, Slot, column, row, scrolling, section
from ui.desktop.widgets.forms.editor import ComboBox


class LiveSheet(QFrame):
    """The sheet, under a choice of whose it is."""

    drawn = Signal()
    """It shows another state, or somebody else."""

    def __init__(self) -> None:
        super().__init__()
        self._asked: tuple[State, str, Of] | None = None
        self._showing: Showing | None = None
        self._chosen: dict[Of, str] = {}
        """Whom the user asked for."""
        self._work = Background(self, self._draw)
        self._who = ComboBox()
        self._who.setAccessibleName("Whose sheet")
        self._who.activated.connect(self._choose)
        self._note, self._slot = Label(role="small", wrap=True), Slot()
        top = column(section("Live sheet"), row(self._who), self._note, margins=(16, 16, 16, 0))
        self.setLayout(column(top, scrolling(self._slot)))
        self.setAccessibleName("Live sheet")

    @property
    def ready(self) -> bool:
        return not self._work.busy

    def show_state(self, state: State, part: str, of: Of) -> None:
        self._asked = state, part, of
        self._work.start(partial(showing, state, part, of, dict(self._chosen)))

    def whose(self, of: Of) -> tuple[Statement | None, str]:
        """The statement and the name of the character, or of the crew, that the sheet would show."""
        if self._showing is None or not (holder := self._showing.holders[of]):
            return None, ""
        return self._showing.state.statement(holder), self._showing.state.holder_name(holder)

    def _choose(self) -> None:
        assert self._showing and self._asked
        self._chosen[self._showing.of] = self._who.currentData()
        self.show_state(*self._asked)

    def _draw(self, shown: Showing) -> None:
        self._showing = shown
        holder = shown.holders[shown.of]
        self._who.clear()
        for each, name in shown.names.items():
            self._who.addItem(name, each)
        self._who.setCurrentIndex(self._who.findData(holder))
        self._who.setVisible(bool(holder))
        self._note.tell(shown.note)
        blocks = (block for block in shown.blocks if block.on & On.PANE and not isinstance(block, Notes))
        narrow = (block_widget(replace(block, half=_is_drawn_narrow(block))) for block in blocks)
        self._slot.fill(column(*narrow, None, spacing=14, margins=(16, 4, 16, 16)))
        self.drawn.emit()


def _is_drawn_narrow(block: Block) -> bool:
    """The sheet is about as wide as half of the roster's pane, and has one block to a row."""
    return isinstance(block, Figures) or (isinstance(block, Table) and block.half)
