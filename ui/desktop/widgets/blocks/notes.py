"""A block of notes, as it is read."""

from PySide6.QtCore import QEvent

from manager.markup.personal_notes import marked_up
from manager.sheet.blocks import Notes
from ui.desktop.widgets.controls import Passage
from ui.desktop.widgets.text_size import scaled


class NotesWidget(Passage):
    """Shows plain notes as they are, and those in Markdown in the theme's colours."""

    def __init__(self, block: Notes) -> None:
        self._parts = marked_up(block)
        super().__init__(block.text)
        self._draw()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._draw()

    def _draw(self) -> None:
        if self._parts:
            from ui.desktop.widgets.prose.rich_text import INDENT, RichText

            self.document().setIndentWidth(scaled(INDENT))
            self.setHtml(RichText(self._parts, size_of=lambda digest: None).html)
