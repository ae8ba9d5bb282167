"""Strips across the top of every view: trouble with the file, looking at the past, and what is held."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from manager.basics.english import plural
from manager.store.trouble import Trouble
from ui.desktop.session.session import Session
from ui.desktop.session.watch import save_copy
from ui.desktop.widgets.controls import Label, Slot, button, column, frame, row
from ui.desktop.widgets.dialogs import reporting


class Notices(Slot):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._read: set[str] = set()
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        state = self._session.shown
        notices = self._about_the_file()
        if state.until is not None:
            moment = f"after {state.games[-1].name}" if state.games else "before the first game"
            text = f"This is the roster as it stood {moment}. The past is read-only."
            notices.append(
                _notice("Looking back", text, ("Back to today", lambda: self._session.look_back(None)))
            )
        elif state.held:
            more = f" And {len(state.held) - 1} more." if len(state.held) > 1 else ""
            title = f"{plural(len(state.held), 'thing')} held"
            notices.append(_notice(title, state.held[0].sentence + more, ("Settle…", self._settle)))
        self.fill(column(*notices, spacing=0) if notices else None)
        self.setMaximumHeight(16777215 if notices else 0)

    def _about_the_file(self) -> list[QWidget]:
        session = self._session
        copy = "Save a copy…", lambda: save_copy(session)
        if session.trouble and session.trouble.trouble is Trouble.REPLACED:
            return [_notice("Not saving", str(session.trouble), copy, ("Use that file", self._reload))]
        if session.trouble:
            return [_notice("Not saving", str(session.trouble), copy)]
        if newer := session.campaign.unread.about_newer:
            words = f"This campaign {newer} You can look and print. To change anything, update Gravebook."
            return [_notice("Read-only", words)]
        if session.campaign.read_only:
            return [_notice("Read-only", "You can look and print. To change anything, save a copy.", copy)]
        news = (
            ("Upgraded", session.campaign.upgrade_notice),
            ("Damaged", session.campaign.unread.about_damage),
        )
        return [
            _notice(title, words, ("Got it", partial(self._put_away, words)))
            for title, words in news
            if words and words not in self._read
        ]

    def _put_away(self, words: str) -> None:
        self._read.add(words)
        self._refresh()

    def _reload(self) -> None:
        with reporting(self, "That file cannot be opened"):
            self._session.continue_in(self._session.campaign.path)

    def _settle(self) -> None:
        from ui.desktop.dialogs.held import HeldDialog

        HeldDialog(self._session).open()


def _notice(title: str, text: str, *ways: tuple[str, Callable[[], object]]) -> QWidget:
    buttons = (button(*way) for way in ways)
    layout = row(Label(title, "strong"), Label(text, wrap=True), *buttons, spacing=14, margins=(20, 8, 16, 8))
    layout.setStretch(1, 1)
    return frame(layout, "notice")
