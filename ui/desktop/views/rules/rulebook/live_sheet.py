"""A character's or a crew's sheet, as it would be under the edit that is being typed."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from manager.basics.english import dotted
from manager.rulebooks import parts
from manager.rulebooks.documents import STANDINGS, section_of
from manager.rulebooks.parts import Of
from manager.rules.career import Status
from manager.rules.crew_sheet import crew_blocks, crew_subtitle, standings_blocks
from manager.rules.sheets import sheet_for
from manager.rules.state import State
from manager.rules.statement import Statement
from manager.sheet.blocks import Block, Figures, Notes, On
from ui.desktop.views.rules.rulebook.trial import EXAMPLE, trying_on, with_an_example
from ui.desktop.widgets.blocks.layout import block_widget
from ui.desktop.widgets.controls import Label, Slot, column, row, scrolling, section
from ui.desktop.widgets.forms.editor import ComboBox


class LiveSheet(QFrame):
    """The sheet, under a choice of whose it is."""

    holder_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._state: State | None = None
        self._part, self._of = "", Of.CHARACTER
        self._chosen: dict[Of, str] = {}
        """Whom the user asked for."""
        self._holders: dict[Of, str] = {}
        self._who = ComboBox()
        self._who.setAccessibleName("Whose sheet")
        self._who.activated.connect(self._choose)
        self._note, self._slot = Label(role="small", wrap=True), Slot()
        top = column(section("Live sheet"), row(self._who), self._note, margins=(16, 16, 16, 0))
        self.setLayout(column(top, scrolling(self._slot)))
        self.setAccessibleName("Live sheet")

    def show_state(self, state: State, part: str, of: Of) -> None:
        self._state, self._part, self._of = with_an_example(part, state), part, of
        self._draw()

    def whose(self, of: Of) -> tuple[Statement | None, str]:
        """The statement and the name of the character, or of the crew, that the sheet would show."""
        holder = self._holders.get(of)
        if self._state is None or not holder:
            return None, ""
        return self._state.statement(holder), self._state.holder_name(holder)

    def _choose(self) -> None:
        self._chosen[self._of] = self._who.currentData()
        self._draw()
        self.holder_changed.emit()

    def _draw(self) -> None:
        state = self._state
        assert state
        active = {who: each.name for who, each in state.characters.items() if each.status is Status.ACTIVE}
        names = {Of.CHARACTER: active, Of.CREW: {crew.id: crew.name for crew in state.crews}}
        for of, among in names.items():
            chosen = self._chosen.get(of, "")
            self._holders[of] = chosen if chosen in among else next(iter(among), "")
        if section_of(self._part) == parts.Kind.SECTION and EXAMPLE in active:
            names[Of.CHARACTER], self._holders[Of.CHARACTER] = {EXAMPLE: EXAMPLE}, EXAMPLE
        holder = self._holders[self._of]
        self._who.clear()
        for each, name in names[self._of].items():
            self._who.addItem(name, each)
        self._who.setCurrentIndex(self._who.findData(holder))
        self._who.setVisible(bool(holder))
        if not holder:
            self._fill(f"There is no {self._of} to show yet.", ())
        elif self._of is Of.CREW:
            crew = state.crew(holder)
            standings = standings_blocks(state)[:1] if self._part == STANDINGS else ()
            self._fill(crew_subtitle(crew), standings or crew_blocks(crew, state))
        else:
            self._draw_character(holder, state)

    def _draw_character(self, who: str, state: State) -> None:
        """What the rulebook adds comes first, since that is what is being edited."""
        state, tried = trying_on(self._part, who, state)
        character = state.characters[who]
        sheet = sheet_for(character, state)
        of_the_game = state.sheet(character).blocks()
        blocks = sorted(sheet.blocks, key=lambda block: block in of_the_game)
        self._fill(dotted(sheet.subtitle, f"shown as if they had {tried}" if tried else ""), blocks)

    def _fill(self, note: str, blocks: Iterable[Block]) -> None:
        self._note.tell(note)
        shown = (block for block in blocks if block.on & On.PANE and not isinstance(block, Notes))
        narrow = (block_widget(replace(block, half=isinstance(block, Figures))) for block in shown)
        self._slot.fill(column(*narrow, None, spacing=14, margins=(16, 4, 16, 16)))
