"""What a character's page and a crew's page have in common."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from manager.basics.english import listed
from manager.holdings.story import Chapter
from manager.rules.rulebook.due import due_for
from manager.sheet.blocks import Block, Column, Items, Table
from ui.desktop.dialogs.accounts.actions import open_to, take, title_of, title_of_all, work_through
from ui.desktop.session.session import Session
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import Label, Part, Slot, button, column, frame, row
from ui.desktop.widgets.flow import Flow

_CHAPTERS = 8
"""How much of a story shows until the user asks for the whole."""


def page(*parts: Part) -> QLayout:
    return column(*parts, None, spacing=16, margins=(22, 20, 20, 24))


def head(avatar: QWidget, name: str, subtitle: str, *buttons: QPushButton) -> QLayout:
    words = column(Label(name, "title" if len(name) < 40 else "subtitle", wrap=True), spacing=0)
    if subtitle:
        words.addWidget(Label(subtitle, "muted", wrap=True))
    words.addLayout(row(*buttons, None, margins=(0, 6, 0, 0)))
    layout = row(avatar, words, spacing=18)
    layout.setAlignment(avatar, Qt.AlignmentFlag.AlignTop)
    return layout


def banner(text: str, action: QPushButton) -> QWidget:
    layout = row(Label(text, wrap=True), action, margins=(14, 8, 8, 8))
    layout.setStretch(0, 1)
    return frame(layout, "banner")


def due_banners(session: Session, holder: str) -> list[QWidget]:
    """A banner for what a rulebook leaves a character or a crew due, if anything."""
    due = due_for(holder, session.state) if session.editable else []
    if not due:
        return []
    action = button(title_of_all(due), partial(work_through, session, [holder]), "primary")
    return [banner(f"Due: {listed(map(str, due))}.", action)]


def beside_banners(session: Session, blocks: Iterable[Block]) -> tuple[Block, ...]:
    """The blocks without the rolls that `due_banners` tells of, so that a page says each once."""
    kept: list[Block] = []
    for block in blocks:
        if not (session.editable and isinstance(block, Items) and block.items):
            kept.append(block)
        elif others := tuple(item for item in block.items if not item.due):
            kept.append(replace(block, items=others))
    return tuple(kept)


def chance_buttons(session: Session, holder: str) -> list[QWidget]:
    """Buttons for what can be rolled or bought at any time."""
    chances = open_to(holder, session.state) if session.editable else []
    buttons = [button(f"{title_of(each)}…", partial(take, session, each), "small") for each in chances]
    return [Flow(buttons, gap=8)] if buttons else []


class Story(Slot):
    """The latest chapters, and a button for the rest."""

    def __init__(self, chapters: Sequence[Chapter]) -> None:
        super().__init__()
        self._chapters = chapters
        self._tell(_CHAPTERS)

    def _tell(self, count: int) -> None:
        rows = tuple((chapter.when, chapter.text) for chapter in self._chapters[:count])
        columns = Column(muted=True), Column(weight=4.5)
        layout = lay_out((Table(columns, rows, "Nothing has happened yet.", title="Story"),))
        if count < len(self._chapters):
            more = button("Show the whole story", lambda: self._tell(len(self._chapters)), "link")
            layout.addLayout(row(more, None))
        self.fill(layout)
