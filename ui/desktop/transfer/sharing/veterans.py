"""Choosing who comes over from another campaign."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidgetItem

from manager.basics.english import dotted
from manager.basics.errors import Refusal
from manager.rules.career import Status
from manager.rules.character import Character
from manager.sharing.copies import Copy
from manager.sharing.veterans import bring_veterans, living, obstacle
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.dialogs import Dialog, tell
from ui.desktop.widgets.plain_list import plain_list


class VeteransDialog(Dialog):
    """Lists another campaign's living characters to tick. One who cannot join says why."""

    def __init__(self, session: Session, other: Copy) -> None:
        super().__init__(session.window, f"Veterans from {other.state.name}", "Bring them in")
        self._session, self._other = session, other
        self._list = plain_list("Veterans")
        self._items = [(character, self._item(character)) for character in living(other)]
        text = "They join as they stand now, with their skills, kit and portraits. Their games stay behind."
        self.body.addWidget(Label(text if self._items else "Nobody there is alive.", "muted", wrap=True))
        self.body.addWidget(self._list, 1)
        self.fit(620, 460)
        self._list.setFocus()

    def submit(self) -> bool:
        chosen = [character for character, item in self._items if item.checkState() is Qt.CheckState.Checked]
        if not chosen:
            raise Refusal("Tick at least one veteran.")
        change = self._session.apply_slowly(
            "Bringing in veterans",
            lambda state, progress: bring_veterans(self._other, chosen, progress)(state),
        ).change
        if not change:
            raise Refusal("\n".join(change.warnings))
        if change.warnings:
            tell(self._session.window, change.label, "\n".join(change.warnings))
        return True

    def _item(self, character: Character) -> QListWidgetItem:
        reason = obstacle(character, self._session.state)
        status = "" if character.status is Status.ACTIVE else character.status.value
        about = reason or self._other.state.sheet(character).summary
        item = QListWidgetItem(dotted(character.name, status, about), self._list)
        item.setCheckState(Qt.CheckState.Unchecked if reason or status else Qt.CheckState.Checked)
        if reason:
            item.setFlags(Qt.ItemFlag.NoItemFlags)
        return item
