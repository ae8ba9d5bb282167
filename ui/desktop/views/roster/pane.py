"""One character: who they are, what to do next, their sheet and their story."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from manager.holdings.story import story
from manager.rules.career import Status
from manager.rules.character import Character
from manager.rules.sheets import sheet_for
from manager.sheet.blocks import Column, Table
from ui.desktop.dialogs import character_actions
from ui.desktop.session.navigation import PRINT
from ui.desktop.session.session import Session
from ui.desktop.widgets.avatars import Avatar
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import Label, Slot, button, column, frame, row, scrolling

_CHAPTERS = 8
"""How much of the story shows until the user asks for the whole."""


class CharacterPane(QWidget):
    """Shows one character. It is rebuilt only when it would look different, to keep the focus."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._slot = Slot()
        self._area = scrolling(self._slot)
        self._area.setAccessibleName("Character")
        self._shown: tuple[Character, bool, bool] | None = None
        self.setLayout(column(self._area))

    def show_instead(self, widget: QWidget) -> None:
        self._shown = None
        self._slot.fill(widget)

    def show_character(self, character: Character, *, whole_story: bool = False) -> None:
        state = self._session.shown
        shown = character, self._session.editable, whole_story
        if shown == self._shown:
            return
        if self._shown is None or self._shown[0].id != character.id:
            self._area.verticalScrollBar().setValue(0)
        self._shown = shown
        sheet = sheet_for(character, state)
        chapters = story(character, state)
        told = chapters if whole_story else chapters[:_CHAPTERS]
        rows = tuple((chapter.when, chapter.text) for chapter in told)
        tale = Table(
            (Column(muted=True), Column(weight=4.5)), rows, "Nothing has happened yet.", title="Story"
        )
        page = column(
            self._head(character, sheet.subtitle),
            *self._banners(character),
            spacing=16,
            margins=(22, 20, 20, 24),
        )
        page.addLayout(lay_out((*sheet.blocks, tale)))
        if len(rows) < len(chapters):
            more = button(
                "Show the whole story", lambda: self.show_character(character, whole_story=True), "link"
            )
            page.addLayout(row(more, None))
        page.addStretch(1)
        self._slot.fill(page)

    def _head(self, character: Character, subtitle: str) -> QLayout:
        session, who = self._session, character.id
        edit = button("Edit", lambda: character_actions.edit(session, who))
        edit.setEnabled(session.editable)
        more = button("More…", name=f"More for {character.name}")
        more.setMenu(character_actions.character_menu(session, who, more))
        buttons = row(
            edit, button("Print sheet", lambda: session.go(PRINT, who)), more, None, margins=(0, 6, 0, 0)
        )
        name = Label(character.name, "title" if len(character.name) < 40 else "subtitle", wrap=True)
        words = column(name, spacing=0)
        if subtitle:
            words.addWidget(Label(subtitle, "muted", wrap=True))
        words.addLayout(buttons)
        avatar = Avatar(character, session.picture_if_idle, 84, 100)
        head = row(avatar, words, spacing=18)
        head.setAlignment(avatar, Qt.AlignmentFlag.AlignTop)
        return head

    def _banners(self, character: Character) -> list[QWidget]:
        """A banner for the next thing to do, if there is one: spend a pick, or write an epitaph."""
        session, who = self._session, character.id
        if character.to_choose and session.editable:
            text = session.state.sheet(character).prompt
            action = button(
                session.state.system.pick_title, lambda: character_actions.choose(session, who), "primary"
            )
        elif character.status is Status.DEAD and session.editable:
            epitaph = character.values["epitaph"]
            text = f"“{epitaph}”" if epitaph else "The memorial has no words for them yet."
            action = button("Epitaph…", lambda: character_actions.write_epitaph(session, who))
        else:
            return []
        layout = row(Label(text, wrap=True), action, margins=(14, 8, 8, 8))
        layout.setStretch(0, 1)
        return [frame(layout, "banner")]
